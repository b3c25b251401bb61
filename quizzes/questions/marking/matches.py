"""Tells whether a typed text gives a key's answer, and how closely."""

from collections.abc import Iterator, Sequence
from itertools import product
from typing import NamedTuple

from rapidfuzz.distance import OSA

from .number_words import BY_EAR, SCALES
from .readings import Reading, Text
from .slips import slip_cost
from .vocabulary import (
    ARTICLES,
    BOUNDS,
    EXCLUSIVE_BOUNDS,
    GLUED_ARTICLES,
    LABELS,
    MONTHS,
    NEGATIONS,
    OR,
    UNITS,
    UNSURE,
)

_NEVER_UNITS = NEGATIONS | OR | UNSURE | BOUNDS.keys() | MONTHS.keys()


class Match(NamedTuple):
    """Holds how far a text is from a key. The smaller it is, the closer they are."""

    slips: int
    unit_left_out: bool
    other_lead: bool


def match(typed: Text, key: Text) -> Match | None:
    if typed.negated and not key.negated:
        return None
    found = (_match(mine, theirs) for mine, theirs in _pairs(typed, key))
    return min(filter(None, found), default=None)


def _pairs(typed: Text, key: Text) -> Iterator[tuple[Reading, Reading]]:
    yield from product(typed.readings, key.readings)
    if key.main.figures:
        yield from product([typed.by_ear], key.readings)
    if _misspells_the_article(typed, key):
        yield from product([typed.without_first_word], key.readings)
    # As mere letters, "negentig" would pass for a slip of "negentien".
    if not key.main.figures or typed.by_ear.figures in ((), key.main.figures):
        yield from product(typed.literal, key.literal)


def _misspells_the_article(typed: Text, key: Text) -> bool:
    word, article = typed.tokens[0], key.tokens[0]
    is_article = article in ARTICLES and len(article) > 1 and len(key.tokens) > 1
    return is_article and len(typed.tokens) > 1 and OSA.distance(word, article) == 1


def _match(typed: Reading, key: Reading) -> Match | None:
    if typed.figures != key.figures or (typed.guessed and key.guessed) or _bounds_differ(typed, key):
        return None
    other_lead = typed.lead != key.lead
    if _adds_a_unit(typed, key) or _adds_a_unit(key, typed):
        return Match(int(typed.misspelt), True, other_lead)

    slips = 0
    for words, key_words in zip(typed.phrases, key.phrases, strict=True):
        cost = _phrase_cost(words, key_words, by_a_figure=bool(key.figures))
        if cost is None:
            return None
        slips += cost
    # "17 eeuw" is the 17th century, but "twee kamers" is not the Tweede Kamer.
    if (
        slips
        and typed.ordinal != key.ordinal
        and typed.parts[-1] in (key.parts[-1] + "s", key.parts[-1] + "en")
    ):
        return None
    return Match(slips + typed.misspelt, False, other_lead)


def _phrase_cost(words: Sequence[str], key_words: Sequence[str], *, by_a_figure: bool) -> int | None:
    letters, key_letters = "".join(words), "".join(key_words)
    if by_a_figure and letters in UNITS and key_letters in UNITS:
        return 0 if UNITS[letters] == UNITS[key_letters] else None
    if letters in MONTHS and key_letters in MONTHS and MONTHS[letters] != MONTHS[key_letters]:
        return None
    if _glues_an_article(letters, key_letters) or _glues_an_article(key_letters, letters):
        return 1
    return slip_cost(words, key_words, in_phrase=by_a_figure)


def _glues_an_article(letters: str, noun: str) -> bool:
    return any(
        letters == article + noun and len(noun) >= (6 if article.isascii() else 3)
        for article in GLUED_ARTICLES
    )


def _bounds_differ(typed: Reading, key: Reading) -> bool:
    if typed.bound and key.bound:
        return typed.bound != key.bound
    # "Na 5 jaar" answers "5 jaar", but "na 1953" rules 1953 out.
    is_a_point = bool(key.figures) and "".join(typed.phrases[-1]) not in UNITS
    return typed.bound in EXCLUSIVE_BOUNDS and is_a_point


def _adds_a_unit(longer: Reading, bare: Reading) -> bool:
    """Says whether `longer` only adds what the figures count: "18 jaar", "groep 8", "12 provincies"."""
    if not bare.figures or any(bare.phrases) or longer.guessed or any(longer.phrases[1:-1]):
        return False
    before, after = longer.phrases[0], longer.phrases[-1]
    if before:
        return not after and "".join(before) in LABELS
    return "".join(after) in UNITS or (len(after) == 1 and not longer.ordinal and _may_be_counted(after[0]))


def _may_be_counted(word: str) -> bool:
    if len(word) < 3 or word in _NEVER_UNITS or BY_EAR.read(word):
        return False
    # A misspelt "miljoen" or "april" changes the number.
    return not any(
        name.startswith(word) or (len(name) >= 5 and OSA.distance(word, name) <= len(name) // 3)
        for name in (*SCALES, *MONTHS)
    )
