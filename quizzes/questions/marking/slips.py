"""Tells a misspelling from another word."""

import re
from collections.abc import Sequence
from itertools import accumulate, pairwise

from rapidfuzz.distance import OSA, Levenshtein

from .accents import accent_cost
from .dictionary import is_another_word
from .edits import LIGHT, SWAP, VOWELS, edit_cost, replacement_cost
from .sounds import alike, rough, safe
from .vocabulary import CONTRASTS

# (letters, cost): a key of at least so many letters allows edits of that cost in all.
_ALLOWANCES = ((20, 8), (13, 6), (9, 4), (6, 3), (5, SWAP))
_MAX_WORD_COST = 6
_SYLLABLE = re.compile(f"[^{VOWELS}][{VOWELS}][^{VOWELS}]")


def slip_cost(typed: Sequence[str], key: Sequence[str], *, in_phrase: bool = False) -> int | None:
    """Returns 0 for the same letters, more for a slip, and None for what may be other words."""
    letters, key_letters = "".join(typed), "".join(key)
    if letters == key_letters:
        return 0
    if not typed or not key or OSA.distance(rough(letters), rough(key_letters)) > 2 + len(key_letters) // 2:
        return None
    if _has_more_words(typed, key) or _has_more_words(key, typed):
        return None

    in_phrase = in_phrase or len(key) > 1
    allowed = max(_allowance(key_letters), LIGHT)
    total = by_hand = 0
    for word, key_word in zip(_cut_like(key, typed), key, strict=True):
        if is_another_word(word, key_word) and not (_is_a_form(word, key_word) or _is_a_form(key_word, word)):
            return None
        heard = accent_cost(word, key_word, in_phrase=in_phrase)
        if heard is not None and not contrasts(word, key_word):
            total += min(heard, _word_cost(word, key_word, in_phrase=in_phrase) or heard)
        elif (cost := _word_cost(word, key_word, in_phrase=in_phrase)) is not None:
            total += cost
            by_hand += cost
        else:
            return None
    return total + 1 if by_hand <= allowed else None


def contrasts(one: str, other: str) -> bool:
    """Says whether the two differ in just one part that has a known opposite, like noord and zuid."""
    return any(
        one[: found.start()] + opposite + one[found.end() :] == other
        for group in CONTRASTS
        for part in group
        if part in one
        for found in re.finditer(part, one)
        for opposite in group
        if opposite != part
    )


def _word_cost(word: str, key: str, *, in_phrase: bool) -> int | None:
    if word.replace("ij", "y") == key.replace("ij", "y"):
        return 0
    # Letters and abbreviations have no redundancy: hbo, mbo.
    if not word or (len(key) <= 3 and not (in_phrase and _SYLLABLE.fullmatch(key))):
        return None
    if safe(word) == safe(key):
        return 0
    if contrasts(word, key):
        return None
    if _is_a_form(word, key) or _is_a_form(key, word):
        return LIGHT
    if _adds_a_part(word, key) or _adds_a_part(key, word) or not _starts_alike(word, key):
        return None
    if len(key) <= 7 and _changes_the_opening(word, key):
        return None
    if len(key) <= 5 and not in_phrase:
        return _short_word_cost(word, key)
    cost = edit_cost(word, key)
    if word == key[:-1]:
        cost = min(cost, LIGHT)
    elif OSA.distance(word, key) == 1:
        # One odd letter is likelier a slip than two plausible ones, which often spell another word.
        cost = min(cost, 2 * LIGHT)
    return cost if cost <= min(max(_allowance(key), LIGHT), _MAX_WORD_COST) else None


def _short_word_cost(word: str, key: str) -> int | None:
    if len(key) < 5:
        return None
    if alike(word) == alike(key):
        return 0
    return SWAP if sorted(word) == sorted(key) and OSA.distance(word, key) == 1 else None


def _allowance(key: str) -> int:
    return next((cost for letters, cost in _ALLOWANCES if len(key) >= letters), 0)


def _is_a_form(word: str, noun: str) -> bool:
    """Says whether `word` is the plural or the diminutive of `noun`."""
    if len(noun) < 4 or word[:1] != noun[0]:
        return False
    # Before -en a long vowel is written once, and a last s or f may be voiced: boom, bomen; huis, huizen.
    opened = re.sub(r"([aeou])\1(?=[^aeiou]$)", r"\1", noun)
    voiced = opened[:-1] + {"s": "z", "f": "v"}.get(opened[-1], opened[-1])
    doubled = noun + noun[-1] if _SYLLABLE.fullmatch(noun[-3:]) else noun
    small = noun + ("pje" if noun[-1] == "m" else "tje" if noun[-1] in VOWELS + "lnrw" else "je")
    plurals = (stem + "en" for stem in (noun, opened, voiced, doubled))
    return word in (noun + "s", *plurals, small, small + "s", doubled + "etje")


def _adds_a_part(word: str, stem: str) -> bool:
    return len(rough(word)) - len(rough(stem)) >= 2 and (word.startswith(stem) or word.endswith(stem))


def _starts_alike(word: str, key: str) -> bool:
    # People seldom miss the first letter, and words that rhyme differ just there: koning, woning.
    if word[0] == key[0] or rough(word)[0] == rough(key)[0]:
        return True
    if len(key) >= 6 and word == key[1] + key[0] + key[2:]:
        return True
    if len(key) >= 8 and word[1:] == key and word[0] in VOWELS:
        return True
    if word == key[1:] and len(key) >= (8 if key[0] in VOWELS else 10):
        return True
    return len(key) >= 7 and replacement_cost(rough(word)[0], rough(key)[0]) <= LIGHT


def _changes_the_opening(word: str, key: str) -> bool:
    """Says whether the slip is in the opening consonants.

    One consonant more or fewer before the first vowel often makes another word: stoom, stroom.
    """
    shorter, longer = sorted((rough(word), rough(key)), key=len)
    opening = re.split(f"[{VOWELS}]", longer)[0] if longer.isascii() else ""
    return any(
        shorter == longer[:place] + longer[place + 1 :]
        for place, letter in enumerate(opening)
        if letter != "h"
    )


def _has_more_words(words: Sequence[str], others: Sequence[str]) -> bool:
    return len(words) > len(others) and set(others) <= set(words)


def _cut_like(key: Sequence[str], typed: Sequence[str]) -> Sequence[str]:
    """Cuts the typed letters where the key has its spaces, since learners put theirs anywhere."""
    if len(typed) == len(key):
        return typed
    letters = "".join(typed)
    blocks = Levenshtein.opcodes("".join(key), letters)
    cuts = [
        min(block.dest_start + cut - block.src_start, block.dest_end)
        for cut in accumulate(map(len, key[:-1]))
        for block in blocks
        if block.src_start <= cut < block.src_end
    ]
    return [letters[start:end] for start, end in pairwise([0, *cuts, len(letters)])]
