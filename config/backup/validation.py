"""Reads a whole backup, and refuses one that cannot be restored."""

import re
from importlib.metadata import version
from pathlib import Path
from typing import Any

from django.core.management.base import CommandError

from . import file, schema


def check(path: Path) -> list[schema.Migration]:
    """Gives the migrations that the backup was made with."""
    lines = file.lines(path)
    try:
        header = next(lines)
        try:
            migrations = _migrations(path, header)
        except CommandError:
            for _line in lines:  # Damage may look like a newer version, and the checksum tells them apart.
                pass
            raise
        missing, rows, width, end = schema.tables(migrations), 0, None, None
        for line in lines:
            match line:
                case list() if len(line) == width:
                    rows += 1
                case {"table": name, "columns": columns, "last_id": int() | None} if sorted(
                    columns
                ) == sorted(schema.columns(missing.pop(name))):
                    width = len(columns)
                case {"rows": int(counted)}:
                    width, end = None, counted
                case _:
                    raise file.damaged(path)
    except (KeyError, TypeError, ValueError):
        raise file.damaged(path) from None
    if missing or end != rows:
        raise file.damaged(path)
    return migrations


def _migrations(path: Path, header: dict[str, Any]) -> list[schema.Migration]:
    ours, theirs = version("ontdek"), header["version"]
    if header["ontdek_backup"] <= file.FORMAT and _numbers(theirs) <= _numbers(ours):
        migrations = [(app, name) for app, name in header["migrations"]]
        if not migrations:
            raise file.damaged(path)
        if not schema.unknown(migrations):
            return migrations
    raise CommandError(f"{path} was made by a newer Ontdek ({theirs}) than this one ({ours}). Upgrade first.")


def _numbers(version: str) -> list[int]:
    return [int(number) for number in re.findall(r"\d+", version)[:3]]
