"""Holds what the notations share. A backslash makes one of their signs an ordinary character."""

import re
from collections import Counter
from collections.abc import Iterable, Sized
from typing import Any, NamedTuple

from quizzes.questions.marking import exact_form

from ..limits import MAX_PART
from ..messages import Skip, Unusable, Wording
from ..words import tidy

# While a line is taken apart, an escaped sign is a character that no text holds.
_HIDDEN = {sign: chr(0xFDD3 + place) for place, sign in enumerate("\\[]/~|=:,*;")}
_SHOWN = {ord(hidden): sign for sign, hidden in _HIDDEN.items()}
_ESCAPE = re.compile(rf"\\([{re.escape(''.join(_HIDDEN))}])")


class Exercise(NamedTuple):
    right: tuple[str, ...]  # The whole answer as people read it, and then any others that count.
    parts: dict[str, Any]  # JSON, for the rules of its kind.
    text: str = ""


def escaped(text: str, signs: str) -> str:
    return re.sub(rf"[\\{re.escape(signs)}]", r"\\\g<0>", text)


def hidden(typed: str) -> str:
    return _ESCAPE.sub(lambda escape: _HIDDEN[escape[1]], typed)


def shown(text: str) -> str:
    return text.translate(_SHOWN)


def lines_in(typed: str) -> list[str]:
    return [line for line in hidden(typed).splitlines() if tidy(line)]


def part(text: str, limit: int = MAX_PART) -> str:
    """Returns one tile, option or word, as learners get it."""
    text = tidy(shown(text))
    if len(text) > limit:
        raise Unusable(Skip.LONG_OPTION(count=len(text), limit=limit))
    return text


def parts(texts: Iterable[str]) -> list[str]:
    return list(filter(None, map(part, texts)))


def check_number(items: Sized, least: int, most: int, wording: Wording) -> None:
    if not least <= len(items) <= most:
        raise Unusable(wording(least=least, most=most, count=len(items)))


def check_distinct(texts: Iterable[str]) -> None:
    spelt: dict[str, str] = {}
    counts = Counter(spelt.setdefault(exact_form(text), text) for text in texts)
    if twice := next((text for text, count in counts.items() if count > 1), None):
        raise Unusable(Skip.TWICE(word=twice))
