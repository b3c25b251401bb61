"""Computes the chance of having the lowest total, if the game ends after the last turns that are still to
come.
"""

from collections.abc import Container, Iterable
from functools import cache
from itertools import accumulate
from operator import mul

from ..cards import POINTS, Rank
from .card_guesses import Guess, Hand, Table
from .odds import NOTHING, Odds, Spread, added, gathered, normalised, points_of
from .simple import UNKNOWN, WORTH_TAKING

TIE = 0.65  # What a shared win is worth.
LOW_CARDS_SHOW = 0.5  # Players hold on to these, so they reach the pile less often than they are drawn.


class Count:
    """Works out the odds for one decision, in which the same hands come up again and again."""

    def __init__(self, unseen: Odds, alike: dict[Rank, list[Rank]], to_play: Container[int]) -> None:
        self.alike, self.to_play = alike, to_play
        self.draw = points_of(unseen)
        self.penalty = Guess(unseen, known=False)
        self.comes_up = {
            rank: sum(unseen.get(card, 0) for card in alike[rank])
            * (LOW_CARDS_SHOW if POINTS[rank] < UNKNOWN else 1)
            for rank in Rank
        }
        self._card = cache(self._points_of_card)
        self._sum = cache(self._sum_of)
        self._beats = cache(self._chances_to_beat)
        self._mismatched = cache(self._given_no_match)

    def chance(self, table: Table, top: Rank) -> float:
        top = self.alike[top][0]
        chances: Iterable[float] = self._hand(table[0], top)
        for seat in range(1, len(table)):
            chances = map(mul, chances, self._beats(table[seat], top, seat))
        return sum(chances)

    def with_gambles(self, table: Table, top: Rank) -> float:
        blind = [card for card in table[0] if not card.known]
        return max([self.chance(table, top), *(self.gamble(table, top, card) for card in blind)])

    def gamble(self, table: Table, top: Rank, card: Guess) -> float:
        """Returns the odds after banishing an unknown card on the off chance that it matches."""
        right = sum(card.odds.get(rank, 0) for rank in self.alike[top])
        if not right:
            return 0
        place = table[0].index(card)
        rest = table[0][:place] + table[0][place + 1 :]
        if_right = self.chance((rest, *table[1:]), top)
        if all(rank in self.alike[top] for rank in card.odds):
            return if_right
        worse = (*rest, self._mismatched(card, top), self.penalty)
        return right * if_right + (1 - right) * self.chance((worse, *table[1:]), top)

    def _given_no_match(self, card: Guess, top: Rank) -> Guess:
        odds = {rank: chance for rank, chance in card.odds.items() if rank not in self.alike[top]}
        return Guess(normalised(odds), known=False)

    def _points_of_card(self, card: Guess, top: Rank) -> Spread:
        if not card.known:
            return points_of(card.odds)
        chances = []
        for rank, chance in card.odds.items():
            gone = 1 if rank in self.alike[top] else self.comes_up[rank] if self.to_play else 0
            chances += [(0, chance * gone), (POINTS[rank], chance * (1 - gone))]
        return gathered(chances)

    def _hand(self, hand: Hand, top: Rank) -> Spread:
        return self._sum(*[self._card(card, top) for card in hand])

    def _sum_of(self, *cards: Spread) -> Spread:
        return added(self._sum(*cards[:-1]), cards[-1]) if cards else NOTHING

    def _points_of_rival(self, hand: Hand, top: Rank, seat: int) -> Spread:
        if seat not in self.to_play or not hand:
            return self._hand(hand, top)
        place = max(range(len(hand)), key=lambda position: self._looks_like(hand[position], top))
        is_offered = POINTS[top] <= WORTH_TAKING and seat - 1 not in self.to_play
        replaced = gathered(
            (new if new < (old if hand[place].known else UNKNOWN) else old, old_chance * new_chance)
            for old, old_chance in enumerate(self._card(hand[place], top))
            for new, new_chance in ([(POINTS[top], 1.0)] if is_offered else enumerate(self.draw))
        )
        return self._sum(*(self._card(card, top) for card in hand[:place] + hand[place + 1 :]), replaced)

    def _looks_like(self, card: Guess, top: Rank) -> float:
        if not card.known:
            return UNKNOWN
        return sum(points * chance for points, chance in enumerate(self._card(card, top)))

    def _chances_to_beat(self, hand: Hand, top: Rank, seat: int) -> list[float]:
        """Returns the chance to beat a rival for each total that the bot might have."""
        spread = self._points_of_rival(hand, top, seat)
        return [1 - at_most + TIE * same for at_most, same in zip(accumulate(spread), spread, strict=True)]
