"""Makes pages give way to what is live. Python's threads have no priority of their own."""

import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

LONGEST_PAUSE = 0.02  # At each query, so that a page still comes when the live work never stops.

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


def give_way(execute: Callable[..., Any], sql: str, parameters: Any, many: bool, context: Any) -> Any:
    """Pauses before a page's query. It never does so in a transaction, whose locks the live work may need."""
    if not context["connection"].in_atomic_block:
        _none_under_way.wait(LONGEST_PAUSE)
    return execute(sql, parameters, many, context)
