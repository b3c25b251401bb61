"""Holds a game at one moment. These are named tuples since a simulation makes millions of them."""

from enum import Enum, IntEnum, auto
from typing import NamedTuple

from quizzes.questions.levels import Level

from ..engine.game import Outcome
from .cards import Card, Rank
from .options import Options

HAND, PEEKS = 4, 2  # Rule 3 (deal).


class Phase(Enum):
    PEEK = auto()  # All seats pick their two cards at once.
    FIRST_TURN = auto()  # No window comes before it.
    DRAWN = auto()
    PAUSE = auto()  # A banishing window, in which the next player must still wait.
    OPEN = auto()  # The rest of that window.
    OVER = auto()


WINDOW = (Phase.PAUSE, Phase.OPEN)


class Spot(NamedTuple):
    """Holds where on the table a place is."""

    seat: int
    place: int


class Place(NamedTuple):
    card: Card | None  # None is a gap.
    counter: int = 0  # Goes up whenever the card here is touched, so that a late banish can be told.


class Power(NamedTuple):
    """Holds a discarded queen or jack that is still to be used."""

    seat: int
    rank: Rank


class Event(NamedTuple):
    """Holds something that everyone at the table saw happen.

    `peek`, `look` and `penalty` name a place, and `exchange` two. `take` and `keep` name a place and the card
    that was replaced, and `banish` and `wrong_banish` a place and the card that was tried. `deal` and
    `discard` have only a card, and `draw`, `decline`, `call`, `timed_out` and `end` have nothing.
    """

    number: int
    kind: str
    seat: int | None
    places: tuple[Spot, ...] = ()
    card: Card | None = None  # The card that it turned face up.
    taken: Card | None = None  # The discard that it took into a hand.


class Tip(IntEnum):
    """Lists what a first game teaches, in this order."""

    VALUES = auto()
    SWAP = auto()
    BANISH = auto()
    QUEEN = auto()
    JACK = auto()
    CALL = auto()


class Guide(NamedTuple):
    """Holds how far a first game has come with its tips."""

    draws: tuple[Card | None, ...]  # For each turn until the last tip, the card that was prepared.
    readers: tuple[int, ...]  # The newcomers who have still to read the tip.
    tip: Tip = Tip.VALUES  # The latest to have begun.
    excused: int = 0  # A turn whose task was skipped.


class State(NamedTuple):
    options: Options
    levels: tuple[Level, ...]
    deck: tuple[Card, ...]  # The top card first.
    pile: tuple[Card, ...]  # The discards, likewise.
    hands: tuple[tuple[Place, ...], ...]
    seen: tuple[frozenset[Card], ...]  # Cards move in the open, so a seat can follow any that it has seen.
    peeks_left: tuple[int, ...]
    seat: int  # Whose turn it is. In a window: whose turn comes next.
    phase: Phase = Phase.PEEK
    step: int = 0
    turn: int = 0  # How many have begun.
    drawn: Card | None = None
    powers: tuple[Power, ...] = ()
    caller: int | None = None
    history: tuple[Event, ...] = ()
    outcome: Outcome | None = None
    guide: Guide | None = None  # Only in a first game, until its last tip is over.


def left_of(state: State, seat: int) -> int:
    return (seat + 1) % len(state.hands)


def card_at(state: State, spot: Spot) -> Card:
    card = state.hands[spot.seat][spot.place].card
    assert card is not None
    return card


def filled_places(state: State, seat: int) -> list[int]:
    return [number for number, place in enumerate(state.hands[seat]) if place.card]


def power_of(state: State, seat: int) -> Power | None:
    """Returns the power that a seat may use now. A seat uses its powers in the order in which it got them."""
    return next((power for power in state.powers if power.seat == seat), None)


def is_last_window(state: State) -> bool:  # Rules 9 (call) and 10 (empty deck).
    return state.phase in WINDOW and (state.seat == state.caller or not state.deck)


def next_step(state: State, phase: Phase) -> State:
    return state._replace(phase=phase, step=state.step + 1)


def lay(state: State, spot: Spot, card: Card | None) -> State:
    """Puts a card in a place. The place just past the end of a hand is a new one."""
    seat, place = spot
    hand = state.hands[seat]
    counter = hand[place].counter + 1 if place < len(hand) else 0
    hand = (*hand[:place], Place(card, counter), *hand[place + 1 :])
    return state._replace(hands=(*state.hands[:seat], hand, *state.hands[seat + 1 :]))


def show(state: State, seat: int, card: Card) -> State:
    return state._replace(seen=(*state.seen[:seat], state.seen[seat] | {card}, *state.seen[seat + 1 :]))


def tell(
    state: State,
    kind: str,
    seat: int | None,
    *places: Spot,
    card: Card | None = None,
    taken: Card | None = None,
) -> State:
    event = Event(len(state.history), kind, seat, places, card, taken)
    seen = tuple([cards | {card} for cards in state.seen]) if card else state.seen
    return state._replace(history=(*state.history, event), seen=seen)
