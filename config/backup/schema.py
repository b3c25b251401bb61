"""Describes the tables as some set of migrations left them, which need not be as today's models have them."""

from collections.abc import Collection
from typing import Any

from django.db import connection
from django.db.migrations.loader import MigrationLoader
from django.db.models import AutoField, Field, Model

Migration = tuple[str, str]  # The app and the name.


def unknown(migrations: Collection[Migration]) -> str:
    """Returns the name of one of these that this version does not have, if any."""
    on_disk = MigrationLoader(None).disk_migrations
    known = {*on_disk, *(replaced for migration in on_disk.values() for replaced in migration.replaces)}
    return next((".".join(key) for key in sorted(migrations) if key not in known), "")


def latest(migrations: Collection[Migration]) -> list[Migration]:
    """Returns the migrations that no other of these builds on."""
    nodes = MigrationLoader(None).graph.node_map
    known = set(migrations) & set(nodes)
    return sorted(
        migration for migration in known if not any(child.key in known for child in nodes[migration].children)
    )


def tables(migrations: Collection[Migration]) -> dict[str, type[Model]]:
    state = MigrationLoader(None).project_state(latest(migrations))
    models = state.apps.get_models(include_auto_created=True)
    return {model._meta.db_table: model for model in models if model._meta.managed and not model._meta.proxy}


def columns(model: type[Model]) -> dict[str, "Field[Any, Any]"]:
    return {str(field.column): field for field in model._meta.local_concrete_fields if not field.generated}


def last_id(model: type[Model]) -> int | None:
    """Returns the highest id that a table has given out.

    It may be that of a deleted row. Given out again, it would open a new learner to an old session.
    """
    if not isinstance(model._meta.pk, AutoField):
        return None
    with connection.cursor() as cursor:
        if connection.vendor == "sqlite":
            cursor.execute("SELECT max(seq) FROM sqlite_sequence WHERE name = %s", [model._meta.db_table])
        else:
            cursor.execute("SELECT pg_sequence_last_value(pg_get_serial_sequence(%s, %s))", _sequence(model))
        last: int | None = cursor.fetchone()[0]
        return last


def set_last_id(model: type[Model], last: int) -> None:
    with connection.cursor() as cursor:
        if connection.vendor == "sqlite":
            cursor.execute("DELETE FROM sqlite_sequence WHERE name = %s", [model._meta.db_table])
            cursor.execute("INSERT INTO sqlite_sequence VALUES (%s, %s)", [model._meta.db_table, last])
        else:
            cursor.execute("SELECT setval(pg_get_serial_sequence(%s, %s), %s)", [*_sequence(model), last])


def _sequence(model: type[Model]) -> list[str]:
    return [connection.ops.quote_name(model._meta.db_table), str(model._meta.pk.column)]
