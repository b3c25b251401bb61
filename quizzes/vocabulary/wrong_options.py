"""Chooses the other words that are offered beside a word: of its own sort, and never one that fits too."""

from collections import defaultdict
from functools import lru_cache
from itertools import chain
from random import Random
from typing import NamedTuple

from quizzes.words.editions import edition
from quizzes.words.glossary import key_of
from quizzes.words.models import OTHER_LANGUAGE, Word, listed
from quizzes.words.search import meant, searched

KEPT = 6  # A question draws from so many, so that it differs from one time to the next.
SHORTEST_PART = 3


class Traits(NamedTuple):
    """Holds what tells whether two words can be taken for each other."""

    word: Word
    term: str
    forms: frozenset[str]
    like: frozenset[str]  # With the words of its explanation.
    meanings: frozenset[str]

    def is_like(self, other: "Traits") -> bool:
        short, long = sorted((self.term, other.term), key=len)
        is_compound = len(short) >= SHORTEST_PART and (long.startswith(short) or long.endswith(short))
        return bool(
            (is_compound and self.word.word_class != Word.Class.NUMBER)
            or self.forms & (other.forms | other.like)
            or other.forms & self.like
            or self.meanings & other.meanings
            or (self.word.picture and self.word.picture == other.word.picture)
        )


def traits_of(word: Word) -> Traits:
    meanings = {f"{code} {name}" for code, text in word.meanings.items() for name in meant(text)}
    like = {*map(searched, listed(word.like)), *key_of(word.explanation)}
    forms = frozenset(map(searched, word.spellings))
    return Traits(word, searched(word.term), forms, frozenset(like), frozenset(meanings))


@lru_cache(maxsize=1)
def _dictionary(_edition: str) -> dict[str, list[Traits]]:
    """Returns the school's words by their theme, by their sort, and all together under the empty name."""
    groups = defaultdict(list)
    for traits in map(traits_of, Word.objects.of_school().exclude(theme="").order_by("pk")):
        for name in {traits.word.theme, traits.word.word_class, ""}:
            groups[name].append(traits)
    return dict(groups)


def wrong_options(word: Word) -> list[Word]:
    """Returns the same words each time, for as long as the dictionary stays the same."""
    groups, own, luck = _dictionary(edition()), traits_of(word), Random(word.pk)
    # A teacher's word knows nothing of its likes, so it borrows those of the words that it resembles.
    twins = [own, *(other for other in groups.get("", []) if not word.theme and _is_twin(own, other))]
    word_class = word.word_class or twins[-1].word.word_class
    in_theme = groups.get(word.theme, []) if word.theme else []
    tiers = (
        _in_another_language(word),
        [other for other in in_theme if other.word.word_class == word_class],
        in_theme,
        [other for other in groups.get(word_class, []) if other.word.theme != twins[-1].word.theme],
        groups.get("", []),
    )
    chosen: list[Traits] = []
    for other in chain.from_iterable(luck.sample(tier, len(tier)) for tier in tiers):
        shows_alike = other.word.picture if word.picture else other.word.meanings
        if shows_alike and not any(other.is_like(taken) for taken in (*twins, *chosen)):
            chosen.append(other)
            if len(chosen) == KEPT:
                break
    return [other.word for other in chosen]


def _is_twin(own: Traits, other: Traits) -> bool:
    has_its_picture = bool(own.word.picture) and own.word.picture == other.word.picture
    return has_its_picture or own.term == other.term or bool(own.meanings & other.meanings)


def _in_another_language(word: Word) -> list[Traits]:
    """Returns its owner's other words, for a meaning that no word of the dictionary can stand beside."""
    if word.picture or OTHER_LANGUAGE not in word.translations:
        return []
    alike = Word.objects.filter(owner=word.owner_id, translations__has_key=OTHER_LANGUAGE)
    return list(map(traits_of, alike.order_by("-pk")[:50]))
