"""Tells whether a typed text holds nothing but an option, so that it is safe to show to a class."""

import unicodedata
from collections.abc import Iterable

from rapidfuzz.distance import OSA

from .normal_form import is_figure
from .readings import Text, read
from .slips import slip_cost
from .vocabulary import UNITS

_PUNCTUATION = frozenset(".,'’‘\"-–!?()/:€%°&")
_MOST_EDITS = 3
_SPARE_CHARACTERS = 24  # A number in words is much longer than its figures.


def is_close_to_an_option(typed: str, options: Iterable[str]) -> bool:
    """Says whether the whole of `typed` is one of `options`, or a part of one, but for spelling.

    Pass the accepted answers and the wrong options. A right answer in a sentence is not close, since its
    other words are the learner's own.
    """
    text = read(typed)
    return bool(text.folded) and any(
        _has_nothing_unread(typed, option) and _is_close(text, read(option)) for option in options
    )


def _has_nothing_unread(typed: str, option: str) -> bool:
    """Says whether marking reads all of the text.

    Marking passes over emoji and drawings made of signs, but a class would see them.
    """
    signs = {sign for sign in typed if unicodedata.category(sign)[0] in "PS"}
    return signs <= _PUNCTUATION | set(option) and len(typed) <= len(option) + _SPARE_CHARACTERS


def _is_close(typed: Text, option: Text) -> bool:
    if not option.folded:
        return False
    if typed.folded == option.folded or typed.main.letters == option.main.letters:
        return True
    words, known = typed.main.parts, (*option.main.parts, *option.tokens, option.main.letters)
    if option.main.figures:
        words = tuple(word for word in words if word not in UNITS) or words
    if all(any(_is_near(word, other) for other in known) for word in words):
        return True
    return not typed.main.figures and slip_cost(words, option.main.parts) is not None


def _is_near(word: str, other: str) -> bool:
    if is_figure(word) or is_figure(other):
        return is_figure(word) and is_figure(other) and OSA.distance(word, other) <= 1
    allowed = min(_MOST_EDITS, len(other) // 4)
    return len(word) - len(other) <= 2 and OSA.distance(word, other) <= allowed
