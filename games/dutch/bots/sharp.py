"""Implements the strongest bot.

It tries each move on what it guesses the table to be, and picks the best chance.
"""

from collections.abc import Iterator
from functools import cache
from random import Random

from ...engine.game import Move
from .. import moves
from ..cards import Rank
from ..moves import CALL, DECLINE, DISCARD, DRAW
from ..state import Phase, Spot
from ..view import Recollection
from .card_guesses import ALIKE, CERTAIN, Guess, Table, guess_table, unseen_odds
from .final_odds import Count
from .win_estimate import Estimate

FAR_FROM_CALLING = 14  # Points. Counting out a call is slow, so it is not tried above this.
DRAW_MARGIN = 0.005  # A drawn card has more uses than the two that are tried before drawing it.
PATIENCE = 12  # Rounds. After these it calls, so that bots that each wait for a lead still finish.

Position = tuple[int, int]  # A hand in a `Table`, and a card in that hand.


def sharp(memory: Recollection, luck: Random) -> Move | None:
    view = memory.view
    if view.phase is Phase.PEEK:
        return view.moves[0]
    if view.drawn:
        return _Planner(memory).use_drawn(view.drawn.rank)
    if DECLINE in view.moves:  # First, since a jack may have a better use for a card than banishing it.
        return _Planner(memory).use_power()
    if banish := _sure_banish(memory):
        return banish
    if DRAW in view.moves:
        return _Planner(memory).begin_turn()
    if CALL in view.moves:
        return CALL if _Planner(memory).should_call() else None
    if view.is_last_window and any(place.filled and not place.card for place in view.hands[memory.me]):
        return _Planner(memory).gamble()
    return None


def _sure_banish(memory: Recollection) -> Move | None:
    view = memory.view
    alike = ALIKE[view.same_rank][view.top.rank]
    matching = [
        (place.card.rank is not Rank.JACK, moves.banish(number, place.counter))
        for number, place in enumerate(view.hands[memory.me])
        if place.card and place.card.rank in alike
    ]
    return min(matching)[1] if matching and view.phase is not Phase.FIRST_TURN else None


def _seats_to_play(memory: Recollection) -> range:
    """Returns the rivals that would still have a turn after a call, counted from the bot's own seat."""
    view, me, seats = memory.view, memory.me, len(memory.view.hands)
    if view.is_last_window or not view.deck:
        return range(0)
    caller = me if view.caller is None else view.caller
    return range((view.seat - me) % seats or 1, (caller - me) % seats or seats)


def _with(table: Table, position: Position, card: Guess) -> Table:
    seat, place = position
    return (*table[:seat], (*table[seat][:place], card, *table[seat][place + 1 :]), *table[seat + 1 :])


def _exchanged(table: Table, own: int, theirs: Position) -> Table:
    given, got = table[0][own], table[theirs[0]][theirs[1]]
    table = _with(table, (0, own), got.owned(known=got.rank is not None))
    return _with(table, theirs, given.owned(known=False))


