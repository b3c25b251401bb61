"""Acts on deadlines. A deadline is a column. These tasks only make sure that someone looks at it in time."""

import logging
from datetime import datetime, timedelta
from functools import partial
from threading import Lock

from celery import shared_task
from django.core.cache import cache
from django.db import transaction
from django.utils import timezone

from config.lib import downtime, outages

from .activities import activity_of
from .models import Room

MARGIN = timedelta(milliseconds=10)  # A timer that fires a hair early would find nothing due.
LOOKS_AGAIN = timedelta(milliseconds=30)
SWEEP_LOOKS_AHEAD = timedelta(seconds=3)
FORGOTTEN_AFTER = timedelta(hours=12)
PULSE, PULSE_LASTS = "timers:pulse", 10

log = logging.getLogger(__name__)
_sweeping = Lock()


def wake_at(room_id: int, moment: datetime) -> None:
    send = partial(catch_up.apply_async, [room_id], eta=moment + MARGIN)
    transaction.on_commit(lambda: outages.redis_breaker.attempt(send), robust=True)


def note_pulse() -> None:
    cache.set(PULSE, True, PULSE_LASTS)


def have_pulse() -> bool:
    """Says whether a sweep has lately gone all the way: from the beat, through the broker, to the
    database.
    """
    return bool(cache.get(PULSE))


@shared_task  # type: ignore[untyped-decorator]
def catch_up(room_id: int) -> None:
    if downtime.clocks_run() and (room := Room.objects.open().filter(pk=room_id).first()):
        deadline = activity_of(room).catch_up(room)
        if deadline and deadline <= timezone.now():  # An answer that came in time is still waiting.
            wake_at(room_id, timezone.now() + LOOKS_AGAIN)


@shared_task  # type: ignore[untyped-decorator]
def sweep() -> None:
    """Does what a lost task left, sets the timers that a restart forgot, and closes forgotten rooms."""
    if _sweeping.acquire(blocking=False):  # Slow sweeps must not take all of the worker's threads.
        try:
            _sweep_all()
        finally:
            _sweeping.release()


def _sweep_all() -> None:
    for room in list(Room.objects.open()):
        if not downtime.clocks_run():
            break
        try:
            _sweep_room(room)
        except Exception as error:
            if outages.of_database(error):
                raise
            log.exception("Could not sweep room %d.", room.pk)
    note_pulse()


def _sweep_room(room: Room) -> None:
    long_ago = timezone.now() - FORGOTTEN_AFTER
    if room.opened < long_ago and not room.participants.filter(present_until__gt=long_ago).exists():
        activity_of(room).end(room)
    elif (deadline := activity_of(room).catch_up(room)) and deadline < timezone.now() + SWEEP_LOOKS_AHEAD:
        wake_at(room.pk, deadline)
