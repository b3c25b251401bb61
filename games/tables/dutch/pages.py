from typing import Any

from django.utils.translation import gettext_lazy as _

from accounts.models import Classroom
from quizzes.bank.selection import Audience
from quizzes.questions.levels import Level
from quizzes.rooms.frames import render

from ...dutch.cards import Card, Rank, Suit
from ...dutch.options import Options
from ...dutch.state import Phase
from ...dutch.view import SeatView, glimpse
from ...engine.game import Wait
from ..pages import Chosen, Pages, Played, Sight
from . import board, words
from .forms import PRESETS, DutchForm

OPENING = 0  # The step in which everyone looks at two cards.


class DutchPages(Pages):
    name = "dutch"
    title = _("Dutch, the card game")
    about = _("Remember your cards, and end with the lowest total.")
    picture = "dutch/cover.svg"
    presets = PRESETS
    first_preset = "guided"
    bots = {"forgetful": _("Forgetful"), "random": _("Random"), "steady": _("Steady"), "sharp": _("Sharp")}
    usual_bot = "steady"
    levels = {
        Level.EASY: _("Easy: cards that you have seen stay visible"),
        Level.NORMAL: _("Normal: remember your cards"),
        Level.HARD: _("Hard: no list of moves either"),
    }
    examples = {  # For the rules page.
        "points": [
            board.face(Card(rank, Suit.CLUBS)) for rank in (Rank.EIGHT, Rank.ACE, Rank.FIVE, Rank.KING)
        ],
        "low": board.face(Card(Rank.TWO, Suit.DIAMONDS)),
        "alike": [board.face(Card(Rank.SEVEN, suit)) for suit in (Suit.HEARTS, Suit.SPADES)],
        "queen": board.face(Card(Rank.QUEEN, Suit.HEARTS)),
        "jack": board.face(Card(Rank.JACK, Suit.SPADES)),
    }

    def form(self, data: Any, audience: Audience, initial: Chosen | None = None) -> DutchForm:
        return DutchForm(data, initial=initial)

    def first_material(
        self, chosen: Chosen, classroom: Classroom | None, *, people: int, shared: bool
    ) -> Any:
        """Returns how a first table is dealt.

        A table keeps this, so a guided game that was dealt with a plain shuffle replays with it.
        """
        return {"newcomers": people, "one_device": shared} if chosen.get("guided") else {}

    def options(self, chosen: Chosen, material: Any, levels: tuple[Level, ...], first: int | None) -> Options:
        same_rank, pause = bool(chosen.get("same_rank")), chosen.get("pause") or Options.pause
        return Options(same_rank, pause, levels, first, **(material or {}))

    def board(self, sight: Sight) -> dict[str, Any]:
        return board.context(sight)

    def glimpse(self, played: Played) -> str:
        table = played.table
        looks = [
            {
                "key": f"{table.pk}-{table.moves}",
                "at": board.place_id(table.pk, seen.seat, seen.place),
                "face": board.face(seen.card),
            }
            for seen in glimpse(played.state, played.seat, played.move)
        ]
        return "".join(render("tables/dutch/glimpse.html", look) for look in looks)

    def is_timed(self, wait: Wait, *, shared: bool) -> bool:
        """Says whether the turn timer runs.

        The opening is one step for all seats, but a shared device must go round them one by one.
        """
        return wait.timed and not (shared and wait.step == OPENING)

    def held_up_by(self, view: SeatView, wait: Wait) -> tuple[int, ...]:
        return view.held_up_by

    def holding_the_device(self, view: SeatView, waited_for: tuple[int, ...]) -> int | None:
        """Names a seat only for a private look.

        For the rest the device lies on the table, where anyone may banish.
        """
        if view.guide and view.guide.tip:
            return None
        if view.phase in (Phase.PEEK, Phase.DRAWN):
            return next(iter(waited_for), None)
        return next((seat for seat in waited_for if words.power(view, seat) is Rank.QUEEN), None)