class _Planner:
    def __init__(self, memory: Recollection) -> None:
        view, me, seats = memory.view, memory.me, len(memory.view.hands)
        self.me, self.view, self.top = me, view, view.top.rank
        self.unseen, self.alike = unseen_odds(memory), ALIKE[view.same_rank]
        guesses = guess_table(memory, self.unseen)
        self.spots = [sorted(spot for spot in guesses if spot.seat == (me + n) % seats) for n in range(seats)]
        self.table = tuple(tuple(guesses[spot] for spot in hand) for hand in self.spots)
        self.is_ending = view.caller is not None or not view.deck
        self.count = Count(self.unseen, self.alike, _seats_to_play(memory))
        self.estimate = Estimate(self.alike)
        self._after_discarding = cache(self._chance_after_discarding)

    def begin_turn(self) -> Move:
        takes = {own: self._after_replacing(own, self.top) for own, _spot in self._own()}
        best = max(takes, key=takes.__getitem__, default=None)
        if best is None or takes[best] <= self._chance(self.table, self.top):
            return DRAW
        # To save time, a drawn card is only tried in the place that the discard would best go to.
        if_drawn = sum(
            chance * max(self._after_discarding(self.table, rank), self._after_replacing(best, rank))
            for rank, chance in self.unseen.items()
        )
        return moves.take(self.spots[0][best].place) if takes[best] > if_drawn + DRAW_MARGIN else DRAW

    def use_drawn(self, drawn: Rank) -> Move:
        uses = self._uses(drawn)
        return max(uses, key=uses.__getitem__)

    def use_power(self) -> Move:
        powers = [power.rank for power in self.view.powers if power.seat == self.me]
        if powers[0] is Rank.QUEEN:
            return self._look()
        uses = {DECLINE: self._chance(self.table, self.top)}
        for own, spot in self._own():
            for seat, place in self._rivals_cards(self.table):
                table = _exchanged(self.table, own, (seat, place))
                uses[moves.exchange(spot, self.spots[seat][place])] = self._chance(table, self.top)
        return max(uses, key=uses.__getitem__)

    def should_call(self) -> bool:
        if self.view.turn >= PATIENCE * len(self.table):
            return True
        return self.count.chance(self.table, self.top) > self.estimate.chance(self.table, self.top)

    def gamble(self) -> Move | None:
        blind = [(self.table[0][own], spot) for own, spot in self._own() if not self.table[0][own].known]
        card, spot = max(blind, key=lambda candidate: self.count.gamble(self.table, self.top, candidate[0]))
        is_better = self.count.gamble(self.table, self.top, card) > self.count.chance(self.table, self.top)
        if is_better or not self.view.deck:  # Rule 8 (penalty): with no deck there is no penalty.
            return moves.banish(spot.place, self.view.hands[self.me][spot.place].counter)
        return None

    def _own(self) -> Iterator[tuple[int, Spot]]:
        return enumerate(self.spots[0])

    def _rivals_cards(self, table: Table) -> list[Position]:
        return [(seat, place) for seat in range(1, len(table)) for place in range(len(table[seat]))]

    def _look(self) -> Move:
        cards = [
            pair for hand in zip(self.table, self.spots, strict=True) for pair in zip(*hand, strict=True)
        ]
        unknown = [(spot.seat != self.me, -card.mean, spot) for card, spot in cards if not card.rank]
        return moves.look(min(unknown)[2]) if unknown else DECLINE

    def _uses(self, drawn: Rank) -> dict[Move, float]:
        keeps = {moves.keep(spot.place): self._after_replacing(own, drawn) for own, spot in self._own()}
        return {DISCARD: self._after_discarding(self.table, drawn)} | keeps

    def _after_replacing(self, own: int, new: Rank) -> float:
        hand = self.table[0]
        # The new card goes last, so that the cards before it are counted once for all that might be drawn.
        table = ((*hand[:own], *hand[own + 1 :], CERTAIN[new]), *self.table[1:])
        return sum([chance * self._after_discarding(table, old) for old, chance in hand[own].odds.items()])

    def _chance_after_discarding(self, table: Table, top: Rank) -> float:
        banished = [card.rank for card in table[0] if card.known and card.rank in self.alike[top]]
        for rank in (top, *banished):
            if rank is Rank.JACK:
                table = self._after_jack(table, top)
            elif rank is Rank.QUEEN:
                table = self._after_queen(table)
        return self._chance(table, top)

    def _after_queen(self, table: Table) -> Table:
        blind = [own for own, card in enumerate(table[0]) if not card.known]
        return _with(table, (0, blind[0]), table[0][blind[0]].flipped) if blind else table

    def _after_jack(self, table: Table, top: Rank) -> Table:
        """Returns the table after the best use of a jack.

        Only the likeliest exchanges are tried: each own card for the lowest of the rivals'.
        """
        lowest = min(self._rivals_cards(table), key=lambda at: table[at[0]][at[1]].mean, default=None)
        if lowest is None:
            return table
        tables = [table, *(_exchanged(table, own, lowest) for own in range(len(table[0])))]
        return max(tables, key=lambda candidate: self._chance(candidate, top))

    def _chance(self, table: Table, top: Rank) -> float:
        if self.is_ending:
            return (
                self.count.chance(table, top) if self.count.to_play else self.count.with_gambles(table, top)
            )
        goes_on = self.estimate.chance(table, top)
        left = sum([card.mean for card in table[0] if not (card.known and card.rank in self.alike[top])])
        return goes_on if left > FAR_FROM_CALLING else max(goes_on, self.count.chance(table, top))
