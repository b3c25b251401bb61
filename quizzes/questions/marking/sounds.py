"""Holds spellings that sound alike, in three steps from safe to rough."""

import re
from functools import lru_cache

_Rewrites = tuple[tuple[re.Pattern[str], str], ...]


def _rewrites(*rules: tuple[str, str]) -> _Rewrites:
    return tuple((re.compile(pattern), replacement) for pattern, replacement in rules)


# Dutch spelling does not use these differences to tell words apart.
_SAFE = _rewrites(
    ("ij", "y"),
    (r"(.)\1\1+", r"\1\1"),
    ("ii", "i"),
    ("c(?=[eiy])", "s"),
    ("ck|c(?!h)|q", "k"),
    ("z$", "s"),
    ("v$", "f"),
    (r"(?<![aeiou])([^aeiou])\1", r"\1"),
    (r"([^aeiou])\1(?![aeiouy])", r"\1"),
    (r"([aeou])\1(?=[^aeiouy][aeiouy])", r"\1"),
)
_ALIKE = _rewrites(
    ("e[iy]", "y"),
    ("[ao]uw?", "au"),
    ("ts?ie$", "sie"),
    ("ie", "i"),
    ("ph|v", "f"),
    ("th", "t"),
    ("sch$|z", "s"),
    ("ch|gh|kh", "g"),
    ("x", "ks"),
    ("dt?$", "t"),
)
_ROUGH = _rewrites(("oe", "u"), (r"(.)\1+", r"\1"))


@lru_cache(maxsize=4096)
def safe(word: str) -> str:
    return _rewrite(word, _SAFE)


@lru_cache(maxsize=4096)
def alike(word: str) -> str:
    return _rewrite(safe(word), _ALIKE)


@lru_cache(maxsize=4096)
def rough(word: str) -> str:
    """Returns the roughest sound, without even the length of vowels, which does tell man from maan."""
    return _rewrite(alike(word), _ROUGH)


def _rewrite(word: str, rewrites: _Rewrites) -> str:
    for pattern, replacement in rewrites:
        word = pattern.sub(replacement, word)
    return word
