"""Reads a file of any format that we know, and lists the writers."""

import re
import zipfile
import zlib
from typing import BinaryIO

from . import (
    cells,
    charsets,
    delimited,
    document,
    gift,
    moodle_xml,
    old_workbook,
    open_spreadsheet,
    own_json,
    typed,
    workbook,
)
from .archive import damaged_as, unpacked
from .contract import Choices, Reading
from .limits import MAX_BYTES, MEGABYTE, is_over
from .messages import Message, Refuse, Unreadable
from .validation import finish
from .words import SOFT_BREAK

WRITERS = {
    "json": own_json.WRITER,
    "xlsx": workbook.WRITER,
    "csv": delimited.WRITER,
    "gift": gift.WRITER,
    "moodlexml": moodle_xml.WRITER,
}
_OWN_SIGNS = (b'{"version": 1, "questions": [\n{', b";Ontdek id\r\n", b"\n// ontdek: {", b"</ontdek>\n")


def check_size(size: int) -> None:
    if is_over(size, MAX_BYTES):
        raise Unreadable(Refuse.TOO_LARGE(limit=MAX_BYTES // MEGABYTE))


def is_own_export(file: BinaryIO) -> bool:
    """Says whether one of our writers made this file. It reads only a part of it."""
    start = file.read(MAX_BYTES)
    if not start.startswith(charsets.ZIP):
        return any(sign in start for sign in _OWN_SIGNS)
    try:
        with zipfile.ZipFile(file) as archive, archive.open("docProps/core.xml") as properties:
            return f">{cells.CREATOR}<".encode() in properties.read(MEGABYTE)
    except (zipfile.BadZipFile, zlib.error, KeyError, RuntimeError):
        return False


def read(data: bytes, name: str = "", choices: Choices | None = None) -> Reading:
    """Gives questions or skipped ones, or raises `Unreadable`. What the file holds decides, not its name."""
    reading = Reading(choices or Choices())
    try:
        kind, content = opened(data, name, reading)
        if isinstance(content, str):
            _read_text(content, reading)
            reading.format = kind or reading.format
        else:
            _read_workbook(content, kind, reading)
    except Unreadable as error:
        if error.message.wording in (
            Refuse.BINARY,
            Refuse.DAMAGED_WORKBOOK,
            Refuse.NO_QUESTIONS,
            Refuse.ARCHIVE,
        ):
            raise Unreadable(charsets.by_name(name, error.message)) from None
        raise
    finish(reading)
    return reading


def opened(
    data: bytes, name: str, reading: Reading, *, marked: bool = True
) -> tuple[str, str | list[workbook.Sheet]]:
    """Returns a file's format, which is empty for plain text, and its text or its sheets.

    With `marked`, what is bold in a document is written as a right answer.
    """
    check_size(len(data))
    charsets.refuse_other_kinds(data, name)
    if data.startswith(charsets.OLD_OFFICE):
        return "xls", old_workbook.sheets_of(data, reading)
    if not data.startswith(charsets.ZIP):
        return "", charsets.decode(data, reading)
    with damaged_as(Refuse.DAMAGED_DOCUMENT() if b"word/" in data else Refuse.DAMAGED_WORKBOOK()):
        contents = unpacked(data)
    if "word/document.xml" in contents:
        return "docx", document.text_of(contents, reading, marked=marked)
    if "mimetype" in contents:
        return "ods", open_spreadsheet.sheets_of(contents, reading)
    return "xlsx", workbook.sheets_in(contents, reading)


def _read_workbook(sheets: list[workbook.Sheet], name: str, reading: Reading) -> None:
    if workbook.read(sheets, reading, name):
        _need_questions(reading, Refuse.ONLY_HEADER())
        return
    # Text that was pasted into the first column, or a CSV that Excel did not split.
    rows = max((sheet.rows for sheet in sheets if not sheet.is_hidden), key=len, default=[])
    if not rows:
        raise Unreadable(Refuse.EMPTY())
    if sum(sum(map(bool, row.cells)) > 2 for row in rows) > len(rows) / 2:
        raise Unreadable(_no_header(rows[0].cells))
    _read_text(delimited.as_lines(rows, "\t"), reading)


def _read_text(text: str, reading: Reading) -> None:
    if own_json.recognises(text):
        own_json.read(text.replace(SOFT_BREAK, " "), reading)
    elif moodle_xml.recognises(text := charsets.ungarbled(text, reading)):
        moodle_xml.read(text.replace(SOFT_BREAK, " "), reading)
    elif separator := delimited.separator_by_header(text := delimited.unwrapped(_with_line_ends(text))):
        delimited.read(text, reading, separator)
        _need_questions(reading, Refuse.ONLY_HEADER())
    elif re.fullmatch(r"\s*+https?://\S++", text):
        raise Unreadable(Refuse.LINK())
    else:
        _read_without_header(text, reading)
    _need_questions(reading, Refuse.NO_QUESTIONS())


def _with_line_ends(text: str) -> str:
    """Returns the text with line ends.

    In a text with no other line ends, the soft breaks are the line ends.
    """
    return text if "\n" in text.strip() else text.replace(SOFT_BREAK, "\n")


def _read_without_header(text: str, reading: Reading) -> None:
    lines = text.replace(SOFT_BREAK, "\n")
    like_gift, like_typed = gift.signs(lines[:200_000]), typed.signs(lines[:200_000])
    if like_gift and like_gift >= like_typed:
        gift.read(lines, reading)
    elif not (typed.signs(top := text[:200_000]) or typed.is_a_worksheet(top)) and (
        separator := delimited.separator_by_content(text)
    ):
        delimited.read(text, reading, separator)
    else:
        typed.read(lines, reading)
    if not (reading.entries or reading.skipped):
        if separator := delimited.separator_by_content(text):
            delimited.read(text, reading, separator)
        elif row := delimited.first_row(text):
            raise Unreadable(_no_header(row))


def _no_header(row: list[str]) -> Message:
    return Refuse.NO_HEADER(row=", ".join(filter(None, row)))


def _need_questions(reading: Reading, otherwise: Message) -> None:
    if not (reading.entries or reading.skipped):
        raise Unreadable(otherwise)
