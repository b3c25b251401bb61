"""Marks a typed answer on its form: it forgives the keyboard, and nothing else."""

import re
import unicodedata
from collections.abc import Sequence

from .marks import Mark, Reason, Verdict
from .normal_form import ascii_digits, fold, one_alphabet
from .rules import MAX_TYPED

GAP = re.compile(r"_{2,}")

_KEYS = str.maketrans(
    dict.fromkeys("’‘`´ʼʻ′", "'")
    | dict.fromkeys("“”„«»", '"')
    | dict.fromkeys("–—−‐‑", "-")
    | {"İ": "i", "ı": "i", "،": ",", "؟": "?", "።": ".", "ی": "ي", "ک": "ك", "\u200b": " "}
)
_SPACE_BY_A_SIGN = re.compile(r" (?=[,.?!:;])|(?<=') (?=[stn]\b)| (?='s$)")
_COMMA = re.compile(r"(?<!\d),|,(?!\d)")
_HINT = re.compile(r"\([^()]*\)")


def exact_form(text: str) -> str:
    """Returns the text without case, spare spaces, the shape of its apostrophes, or its last full stop."""
    text = unicodedata.normalize("NFKC", text.translate(_KEYS)).casefold()
    text = "".join(letter for letter in text if letter.isspace() or unicodedata.category(letter)[0] != "C")
    text = _COMMA.sub(", ", one_alphabet(ascii_digits(text)))
    return _SPACE_BY_A_SIGN.sub("", " ".join(text.split()).rstrip(".?! "))


def mark_exactly(typed: str, *, right: Sequence[str], question: str = "") -> Mark:
    """Marks `typed` against the answers that count. The `question` with its gap filled in counts too."""
    if len(typed) > MAX_TYPED:
        return Mark(Verdict.WRONG, Reason.TOO_LONG)
    if not fold(typed):
        return Mark(Verdict.EMPTY, Reason.EMPTY)
    answer, keys = exact_form(typed), [exact_form(key) for key in right]
    if answer in keys:
        return Mark(Verdict.RIGHT, Reason.SAME)
    if answer in _filled_in(question, right):
        return Mark(Verdict.RIGHT, Reason.IN_A_SENTENCE)
    if _without_commas(answer) in map(_without_commas, keys):  # Nobody can hear a comma.
        return Mark(Verdict.RIGHT, Reason.SLIP, slip=True)
    # An accent, an apostrophe or a space may be the point of the exercise, or a key that they cannot find.
    return Mark(Verdict.WRONG, Reason.NOT_EXACT, doubtful=fold(typed) in map(fold, right))


def _without_commas(text: str) -> str:
    return _COMMA.sub("", text)


def _filled_in(question: str, right: Sequence[str]) -> list[str]:
    """Returns the sentence of the question's one gap with each answer in it, and with no hint."""
    sentences = [part for part in re.split(r"(?<=[.?!:])\s", _HINT.sub("", question)) if GAP.search(part)]
    if len(GAP.findall(question)) != 1 or not sentences:
        return []
    before, after = GAP.split(sentences[0])
    return [exact_form(before + key + after) for key in right]
