"""Reads Excel workbooks (.xlsx), also as Google Sheets and LibreOffice save them."""

import io
import re
import warnings
from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import Any, NamedTuple
from xml.parsers import expat

from . import cells
from .archive import damaged_as, packed, unpacked
from .charsets import ungarbled
from .contract import Entry, Reading, Writer, check_count
from .depth_limits import XmlCheck, check_cells
from .layout import Layout, Row, below_header, by_content
from .limits import MAX_COLUMNS, MAX_LINES, MAX_SHEETS, MAX_UNPACKED, MEGABYTE, is_over
from .messages import Message, Note, Place, Refuse, Unreadable
from .own_table import as_rows
from .shown import shown
from .table import read_table
from .table_rows import UNCALCULATED
from .words import guess_language

# They are about styles and extensions, which we do not use.
warnings.filterwarnings("ignore", category=UserWarning, module="openpyxl")

SPARE_ROWS = 2000  # For headers, instructions, and the unused rows of a template.
_ESCAPED_CONTROL = re.compile("_x00[01][0-9A-F]_")


class Sheet(NamedTuple):
    name: str
    rows: list[Row]
    is_hidden: bool


class _Part(XmlCheck):
    """Finds what openpyxl does not tell when it streams: merged cells, and formulas that have no value."""

    def __init__(self) -> None:
        super().__init__()
        self.merged: list[str] = []
        self.uncalculated: set[str] = set()
        self.cell: dict[str, str] = {}

    def start(self, tag: str, attributes: dict[str, str]) -> None:
        super().start(tag, attributes)
        tag = tag.rpartition(":")[2]
        if tag == "c":
            self.cell = attributes
        elif tag == "f" and self.cell.get("t") != "str" and "r" in self.cell:
            self.uncalculated.add(self.cell["r"])  # Unless openpyxl finds a value there.
        elif tag == "mergeCell":
            self.merged.append(attributes.get("ref", ""))


def sheets_of(data: bytes, reading: Reading) -> list[Sheet]:
    with damaged_as(Refuse.DAMAGED_WORKBOOK()):
        return _sheets(unpacked(data), reading)


def sheets_in(contents: dict[str, bytes], reading: Reading) -> list[Sheet]:
    with damaged_as(Refuse.DAMAGED_WORKBOOK()):
        return _sheets(contents, reading)


def _sheets(contents: dict[str, bytes], reading: Reading) -> list[Sheet]:
    from openpyxl import load_workbook  # As in `cells`, only when it is needed.

    if any(name.startswith("xl/media/") for name in contents):
        reading.note(Note.SHEET_PICTURES())
    contents |= {name: _without_empty_cells(xml) for name, xml in contents.items() if "/worksheets/" in name}
    parts = _checked_parts(contents)
    book = load_workbook(_repacked(contents), read_only=True, data_only=True, keep_links=False)
    found: list[tuple[Any, list[tuple[int, _Values]]]] = [
        (sheet, list(_values(sheet))) for sheet in book.worksheets
    ]
    texts = (
        str(cell.value) for _, rows in found for _, row in rows for cell in row if " " in str(cell.value)
    )
    choices = reading.choices
    language = choices.language or guess_language(texts, choices.languages) or choices.languages[0]
    return [
        Sheet(
            sheet.title,
            _rows(rows, parts[_part_name(sheet)], language, reading),
            sheet.sheet_state != "visible",
        )
        for sheet, rows in found
    ]


def _without_empty_cells(xml: bytes) -> bytes:
    """Drops cells that have only a style. A coloured sheet has millions, and each costs openpyxl time."""
    if re.search(rb'<c(?:>| (?!r="))', xml):  # Such a cell has its place from those before it.
        return xml
    return re.sub(rb'<c r="\w++"(?: [st]="\w++")*+ ?(?:/>|></c>)', b"", xml)


def _part_name(sheet: Any) -> str:
    """Returns the file in the archive that holds a sheet. openpyxl's public `path` only counts them."""
    return str(sheet._worksheet_path)  # noqa: SLF001


def _checked_parts(contents: dict[str, bytes]) -> dict[str, _Part]:
    sheets = [xml for name, xml in contents.items() if "/worksheets/" in name]
    check_count(sum(map(_filled_rows, sheets)) - SPARE_ROWS)
    if len(re.findall(rb"[<:]sheet\s", contents.get("xl/workbook.xml", b""))) > MAX_SHEETS:
        raise Unreadable(Refuse.TOO_MANY_SHEETS(limit=MAX_SHEETS))
    contents = {name: xml for name, xml in contents.items() if "/media/" not in name}
    check_cells(sum(xml.count(b"<") - xml.count(b"</") for xml in contents.values()))
    parts = {}
    for name, xml in contents.items():
        parts[name] = _Part()
        # Not every part is XML. If one that matters is not, openpyxl says so.
        with suppress(expat.ExpatError):
            parts[name].walk(xml)
    return parts


