"""Cuts a long write into short transactions, so that an answer never waits long for SQLite's one lock."""

import time
from collections.abc import Callable, Sequence
from typing import Any, TypeVar

from django.db import connection, transaction
from django.db.models import QuerySet

from . import downtime

Item = TypeVar("Item")
Progress = Callable[[float], None]  # It takes the share that is done, from 0 to 1.

TURN_SECONDS, TURN_SECONDS_ALONE = 0.02, 0.5
# SQLite has no queue: a writer that finds the lock taken sleeps ever longer, and tries again.
PAUSE_SECONDS = 0.03
MOST_ITEMS = 500


def unwatched(_share: float) -> None:
    """Stands in for a progress bar where there is none."""


def part_of(progress: Progress, start: float, end: float) -> Progress:
    return lambda share: progress(start + share * (end - start))


def in_turns(
    items: Sequence[Item], write: Callable[[Sequence[Item]], object], progress: Progress = unwatched
) -> None:
    """Calls `write` with as many items at a time as fit in a turn, each time in a transaction."""
    shares_the_lock = connection.vendor == "sqlite" and downtime.site_is_up()
    turn = TURN_SECONDS if shares_the_lock else TURN_SECONDS_ALONE
    done, size, fixed = 0, 1, turn
    while done < len(items):
        with transaction.atomic():
            began = time.monotonic()
            write(items[done : done + size])
        took, done = max(time.monotonic() - began, 0.001), done + size
        # What a turn costs whatever its size, such as writing its SQL, must not shrink it to one item.
        fixed = min(fixed, took)
        size = max(min(int(size * max(turn, 2 * fixed) / took), 4 * size, MOST_ITEMS), 1)
        progress(min(done / len(items), 1))
        if shares_the_lock and done < len(items):
            time.sleep(min(2 * took, PAUSE_SECONDS))


def delete_in_turns(rows: QuerySet[Any], progress: Progress = unwatched) -> None:
    ids = list(rows.order_by("pk").values_list("pk", flat=True))
    in_turns(ids, lambda some: rows.model._base_manager.filter(pk__in=some).delete(), progress)
