"""Defines the backup file.

A backup is gzipped JSON lines: a header, then for each table a heading and its rows, then the end.
"""

import gzip
import json
import zlib
from base64 import b64encode
from collections.abc import Iterator
from datetime import date, time, timedelta
from decimal import Decimal
from pathlib import Path
from typing import Any
from uuid import UUID

from django.core.management.base import CommandError
from django.utils.duration import duration_iso_string

FORMAT = 1
START = b'{"ontdek_backup":'
LONGEST_LINE = 256 * 2**20


def encode(line: dict[str, Any] | tuple[Any, ...]) -> bytes:
    return json.dumps(line, default=_as_text, separators=(",", ":")).encode() + b"\n"


def _as_text(value: object) -> str:
    """Writes a value in the form that the field's `to_python` reads."""
    match value:
        case date() | time():
            return value.isoformat()
        case timedelta():
            return duration_iso_string(value)
        case bytes() | memoryview():
            return b64encode(value).decode()
        case Decimal() | UUID():
            return str(value)
    raise TypeError(f"A backup cannot hold a {type(value).__name__}.")


def is_backup(path: Path) -> bool:
    try:
        with gzip.open(path) as file:
            return file.read(len(START)) == START
    except (gzip.BadGzipFile, EOFError, zlib.error):
        return False


def lines(path: Path) -> Iterator[Any]:
    """Yields the lines of a backup. Only by reading to the end is the checksum checked."""
    try:
        if not is_backup(path):
            raise CommandError(f"{path} is not an Ontdek backup, or it is damaged.")
        with gzip.open(path) as file:
            while line := file.readline(LONGEST_LINE):
                yield json.loads(line)
    except (gzip.BadGzipFile, EOFError, zlib.error, ValueError, RecursionError):
        raise damaged(path) from None
    except OSError as error:
        raise CommandError(f"Cannot read {path}: {error.strerror}.") from None


def damaged(path: Path) -> CommandError:
    return CommandError(f"{path} is damaged or cut short. Use another backup.")
