"""Draws the projector, which the class sees."""

from collections import Counter
from string import ascii_uppercase
from typing import Any

from quizzes.rooms.frames import Viewer, render

from .. import results
from ..models import Devices, Phase
from ..snapshot import Snapshot
from .context import asked, for_staff, typed_answers

NAMES_IN_THE_LOBBY = 40
NAMES_ON_A_STEP = 6
DOUBTS = 2
GROUPS = 12


def draw(now: Snapshot, viewer: Viewer) -> str:
    about = {Phase.LOBBY: _lobby, Phase.ASKING: _asking, Phase.REVEALED: _revealed, Phase.ENDED: _ended}
    context = for_staff(now, viewer) | about[Phase(now.quiz.phase)](now)
    return render(f"live/projector/{now.quiz.phase}.html", context)


def _lobby(now: Snapshot) -> dict[str, Any]:
    loose = [person for person in now.people if person.team is None]
    # Where teams share a phone, the class is dealt before anyone comes. Otherwise "no device" says: is here.
    here = [not now.quiz.shares_answers if person.no_device else person.has_joined for person in now.people]
    return {
        "joined": sum(here),
        "shows_phones": now.quiz.devices == Devices.TEAM,
        "newest": loose[-NAMES_IN_THE_LOBBY:],
        "more": max(len(loose) - NAMES_IN_THE_LOBBY, 0),
        "teams": [
            (team, *_first(team.members, NAMES_IN_THE_LOBBY // now.quiz.teams + 1))
            for team in now.team.values()
        ],
    }


def _asking(now: Snapshot) -> dict[str, Any]:
    return asked(now.question, now.wall_level, for_all=not now.quiz.shares_answers)


def _revealed(now: Snapshot) -> dict[str, Any]:
    context: dict[str, Any] = {"leaders": now.podium if now.quiz.teams and now.quiz.at_end_of_round else []}
    typed = typed_answers(now)
    if now.quiz.is_pub_quiz and typed and all(given.typed or not given.text for given in now.given):
        return context | _review(typed)
    if now.quiz.no_phones and not now.taps:
        return context
    tally = results.tally(now.question.posed, now.given, now.answers_due)
    doubts = [group for group in typed if group.example.doubtful and group.is_close][:DOUBTS]
    chosen = [group for group in typed if group.example.on_projector and group not in doubts]
    return context | {
        "tally": tally,
        "bars": list(zip(ascii_uppercase, tally.options, strict=False)),
        "has_parts": bool(now.question.posed.question.parts),
        "doubts": [group.example for group in doubts + chosen[:GROUPS]],
    }


def _review(typed: list[results.Typed]) -> dict[str, Any]:
    """Lists written answers with no names.

    Of those that may not be shown, the template gets only the marks.
    """
    shown = [group for group in typed if group.may_be_projected]
    shown.sort(key=lambda group: (not group.is_close, -len(group.names), group.example.id))
    groups, more = _first(shown, GROUPS)
    marks = Counter(group.example.right for group in typed if not group.may_be_projected for _ in group.names)
    return {
        "is_review": True,
        "groups": [(group.example, len(group.names)) for group in groups],
        "more": more,
        "covered": [({"right": right}, marks[right]) for right in (True, False) if marks[right]],
    }


def _ended(now: Snapshot) -> dict[str, Any]:
    return {
        "podium": [(placed, *_first(placed.people, NAMES_ON_A_STEP)) for placed in now.podium],
        "right": sum(given.right for given in now.given),
        "answers": max(len(now.given), now.answers_due * len(now.revealed_questions)),
    }


def _first(items: list[Any], count: int) -> tuple[list[Any], int]:
    """Returns as many as fit, and how many more there are."""
    return items[:count], max(len(items) - count, 0)
