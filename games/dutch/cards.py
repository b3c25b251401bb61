"""Holds the 52 cards and what they count. The rules are numbered in `docs/teachers/dutch-rules.md`."""

from collections.abc import Iterable
from enum import IntEnum
from typing import NamedTuple


class Suit(IntEnum):
    CLUBS = 0
    DIAMONDS = 1
    HEARTS = 2
    SPADES = 3


class Rank(IntEnum):
    ACE = 1
    TWO = 2
    THREE = 3
    FOUR = 4
    FIVE = 5
    SIX = 6
    SEVEN = 7
    EIGHT = 8
    NINE = 9
    TEN = 10
    JACK = 11
    QUEEN = 12
    KING = 13


POINTS = {rank: 0 if rank is Rank.EIGHT else min(int(rank), 10) for rank in Rank}  # Rule 2 (values).


class Card(NamedTuple):
    rank: Rank
    suit: Suit

    @property
    def points(self) -> int:
        return POINTS[self.rank]


DECK = tuple(Card(rank, suit) for suit in Suit for rank in Rank)  # Rule 1 (deck).


def total(cards: Iterable[Card | None]) -> int:
    return sum(card.points for card in cards if card)


def matches(card: Card, top: Card, *, same_rank: bool) -> bool:  # Rule 7 (banishing).
    return card.rank is top.rank if same_rank else card.points == top.points
