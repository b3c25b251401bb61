"""Holds common Dutch words, which are themselves and no slips for others: "boeren" does not mean "buren".

The list has the words of four to nine letters in the Dutch texts of the starter questions and the word help,
as `normal_form.plain` leaves them.
"""

import re
from importlib.resources import files

from .sounds import alike

_WORDS = frozenset(files(__package__).joinpath("common_words.txt").read_text(encoding="ascii").split())
_ENDING = re.compile("(?:en|ing|[est])$")


def is_another_word(word: str, key: str) -> bool:
    """Says whether `word` is a common word that differs from `key` in more than its spelling or
    its ending.
    """
    is_common = word in _WORDS or word.removesuffix("en") in _WORDS
    return is_common and alike(word) != alike(key) and _stems(word).isdisjoint(_stems(key))


def _stems(word: str) -> set[str]:
    return {re.sub(r"(.)\1", r"\1", alike(stem)) for stem in (word, _ENDING.sub("", word))}
