"""Names in any script, as they are typed or pasted."""

import re
import unicodedata

from django.utils.translation import gettext as _

from config.lib.refusal import Refusal

MAX_NAME = 60
JOINERS = "\u200c\u200d"  # Invisible, but part of the spelling in Persian and other scripts.
BLANK_LETTERS = "\u115f\u1160\u2800\u3164\uffa0"
LIST_MARK = re.compile(r"^\s*(?:\d{1,3}[.)]|[-*•–])\s+")
LINE_END = re.compile(r"\r\n?|\n")  # `splitlines` would also split at a soft break inside a cell.
LONG_NUMBER = re.compile(r"(?:\d[ .-]?){8}")


def tidy(text: str) -> str:
    """Drops what cannot be seen, such as the marks that turn the text around it backwards."""
    visible = (
        char
        for char in unicodedata.normalize("NFC", text)
        if char.isspace()
        or char in JOINERS
        or (unicodedata.category(char) not in ("Cc", "Cf", "Cs") and char not in BLANK_LETTERS)
    )
    return " ".join("".join(visible).split()).strip(JOINERS + " ")


def clean_name(typed: str) -> str:
    name = tidy(typed[: MAX_NAME * 10])
    if not name:
        raise Refusal(_("Type a name."))
    if len(name) > MAX_NAME or len(typed) > MAX_NAME * 10:
        raise Refusal(_("A name has at most %(limit)d characters.") % {"limit": MAX_NAME})
    if LONG_NUMBER.search(name):
        raise Refusal(_("Type only the name. Ontdek keeps no BSN, phone number or date."))
    return name


def same_name(one: str, other: str) -> bool:
    return one.casefold() == other.casefold()


def split_names(pasted: str) -> list[str]:
    """Reads one name a line: from a list, a row of names or a spreadsheet's first two columns of words."""
    lines = [line for line in LINE_END.split(pasted) if tidy(line)]
    # One comma may be "Surname, First name".
    if len(lines) == 1 and len(parts := re.split("[,;،]", lines[0])) > 2:
        lines = parts
    names = (tidy(_name_in(LIST_MARK.sub("", line))) for line in lines)
    return [name for name in names if name]


def _name_in(line: str) -> str:
    cells = [cell for cell in line.split("\t") if "@" not in cell and any(map(str.isalpha, cell))]
    return " ".join(cells[:2]) or line
