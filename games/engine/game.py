"""Describes what every game is: a handful of pure functions over immutable values."""

from collections.abc import Collection, Sequence
from random import Random
from typing import NamedTuple, Protocol, TypeVar

from quizzes.questions.levels import Level

MIN_SEATS, MAX_SEATS = 2, 8

# Two players that hold no seat. Their moves are in the log like any other.
HOST = -1  # Whoever runs the table, or leads the game.
CLOCK = -2


class Move(NamedTuple):
    """Holds a move. It has one shape for all games, so that logs, forms and the database need no code for
    each.
    """

    kind: str
    args: tuple[int, ...] = ()
    text: str = ""  # What was typed. It plays no part in whether the move is legal.


# The clock's moves. A game must accept the first at any moment: it is how a step ends with nobody acting.
TIME_UP = Move("time_up")
ALARM = Move("alarm")
LEVELS = tuple(Level)


def set_level(seat: int, level: Level) -> Move:
    """Returns the clock's move for a seat that someone of another level has taken over."""
    return Move("level", (seat, LEVELS.index(level)))


class Wait(NamedTuple):
    """Holds what a game is waiting for."""

    step: int  # A move names it. It stays the same across moves that do not make others' moves stale.
    turn: int
    seats: tuple[int, ...]  # Those who are asked to move. Others may have legal moves too.
    seconds: float  # How long people take over this. It paces the bots, and estimates a game's length.
    by_itself: bool = False  # The clock ends the step after `seconds`, even at a table with no timer.
    timed: bool = True  # A table's turn timer may end the step.


class Outcome(NamedTuple):
    winners: tuple[int, ...]
    reason: str


class IllegalMove(Exception):
    """Says that the move can be read, but that the rules do not allow it now."""


class BadOptions(Exception):
    """Says why these options cannot be played."""


Options = TypeVar("Options")
State = TypeVar("State")
SeatView = TypeVar("SeatView", covariant=True)


class Game(Protocol[Options, State, SeatView]):
    # A stored table is replayed, so a change that gives any log another result needs a new version.
    rules_version: int
    bots: Sequence[str]
    option_names: Sequence[str]

    def read_options(self, names: Collection[str], seats: int) -> Options:
        """Builds the options from the names in `option_names`. Raises `BadOptions`."""

    def start(self, options: Options, seats: int, seed: int) -> State: ...

    def legal_moves(self, state: State, seat: int) -> Sequence[Move]: ...

    def play(self, state: State, seat: int, move: Move) -> State:
        """Raises `IllegalMove`."""

    def seen_by(self, state: State, seat: int | None) -> SeatView:
        """Returns what a seat may know. `None` is the projector."""

    def waiting(self, state: State) -> Wait: ...

    def outcome(self, state: State) -> Outcome | None: ...

    def bot_move(self, state: State, seat: int, bot: str, luck: Random) -> Move | None:
        """Hands the bot its seat's view, never the state. `None` lets the moment pass."""


def check_seats(seats: int) -> None:
    if not MIN_SEATS <= seats <= MAX_SEATS:
        raise BadOptions(f"A table has {MIN_SEATS} to {MAX_SEATS} seats, not {seats}.")
