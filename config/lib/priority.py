"""Makes pages give way to what is live. Python's threads have no priority of their own."""

import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Any

from django.db import connection

LONGEST_PAUSE = 0.02  # Each time, so that a page still comes when the live work never stops.

_gives_way = ContextVar("gives_way", default=False)
_under_way = 0  # Only the event loop changes it.
_none_under_way = threading.Event()
_none_under_way.set()


@contextmanager
def live_work() -> Iterator[None]:
    """Marks the time in which an answer, a move, a teacher's button or a push waits or runs."""
    global _under_way
    _under_way += 1
    _none_under_way.clear()
    try:
        yield
    finally:
        _under_way -= 1
        if not _under_way:
            _none_under_way.set()


@contextmanager
def giving_way() -> Iterator[None]:
    """Makes this thread `give_way` before each query."""
    token = _gives_way.set(True)
    try:
        with connection.execute_wrapper(_before_a_query):
            yield
    finally:
        _gives_way.reset(token)


def give_way() -> None:
    """Pauses a page while there is live work. Call it in a long loop that has no queries.

    It never pauses in a transaction, whose locks the live work may need.
    """
    if _under_way and _gives_way.get() and not connection.in_atomic_block:
        _none_under_way.wait(LONGEST_PAUSE)


def _before_a_query(execute: Callable[..., Any], *query: Any) -> Any:
    give_way()
    return execute(*query)
