"""Recognises a Dutch word that is spelt as it sounds to a speaker of another language."""

import re
from collections.abc import Iterator
from functools import lru_cache

FOREIGN, SHIFT, LOOSE = 1, 2, 3

# For each sound of the key: spellings that seldom make another Dutch word, and after the bar those that may.
_TABLE = """
    a: | aa e,  aa: | a e,  e: i | ee a ie,  ee: i ii ey | e ie ei,  i: y | e ie ee,  ie: ii y iy | i ee e,
    o: | u oo ou,  oo: | o u ou,  u: yu | o oe i ou uu,  uu: yu | u oe ou o,  y: | i ie j,
    ij: y ay ai ey aj ej | ei e i,  ei: y ay ai ey aj ej | ij e i,  ui: oy oi uy ay ai oj | au ou eu u ow aw,
    oe: u | oo ou o uu,  eu: yu yo | o u oe e oy,  ou: au aw ow av ov | o u,  au: ou aw ow av ov | o a,
    g: ch gh kh x | h k q,  ch: g gh kh x | h k sh,  sch: sg sh sk skh sx sgh shch | ch s,  sj: sh sy | ch s,
    ng: | nk nq,  h: kh | g x,  j: y | i dj,  v: f | w,  w: v | u f ou,  f: ph | v,  z: s,  s: | z,
    p: | b,  b: | p,  k: c q ck,  c: k s | ts,  x: ks,  q: k,  th: t,  ph: f,  ks: x,
    tie: si sie sy tsi tsie tsy | shi sia tsia,  tio: sio syo tsio sho | shio,  lijk: lik lek luk,
    aai: ay ai aay aj,  ooi: oy oi ooy oj,  oei: uy ui oey,  ieuw: iw iv yu iu,  eeuw: ew ev eu
"""
_SPELLINGS = {
    sound.strip(): dict.fromkeys(risky.split(), SHIFT) | dict.fromkeys(foreign.split(), FOREIGN)
    for sound, spellings in (row.split(":") for row in _TABLE.split(","))
    for foreign, _bar, risky in [spellings.partition("|")]
}
_LONGEST_SOUND = max(map(len, _SPELLINGS))
_VOWELS = "aeiouy"
# (letters, cost): a key of at least so many letters allows changes of that cost in all.
_ALLOWANCES = ((18, 12), (13, 9), (10, 7), (8, 6), (7, 5), (6, 4), (5, 3), (4, 2))
_SHORT = 5


@lru_cache(maxsize=4096)
def accent_cost(word: str, key: str, *, in_phrase: bool = False) -> int | None:
    """Returns what it takes to hear `key` as `word`, or None if that is more than its length allows."""
    if len(key) <= 3:
        return FOREIGN if word == key.replace("v", "f") else None
    allowed = next(cost for letters, cost in _ALLOWANCES if len(key) >= letters)
    is_short = len(key) <= _SHORT and not (in_phrase and len(key) == _SHORT)
    # For each place in the key, the cheapest way to each place in the word.
    costs: list[dict[int, int]] = [{0: 0}, *({} for _letter in key)]
    for start in range(len(key)):
        if not costs[start]:
            continue
        for length, spelling, price in _spellings(key, start, is_short=is_short):
            reached = costs[start + length]
            for place, cost in costs[start].items():
                if cost + price <= allowed and word.startswith(spelling, place):
                    end = place + len(spelling)
                    reached[end] = min(cost + price, reached.get(end, allowed))
    return costs[-1].get(len(word))


def _spellings(key: str, start: int, *, is_short: bool) -> Iterator[tuple[int, str, int]]:
    """Returns the ways to write what comes next in the key: how many of its letters, as what, and at what
    cost.
    """
    letter, rest = key[start], key[start:]
    # Words that rhyme differ in their first consonant. Arabic has no p, so there it may change.
    keeps_its_opening = start == 0 and len(key) <= 7 and letter not in _VOWELS + "p"
    yield 1, letter, 0
    for length in range(1, min(_LONGEST_SOUND, len(rest)) + 1):
        if length == 1 and letter in _VOWELS and _is_half_a_sound(key, start):
            continue
        for spelling, price in _SPELLINGS.get(rest[:length], {}).items():
            if price == FOREIGN or not (is_short or keeps_its_opening):
                yield length, spelling, price
    if letter == "d" and start and rest[1:2] not in (*_VOWELS, "r", "w"):
        yield 1, "t", FOREIGN
    if letter == "g" and start:  # A Ukrainian hears an h.
        yield 1, "h", FOREIGN
    if letter == "i" and len(key) == _SHORT and not _is_half_a_sound(key, start):
        yield 1, "e", SHIFT
    if start == 0 and re.match("s[^aeiouy]", key):  # Turkish and Arabic put a vowel before "st".
        yield from ((1, vowel + "s", FOREIGN) for vowel in "ie")
    if is_short:
        return
    if letter not in _VOWELS:
        yield 1, letter * 2, SHIFT
        if rest[1:2] == letter:
            yield 1, "", FOREIGN
        elif rest[1:2] not in _VOWELS:  # Or between two consonants.
            yield from ((1, letter + vowel, LOOSE) for vowel in "ie")


def _is_half_a_sound(key: str, place: int) -> bool:
    pairs = key[max(place - 1, 0) : place + 1], key[place : place + 2]
    return any(len(pair) == 2 and pair[0] in _VOWELS and pair in _SPELLINGS for pair in pairs)
