"""Reads CSV and TSV, and a table pasted from a spreadsheet or from Word."""

import csv
import re
from collections.abc import Iterator, Sequence
from io import StringIO
from itertools import islice

from . import cells
from .contract import Entry, Reading, Writer
from .depth_limits import check_cells
from .layout import ROWS_ABOVE_HEADER, Row, below_header, by_content
from .limits import MAX_BYTES, MAX_COLUMNS
from .messages import Place
from .own_table import as_rows
from .table import read_table
from .words import SOFT_BREAK

csv.field_size_limit(MAX_BYTES)  # A cell that is too long costs its own row, and not the file.

SEPARATORS = "\t;,|"
_ANNOUNCED = re.compile(r'\s*+"?sep=(.)"?[;,\t]*+$', re.IGNORECASE | re.MULTILINE)


def rows_of(text: str, separator: str) -> Iterator[Row]:
    """Yields the rows that hold something, numbered as in a spreadsheet."""
    lines = StringIO(_with_sound_quotes(text.replace("\r", " "), separator))
    count = 0
    for number, row in enumerate(csv.reader(lines, delimiter=separator), start=1):
        if "".join(row := row[:MAX_COLUMNS]).strip():
            check_cells(count := count + len(row))
            yield Row(number, [cells.unguarded(cell.strip().replace(SOFT_BREAK, "\n")) for cell in row])


def _with_sound_quotes(text: str, separator: str) -> str:
    """Quotes a cell that merely starts with a quotation mark. `csv` would let it swallow the rows below."""
    end = rf"{re.escape(separator)}\n"
    starts_with_quote = rf'(?<![^{end}]) *+(?:("(?:[^"]++|"")*+") *+(?![^{end}])|("[^{end}]*+))'
    return re.sub(starts_with_quote, lambda cell: cell[1] or '"' + cell[2].replace('"', '""') + '"', text)


def _separators(text: str) -> str:
    announced = _ANNOUNCED.match(text)
    return announced[1] if announced and announced[1] != '"' else SEPARATORS


def _top(text: str, separator: str) -> list[Row]:
    rows = islice(rows_of(text[:200_000], separator), 4 * ROWS_ABOVE_HEADER)
    return [row for row in rows if not _is_announcement(row)]


def _is_announcement(row: Row) -> bool:
    return row.cells[0].lower().startswith("sep=") and len("".join(row.cells)) <= 5


def separator_by_header(text: str) -> str | None:
    found = {
        separator: layout
        for separator in _separators(text)
        if (layout := below_header(_top(text, separator)))
    }
    return max(found, key=lambda separator: len(found[separator].columns.used), default=None)


def separator_by_content(text: str) -> str | None:
    return next((separator for separator in _separators(text) if by_content(_top(text, separator))), None)


def first_row(text: str) -> list[str]:
    """Returns its cells, if the text looks like a table at all."""
    for separator in _separators(text):
        rows = _top(text, separator)[:20]
        if rows and len(rows[0].cells) > 1 and all(len(row.cells) == len(rows[0].cells) for row in rows):
            return rows[0].cells
    return []


def unwrapped(text: str) -> str:
    """Splits rows that were saved as one cell.

    A Dutch Excel opens a file with commas as one column, and saves each row as one cell.
    """
    first = text.lstrip().partition("\n")[0]
    for separator in ";,":
        row = next(rows_of(first[:5000], separator), Row(0, [""]))
        if row(0) != first.strip() and not any(row.cells[1:]) and separator_by_header(row(0)):
            return as_lines(list(rows_of(text, separator)), separator)
    return text


def as_lines(rows: Sequence[Row], separator: str) -> str:
    """Returns rows as text, each on the line of its number."""
    lines = [""] * (rows[-1].number if rows else 0)
    for row in rows:
        lines[row.number - 1] = separator.join(row.cells).strip(separator).replace("\n", SOFT_BREAK)
    return "\n".join(lines)


def read(text: str, reading: Reading, separator: str) -> None:
    reading.format = "tsv" if separator == "\t" else "csv"
    rows = [row for row in rows_of(text, separator) if not _is_announcement(row)]
    layout = below_header(rows) or by_content(rows)
    if layout:
        read_table(rows, layout, reading, lambda number: Place.ROW(number=number), separator)


def write(entries: Sequence[Entry]) -> bytes:
    return cells.to_csv(as_rows(entries))


WRITER = Writer("csv", cells.CSV_TYPE, write, has_pictures=False)
