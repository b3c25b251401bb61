"""Holds the words of a question, which an answer may repeat."""

import re
from functools import lru_cache
from itertools import pairwise

from rapidfuzz.distance import OSA, Prefix

from .normal_form import is_figure, plain, tokens
from .sentence_words import ASKS_A_KIND, GRAMMAR, KINDS, LIMITS
from .sounds import rough
from .vocabulary import UNITS

_ENDING = re.compile("|e|t|d|n|s|en|te|de|ten|den|se|ed|ing")


class Wording:
    def __init__(self, question: str) -> None:
        words = tokens(plain(question))
        self.words = frozenset(words)
        self.pairs = frozenset(pairwise(words))
        self.units = frozenset(UNITS[word] for word in words if word in UNITS)
        self._stems = {_stem(word) for word in words if word not in GRAMMAR and not is_figure(word)}
        self._limits = [answered for asked, answered in LIMITS if not asked.isdisjoint(words)]
        named = [group for group in KINDS if any(word.endswith(name) for name in group for word in words)]
        self._synonyms = frozenset(name for group in named for name in group)
        # What is asked for: "museum" in "Welk museum staat hier?", and "toren" in "Hoe heet deze toren?".
        asked = {word for before, word in pairwise(words) if before in ASKS_A_KIND and word not in GRAMMAR}
        self.kinds = frozenset(asked).union(*(group for group in KINDS if not asked.isdisjoint(group)))

    def has(self, word: str) -> bool:
        """Says whether the question has this word in some form, as a part of a compound, or by
        another name.
        """
        if word in self.words or word in self._synonyms or UNITS.get(word) in self.units:
            return True
        stem = _stem(word)
        return not is_figure(word) and any(_is_a_form(stem, other) for other in self._stems)

    def without_limits(self, plain_text: str) -> str:
        """Takes "minimaal" out of an answer to a question that asks for the least."""
        for limit in self._limits:
            plain_text = re.sub(rf"\b(?:{limit})\b", " ", plain_text)
        return " ".join(plain_text.split())


@lru_cache(maxsize=256)
def wording_of(question: str) -> Wording:
    return Wording(question)


def _stem(word: str) -> str:
    return rough(word.removeprefix("ge") if len(word) > 6 else word)


def _is_a_form(stem: str, other: str) -> bool:
    shared = Prefix.similarity(stem, other)
    if shared >= 3 and _ENDING.fullmatch(stem[shared:]) and _ENDING.fullmatch(other[shared:]):
        return True
    if len(stem) >= 4 and len(other) >= len(stem) + 3 and (other.startswith(stem) or other.endswith(stem)):
        return True
    return len(other) >= 6 and shared > 0 and OSA.distance(stem, other) <= 1
