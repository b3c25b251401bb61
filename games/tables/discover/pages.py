from secrets import SystemRandom
from typing import Any

from django.utils.translation import gettext_lazy as _

from accounts.models import Classroom, Teacher
from config.lib.refusal import Refusal
from quizzes.bank.accepted import accepted_in
from quizzes.bank.models import Category
from quizzes.bank.selection import Audience
from quizzes.progress.models import Answer
from quizzes.questions.levels import Level

from ...discover.options import Options
from ...discover.state import Phase
from ...discover.view import SeatView
from ...engine.game import Move
from ..models import Table, Way
from ..pages import Chosen, Pages, Played, Sight
from . import answers, board, deck, shown
from .forms import PRESETS, DiscoverForm, rules_of


class DiscoverPages(Pages):
    name = "discover"
    title = _("Discover the Netherlands")
    about = _("Answer questions, and collect the four pieces of the picture.")
    picture = "discover/netherlands.svg"
    presets = PRESETS
    bots = {"beginner": _("Beginner"), "average": _("Average"), "expert": _("Expert")}
    usual_bot = "average"
    levels = {
        Level.EASY: _("Easy: yes or no"),
        Level.NORMAL: _("Normal: four options"),
        Level.HARD: _("Hard: type the answer"),
    }
    has_alarm = True
    paper = "paper_deck"
    common_moves = ("go_on",)

    def form(self, data: Any, audience: Audience, initial: Chosen | None = None) -> DiscoverForm:
        return DiscoverForm(data, audience=audience, initial=initial)

    def teachers_form(
        self, data: Any, audience: Audience, teacher: Teacher, initial: Chosen | None = None
    ) -> DiscoverForm:
        return DiscoverForm(data, audience=audience, teacher=teacher, initial=initial)

    def material(self, chosen: Chosen, classroom: Classroom | None) -> deck.Deck:
        accepted = accepted_in(classroom, chosen["language"]) if classroom else {}
        if "question_ids" in chosen:
            texts = deck.on_one_topic(classroom, chosen["language"], chosen["question_ids"])
            about = {name: chosen[name] for name in ("name", "language")}
            return deck.deal_topic(texts=texts, accepted=accepted, luck=SystemRandom(), **about)
        categories, language = Category.objects.in_bulk(chosen["categories"]), chosen["language"]
        if len(categories) < len(chosen["categories"]):
            raise Refusal(_("One of the categories no longer exists."))
        return deck.deal(
            audience=classroom,
            categories=[categories[pk] for pk in chosen["categories"]],
            language=language,
            accepted=accepted,
            luck=SystemRandom(),
            favoured=chosen.get("favoured", ()),
        )

    def options(self, chosen: Chosen, material: Any, levels: tuple[Level, ...], first: int | None) -> Options:
        keys = deck.keys(material) if material else ()
        always_a_first_turn = bool(material and material.get("always_a_first_turn"))
        cards = len(keys) or chosen["cards"]
        return Options(rules_of(chosen), levels, cards, keys, first, always_a_first_turn)

    def is_led(self, chosen: Chosen) -> bool:
        return rules_of(chosen).has_leader

    def asks_who_begins(self, chosen: Chosen) -> bool:
        return not rules_of(chosen).first_hand_up

    def why_not(self, chosen: Chosen, way: str) -> str:
        if way == Way.ALONE and self.is_led(chosen):
            return str(_("A game with a leader needs more people: it cannot be played alone."))
        if way != Way.PHONES and chosen["listening"]:
            return str(_("Listening needs a phone for each player: one reads, and the other listens."))
        return ""

    def board(self, sight: Sight) -> dict[str, Any]:
        return board.context(sight)

    def read_move(self, played: Played) -> Move:
        return answers.read_move(played)

    def record(self, played: Played) -> Answer | None:
        return answers.record(played)

    def after_move(self, table: Table, material: Any, state: Any) -> None:
        shown.note_settled(table, material, state)

    def holding_the_device(self, view: SeatView, waited_for: tuple[int, ...]) -> int | None:
        """Says whose view a shared device shows.

        While all may buzz, all look at the device, also those who must answer without the options.
        """
        return None if view.phase is Phase.BUZZ else super().holding_the_device(view, waited_for)
