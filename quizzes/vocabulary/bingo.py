"""Deals bingo sheets from a word list."""

from collections.abc import Sequence
from random import Random
from typing import TypeVar

T = TypeVar("T")

FEWEST_WORDS, MOST_SHEETS = 4, 40
MOST_CALLED = 40  # With more words in play, nobody would win within a lesson.


def in_play(words: Sequence[T], seed: int) -> list[T]:
    """Returns the words in the order in which the teacher calls them."""
    return Random(seed).sample(words, min(len(words), MOST_CALLED))


def sheets(words: Sequence[T], count: int, seed: int) -> list[list[list[T]]]:
    """Returns squares of words. They are the same each time, so that a sheet can be printed again."""
    called, luck = in_play(words, seed), Random(f"sheets {seed}")
    side = 4 if len(called) >= 20 else 3 if len(called) >= 9 else 2
    drawn = [luck.sample(called, side * side) for _sheet in range(count)]
    return [[cells[at : at + side] for at in range(0, len(cells), side)] for cells in drawn]
