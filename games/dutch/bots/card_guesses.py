"""Computes what each face-down card probably is, from the cards not yet seen and from how its
owners played.
"""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cached_property, reduce

from ..cards import DECK, POINTS, Card, Rank, matches
from ..state import HAND, Event, Phase, Spot
from ..view import Recollection
from .odds import NOTHING, Odds, added, normalised, points_of
from .simple import STEADY_CALLS_AT, UNKNOWN, WORTH_TAKING

# Rivals are taken to play as `steady` does. People do not, so what that rules out keeps this much weight.
DOUBT = 0.03


class Guess:
    """Holds what a card may be.

    It compares by identity, which makes a hand of them a cheap key for a cache.
    """

    def __init__(self, odds: Odds, *, known: bool) -> None:
        self.odds = odds
        self.known = known  # To its owner, who can therefore banish it.
        self.rank = next(iter(odds)) if len(odds) == 1 else None
        self.mean = sum(POINTS[rank] * chance for rank, chance in odds.items())

    @cached_property
    def flipped(self) -> "Guess":
        return Guess(self.odds, known=not self.known)

    def owned(self, *, known: bool) -> "Guess":
        return self if known == self.known else self.flipped


CERTAIN = {rank: Guess({rank: 1.0}, known=True) for rank in Rank}

Hand = tuple[Guess, ...]
Table = tuple[Hand, ...]  # The bot's own hand, and then the others in the order of play.


@dataclass(eq=False)
class _Trail:
    """Follows one card from place to place."""

    card: Card | None = None
    known: bool = False
    doubted: list[Rank] = field(default_factory=list)


_SUIT = DECK[: len(Rank)]
ALIKE = {
    same_rank: {
        top.rank: [alike.rank for alike in _SUIT if matches(alike, top, same_rank=same_rank)] for top in _SUIT
    }
    for same_rank in (False, True)
}
_ABOVE = {limit: [rank for rank in Rank if POINTS[rank] > limit] for limit in range(-1, 11)}


def unseen_odds(memory: Recollection) -> Odds:
    return normalised(Counter(card.rank for card in DECK if card not in memory.seen))


def guess_table(memory: Recollection, unseen: Odds) -> dict[Spot, Guess]:
    reader = _Reader(memory)
    for event in memory.view.history:
        reader.read(event)
    if memory.view.phase is Phase.OPEN and not memory.view.powers:
        reader.close_window()
    for (seat, place), trail in reader.table.items():
        trail.card = memory.view.hands[seat][place].card
        trail.known = bool(trail.card) if seat == memory.me else trail.known
    odds = {trail: _odds(trail, unseen) for trail in reader.trails}
    for hand, called in reader.chances_to_call:
        before = [odds[trail] for trail in hand]
        for number, trail in enumerate(hand):
            if not trail.card:
                odds[trail] = _given_call(before[number], before[:number] + before[number + 1 :], called)
    return {spot: _guess(odds[trail], known=trail.known) for spot, trail in reader.table.items()}


def _guess(odds: Odds, *, known: bool) -> Guess:
    return CERTAIN[next(iter(odds))].owned(known=known) if len(odds) == 1 else Guess(odds, known=known)


def _odds(trail: _Trail, unseen: Odds) -> Odds:
    if trail.card:
        return {trail.card.rank: 1.0}
    if not trail.doubted:
        return unseen
    doubted = set(trail.doubted)
    return normalised({rank: chance * (DOUBT if rank in doubted else 1) for rank, chance in unseen.items()})


def _given_call(odds: Odds, others: list[Odds], called: bool) -> Odds:
    rest = reduce(added, map(points_of, others), NOTHING)

    def fit(rank: Rank) -> float:
        low = sum(rest[: max(0, STEADY_CALLS_AT - POINTS[rank] + 1)])
        return DOUBT / 10 + (low if called else 1 - low)

    return normalised({rank: chance * fit(rank) for rank, chance in odds.items()})


class _Reader:
    """Goes through the history, and notes what each move gives away about its maker's cards."""

    def __init__(self, memory: Recollection) -> None:
        self.me, self.same_rank = memory.me, memory.view.same_rank
        seats = range(len(memory.view.hands))
        self.table = {Spot(seat, place): _Trail() for seat in seats for place in range(HAND)}
        self.trails = list(self.table.values())
        self.chances_to_call: list[tuple[list[_Trail], bool]] = []
        self.top = DECK[0]
        self.last_player: int | None = None
        self.has_caller = False

    def read(self, event: Event) -> None:
        seat, places = event.seat, event.places
        match event.kind:
            case "peek" | "look" if places[0].seat == seat:
                self.table[places[0]].known = True
            case "draw":
                self.close_window()
                if self.top.points <= WORTH_TAKING:
                    self._holds_nothing_above(seat, self.top.points)
            case "discard" if event.card:
                self._holds_nothing_above(seat, event.card.points)
            case "take":
                self.close_window()
                self._replace(event)
            case "keep":
                self._replace(event)
            case "banish":
                self.table.pop(places[0]).card = event.card
            case "wrong_banish":
                self.table[places[0]].card, self.table[places[0]].known = event.card, True
            case "penalty":
                self._lay(places[0], _Trail())
            case "exchange":
                self._exchange(*places)
            case "call":
                self.has_caller = True
                self._note_chance_to_call(seat, called=True)
        if event.kind in ("take", "keep", "discard"):
            self.last_player = seat
        if event.card and event.kind != "wrong_banish":
            self.top = event.card

    def close_window(self) -> None:
        if self.last_player is None:
            return
        alike = ALIKE[self.same_rank][self.top.rank]
        for spot, trail in self.table.items():
            if trail.known and spot.seat != self.me:
                trail.doubted += alike
        if not self.has_caller:
            self._note_chance_to_call(self.last_player, called=False)

    def _rivals_hand(self, seat: int | None) -> Iterable[_Trail]:
        return [trail for spot, trail in self.table.items() if spot.seat == seat != self.me]

    def _holds_nothing_above(self, seat: int | None, points: int) -> None:
        for trail in self._rivals_hand(seat):
            if trail.known:
                trail.doubted += _ABOVE[points]

    def _replace(self, event: Event) -> None:
        assert event.card is not None
        old = self.table[event.places[0]]
        old.card = event.card
        worth = event.card.points if old.known else UNKNOWN
        self._holds_nothing_above(event.seat, worth)
        self._lay(event.places[0], _Trail(event.taken, known=True, doubted=[*_ABOVE[worth - 1]]))

    def _lay(self, spot: Spot, trail: _Trail) -> None:
        self.table[spot] = trail
        self.trails.append(trail)

    def _exchange(self, first: Spot, other: Spot) -> None:
        self.table[first], self.table[other] = self.table[other], self.table[first]
        if first.seat != other.seat:
            self.table[first].known = self.table[other].known = False

    def _note_chance_to_call(self, seat: int | None, *, called: bool) -> None:
        hand = list(self._rivals_hand(seat))
        if hand and all(trail.known for trail in hand):
            self.chances_to_call.append((hand, called))
