"""Opens the zip file that a workbook or a document is, within a limit, or says what else it holds."""

import io
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager

from .limits import MAX_UNPACKED, MEGABYTE, is_over
from .messages import Message, Refuse, Unreadable

MAX_PARTS = 2000


def unpacked(data: bytes) -> dict[str, bytes]:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        members = archive.infolist()
        if is_over(sum(member.file_size for member in members), MAX_UNPACKED) or len(members) > MAX_PARTS:
            raise Unreadable(Refuse.UNPACKS_TOO_LARGE(limit=MAX_UNPACKED // MEGABYTE))
        if any(member.flag_bits & 1 for member in members):
            raise Unreadable(Refuse.LOCKED())
        if any(member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED) for member in members):
            raise Unreadable(Refuse.ARCHIVE())
        contents = {}
        for member in members:
            with archive.open(member) as part:
                # The stated size may be a lie. Asked for no more than that, zipfile inflates no more.
                contents[member.filename] = part.read(member.file_size)
    if refusal := _other_kind(contents):
        raise Unreadable(refusal)
    return contents


def packed(contents: dict[str, bytes]) -> io.BytesIO:
    """Returns what was checked as a zip file again, for a library to read."""
    with zipfile.ZipFile(file := io.BytesIO(), "w") as archive:
        for name, data in contents.items():
            archive.writestr(name, data)
    file.seek(0)
    return file


@contextmanager
def damaged_as(refusal: Message) -> Iterator[None]:
    """Refuses the file on any error, since libraries let nearly any through on a damaged one."""
    try:
        yield
    except Unreadable:
        raise
    except Exception as error:
        raise Unreadable(refusal) from error


def _other_kind(contents: dict[str, bytes]) -> Message | None:
    folders, kind = {name.partition("/")[0] for name in contents}, contents.get("mimetype", b"")
    if "word/document.xml" in contents or b"opendocument.spreadsheet" in kind:
        return None
    if "word" in folders:
        return Refuse.DOCUMENT(kind="Word (.docx)")
    if "ppt" in folders:
        return Refuse.DOCUMENT(kind="PowerPoint (.pptx)")
    if b"opendocument" in kind:
        return Refuse.DOCUMENT(kind="LibreOffice")
    if "Index" in folders:
        return Refuse.OTHER_SPREADSHEET(program="Apple Numbers")
    if "xl/workbook.bin" in contents:
        return Refuse.OLD_EXCEL(kind=".xlsb")
    if b"purl.oclc.org/ooxml" in contents.get("xl/workbook.xml", b""):
        return Refuse.OLD_EXCEL(kind="Strict Open XML")
    return None if "xl" in folders else Refuse.ARCHIVE()
