"""Lets an answer count by when it arrived, however long it then waits for its turn.

While one that came in time is waiting, the deadline of its room or round has not passed.
"""

import asyncio
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from datetime import datetime, timedelta

from django.conf import settings
from django.core.cache import cache
from django.utils import timezone

# With several processes, each tells the others of what has waited this long. They wait for that news.
TELL_EVERY = timedelta(milliseconds=40)
NEWS_TAKES = 3 * TELL_EVERY
NEWS_HOLDS_SECONDS = 1

_arrived: ContextVar[datetime | None] = ContextVar("arrived", default=None)
_waiting: dict[str, dict[asyncio.Event, datetime]] = {}  # By room or round. Only the event loop changes it.


def moment() -> datetime:
    """Returns when the request at hand arrived, or else the present."""
    return _arrived.get() or timezone.now()


def has_passed(deadline: datetime, subject: object) -> bool:
    """Says whether a deadline may be enforced. `subject` is a room's key or a round's id."""
    if timezone.now() < deadline + (NEWS_TAKES if settings.REDIS_URL else timedelta()):
        return False
    arrivals = list(_waiting.get(str(subject), {}).values())
    if settings.REDIS_URL and (elsewhere := cache.get(_key(subject))):
        arrivals.append(elsewhere)
    return all(arrived >= deadline for arrived in arrivals)


@contextmanager
def waiting(subject: str) -> Iterator[None]:
    """Notes that an answer has arrived, until it has been handled."""
    handled, now = asyncio.Event(), timezone.now()
    _arrived.set(now)
    _waiting.setdefault(subject, {})[handled] = now
    try:
        yield
    finally:
        handled.set()
        del _waiting[subject][handled]
        if not _waiting[subject]:
            del _waiting[subject]


async def wait_for_earlier(subject: str) -> None:
    """Returns when the answers that have arrived by now are handled."""
    for handled in list(_waiting.get(subject, ())):
        await handled.wait()


def tell_other_processes() -> None:
    if settings.REDIS_URL:
        threading.Thread(target=_keep_telling, name="arrivals", daemon=True).start()


def _keep_telling() -> None:
    while True:
        time.sleep(TELL_EVERY.total_seconds())
        for subject, requests in list(_waiting.items()):
            oldest = min(list(requests.values()), default=None)
            if oldest and timezone.now() - oldest >= TELL_EVERY:
                cache.set(_key(subject), oldest, NEWS_HOLDS_SECONDS)


def _key(subject: object) -> str:
    return f"waiting:{subject}"
