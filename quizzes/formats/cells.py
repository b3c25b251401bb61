"""Writes rows as a spreadsheet in which no cell can become a formula."""

import csv
import io
import re
from collections.abc import Iterable, Sequence

CREATOR = "Ontdek"
CSV_TYPE = "text/csv; charset=utf-8"
XLSX_TYPE = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"

Cell = str | int | float | None
Rows = Iterable[Sequence[Cell]]

# Apostrophes are passed over too, so that `unguarded` can tell ours from the writer's own.
_FORMULA = re.compile(r"[\t\r]|[\s']*[=+\-@＝＋－＠]")
_NOT_IN_XML = re.compile("[\0-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


def to_csv(rows: Rows) -> bytes:
    """Writes CSV with a byte-order mark, semicolons and decimal commas, which is what a Dutch Excel opens."""
    out = io.StringIO()
    csv.writer(out, delimiter=";").writerows([_csv_cell(cell) for cell in row] for row in rows)
    return out.getvalue().encode("utf-8-sig")


def _csv_cell(cell: Cell) -> Cell:
    if isinstance(cell, str):
        cell = _NOT_IN_XML.sub("", cell)
        return f"'{cell}" if _FORMULA.match(cell) else cell
    return str(cell).replace(".", ",") if isinstance(cell, float) else cell


def unguarded(text: str) -> str:
    """Returns a cell of `to_csv` as it was given."""
    return text[1:] if text.startswith("'") and _FORMULA.match(text, 1) else text


def to_xlsx(rows: Rows, *, title: str = "Ontdek") -> bytes:
    """Writes a workbook. The first row is the header: bold, and always in view."""
    # Not at the top: openpyxl would cost every process time and memory, and few need it.
    from openpyxl import Workbook
    from openpyxl.cell import WriteOnlyCell
    from openpyxl.styles import Font
    from openpyxl.utils import get_column_letter

    table = [[_NOT_IN_XML.sub("", cell) if isinstance(cell, str) else cell for cell in row] for row in rows]
    book = Workbook(write_only=True)
    book.properties.creator = CREATOR
    sheet = book.create_sheet(re.sub(r"[\\/*?:\[\]'\0-\x1f]", " ", title)[:31].strip() or "Ontdek")
    sheet.freeze_panes = "A2"
    for column in range(max(map(len, table), default=0)):
        longest = max((len(str(row[column] or "")) for row in table[:100] if column < len(row)), default=0)
        sheet.column_dimensions[get_column_letter(column + 1)].width = min(max(longest + 2, 10), 60)
    for number, row in enumerate(table):
        cells = [WriteOnlyCell(sheet, None if value == "" else value) for value in row]
        for cell in cells:
            if isinstance(cell.value, str):
                cell.data_type = "s"
                if _FORMULA.match(cell.value):
                    cell.quotePrefix = True  # Or editing the cell would make a formula of it after all.
            if number == 0:
                cell.font = Font(name="Calibri", size=11, bold=True)
        sheet.append(cells)
    out = io.BytesIO()
    book.save(out)
    return out.getvalue()
