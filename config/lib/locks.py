"""Keeps the site's processes out of each other's way. A lock ends with its process, however that ends."""

import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager

from django.conf import settings
from django.core.management.base import CommandError
from django.db import connection

IN_USE, STARTING = "in-use.lock", "starting.lock"
ADVISORY_LOCK = int.from_bytes(b"ontdek")
LONGEST_START = 3600


@contextmanager
def _file_lock(name: str, *, shared: bool, wait: float, refusal: str) -> Iterator[None]:
    """Locks a file. An empty SQLite file is the one lock that works alike on Linux, macOS and Windows."""
    with closing(sqlite3.connect(settings.DATA / name, timeout=wait, isolation_level=None)) as file:
        try:
            file.execute("PRAGMA journal_mode=OFF")
            file.execute("BEGIN" if shared else "BEGIN EXCLUSIVE")
            file.execute("SELECT * FROM sqlite_master").fetchall()
        except sqlite3.OperationalError as error:
            busy = error.sqlite_errorcode == sqlite3.SQLITE_BUSY
            raise CommandError(refusal if busy else f"Cannot use {settings.DATA / name}: {error}.") from None
        yield


@contextmanager
def in_use() -> Iterator[None]:
    """Is the lock that each web process and worker holds for as long as it runs."""
    with _file_lock(IN_USE, shared=True, wait=1, refusal="A backup is being restored here. Wait for that."):
        yield


@contextmanager
def one_at_a_time() -> Iterator[None]:
    """Is the lock that a process holds while it migrates and prepares.

    It reaches other machines through PostgreSQL.
    """
    with ExitStack() as held:
        refusal = "Another Ontdek process has been starting for an hour."
        held.enter_context(_file_lock(STARTING, shared=False, wait=LONGEST_START, refusal=refusal))
        if connection.vendor == "postgresql":
            held.callback(connection.close)  # Which gives up the lock.
            with connection.cursor() as cursor:
                cursor.execute("SELECT pg_advisory_lock(%s)", [ADVISORY_LOCK])
        yield


@contextmanager
def alone() -> Iterator[None]:
    """Refuses if anything else uses the data folder or the database, and keeps the site from starting."""
    refusal = "is in use. Stop `ontdek serve` and `ontdek worker` first."
    in_folder = f"The data folder {settings.DATA} {refusal}"
    with _file_lock(IN_USE, shared=False, wait=0, refusal=in_folder), one_at_a_time():
        if connection.vendor == "postgresql":
            with connection.cursor() as cursor:
                cursor.execute(
                    "SELECT 1 FROM pg_stat_activity WHERE datname = current_database()"
                    " AND pid <> pg_backend_pid() AND usename IS NOT NULL"
                )
                if cursor.fetchone():
                    raise CommandError(f"The database {refusal}")
        yield
