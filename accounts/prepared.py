"""Writes the SQL of the queries of every answer and push only once.

Django takes far longer to write their SQL than to run it.
"""

import re
from collections.abc import Callable, Sequence
from datetime import datetime
from functools import cache
from operator import itemgetter
from typing import Any, Generic, TypeVar

from django.db import DEFAULT_DB_ALIAS, connections, transaction
from django.db.models import Expression, Field, Model, QuerySet
from django.db.models.base import ModelState
from django.db.models.query import FlatValuesListIterable, ValuesListIterable

Row = TypeVar("Row")
NewRow = TypeVar("NewRow", bound=Model)
Argument = int | str | datetime
Flag = bool | str

LARGEST = 2**63 - 1
MOMENT = re.compile(r"\d{4}-\d\d-\d\d")


class Slot(Expression):
    """Stands for an argument while the SQL is written."""

    def __init__(self, place: int) -> None:
        super().__init__(output_field=Field())
        self.place = place

    def as_sql(self, compiler: Any, connection: Any) -> tuple[str, tuple[Any, ...]]:
        return "%s", (self,)


class Written(Generic[Row]):
    """Holds a queryset's SQL for one connection, and how its rows become objects or values."""

    def __init__(self, queryset: Any, connection: Any, ending: str) -> None:
        compiler = queryset.query.get_compiler(connection=connection)
        sql, self.parameters = compiler.as_sql()
        self.sql, self.connection = sql + ending, connection
        columns = [column for column, *_ in compiler.select]
        self.converters = [
            (place, convert, column)
            for place, (converters, column) in compiler.get_converters(columns).items()
            for convert in converters
        ]
        plain: dict[type, Any] = {FlatValuesListIterable: itemgetter(0), ValuesListIterable: tuple}
        self.build: Any = plain.get(queryset._iterable_class) or _builder(compiler.klass_info, columns)

    def run(self, values: Sequence[Any]) -> list[Row]:
        parameters = [
            values[parameter.place] if type(parameter) is Slot else parameter for parameter in self.parameters
        ]
        rows = list(map(list, _execute(self.connection, self.sql, parameters)))
        for place, convert, column in self.converters:
            for row in rows:
                row[place] = convert(row[place], column, self.connection)
        return list(map(self.build, rows))


def _execute(connection: Any, sql: str, parameters: list[Any]) -> list[Any]:
    """Gives the rows, or for an insert one row with its id."""
    is_watched = connection.queries_logged or connection.execute_wrappers
    if connection.vendor == "sqlite" and connection.connection and not is_watched:
        # Django's cursor would take longer than SQLite does.
        connection.validate_no_broken_transaction()
        with connection.wrap_database_errors:
            return _result(connection.connection.execute(_for_sqlite(sql), parameters))
    with connection.cursor() as cursor, connection.wrap_database_errors:
        cursor.execute(sql, parameters)
        return _result(cursor)


def _result(cursor: Any) -> list[Any]:
    rows: list[Any] = cursor.fetchall() if cursor.description else [(cursor.lastrowid,)]
    return rows


@cache
def _for_sqlite(sql: str) -> str:
    return re.sub("%([s%])", lambda found: "?" if found[1] == "s" else "%", sql)


def _builder(about: dict[str, Any], columns: list[Any]) -> Callable[[list[Any]], Model | None]:
    """Returns a function that works as `Model.from_db`, with what `select_related` brought and no signals."""
    model, places = about["model"], about["select_fields"]
    names = [columns[place].target.attname for place in places]
    pk, take = places[names.index(model._meta.pk.attname)], itemgetter(*places)
    related = [(_builder(info, columns), info) for info in about.get("related_klass_infos", [])]

    def build(row: list[Any]) -> Model | None:
        if row[pk] is None:
            return None
        made: Model = model.__new__(model)
        vars(made).update(zip(names, take(row), strict=True), _state=ModelState())
        made._state.adding, made._state.db = False, DEFAULT_DB_ALIAS
        for build_other, relation in related:
            other = build_other(row)
            relation["local_setter"](made, other)
            if other is not None:
                relation["remote_setter"](other, made)
        return made

    return build


class Prepared(Generic[Row]):
    """Decorates a function that gives a queryset of objects or of `values_list`.

    The function runs once on each thread for each choice of its keyword flags, so it may only pass its other
    arguments on to filters. They are integers, text or moments, and never None.
    """

    limit: int | None = None

    def __init__(self, describe: Callable[..., QuerySet[Any, Row]]) -> None:
        self.describe = describe

    def rows(self, arguments: Sequence[Argument], flags: dict[str, Flag]) -> list[Row]:
        connection, values = connections[DEFAULT_DB_ALIAS], list[Any]()
        for argument in arguments:
            if isinstance(argument, int) and abs(argument) > LARGEST:
                return []  # As a plain filter has it.
            values.append(
                connection.ops.adapt_datetimefield_value(argument)
                if isinstance(argument, datetime)
                else argument
            )
        # Each thread has its own connection.
        kept: dict[object, Written[Row]] = vars(connection).setdefault("prepared", {})
        if (key := (self, *flags.items())) not in kept:
            kept[key] = self._write(connection, len(arguments), flags)
        return kept[key].run(values)

    def ending(self, connection: Any) -> str:
        return ""

    def _write(self, connection: Any, count: int, flags: dict[str, Flag]) -> Written[Row]:
        queryset = self.describe(*map(Slot, range(count)), **flags)[: self.limit]
        written = Written[Row](queryset, connection, self.ending(connection))
        if any(MOMENT.match(str(parameter)) for parameter in written.parameters):
            raise TypeError(f"{self.describe.__name__} would keep one moment for ever. Make it an argument.")
        return written


class rows_of(Prepared[Row]):
    def __call__(self, *arguments: Argument, **flags: Flag) -> list[Row]:
        return self.rows(arguments, flags)


class first_of(Prepared[Row]):
    limit = 1

    def __call__(self, *arguments: Argument, **flags: Flag) -> Row | None:
        return next(iter(self.rows(arguments, flags)), None)


class first_for_share(first_of[Row]):
    """Returns the first row, and keeps it from changing until this transaction ends.

    Any number may hold it at once.
    """

    def ending(self, connection: Any) -> str:
        # On SQLite, a transaction has the database to itself.
        return " FOR SHARE" if connection.vendor == "postgresql" else ""


def insert(row: NewRow) -> NewRow:
    """Works as `create`, for a model with no `save` of its own. It sends no signals."""
    connection = connections[DEFAULT_DB_ALIAS]
    sql, fields = _insert_of(type(row), connection.vendor)
    values = [field.get_db_prep_save(getattr(row, field.attname), connection) for field in fields]
    with transaction.mark_for_rollback_on_error():
        [(new_id,)] = _execute(connection, sql, values)
    if row.pk is None:
        row.pk = new_id
    row._state.adding, row._state.db = False, connection.alias
    return row


@cache
def _insert_of(model: type[Model], vendor: str) -> tuple[str, list[Any]]:
    about: Any = model._meta
    fields = [field for field in about.concrete_fields if field is not about.auto_field]
    columns, places = ", ".join(f'"{field.column}"' for field in fields), ", ".join(["%s"] * len(fields))
    returning = f' RETURNING "{about.pk.column}"' if vendor == "postgresql" else ""
    return f'INSERT INTO "{about.db_table}" ({columns}) VALUES ({places}){returning}', fields
