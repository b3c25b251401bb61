"""Holds the ways in which a key, an option or a typed answer can be read."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache

from .dates import named_date, numeric_date
from .normal_form import fold, is_figure, plain, tokens
from .number_words import AS_SPELT, BY_EAR
from .numbers import with_numbers
from .vocabulary import AND, ARTICLES, BOUNDS, LEAD_INS, NEGATIONS, RANGE, UNITS


@dataclass(frozen=True)
class Reading:
    parts: tuple[str, ...]  # The words and figures that carry the answer.
    lead: tuple[str, ...] = ()  # The words that were set aside before them, without articles.
    ordinal: bool = False
    guessed: bool = False  # "1.5" as a date, "een" as a number: believed only if the other side is plain.
    misspelt: bool = False

    @cached_property
    def figures(self) -> tuple[str, ...]:
        return tuple(filter(is_figure, self.parts))

    @cached_property
    def phrases(self) -> list[list[str]]:
        """Returns the words before, between and after the figures."""
        phrases: list[list[str]] = [[]]
        for part in self.parts:
            if is_figure(part):
                phrases.append([])
            else:
                phrases[-1].append(part)
        return phrases

    @cached_property
    def letters(self) -> str:
        return "".join(self.parts)

    @cached_property
    def unit(self) -> str | None:
        return UNITS.get("".join(self.phrases[-1])) if self.figures else None

    @cached_property
    def bound(self) -> str | None:
        return next((BOUNDS[word] for word in self.lead if word in BOUNDS), None)


class Text:
    def __init__(self, text: str) -> None:
        self.plain = plain(text)
        self.folded = fold(text)
        self.tokens = tokens(self.plain)
        self.negated = not NEGATIONS.isdisjoint(self.tokens)
        self._stresses_one = "één" in unicodedata.normalize("NFC", text).lower()
        self.main = _reading(*with_numbers(self.tokens, AS_SPELT))

    @cached_property
    def readings(self) -> tuple[Reading, ...]:
        return tuple(dict.fromkeys((self.main, *self._other_readings())))

    @cached_property
    def by_ear(self) -> Reading:
        """Returns the reading in which misspelt number words are numbers."""
        return replace(_reading(*with_numbers(self.tokens, BY_EAR)), misspelt=True)

    @cached_property
    def without_first_word(self) -> Reading:
        return replace(_reading(*with_numbers(self.tokens[1:], AS_SPELT)), misspelt=True)

    @cached_property
    def literal(self) -> tuple[Reading, ...]:
        """Returns the readings that leave number words as words. One keeps the opening words, which may be a
        name's.
        """
        trimmed = _reading(self.tokens)
        return tuple(dict.fromkeys((trimmed, replace(trimmed, parts=tuple(self.tokens)))))

    def _other_readings(self) -> Iterator[Reading]:
        main = self.main
        date = numeric_date(self.plain)
        if date and not any(_reading(self.tokens).phrases[0]):
            yield Reading(date, main.lead, guessed=len(date) == 2)

        parts, ordinal = with_numbers(self.tokens, AS_SPELT)
        if "een" in parts or "a" in parts:
            counted = _reading(["1" if part in ("een", "a") else part for part in parts], ordinal)
            certain = self._stresses_one or "".join(counted.phrases[-1]) in UNITS
            if len(counted.parts) > 1:
                yield replace(counted, guessed=not certain)

        # Two things may come in either order. In a longer list, such as a flag's colours, order may count.
        joints = [index for index, part in enumerate(parts) if part in AND]
        if len(joints) == 1 and "," not in self.plain and not main.figures:
            first, second = _reading(parts[: joints[0]]), _reading(parts[joints[0] + 1 :])
            if len(first.parts) == len(second.parts):
                yield replace(main, parts=second.parts + first.parts)


@lru_cache(maxsize=2048)
def read(text: str) -> Text:
    return Text(text)


def _reading(parts: Sequence[str], ordinal: bool = False) -> Reading:
    start = 0
    while start < len(parts) - 1 and _is_lead_in(parts[start], parts[start + 1]):
        start += 1
    lead = tuple(word for word in parts[:start] if word not in ARTICLES)
    core = [part for index, part in enumerate(parts[start:], start) if not _is_filler(parts, index, start)]
    if len(core) > 1 and core[0] in ("euro", "eur", "procent") and is_figure(core[1]):
        core[:2] = core[1], core[0]
    if date := named_date(core):
        return Reading(date, lead)
    return Reading(tuple(core), lead, ordinal)


def _is_lead_in(word: str, following: str) -> bool:
    # A lone letter before a figure or another letter is part of a code: A2, S.O.S.
    if re.fullmatch("[a-z]", word) and (is_figure(following) or len(following) == 1):
        return False
    return word in LEAD_INS or word in BOUNDS


def _is_filler(parts: Sequence[str], index: int, start: int) -> bool:
    if not start < index < len(parts) - 1:
        return False
    before, word, after = parts[index - 1 : index + 2]
    if word in RANGE:
        return is_figure(before) and is_figure(after)
    return word in AND or (word in ARTICLES and len(word) > 1)
