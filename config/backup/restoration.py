"""Builds the tables as they were when the backup was made, fills them, and migrates on from there."""

from collections.abc import Iterator
from contextlib import contextmanager
from itertools import islice
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.exceptions import ValidationError
from django.core.management.base import CommandError
from django.db import DataError, IntegrityError, connection, transaction
from django.db.migrations.executor import MigrationExecutor
from django.db.models import Field, Model

from .. import data
from ..lib import locks
from . import file, schema, upgrade, validation
from .writer import ROWS_AT_A_TIME

DRAFT = "restoring.sqlite3"
BESIDE_A_DATABASE = ("-wal", "-shm")
NO_DATA = {locks.IN_USE, locks.STARTING, "lost+found"}


def restore(path: Path, *, force: bool) -> None:
    """Replaces all data with a backup's. What was there stays until all of the backup is in."""
    migrations = validation.check(path)
    if not force and not (settings.DATA / locks.IN_USE).exists():
        _refuse_unless_empty(path)  # Before the lock, which would leave its files in someone's folder.
    settings.DATA.mkdir(mode=0o700, parents=True, exist_ok=True)
    with locks.alone():
        if not force:
            _refuse_unless_empty(path)
        try:
            with _new_file() if connection.vendor == "sqlite" else _new_tables():
                MigrationExecutor(connection).migrate(schema.latest(migrations))
                _fill(path, schema.tables(migrations))
        except (DataError, IntegrityError, ValidationError) as error:
            cause = str(error).partition("\n")[0]
            raise CommandError(f"The database refuses a row of {path}, so nothing changed: {cause}") from None
        upgrade.migrate()
        upgrade.share_secret()


def _refuse_unless_empty(backup: Path) -> None:
    remedy = "is not empty. Use an empty one, or replace its data with --force."
    entries = settings.DATA.iterdir() if settings.DATA.exists() else ()
    if any(entry.name not in NO_DATA and entry != backup.resolve() for entry in entries):
        raise CommandError(f"The data folder {settings.DATA} {remedy}")
    if connection.vendor == "postgresql" and connection.introspection.table_names():
        raise CommandError(f"The database {remedy}")


@contextmanager
def _new_file() -> Iterator[None]:
    final, draft = settings.DATA / data.DATABASE, settings.DATA / DRAFT
    _remove(draft, "", *BESIDE_A_DATABASE)
    connection.close()
    connection.settings_dict["NAME"] = draft
    try:
        yield
        connection.close()  # Which moves the write-ahead log into the file.
        _remove(final, *BESIDE_A_DATABASE)
        draft.replace(final)
    finally:
        connection.close()
        connection.settings_dict["NAME"] = final
        _remove(draft, "", *BESIDE_A_DATABASE)


def _remove(database: Path, *endings: str) -> None:
    for ending in endings:
        Path(f"{database}{ending}").unlink(missing_ok=True)


@contextmanager
def _new_tables() -> Iterator[None]:
    with transaction.atomic(), connection.cursor() as cursor:
        for table in connection.introspection.table_names():
            cursor.execute(f"DROP TABLE IF EXISTS {connection.ops.quote_name(table)} CASCADE")
        yield


@transaction.atomic
def _fill(path: Path, tables: dict[str, type[Model]]) -> None:
    """Fills the tables from a backup.

    Foreign keys are checked at the commit, so the tables may come in any order.
    """
    batch: list[list[Any]] = []
    heading: dict[str, Any] = {}
    with connection.cursor() as cursor:
        for table in tables:  # A migration may have put rows in, which the backup has too.
            cursor.execute(f"DELETE FROM {connection.ops.quote_name(table)}")
    for line in islice(file.lines(path), 1, None):
        if batch and (isinstance(line, dict) or len(batch) == ROWS_AT_A_TIME):
            _insert(tables[heading["table"]], heading["columns"], batch)
            batch = []
        if isinstance(line, list):
            batch.append(line)
        elif (heading := line).get("last_id"):
            schema.set_last_id(tables[heading["table"]], heading["last_id"])


def _insert(model: type[Model], columns: list[str], rows: list[list[Any]]) -> None:
    """Inserts rows past the models, which would send signals and stamp rows with the present."""
    quote, fields = connection.ops.quote_name, [schema.columns(model)[column] for column in columns]
    names, places = ", ".join(map(quote, columns)), ", ".join(["%s"] * len(columns))
    with connection.cursor() as cursor:
        cursor.executemany(
            f"INSERT INTO {quote(model._meta.db_table)} ({names}) VALUES ({places})",
            [list(map(_as_stored, fields, row)) for row in rows],
        )


def _as_stored(field: "Field[Any, Any]", value: Any) -> Any:
    if value is None and field.null:
        return None
    return field.get_db_prep_value(field.to_python(value), connection)
