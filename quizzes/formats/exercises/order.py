"""Reads `Morgen | ga | ik | naar de huisarts`, and on further lines the other orders that count."""

from collections.abc import Sequence

from quizzes.questions.marking import exact_form

from ..limits import MAX_PARTS, MAX_RIGHT
from ..messages import Skip, Unusable
from ..words import tidy
from .notation import Exercise, check_number, escaped, lines_in, parts, shown

FEWEST_TILES = 3


def read(typed: str) -> Exercise:
    first, *others = lines_in(typed) or [""]
    tiles = parts(first.split("|") if "|" in first else first.split())
    check_number(tiles, FEWEST_TILES, MAX_PARTS, Skip.TILE_COUNT)
    orders = [" ".join(tiles), *(tidy(shown(line.replace("|", " "))) for line in others)]
    if len(orders) > MAX_RIGHT:
        raise Unusable(Skip.MANY_ACCEPTED(count=len(orders), limit=MAX_RIGHT))
    for order in orders[1:]:
        if arrangement(tiles, order) is None:
            raise Unusable(Skip.OTHER_TILES(order=order))
    return Exercise(tuple(dict.fromkeys(orders)), {"tiles": tiles})


def bare(tile: str) -> tuple[str, ...]:
    """Returns a tile's words without what depends on its place: a capital, a comma or a full stop."""
    return tuple(filter(None, (exact_form(word).rstrip(",") for word in tile.split())))


def arrangement(tiles: Sequence[str], sentence: str) -> list[int] | None:
    """Returns the places of the tiles in the order that spells the sentence, if there is one."""
    spelt, dead_ends = [bare(tile) for tile in tiles], set[frozenset[int]]()

    def lay(words: tuple[str, ...], left: frozenset[int]) -> list[int] | None:
        if not left or left in dead_ends:
            return None if words or left else []
        for place in sorted(left):
            length = len(spelt[place])
            if words[:length] == spelt[place] and (rest := lay(words[length:], left - {place})) is not None:
                return [place, *rest]
        dead_ends.add(left)
        return None

    return lay(bare(sentence), frozenset(range(len(tiles))))


def typed_as(tiles: Sequence[str], others: Sequence[str] = ()) -> str:
    return "\n".join([" | ".join(escaped(tile, "|") for tile in tiles), *(escaped(o, "|") for o in others)])


def write(exercise: Exercise) -> str:
    return typed_as(exercise.parts["tiles"], exercise.right[1:])
