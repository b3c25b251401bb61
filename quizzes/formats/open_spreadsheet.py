"""Reads LibreOffice's spreadsheets (.ods), with python-calamine."""

import re
from collections.abc import Sequence

from .archive import damaged_as, packed
from .charsets import ungarbled
from .contract import Reading
from .depth_limits import XmlCheck, check_cells
from .layout import Row
from .limits import MAX_COLUMNS, MAX_UNPACKED, MEGABYTE, is_over
from .messages import Note, Refuse, Unreadable
from .workbook import Sheet

# A cell has its value, and the text that the sheet shows for it. With no value, the library reads that.
_VALUE = re.compile(rb' office:(?:date-|time-|boolean-)?value="[^"]*"')
_TYPE = re.compile(rb'office:value-type="\w+"(?=[^<>]*(?<!/)>)')


class _Extent(XmlCheck):
    """Refuses a small file that says to repeat a cell so often that the library would run out of memory."""

    def __init__(self) -> None:
        super().__init__()
        self.parser.CharacterDataHandler = lambda text: self.count(len(text))
        self.row = self.column = self.widest = self.rows = self.columns = self.characters = self.before = 0
        self.last = 0  # How many cells the present sheet spans, and `before` the earlier ones.

    def start(self, tag: str, attributes: dict[str, str]) -> None:
        super().start(tag, attributes)
        if tag == "table:table":
            self.before, self.last, self.row, self.widest = self.before + self.last, 0, 0, 0
        elif tag == "table:table-row":
            self.rows = int(attributes.get("table:number-rows-repeated", 1))
            self.row, self.column = self.row + self.rows, 0
        elif tag.endswith("table-cell"):
            self.columns = int(attributes.get("table:number-columns-repeated", 1))
            self.column += self.columns
            if "office:value-type" in attributes:
                self.count(len(attributes.get("office:string-value", "")))
        elif tag == "text:s":
            self.count(int(attributes.get("text:c", 1)))

    def count(self, characters: int) -> None:
        self.widest = max(self.widest, self.column)
        self.last = self.row * self.widest
        check_cells(self.before + self.last)
        self.characters += characters * self.rows * self.columns
        if is_over(self.characters, MAX_UNPACKED):
            raise Unreadable(Refuse.UNPACKS_TOO_LARGE(limit=MAX_UNPACKED // MEGABYTE))


def sheets_of(contents: dict[str, bytes], reading: Reading) -> list[Sheet]:
    from python_calamine import CalamineWorkbook, SheetVisibleEnum  # As in `cells`, only when it is needed.

    if b"encryption-data" in contents.get("META-INF/manifest.xml", b""):
        raise Unreadable(Refuse.LOCKED())
    if any(name.startswith("Pictures/") for name in contents):
        reading.note(Note.SHEET_PICTURES())
    with damaged_as(Refuse.DAMAGED_WORKBOOK()):
        xml = contents["content.xml"]
        check_cells(xml.count(b"<") - xml.count(b"</"))
        _Extent().walk(re.sub(rb">\s*\n\s*<", b"><", xml))
        as_shown = _TYPE.sub(b'office:value-type="string"', _VALUE.sub(b"", xml))
        book = CalamineWorkbook.from_filelike(packed(contents | {"content.xml": as_shown}))
        return [
            Sheet(
                sheet.name,
                _rows(book.get_sheet_by_name(sheet.name).to_python(skip_empty_area=False), reading),
                sheet.visible != SheetVisibleEnum.Visible,
            )
            for sheet in book.sheets_metadata
        ]


def _rows(values: Sequence[Sequence[object]], reading: Reading) -> list[Row]:
    texts = ([ungarbled(str(value), reading).strip() for value in row[:MAX_COLUMNS]] for row in values)
    return [Row(number, cells) for number, cells in enumerate(texts, 1) if any(cells)]
