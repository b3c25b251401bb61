"""Reads a pair on each line, `de fiets = bicycle`. A line that starts with = is a spare for the hard level.

One side of a pair may be `[picture:DIGEST]`, with a description after it. That side is stored first.
"""

import re
from collections.abc import Sequence

from ..limits import MAX_PARTS
from ..messages import Skip, Unusable
from .notation import Exercise, check_distinct, check_number, escaped, lines_in, part

PICTURE = re.compile(r"\[picture:([0-9a-f]{32})\] ?")
FOR_A_PICTURE = "[…]"
FEWEST_PAIRS, MOST_SPARES = 2, 3

_BETWEEN = [re.compile(sign) for sign in ("=>?", "\t", "→|->", " [-–—] ", ";", r"\|", ":(?![0-9a-f]{32})")]


def read(typed: str) -> Exercise:
    sides = [_sides(line) for line in lines_in(typed)]
    pairs, spares = [pair for pair in sides if pair[0]], [second for first, second in sides if not first]
    check_number(pairs, FEWEST_PAIRS, MAX_PARTS, Skip.PAIR_COUNT)
    check_number(spares, 0, MOST_SPARES, Skip.SPARE_COUNT)
    check_distinct(first for first, _second in pairs)
    check_distinct(second for _first, second in sides)
    return Exercise((worded(pairs),), {"pairs": pairs, "spares": spares})


def _sides(line: str) -> list[str]:
    split = (between.split(line, maxsplit=1) for between in _BETWEEN)
    sides = list(map(part, next((found for found in split if len(found) == 2), [line, ""])))
    if PICTURE.match(sides[1]):
        sides.reverse()
    if not sides[1] or PICTURE.search(sides[1]):
        raise Unusable(Skip.NOT_A_PAIR(line=PICTURE.sub(FOR_A_PICTURE, sides[0] or line)))
    return sides


def picture_and_words(side: str) -> tuple[str, str]:
    found = PICTURE.match(side)
    return (found[1], side[found.end() :]) if found else ("", side)


def worded(pairs: Sequence[Sequence[str]]) -> str:
    return "\n".join(f"{picture_and_words(first)[1] or FOR_A_PICTURE} – {second}" for first, second in pairs)


def typed_as(pairs: Sequence[Sequence[str]], spares: Sequence[str] = ()) -> str:
    lines = [*pairs, *(("", spare) for spare in spares)]
    return "\n".join(f"{escaped(first, '=')} = {escaped(second, '=')}".strip() for first, second in lines)


def write(exercise: Exercise) -> str:
    return typed_as(exercise.parts["pairs"], exercise.parts["spares"])
