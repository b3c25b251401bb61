"""Computes the chance of winning while the game goes on.

The weights were fitted to games against `steady`.
"""

from functools import cache
from math import exp, prod

from ..cards import POINTS, Rank
from .card_guesses import Guess, Hand, Table
from .simple import UNKNOWN, WORTH_TAKING

# What each thing takes off its owner's log-odds, from ace to king. A high card costs no more than a middling
# one, since it is soon replaced. So many cards banish a ten that it is cheap, and a jack is worth holding.
OWN = dict(zip(Rank, (0.3, 0.7, 0.9, 1.05, 1.1, 1.05, 0.95, 0, 0.95, 0.6, -0.5, 0.3, 0.6), strict=True))
RIVALS = dict(zip(Rank, (0.5, 0.6, 0.8, 0.9, 1, 1, 1, 0.15, 1.05, 1, 1, 0.7, 1), strict=True))
OWN_BLIND, OWN_BLIND_POINT = 0.9, 0.02  # A card that its owner does not know, and each of its points.
RIVALS_BLIND, RIVALS_BLIND_POINT = 1.2, 0.01
PAIR = -0.067  # Each point of a card that will be banished when its twin is discarded.
GIFT = -0.05  # Each point that the next player gains by taking the top discard.
EDGE = 0.3  # The bot's log-odds when the hands cost the same.


class Estimate:
    """Estimates for one decision, in which the same hands come up again and again."""

    def __init__(self, alike: dict[Rank, list[Rank]]) -> None:
        self.alike = alike
        self.own_card = cache(self._cost_of_own_card)
        self.rivals_card = cache(self._cost_of_rivals_card)
        self._rivals_hand = cache(self._cost_of_rivals_hand)

    def chance(self, table: Table, top: Rank) -> float:
        own = sum([self.own_card(card, top) for card in table[0]]) + PAIR * self.paired(table[0], top)
        rivals = [self._rivals_hand(table[seat], top, seat == 1) for seat in range(1, len(table))]
        return prod([1 / (1 + exp(own - rival - EDGE)) for rival in rivals])

    def paired(self, hand: Hand, top: Rank) -> int:
        ranks = [self.alike[card.rank][0] for card in hand if card.known and card.rank]
        return sum(
            POINTS[rank] * (ranks.count(rank) - 1) for rank in set(ranks) if rank not in self.alike[top]
        )

    def gift(self, hand: Hand, top: Rank) -> float:
        if POINTS[top] > WORTH_TAKING:
            return 0
        return max([0, *((card.mean if card.known else UNKNOWN) - POINTS[top] for card in hand)])

    def _cost_of_own_card(self, card: Guess, top: Rank) -> float:
        return (
            self._unless_banished(card, top, OWN) if card.known else OWN_BLIND + OWN_BLIND_POINT * card.mean
        )

    def _cost_of_rivals_card(self, card: Guess, top: Rank) -> float:
        if card.known:
            return self._unless_banished(card, top, RIVALS)
        return RIVALS_BLIND + RIVALS_BLIND_POINT * card.mean

    def _cost_of_rivals_hand(self, hand: Hand, top: Rank, is_next: bool) -> float:
        return sum(self.rivals_card(card, top) for card in hand) + (
            GIFT * self.gift(hand, top) if is_next else 0
        )

    def _unless_banished(self, card: Guess, top: Rank, costs: dict[Rank, float]) -> float:
        return sum(
            [costs[rank] * chance for rank, chance in card.odds.items() if rank not in self.alike[top]]
        )
