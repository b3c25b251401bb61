"""Turns bytes into text, or says what else the file is."""

import codecs
import re
from contextlib import suppress
from pathlib import PurePath

import charset_normalizer

from .contract import Reading
from .limits import MAX_LINES
from .messages import Message, Note, Refuse, Unreadable
from .words import SOFT_BREAK

# What a user is offered, by Python's name. Each shows some of its letters, which need no translation.
ENCODINGS = {
    "utf-8": "UTF-8",
    "utf-16": "UTF-16",
    "cp1252": "Windows-1252 (é ë ñ)",
    "cp1254": "Windows-1254 (ş ğ ı)",
    "cp1250": "Windows-1250 (ł ż č)",
    "cp1251": "Windows-1251 (б ж ї)",
    "cp1256": "Windows-1256 (ع ش ب)",
    "cp1253": "Windows-1253 (α β γ)",
    "cp1257": "Windows-1257 (ā ė ų)",
    "mac-roman": "Mac Roman",
    "cp850": "MS-DOS 850",
}
ZIP = (b"PK\x03\x04", b"PK\x05\x06")
_OFFICE = b"\xd0\xcf\x11\xe0"
_PICTURES = (b"\x89PNG", b"\xff\xd8\xff", b"GIF87a", b"GIF89a", b"RIFF")
_ARCHIVES = (b"\x1f\x8b", b"Rar!\x1a", b"7z\xbc\xaf")
_MARKS = [
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
]
# What Excel writes for "CSV", "CSV (Macintosh)" and "CSV (MS-DOS)" in western Europe.
_WESTERN = ("cp1252", "mac-roman", "cp850")
_OTHER_SCRIPTS = ["cp1251", "cp1256", "cp1253", "cp1255", "gb18030", "big5", "cp932", "cp949", "cp874"]
_LIKELY = re.compile(r"[éëèïöüäáóíúàêçñßôâîû€]|(?<=\w)[’”]|(?<!\w)[‘“]|(?<= )[–—](?= )|…(?!\w)")
_UNLIKELY = re.compile("[a-z][‚„‹‘•ŠÕ][a-z]|[a-z][‰Ž‘‚]|[A-Za-z]\ufffd")
_AS_1252 = {0xDC00 + byte: bytes([byte]).decode("cp1252", "replace") for byte in range(0x80, 0x100)}
_GARBLED = re.compile("Ã[\xa0-\xbf‰«Ÿ–œ„]|Â[\xa0°]|â€[™˜œ“”¦\x9d]|â‚¬")


def refuse_other_kinds(data: bytes, name: str) -> None:
    """By what the file holds, whatever it is called."""
    if data.startswith(_OFFICE):
        raise Unreadable(_old_office(data, name))
    if data.lstrip()[:5] == b"%PDF-":
        raise Unreadable(Refuse.PDF())
    if data.startswith(b"{\\rtf"):
        raise Unreadable(Refuse.DOCUMENT(kind="Word (.rtf)"))
    if data.startswith(_PICTURES):
        raise Unreadable(Refuse.PICTURE())
    if data.startswith(_ARCHIVES):
        raise Unreadable(Refuse.ARCHIVE())


def _old_office(data: bytes, name: str) -> Message:
    if "EncryptedPackage".encode("utf-16-le") in data:
        return Refuse.LOCKED()
    if "WordDocument".encode("utf-16-le") in data or name.lower().endswith(".doc"):
        return Refuse.DOCUMENT(kind="Word (.doc)")
    return Refuse.OLD_EXCEL(kind=".xls")


def by_name(name: str, otherwise: Message) -> Message:
    """For a file that tells us nothing itself."""
    return {
        ".xls": Refuse.OLD_EXCEL(kind=".xls"),
        ".doc": Refuse.DOCUMENT(kind="Word (.doc)"),
        ".docx": Refuse.DOCUMENT(kind="Word (.docx)"),
        ".pdf": Refuse.PDF(),
    }.get(PurePath(name).suffix.lower(), otherwise)


def encoding_name(encoding: str) -> str:
    """The name by which people know an encoding: Windows-1252 for cp1252."""
    return ENCODINGS.get(encoding, encoding).partition(" (")[0]


