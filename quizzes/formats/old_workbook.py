"""Reads the workbooks of Excel 97 to 2003 (.xls), with xlrd, which keeps their formats and their bold."""

import io
from typing import Any

from .archive import damaged_as
from .charsets import ungarbled
from .contract import Reading
from .depth_limits import check_cells
from .layout import Row
from .limits import MAX_COLUMNS
from .messages import Refuse, Unreadable
from .shown import shown
from .words import guess_language
from .workbook import Sheet


def sheets_of(data: bytes, reading: Reading) -> list[Sheet]:
    import xlrd  # As in `cells`, only when it is needed.

    with damaged_as(Refuse.DAMAGED_WORKBOOK()):
        try:
            book = xlrd.open_workbook(
                file_contents=data, formatting_info=True, ragged_rows=True, logfile=io.StringIO()
            )
        except xlrd.XLRDError as error:
            raise Unreadable(
                Refuse.LOCKED() if "encrypted" in str(error) else Refuse.DAMAGED_WORKBOOK()
            ) from None
        sheets = book.sheets()
        check_cells(sum(sheet.row_len(number) for sheet in sheets for number in range(sheet.nrows)))
        texts = (str(value) for sheet in sheets for n in range(sheet.nrows) for value in sheet.row_values(n))
        choices = reading.choices
        sentences = (text for text in texts if " " in text)
        language = choices.language or guess_language(sentences, choices.languages) or choices.languages[0]
        return [Sheet(sheet.name, _rows(sheet, language, reading), sheet.visibility != 0) for sheet in sheets]


def _rows(sheet: Any, language: str, reading: Reading) -> list[Row]:
    rows = []
    for number in range(sheet.nrows):
        cells = sheet.row_slice(number, 0, MAX_COLUMNS)
        marked = [column for column, cell in enumerate(cells) if _stands_out(cell, sheet.book)]
        rows.append(Row(number + 1, [_text(cell, sheet.book, language, reading) for cell in cells], marked))
    for top, end, left, right in sheet.merged_cells:  # A category is often merged down beside its questions.
        for row in rows[top + 1 : end] if right == left + 1 else []:
            if left < len(row.cells) and any(row.cells):
                row.cells[left] = rows[top](left)
    return [row for row in rows if any(row.cells)]


def _stands_out(cell: Any, book: Any) -> bool:
    look = book.xf_list[cell.xf_index]
    font, fill = book.font_list[look.font_index], book.colour_map.get(look.background.pattern_colour_index)
    is_coloured = look.background.fill_pattern and fill not in (None, (255, 255, 255))
    return cell.value != "" and bool(font.weight > 400 or font.underline_type or is_coloured)


def _text(cell: Any, book: Any, language: str, reading: Reading) -> str:
    import xlrd

    if isinstance(value := cell.value, str):
        return "\n".join(ungarbled(value, reading).splitlines()).strip()
    if cell.ctype == xlrd.XL_CELL_ERROR:
        return str(xlrd.error_text_from_code[value])
    if cell.ctype == xlrd.XL_CELL_BOOLEAN:
        value = bool(value)
    elif cell.ctype == xlrd.XL_CELL_DATE:
        value = xlrd.xldate_as_datetime(value, book.datemode)
    key = book.xf_list[cell.xf_index].format_key
    pattern = "mm-dd-yy" if key == 14 else book.format_map[key].format_str or "General"  # 14: the local date.
    return shown(value, pattern, language).strip()
