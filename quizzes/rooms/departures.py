"""Finds which guests have left their page, well before the room stops waiting for them.

Only such a guest's place is offered to someone who types the same name. The marks are in the cache: without
them the offer comes a few seconds later.
"""

from datetime import timedelta

from django.core.cache import cache

from . import presence
from .models import Participant

SILENCE = timedelta(seconds=8)  # Two heartbeats of a stream, and several polls.


async def note_departure(participant_id: int) -> None:
    await cache.aset(_key(participant_id), True, 2 * presence.GRACE.seconds)


def note_return(participant_id: int) -> None:
    cache.delete(_key(participant_id))


def has_left(participant: Participant) -> bool:
    return participant.present_until <= presence.until() - SILENCE or bool(cache.get(_key(participant.pk)))


def _key(participant_id: int) -> str:
    return f"rooms:left:{participant_id}"
