"""Looks words up in the school's dictionary, by their Dutch or by a translation."""

import re
from functools import lru_cache

from .editions import edition, glossary
from .glossary import key_of
from .models import Word, listed

_LEADING = re.compile("^(de|het|een|the|to|a) |^ال(?=...)")


def searched(text: str) -> str:
    """Returns a word without its capitals, accents or article."""
    return _LEADING.sub("", " ".join(key_of(text)))


def look_up(text: str, *, most: int, with_picture: bool = False) -> list[Word]:
    """Returns the words that fit, the best first."""
    if not (wanted := searched(text)):
        return []
    # The word itself, a form or a translation, the start of one, a word in one, and a part of a compound.
    ways = [f"|{wanted}|", f"|{wanted}", f" {wanted}", *([wanted] if len(wanted) > 3 else [])]
    ranked = sorted(
        (not names.startswith(ways[0]), next(place for place, way in enumerate(ways) if way in names), pk)
        for pk, has_picture, names in _index(edition())
        if (has_picture or not with_picture) and any(way in names for way in ways)
    )
    found = Word.objects.in_bulk([pk for *_rank, pk in ranked[:most]])
    return [found[pk] for *_rank, pk in ranked[:most] if pk in found]


@lru_cache(maxsize=1)
def _index(_edition: str) -> list[tuple[int, bool, str]]:
    return [(word.pk, bool(word.picture), f"|{'|'.join(_names(word))}|") for word in Word.objects.of_school()]


def _names(word: Word) -> list[str]:
    return [
        *map(searched, word.spellings),
        *(name for text in word.translations.values() for name in meant(text)),
    ]


def meant(translation: str) -> list[str]:
    """Returns the alternatives in a translation, as `searched` has them."""
    alternatives = listed(re.sub("[،፣;/]", ",", re.sub(r"\(.*?\)", "", translation)))
    return list(filter(None, map(searched, alternatives)))


def senses_of(spelling: str) -> list[int]:
    """Returns the ids of the dictionary's words that have this form, also after "een" or "zich"."""
    key = key_of(spelling)
    entries = glossary().entries_of(key) or (
        glossary().entries_of(key[1:]) if key[:1] in [("een",), ("zich",)] else []
    )
    return [entry.id for entry in entries]


def is_known(spelling: str) -> bool:
    return bool(senses_of(spelling))