def decode(data: bytes, reading: Reading) -> str:
    """The text, with a newline for each line end and `SOFT_BREAK` for each break within a line."""
    chosen = reading.choices.encoding
    text = _as_chosen(data, reading) if chosen else _characters(data, reading)
    sample = text[:4000].rstrip("\0")
    if len(re.findall("[\0-\x08\x0e-\x19]", sample)) > 2 + len(sample) / 50:
        raise Unreadable(Refuse.BINARY())
    text = text.replace("\ufeff", "").replace("\0", "").replace("\x1a", "")
    text = re.sub("[\x0c\x1c-\x1e\x85\u2028\u2029]", SOFT_BREAK, re.sub("\r\r?\n|\r", "\n", text))
    if not (text := text.rstrip()):
        raise Unreadable(Refuse.EMPTY())
    if text.count("\n") > MAX_LINES:
        text = text.rstrip(",; \t\n")  # Excel can save a million empty rows.
    if text.count("\n") + text.count(SOFT_BREAK) > MAX_LINES:
        raise Unreadable(Refuse.TOO_MANY_LINES(limit=f"{MAX_LINES:,}"))
    if "\ufffd" in text:
        name = encoding_name(reading.encoding)
        reading.note(Note.OTHER_ENCODING(encoding=name) if chosen else Note.LOST_LETTERS())
    return _unfenced(text)


def _as_chosen(data: bytes, reading: Reading) -> str:
    try:
        return _decoded(data, reading.choices.encoding, reading)
    except (LookupError, ValueError):
        known = ", ".join(ENCODINGS)
        raise Unreadable(Refuse.UNKNOWN_ENCODING(encoding=reading.choices.encoding, known=known)) from None


def _decoded(data: bytes, encoding: str, reading: Reading, errors: str = "replace") -> str:
    reading.encoding = codecs.lookup(encoding).name
    return data.decode(encoding, errors)


def _characters(data: bytes, reading: Reading) -> str:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return _decoded(data, encoding, reading)
    even, odd = data[0:2000:2].count(0), data[1:2000:2].count(0)
    if max(even, odd) > max(len(data[:2000]) / 20, 4 * min(even, odd), 3):
        return _decoded(data, "utf-16-be" if even > odd else "utf-16-le", reading)
    with suppress(UnicodeDecodeError):
        return _decoded(data, "utf-8", reading, "strict")
    return _legacy(data, reading)


def _legacy(data: bytes, reading: Reading) -> str:
    sample = b"\n".join(line for line in data.splitlines() if not line.isascii())[:50_000]
    high = len(re.findall(rb"[\x80-\xff]", sample))
    mixed = data.decode("utf-8", "surrogateescape")
    strays = len(re.findall("[\udc80-\udcff]", sample.decode("utf-8", "surrogateescape")))
    if strays <= high * 0.7 and re.search("[à-ÿ‘-”€\ufeff]", mixed):  # Two files were put together.
        reading.note(Note.ENCODING(encoding="UTF-8 + Windows-1252"))
        reading.encoding = "utf-8"
        return mixed.translate(_AS_1252)
    in_runs = sum(map(len, re.findall(rb"[\x80-\xff]{4,}", sample)))
    if in_runs > high / 2 and (
        best := charset_normalizer.from_bytes(sample, cp_isolation=_OTHER_SCRIPTS).best()
    ):
        reading.note(Note.ENCODING(encoding=encoding_name(best.encoding)))
        return _decoded(data, best.encoding, reading)
    # A detector needs more text than a short quiz has to tell these apart.
    scores = {western: _likeliness(sample.decode(western, "replace")) for western in _WESTERN}
    odd = _UNLIKELY.search(sample.decode("cp1252", "replace"))
    encoding = max(scores, key=scores.__getitem__) if odd else "cp1252"
    reading.note(Note.ENCODING(encoding=encoding_name(encoding)))
    return _decoded(data, encoding, reading)


def _likeliness(text: str) -> int:
    return len(_LIKELY.findall(text)) - len(_UNLIKELY.findall(text))


def ungarbled(text: str, reading: Reading) -> str:
    """Undoes UTF-8 that was opened as Windows-1252 and saved again."""
    text, count = _GARBLED.subn(
        lambda found: b"".join(c.encode("cp1252", "ignore") or b"\x9d" for c in found[0]).decode(), text
    )
    if count:
        reading.note(Note.GARBLED())
    return text


def _unfenced(text: str) -> str:
    """A chat program wraps what it writes in a code fence. The lines keep their numbers."""
    fenced = re.fullmatch(r"(\s*+)```\w*+ *+(\n.*)\n```", text, re.DOTALL)
    return fenced[1] + fenced[2] if fenced else text
