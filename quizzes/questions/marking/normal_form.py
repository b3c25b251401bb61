"""Removes what depends on the keyboard, and cuts a text into words and figures."""

import re
import unicodedata
from functools import lru_cache

# Only accents and the optional Hebrew and Arabic vowel signs. In other scripts a mark is part of the letter.
_OPTIONAL_MARKS = re.compile("[\u0300-\u036f\u0591-\u05c7\u0610-\u061a\u064b-\u065f\u0670\ufe00-\ufe0f]")
_VARIANTS = str.maketrans(
    {"ı": "i", "ø": "o", "ł": "l", "đ": "d", "æ": "ae", "œ": "oe", "ґ": "г"}
    | {"ی": "ي", "ى": "ي", "ک": "ك", "ة": "ه", "ە": "ه", "ھ": "ه", "ـ": ""}
    | {"٫": ",", "٬": ".", "،": ",", "٪": "%", "⁄": "/", "−": "-", "–": "-", "‐": "-", "€": " euro "}
    | dict.fromkeys("'’‘`´ʼʻ", "'")
)
_CYRILLIC_TWINS = str.maketrans("авекмнорстухі", "abekmhopctyxi")
_SIGNS = {"%": " procent ", "°": " graden ", "<": " onder ", ">": " boven ", "±": " ongeveer "}
_SIGN_BY_A_FIGURE = re.compile(r"(?<=\d) ?[%°]|[%<>±] ?(?=\d)")
_GLUED_FRACTION = re.compile(r"(?<=\d)(?=[¼-¾⅐-⅞])")
_TOKEN = re.compile(
    r"""
      (?:(?<!\S)(?<!\d\ )-)?
      (?: [1-9]\d{0,2}(?:\ \d{3})+(?!\d) | \d+(?:[.,:/]\d+)* )
    | [^\x00-\x60\x7b-\x7f]+
    """,
    re.VERBOSE,
)


@lru_cache(maxsize=2048)  # A class types the same few answers.
def fold(text: str) -> str:
    """Returns the text without case, accents, spaces or punctuation. Figures stay apart, as 1,5 is not 15."""
    folded = ""
    for token in tokens(plain(text)):
        if folded and is_figure(token) and (folded[-1].isdigit() or token[0] == "-"):
            folded += " "
        folded += token.replace(",", ".")
    return folded


def plain(text: str) -> str:
    """Returns lower-case letters, ASCII digits and ASCII punctuation, with single spaces."""
    if not text.isascii():
        text = unicodedata.normalize("NFKD", _GLUED_FRACTION.sub(" ", text)).casefold()
        text = _OPTIONAL_MARKS.sub("", text).translate(_VARIANTS)
    text = _SIGN_BY_A_FIGURE.sub(lambda sign: _SIGNS[sign[0].strip()], ascii_digits(text.lower()))
    if not (text.isascii() and text.isprintable()):
        text = one_alphabet("".join(map(_visible, text)))
    return " ".join(text.split())


def tokens(plain_text: str) -> list[str]:
    return _TOKEN.findall(plain_text)


def token_places(plain_text: str) -> list[tuple[int, int]]:
    """Returns where each of the `tokens` starts and ends."""
    return [token.span() for token in _TOKEN.finditer(plain_text)]


def is_figure(token: str) -> bool:
    return token[0] in "-0123456789"


def ascii_digits(text: str) -> str:
    return re.sub(r"[^\D0-9]", lambda digit: str(int(digit[0])), text)


def _visible(character: str) -> str:
    category = unicodedata.category(character)
    if character.isspace() or character == "\u200b":
        return " "
    if category[0] == "C" or category == "Me":
        return ""
    return character if character.isascii() or category[0] in "LMN" else " "


def one_alphabet(text: str) -> str:
    # Someone who switches keyboards leaves Cyrillic letters in a Latin word, and cannot see them.
    def mend(word: re.Match[str]) -> str:
        latin = word[0].translate(_CYRILLIC_TWINS)
        return latin if latin.isascii() and re.search("[a-z0-9]", word[0]) else word[0]

    return text if text.isascii() else re.sub(r"\w+", mend, text)
