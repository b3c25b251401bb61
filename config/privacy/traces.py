"""Wipes what outlasts a deletion outside the tables: sessions, and old pages in SQLite's files."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Any

from django.contrib.auth import SESSION_KEY
from django.contrib.sessions.models import Session
from django.db import connection, transaction

from accounts.learner_session import LEARNER
from accounts.models import Learner, Teacher
from accounts.sessions import SessionStore

CHECKPOINT_WAIT_MS = 500  # Writers wait while the checkpoint waits for readers.

_is_put_off = ContextVar("is_put_off", default=False)


def wipe_after_commit() -> None:
    if not _is_put_off.get():
        transaction.on_commit(wipe, robust=True)


@contextmanager
def wiped_at_the_end() -> Iterator[None]:
    """Wipes once after many deletions, and not after each."""
    token = _is_put_off.set(True)
    try:
        yield
    finally:
        _is_put_off.reset(token)
        wipe_after_commit()


def wipe() -> None:
    _drop_sessions_of_nobody()
    if connection.vendor == "sqlite" and not connection.in_atomic_block:
        _empty_the_write_ahead_log()


def sessions() -> Iterator[tuple[Session, dict[str, Any]]]:
    store = SessionStore()
    for session in Session.objects.order_by("expire_date").iterator():
        yield session, store.decode(session.session_data)


def _drop_sessions_of_nobody() -> None:
    # The sessions first: whoever is in one was made before it.
    found = [
        (session.pk, data.get(LEARNER, [None])[0], data.get(SESSION_KEY)) for session, data in sessions()
    ]
    learners = {None, *Learner.objects.values_list("pk", flat=True)}
    teachers = {None, *map(str, Teacher.objects.values_list("pk", flat=True))}
    keys = [key for key, learner, teacher in found if learner not in learners or teacher not in teachers]
    Session.objects.filter(pk__in=keys).delete()


def _empty_the_write_ahead_log() -> None:
    """Empties SQLite's log of old pages.

    `secure_delete` zeroes the newest copy of a page. The older copies are in the log and the main file.
    """
    with connection.cursor() as cursor:
        cursor.execute("PRAGMA wal_checkpoint(PASSIVE)")  # It does most of the work, and holds up no writer.
        [usual] = cursor.execute("PRAGMA busy_timeout").fetchone()
        cursor.execute(f"PRAGMA busy_timeout={CHECKPOINT_WAIT_MS}")
        try:
            cursor.execute("PRAGMA wal_checkpoint(TRUNCATE)")
        finally:
            cursor.execute(f"PRAGMA busy_timeout={usual}")
