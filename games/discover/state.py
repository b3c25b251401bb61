"""Holds a game at one moment. These are named tuples since a simulation makes millions of them."""

from enum import Enum, IntEnum, auto
from typing import Any, NamedTuple

from quizzes.questions.levels import Level

from ..engine.game import HOST, Outcome
from ..engine.luck import below
from .options import Key, Options


class Back(IntEnum):
    """Lists what a card shows while it lies on the pile: one of four pieces, or a special."""

    LIGHTHOUSE = 0
    TULIPS = 1
    HOUSES = 2
    COW = 3
    LION = 4
    BIKE = 5
    MILL = 6


PIECES = tuple(Back)[:4]
SPECIALS = tuple(Back)[4:]


class Face(IntEnum):
    ORANGE = 0
    GREEN = 1
    RED = 2
    BLUE = 3
    WHITE = 4
    YELLOW = 5


FACES = tuple(Face)
COLOURS = FACES[:4]


class Card(NamedTuple):
    number: int
    back: Back


Hand = tuple[tuple[Card, ...], ...]  # A stack for each back.


class Phase(Enum):
    FIRST = auto()  # Who begins?
    START = auto()
    PICK_FACE = auto()
    PICK_COLOURS = auto()
    PREDICT = auto()
    OFFER = auto()
    BUZZ = auto()
    ANSWER = auto()
    MARKED = auto()  # A typed answer has its mark, which the host may still overrule.
    HAND_IN = auto()
    SETTLED = auto()  # The answer and the explanation show. The card moves when play goes on.
    TRADE = auto()
    STEAL = auto()
    GIVE = auto()
    OVER = auto()


class Typed(NamedTuple):
    text: str
    right: bool
    option: int  # The wrong option that it spells, or -1.


class Asked(NamedTuple):
    """Holds the question in play. Once settled, it stays until the next turn gets going."""

    card: int
    colour: Face
    to_come: tuple[Face, ...]  # The other questions of this card that the answerer may still get.
    tried: tuple[int, ...] = ()  # Seats
    struck: tuple[int, ...] = ()  # Options
    offered: int | None = None
    typed: Typed | None = None
    reading: tuple[int, ...] = ()  # Seats that were to listen, and asked for the text.
    settled: bool = False
    taker: int | None = None
    known: bool | None = False  # Whether the answerer knew it. None: they played the Mill.


class Event(NamedTuple):
    """Holds something that everyone at the table saw happen."""

    step: int
    kind: str
    seat: int | None = None
    other: int | None = None
    back: Back | None = None
    value: int | None = None


NEWS_KEPT = 4


class State(NamedTuple):
    options: Options
    seed: int
    levels: tuple[Level, ...]
    pile: tuple[Card, ...]  # The top card first.
    hands: tuple[Hand, ...]
    phase: Phase = Phase.FIRST
    step: int = 0
    turn: int = 0
    seat: int = 0  # Whose turn it is. With first hand up: for whom the next special acts.
    actor: int = HOST  # Who must move now.
    faces: tuple[Face, ...] = ()
    colours: tuple[Face, ...] = ()
    asked: Asked | None = None
    was_asked: tuple[int, ...] = ()  # The seats whose Mill this turn uses up.
    traded: bool = False
    alike: Back | None = None  # The piece that may be traded at once.
    prediction: bool | None = None
    prize: bool = False  # The prediction came true, and its card is still to be taken.
    again: bool = False
    played: int = 0  # How far the rounds have got.
    alarm: bool = False
    news: tuple[Event, ...] = ()
    outcome: Outcome | None = None


def left_of(state: State, seat: int) -> int:
    return (seat + 1) % len(state.hands)


def right_of(state: State, seat: int) -> int:
    return (seat - 1) % len(state.hands)


def questioner(state: State) -> int:
    return HOST if state.options.rules.has_leader else right_of(state, state.seat)


def in_play(state: State) -> Asked:
    assert state.asked is not None
    return state.asked


def key_of(state: State) -> Key:
    asked = in_play(state)
    if state.options.keys:
        return state.options.keys[asked.card][asked.colour]
    return Key(4, below(4, state.seed, "key", asked.card * 4 + asked.colour))


def must_type(state: State, seat: int) -> bool:
    key = key_of(state)
    return key.options == 1 or (state.levels[seat] is Level.HARD and not key.needs_options)


def wait(state: State, phase: Phase, actor: int, **changes: Any) -> State:
    return state._replace(phase=phase, actor=actor, step=state.step + 1, **changes)


def tell(
    state: State,
    kind: str,
    seat: int | None = None,
    other: int | None = None,
    back: Back | None = None,
    value: int | None = None,
) -> State:
    return state._replace(
        news=(*state.news[1 - NEWS_KEPT :], Event(state.step, kind, seat, other, back, value))
    )
