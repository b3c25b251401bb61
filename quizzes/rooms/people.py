"""Reads who is in a room, in one light query, since every push needs it."""

from datetime import timedelta
from typing import Any, NamedTuple

from django.db.models import QuerySet
from django.utils import timezone

from accounts.models import Learner
from accounts.prepared import rows_of
from quizzes.questions.levels import Level

from .models import Participant, Room

LONG_GONE = timedelta(minutes=5)
LEVELS = {level.value: level for level in Level}


class Person(NamedTuple):
    id: int  # The participant's.
    name: str
    level: Level
    present: bool
    card_number: int | None  # None for a guest.
    level_set_here: bool = False
    long_gone: bool = False  # For longer than a locked phone would explain.
    extra_time: bool = False
    fewer_options: bool = False
    team: int | None = None
    no_device: bool = False
    has_joined: bool = True  # Otherwise they are only on the teacher's list.
    removed: bool = False
    gets_text: bool = False


def people_in(room: Room, *, with_removed: bool = False) -> list[Person]:
    """Returns the people of a room, in the order of joining."""
    rows = _participants(room.pk, with_removed=with_removed)
    now, guests = timezone.now(), room.level
    long_ago = now - LONG_GONE
    return [
        Person(
            id=pk,
            name=own_name or name or "",
            level=LEVELS[here or own or usual or guests],
            present=until > now and not no_device,
            card_number=card,
            level_set_here=bool(here),
            long_gone=until < long_ago,
            extra_time=bool(extra),
            fewer_options=bool(fewer),
            team=team,
            no_device=no_device,
            has_joined=until != room.opened,
            removed=out,
            gets_text=bool(txt),
        )
        for pk, own_name, name, here, own, usual, until, card, extra, fewer, team, no_device, out, txt in rows
    ]


@rows_of
def _participants(room_id: int, *, with_removed: bool) -> QuerySet[Participant, Any]:
    return (
        (Participant.objects.all() if with_removed else Participant.objects.admitted())
        .filter(room=room_id)
        .order_by("pk")
        .values_list(
            *("pk", "own_name", "learner__name"),
            *("own_level", "learner__membership__own_level", "learner__membership__classroom__level"),
            *("present_until", "learner__card_number", "learner__extra_time", "learner__fewer_options"),
            *("team", "no_device", "removed", "learner__gets_text"),
        )
    )


def level_of(participant: Participant, learner: Learner | None) -> Level:
    usual = learner.level if learner and learner.classroom else participant.room.level
    return Level(participant.own_level or usual)
