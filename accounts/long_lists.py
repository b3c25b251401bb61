"""Lets `__in` take a list of any length on SQLite, which by default allows 32,766 variables in a query.

Django's own deletions and prefetches use the same lookup, so this covers them too.
"""

import json
from typing import Any

from django.db.models import Field, ForeignObject, lookups
from django.db.models.fields import related_lookups

LONG = 100


class In(lookups.In):
    """Sends a long list of numbers or texts as one variable."""

    def process_rhs(self, compiler: Any, connection: Any) -> tuple[str, Any]:
        sql, values = super().process_rhs(compiler, connection)
        is_long_list = len(values) > LONG and not sql.strip("(%s, )")
        if connection.vendor == "sqlite" and is_long_list and all(isinstance(v, int | str) for v in values):
            return "(SELECT value FROM json_each(%s))", [json.dumps(values)]
        return sql, values


class RelatedIn(related_lookups.RelatedIn, In):
    """Does the same for a foreign key."""


def register() -> None:
    Field.register_lookup(In)
    ForeignObject.register_lookup(RelatedIn)
