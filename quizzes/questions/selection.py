"""Which questions a learner gets next: for a round of practice, and for a mock exam."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Mapping
from dataclasses import dataclass
from datetime import datetime
from itertools import chain, zip_longest
from operator import attrgetter
from random import Random
from typing import TypeVar

Item = TypeVar("Item")

ROUND = 10
WEAK_BELOW = 60  # Percent of mastery.


@dataclass(frozen=True, slots=True)
class Candidate:
    question: int
    category: int
    due: datetime | None = None  # None: the learner has never answered it.


def choose(
    candidates: Iterable[Candidate],
    *,
    mastery: Mapping[int, int],
    now: datetime,
    luck: Random,
    count: int = ROUND,
) -> list[int]:
    """Due reviews, then new questions of weak categories, then other new ones, then early reviews.

    `mastery` has a percentage for each category in which the learner has answers.
    """
    mixed = _shuffled(candidates, luck)
    weak = {category for category, percent in mastery.items() if percent < WEAK_BELOW}
    seen = sorted((one for one in mixed if one.due), key=lambda one: one.due or now)
    due = [one for one in seen if one.due and one.due <= now]
    early = sorted(seen[len(due) :], key=lambda one: one.category not in weak)
    new = [one for one in mixed if not one.due]
    to_mend = _in_turn(
        sorted((one for one in new if one.category in weak), key=lambda x: mastery[x.category])
    )
    others = _in_turn(one for one in new if one.category not in weak)
    # Weak categories get half of what is left, so that a round is never all about what goes badly.
    share = max(count - len(due) + 1, 0) // 2
    in_order = chain(due, to_mend[:share], others, to_mend[share:], early)
    return [one.question for one in in_order][:count]


def spread(
    candidates: Iterable[Candidate], *, last_seen: Mapping[int, datetime], luck: Random, count: int
) -> list[Candidate]:
    """Evenly over the categories, and from each first what was never seen, or longest ago."""
    mixed = _shuffled(candidates, luck)
    seen = sorted((one for one in mixed if one.question in last_seen), key=lambda x: last_seen[x.question])
    return _in_turn([one for one in mixed if one.question not in last_seen] + seen)[:count]


def _shuffled(candidates: Iterable[Candidate], luck: Random) -> list[Candidate]:
    mixed = list(candidates)
    luck.shuffle(mixed)
    return mixed


def _in_turn(candidates: Iterable[Candidate]) -> list[Candidate]:
    return round_robin(candidates, key=attrgetter("category"))


def round_robin(items: Iterable[Item], key: Callable[[Item], Hashable]) -> list[Item]:
    """Takes one item from each group in turn. Groups and their items keep the order in which they came."""
    groups = defaultdict(list)
    for item in items:
        groups[key(item)].append(item)
    return [item for item in chain.from_iterable(zip_longest(*groups.values())) if item is not None]