def _repacked(contents: dict[str, bytes]) -> io.BytesIO:
    """Returns the workbook with a size in each sheet.

    openpyxl reads a sheet twice if it states no size. We do not use the size, so any will do.
    """
    with_size = rb'<\1dimension ref="A1"/>\g<0>'
    return packed(
        {name: re.sub(rb"<(\w+:|)sheetData", with_size, xml, count=1) for name, xml in contents.items()}
    )


def _filled_rows(xml: bytes) -> int:
    """Returns a rough count that takes no time, where openpyxl would take a minute."""
    rows = xml.split(b"</row>", MAX_LINES)
    return sum(row.count(b"</v>") + row.count(b"</is>") > 1 for row in rows)


class _Value(NamedTuple):
    value: object
    pattern: str = ""
    stands_out: bool = False


_Values = list[_Value]


def _values(sheet: Any) -> Iterator[tuple[int, _Values]]:
    looks: dict[Any, tuple[str, bool]] = {}

    def value_of(cell: Any) -> _Value:
        if cell.value is None:
            return _Value(None)
        if cell.style_array not in looks:
            looks[cell.style_array] = _look(cell)
        return _Value(cell.value, *looks[cell.style_array])

    sheet.reset_dimensions()  # Some programs state a size that leaves rows out.
    count = characters = 0
    for number, row in enumerate(sheet.iter_rows(), 1):
        check_cells(count := count + 1 + len(row) // 10)  # openpyxl makes up the empty rows and cells.
        if any(cell.value is not None for cell in row[:MAX_COLUMNS]):
            if is_over(number, MAX_LINES):
                raise Unreadable(Refuse.TOO_MANY_LINES(limit=f"{MAX_LINES:,}"))
            values = [value_of(cell) for cell in row[:MAX_COLUMNS]]
            characters += sum(len(cell.value) for cell in values if isinstance(cell.value, str))
            if is_over(characters, MAX_UNPACKED):  # A workbook keeps a text once, however many cells show it.
                raise Unreadable(Refuse.UNPACKS_TOO_LARGE(limit=MAX_UNPACKED // MEGABYTE))
            yield number, values


def _look(cell: Any) -> tuple[str, bool]:
    try:
        fill = cell.fill
        is_coloured = fill.fill_type == "solid" and fill.fgColor.value not in ("FFFFFFFF", "00FFFFFF", 0)
        return cell.number_format, bool(cell.font.b or cell.font.u or is_coloured)
    except IndexError:  # A program wrote the workbook with no styles.
        return "General", False


def _rows(found: list[tuple[int, _Values]], part: _Part, language: str, reading: Reading) -> list[Row]:
    from openpyxl.utils.cell import coordinate_to_tuple, range_boundaries
    from openpyxl.utils.escape import unescape

    def text(cell: _Value) -> str:
        if isinstance(value := cell.value, str):
            value = value if value.isascii() else ungarbled(value, reading)
            value = _ESCAPED_CONTROL.sub(lambda code: unescape(code[0]), value)
            return "\n".join(value.splitlines()).strip()
        return "" if value is None else shown(value, cell.pattern, language).strip()

    rows = {number: [text(cell) for cell in values] for number, values in found}
    marked = {number: [n for n, cell in enumerate(values) if cell.stands_out] for number, values in found}

    def fill(number: int, column: int, value: str) -> None:
        if value and column <= MAX_COLUMNS:
            row = rows.setdefault(number, [])
            row += [""] * (column - len(row))
            row[column - 1] = row[column - 1] or value

    for name in part.uncalculated:
        fill(*coordinate_to_tuple(name), UNCALCULATED)
    budget = MAX_LINES
    for span in part.merged:  # A category is often merged down beside its questions.
        left, top, right, bottom = (side or 0 for side in range_boundaries(span))
        if left == right and (budget := budget - (bottom - top)) > 0:
            for number in range(top + 1, bottom + 1):
                if number in rows:
                    fill(number, left, Row(top, rows.get(top, []))(left - 1))
    return [Row(number, row, marked.get(number, ())) for number, row in sorted(rows.items()) if any(row)]


def read(sheets: Sequence[Sheet], reading: Reading, format: str = "xlsx") -> bool:
    """Reads every sheet that has questions. False if there is none."""
    reading.format = format
    filled = [sheet for sheet in sheets if sheet.rows]
    visible = [sheet for sheet in filled if not sheet.is_hidden]
    layouts: dict[str, Layout] = {}
    for find in (below_header, by_content):
        layouts = layouts or {sheet.name: layout for sheet in visible if (layout := find(sheet.rows))}
    for sheet in filled if layouts else []:
        if sheet.name not in layouts:
            reading.note((Note.HIDDEN_SHEET if sheet.is_hidden else Note.UNUSED_SHEET)(sheet=sheet.name))
            continue

        def place(number: int, name: str = sheet.name) -> Message:
            return Place.SHEET_ROW(sheet=name, number=number) if len(filled) > 1 else Place.ROW(number=number)

        read_table(sheet.rows, layouts[sheet.name], reading, place)
    return bool(layouts)


def write(entries: Sequence[Entry]) -> bytes:
    return cells.to_xlsx(as_rows(entries))


WRITER = Writer("xlsx", cells.XLSX_TYPE, write, has_pictures=False)
