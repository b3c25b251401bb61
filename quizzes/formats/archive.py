"""Opens the zip file that a workbook is, within a limit, or says what other kind of file it holds."""

import io
import zipfile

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


def _other_kind(contents: dict[str, bytes]) -> Message | None:
    folders, kind = {name.partition("/")[0] for name in contents}, contents.get("mimetype", b"")
    if "word" in folders:
        return Refuse.DOCUMENT(kind="Word (.docx)")
    if "ppt" in folders:
        return Refuse.DOCUMENT(kind="PowerPoint (.pptx)")
    if b"opendocument.spreadsheet" in kind:
        return Refuse.OTHER_SPREADSHEET(program="LibreOffice (.ods)")
    if b"opendocument" in kind:
        return Refuse.DOCUMENT(kind="LibreOffice")
    if "Index" in folders:
        return Refuse.OTHER_SPREADSHEET(program="Apple Numbers")
    if "xl/workbook.bin" in contents:
        return Refuse.OLD_EXCEL(kind=".xlsb")
    if b"purl.oclc.org/ooxml" in contents.get("xl/workbook.xml", b""):
        return Refuse.OLD_EXCEL(kind="Strict Open XML")
    return None if "xl" in folders else Refuse.ARCHIVE()
