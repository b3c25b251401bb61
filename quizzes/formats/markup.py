"""Takes plain text from the HTML and Markdown that Moodle keeps, and the pictures in it."""

import base64
import binascii
import hashlib
import html
import re
from collections.abc import Mapping
from html.parser import HTMLParser
from typing import NamedTuple
from urllib.parse import unquote

from .messages import Message, Note

_BLOCKS = (
    "p|div|br|hr|h[1-6]|ul|ol|li|dl|dt|dd|table|thead|tbody|tfoot|tr|td|th|caption|col|colgroup|pre|blockquote"
    "|center|figure|figcaption|section|article|header|footer|html|head|body|details|summary"
)
_MEDIA = "audio|video|iframe|object|embed"
_INLINE = (
    "a|b|i|u|s|em|strong|span|font|code|tt|kbd|samp|var|sub|sup|small|big|mark|strike|del|ins|abbr|cite|q|bdi"
    r"|img|source|track|param|meta|link|label|nolink|wbr|nobr|[ovw]:\w++"
)
_TAG = rf"</?(?:{_BLOCKS}|{_MEDIA}|{_INLINE}|script|style)(?:\s(?:\"[^\"<]*+\"|[^<>])*+)?/?>"
_ENTITY = r"&(?:#\d{1,7}|#x[\da-f]{1,6}|\w{2,10});"
# In "List<String>", "a<b" and "R&D" the writer means the signs.
_PLAIN_SIGN = re.compile(rf"(?!{_TAG}|<!--|{_ENTITY})[<&]", re.IGNORECASE)
_CLEARLY_HTML = re.compile(rf"</({_BLOCKS}|{_INLINE})>|<br ?/?>|<img\s", re.IGNORECASE)
_SMALL = {
    "sup": str.maketrans("0123456789+-", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻"),
    "sub": str.maketrans("0123456789", "₀₁₂₃₄₅₆₇₈₉"),
}
_CELL_END = "\0"
_BREAKS = {"li": "\n• ", "img": " ", "td": " ", "th": " "}
_ORDINAL_ENDINGS = ("e", "de", "ste", "st", "nd", "rd", "th")
_MARKDOWN = [
    (re.compile(r"!\[([^\[\]\n\"]*+)\]\(([^()\s\"]++)[^()\n]*+\)"), r'<img alt="\1" src="\2">'),
    (re.compile(r"\[([^\[\]\n]++)\]\([^()\n]++\)"), r"\1"),
    (re.compile(r"^[ \t]*+(#{1,6} |> |```\w*+)", re.MULTILINE), ""),
    (re.compile(r"(\*{2,3}|`)(?=\S)([^*`\n]++)(?<=\S)\1"), r"\2"),
    (re.compile(r"(?<![\w*])(\*|__?)(?=[^\s_])([^*_\n]++)(?<=\S)\1(?!\w)"), r"\2"),
]


class Plain(NamedTuple):
    text: str
    pictures: list[tuple[bytes, str]]  # Each with its description.
    notes: list[Message]


def plain(source: str, kind: str, files: Mapping[str, str] | None = None) -> Plain:
    """Returns the plain text and the pictures of some markup.

    `kind` is Moodle's name for the markup, and `files` has what is embedded, by name, in base64.
    """
    if kind.startswith("plain"):
        return Plain(source.strip(), [], [])
    if kind == "markdown":
        for pattern, replacement in _MARKDOWN:
            source = pattern.sub(replacement, source)
    if kind != "html" and not _CLEARLY_HTML.search(source):
        return Plain(unescaped(source).strip(), [], [])
    parser = _TextParser(files or {})
    parser.feed(_PLAIN_SIGN.sub(lambda sign: html.escape(sign[0]), source))
    parser.close()
    text = re.sub(rf"{_CELL_END} *(?=\n|$)", "", "".join(parser.pieces)).replace(_CELL_END, "|").strip()
    if not (text or parser.pictures or parser.notes) and re.fullmatch(_TAG, source.strip(), re.IGNORECASE):
        text = source.strip()  # An option in a quiz about HTML.
    return Plain(text, parser.pictures, parser.notes)


class _TextParser(HTMLParser):
    """Collects the text of some HTML, its first picture, and a note on what is left out."""

    def __init__(self, files: Mapping[str, str]) -> None:
        super().__init__()
        self.files = files
        self.pieces: list[str] = []
        self.pictures: list[tuple[bytes, str]] = []
        self.notes: list[Message] = []
        self.opened: dict[str, int] = {}  # For a tag that changes its text: at which piece that begins.

    def handle_data(self, data: str) -> None:
        self.pieces.append(data if "pre" in self.opened else re.sub(r"\s+", " ", data))

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        if tag == "img":
            self._take_picture({name: value or "" for name, value in attrs})
        elif tag in _MEDIA.split("|"):
            self.notes.append(Note.MEDIA())
        elif tag in (*_SMALL, "script", "style", "pre", "u") or _is_underlined(tag, attrs):
            self.opened[tag] = len(self.pieces)
        if tag == "img" or re.fullmatch(_BLOCKS, tag):
            self.pieces.append(_BREAKS.get(tag, "\n"))

    def handle_endtag(self, tag: str) -> None:
        if (start := self.opened.pop(tag, None)) is not None:
            self.pieces[start:] = [_changed(tag, "".join(self.pieces[start:]))]
        elif tag in ("td", "th"):
            self.pieces.append(f" {_CELL_END} ")
        elif re.fullmatch(_BLOCKS, tag) and tag not in ("li", "tr", "br"):
            self.pieces.append("\n")

    def handle_startendtag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self.handle_starttag(tag, attrs)

    def _take_picture(self, attributes: dict[str, str]) -> None:
        address = attributes.get("src", "")
        if address.startswith("data:"):
            encoded = unquote(address.partition(";base64,")[2])
        else:
            encoded = self.files.get(unquote(address.partition("?")[0].rpartition("/")[2]), "")
        if self.pictures or len(self.notes) > 5:
            self.notes.append(Note.MORE_PICTURES())
        elif not encoded:
            self.notes.append(Note.LINKED_PICTURE())
        elif picture := from_base64(encoded):
            self.pictures.append((picture, attributes.get("alt", "")))
        else:
            self.notes.append(Note.BAD_PICTURE())


def _is_underlined(tag: str, attributes: list[tuple[str, str | None]]) -> bool:
    return tag == "span" and "underline" in (dict(attributes).get("style") or "")


def _changed(tag: str, text: str) -> str:
    """Returns the inside of a tag as plain text. A question may ask for the underlined word."""
    if tag in _SMALL:
        return _raised(tag, text.strip())
    if tag in ("u", "span"):
        return re.sub(r"\S(?:.*\S)?", r"[\g<0>]", text) if re.search(r"[^\W_]", text) else text
    return f"{text}\n" if tag == "pre" else ""


def unescaped(text: str) -> str:
    return re.sub(_ENTITY, lambda entity: html.unescape(entity[0]), text, flags=re.IGNORECASE)


def _raised(tag: str, text: str) -> str:
    """Writes a superscript or a subscript in plain text. Left flat, 10<sup>3</sup> would read 103."""
    small = text.translate(_SMALL[tag])
    if text in _ORDINAL_ENDINGS or all(not character.isascii() for character in small):
        return small
    return ("^" if tag == "sup" else "_") + (text if len(text) == 1 else f"({text})")


def from_base64(encoded: str) -> bytes:
    try:
        return base64.b64decode("".join(encoded.split()), validate=True)
    except (binascii.Error, ValueError):
        return b""


def digest_of(data: bytes) -> str:
    """Returns the name under which a picture or a recording is stored."""
    return hashlib.sha256(data).hexdigest()[:32]


def picture_type(picture: bytes) -> str:
    kinds = {b"\x89PNG": "png", b"\xff\xd8": "jpeg", b"GIF8": "gif", b"RIFF": "webp"}
    return "image/" + next((kind for start, kind in kinds.items() if picture.startswith(start)), "svg+xml")


def data_address(picture: bytes) -> str:
    return f"data:{picture_type(picture)};base64,{base64.b64encode(picture).decode()}"


def with_picture(text: str, address: str, description: str) -> str:
    lines = html.escape(text, quote=False).replace("\n", "<br>")
    return f'<p>{lines}</p><img src="{address}" alt="{html.escape(description)}">'
