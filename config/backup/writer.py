"""Writes every table as it was at one moment, without holding up a lesson."""

import gzip
import os
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.metadata import version
from pathlib import Path
from typing import Any

from django.core.management.base import CommandError
from django.db import connection, transaction
from django.db.migrations.recorder import MigrationRecorder
from django.utils import timezone

from . import file, schema

ROWS_AT_A_TIME = 100  # A row may hold a picture.


def write_backup(path: Path) -> int:
    """Gives the number of rows. The file is for its owner's eyes only, and appears whole or not at all."""
    try:
        if path.exists() and not (path.is_file() and (path.stat().st_size == 0 or file.is_backup(path))):
            raise CommandError(f"{path} exists and is not a backup. Choose another name.")
        handle, draft = tempfile.mkstemp(dir=path.parent, prefix=f".{path.name}.")
        try:
            rows = _write_to(handle)
            Path(draft).replace(path)
        finally:
            Path(draft).unlink(missing_ok=True)
    except OSError as error:
        raise CommandError(f"Cannot write the backup {path}: {error.strerror}.") from None
    return rows


def _write_to(handle: int) -> int:
    rows = 0
    with os.fdopen(handle, "wb") as raw, _one_moment():
        with gzip.GzipFile("", "wb", compresslevel=6, fileobj=raw) as packed:
            for line in _lines():
                packed.write(file.encode(line))
                rows += isinstance(line, tuple)
            packed.write(file.encode({"rows": rows}))
        raw.flush()
        os.fsync(handle)
    return rows


@contextmanager
def _one_moment() -> Iterator[None]:
    if connection.vendor == "postgresql":
        with transaction.atomic(), connection.cursor() as cursor:
            cursor.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ READ ONLY")
            yield
    else:
        with connection.cursor() as cursor:
            cursor.execute("BEGIN DEFERRED")  # `atomic` would take the write lock.
            try:
                yield
            finally:
                cursor.execute("ROLLBACK")


def _lines() -> Iterator[dict[str, Any] | tuple[Any, ...]]:
    applied = sorted(MigrationRecorder(connection).applied_migrations())
    if not applied:
        raise CommandError("The database is empty, so there is nothing to back up.")
    if unknown := schema.unknown(applied):
        raise CommandError(
            f"A newer Ontdek has changed this database ({unknown}). Back up with that version."
        )
    made = timezone.now()
    yield {"ontdek_backup": file.FORMAT, "version": version("ontdek"), "made": made, "migrations": applied}
    for table, model in sorted(schema.tables(applied).items()):
        columns = schema.columns(model)
        yield {"table": table, "columns": list(columns), "last_id": schema.last_id(model)}
        rows = model._base_manager.order_by(model._meta.pk.attname).values_list(
            *(field.attname for field in columns.values())
        )
        yield from rows.iterator(ROWS_AT_A_TIME)
