"""Computes a game's luck, as a function of its seed.

`random` may change between Python versions, and a stored game must replay the same for good.
"""

from collections.abc import Sequence
from hashlib import blake2b
from typing import TypeVar

Item = TypeVar("Item")


def below(limit: int, seed: int, purpose: str, number: int = 0) -> int:
    """Returns a number from 0 up to the limit.

    The same arguments give the same result, so each draw needs a purpose and number of its own.
    """
    digest = blake2b(f"{seed}/{purpose}/{number}".encode(), digest_size=8).digest()
    return int.from_bytes(digest) % limit


def shuffled(items: Sequence[Item], seed: int, purpose: str = "shuffle") -> tuple[Item, ...]:
    order = sorted(range(len(items)), key=lambda place: below(2**64, seed, purpose, place))
    return tuple(items[place] for place in order)
