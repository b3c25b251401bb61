"""Holds what the lobby and the tables both show."""

from functools import lru_cache
from typing import Any

from django.urls import reverse
from django.utils.translation import gettext as _

from quizzes.rooms.frames import Clock, Screen, Viewer
from quizzes.rooms.people import Person
from quizzes.rooms.ways_in import way_in

from ..catalogue import PAGES
from ..models import GameRoom
from ..roles import runs_the_room

Drawn = tuple[str, str, tuple[Clock, ...]]  # The step, the HTML and the clocks.


def for_everyone(game: GameRoom, people: list[Person], viewer: Viewer) -> dict[str, Any]:
    runs_it = runs_the_room(game, people, viewer.participant_id)
    return {
        "room": game.room,
        "game": game,
        "pages": PAGES[game.game],
        "control": action_url(viewer, "game_control", game.room.key),
        "rules": reverse(
            "game_rules", args=[game.game], query={"room": game.room.key, "screen": viewer.screen}
        ),
        "results_url": action_url(viewer, "game_results", game.room.key),
        "runs_it": runs_it,
        "viewer_teaches": viewer.teacher_id is not None,
        "on_the_wall": viewer.screen is Screen.PROJECTOR,
        **way_in(game.room, viewer, in_lobby=runs_it and not game.started and not game.room.locked),
    }


@lru_cache(maxsize=4096)  # Every screen of every table asks for the same few.
def _address(name: str, *args: object) -> str:
    return reverse(name, args=args)


def action_url(viewer: Viewer, name: str, *args: object) -> str:
    return _address(name, *args) + ("?teacher" if viewer.teacher_id else "")


def seat_name(*, number: int, name: str, team: int | None, bot: str, members: list[str]) -> str:
    if team:
        return _("Team %(number)d") % {"number": team}
    if name or members:
        return name or " & ".join(members)
    return _("Bot %(number)d") % {"number": number} if bot else _("Empty seat")
