"""Holds sums with chances."""

from collections.abc import Iterable, Mapping

from ..cards import POINTS, Rank

Odds = dict[Rank, float]  # The chance of each rank.
Spread = tuple[float, ...]  # The chance of 0 points, of 1 point, and so on.

NOTHING: Spread = (1.0,)


def normalised(weights: Mapping[Rank, float]) -> Odds:
    whole = sum(weights.values())
    return {rank: weight / whole for rank, weight in weights.items() if weight}


def gathered(chances: Iterable[tuple[int, float]]) -> Spread:
    """Builds a spread from pairs of points and their chance."""
    spread = [0.0] * (POINTS[Rank.KING] + 1)
    for points, chance in chances:
        spread[points] += chance
    while spread and not spread[-1]:
        spread.pop()
    return tuple(spread)


def points_of(odds: Odds) -> Spread:
    return gathered([(POINTS[rank], chance) for rank, chance in odds.items()])


def added(one: Spread, other: Spread) -> Spread:
    spread = [0.0] * (len(one) + len(other) - 1)
    for start, factor in enumerate(other):
        if factor:
            for points, chance in enumerate(one, start):
                spread[points] += chance * factor
    return tuple(spread)
