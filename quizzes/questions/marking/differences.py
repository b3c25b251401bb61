"""Finds where a typed answer differs from the right one, so that feedback can point at just that."""

import re
from collections.abc import Sequence
from difflib import SequenceMatcher
from typing import NamedTuple

from .exact import exact_form

ALIKE = 0.6  # Two words that share this much are compared letter by letter.


class Change(NamedTuple):
    """Holds a stretch of both texts. Together the stretches spell each text as it was written."""

    typed: str
    key: str
    differs: bool


def nearest(typed: str, right: Sequence[str]) -> str:
    """Returns the right answer that the learner most likely meant."""
    return max(right, key=lambda key: _likeness(typed, key))


def changes(typed: str, key: str) -> list[Change]:
    """Compares word by word, and within a word that is nearly right letter by letter."""
    found = []
    for change in _compare(_words(typed), _words(key)):
        given, wanted = change.typed.split(), change.key.split()
        if change.differs and len(given) == len(wanted) == 1 and _likeness(*given, *wanted) >= ALIKE:
            found += _compare(change.typed, change.key)
        else:
            found.append(change)
    return found


def differing_words(typed: str, key: str) -> list[tuple[str, str]]:
    """Returns what was typed and what should be there, for each place where whole words differ."""
    found = _compare(_words(typed), _words(key))
    return [(change.typed.strip(), change.key.strip()) for change in found if change.differs]


def _words(text: str) -> list[str]:
    return re.findall(r"\S+\s*", text)


def _likeness(typed: str, key: str) -> float:
    return SequenceMatcher(None, exact_form(typed), exact_form(key)).ratio()


def _compare(typed: Sequence[str], key: Sequence[str]) -> list[Change]:
    matcher = SequenceMatcher(None, [*map(exact_form, typed)], [*map(exact_form, key)], autojunk=False)
    stretches = [
        ("".join(typed[start:end]), "".join(key[key_start:key_end]))
        for _how, start, end, key_start, key_end in matcher.get_opcodes()
    ]
    return [Change(given, wanted, exact_form(given) != exact_form(wanted)) for given, wanted in stretches]
