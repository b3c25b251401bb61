"""Makes pages give way to what is live. Python's threads have no priority of their own."""

import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext
from contextvars import ContextVar
from typing import Any

from django.db import connection, transaction

LONGEST_PAUSE = 0.02  # Each time, so that a page still comes when the live work never stops.
LONGEST_TURN = 0.1


class Work:
    """Counts what is waiting or running. Only the event loop changes it."""

    def __init__(self) -> None:
        self.count, self.is_done = 0, threading.Event()

    @contextmanager
    def under_way(self) -> Iterator[None]:
        self.count += 1
        self.is_done.clear()
        try:
            yield
        finally:
            self.count -= 1
            if not self.count:
                self.is_done.set()

    def let_go_first(self) -> None:
        """Pauses this thread, but never in a transaction, whose locks that work may need."""
        if self.count and not connection.in_atomic_block:
            self.is_done.wait(LONGEST_PAUSE)


live = Work()  # Answers, moves, the teacher's buttons and pushes.
quizzes = Work()  # Of those, the answers and buttons of quizzes: a whole class waits for them.

_gives_way = ContextVar("gives_way", default=False)
_turn, _writing = threading.Lock(), threading.RLock()


@contextmanager
def as_a_page() -> Iterator[None]:
    """Lets this thread give way before each query, and run only when no other page does.

    Pages that run side by side finish no sooner, and each slows the live work. A slow one is not waited for.
    """
    token, has_turn = _gives_way.set(True), _turn.acquire(timeout=LONGEST_TURN)
    try:
        with connection.execute_wrapper(_before_a_query):
            yield
    finally:
        _gives_way.reset(token)
        if has_turn:
            _turn.release()


def give_way() -> None:
    """Pauses a page while there is live work. Call it in a long loop that has no queries."""
    if live.count and _gives_way.get():
        live.let_go_first()


def _before_a_query(execute: Callable[..., Any], *query: Any) -> Any:
    give_way()
    return execute(*query)


@contextmanager
def write_in_turn() -> Iterator[None]:
    """Opens a transaction for live work, after that of this process's other threads.

    SQLite has no queue for its lock. A writer that is unlucky a few times sleeps a tenth of a second.
    """
    is_queued = connection.vendor == "sqlite" and not connection.in_atomic_block
    with _writing if is_queued else nullcontext(), transaction.atomic():
        yield
