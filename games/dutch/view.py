"""Describes what one seat may know: on its screen, in a passing look, and with a perfect memory."""

from collections.abc import Container
from typing import NamedTuple

from quizzes.questions.levels import Level

from ..engine.game import Move, Outcome
from . import guide, prepared_deal
from .cards import DECK, Card
from .moves import held_up_by, legal_moves
from .state import Event, Phase, Power, Spot, State, Tip, card_at, is_last_window
from .window import totals

HARD_HISTORY = 2  # A wrong banish and its penalty are two events.


class SeenPlace(NamedTuple):
    filled: bool
    counter: int
    card: Card | None  # Only with the memory aid, and at the end.


class SeenGuide(NamedTuple):
    tip: Tip | None  # The one that is being read.
    readers: tuple[int, ...]
    task: Tip | None


class SeatView(NamedTuple):
    me: int | None
    same_rank: bool
    phase: Phase
    turn: int
    seat: int  # Whose turn it is. In a window: whose turn comes next.
    held_up_by: tuple[int, ...]
    hands: tuple[tuple[SeenPlace, ...], ...]
    peeks_left: tuple[int, ...]
    top: Card
    deck: int
    drawn: Card | None
    powers: tuple[Power, ...]
    caller: int | None
    is_last_window: bool
    history: tuple[Event, ...]
    totals: tuple[int, ...] | None
    outcome: Outcome | None
    moves: tuple[Move, ...]
    guide: SeenGuide | None = None


class Glimpse(NamedTuple):
    seat: int
    place: int
    card: Card


class Recollection(NamedTuple):
    """Holds all that a bot is given.

    Whatever the seat's level, the view has the memory aid and every event.
    """

    me: int
    view: SeatView
    seen: frozenset[Card]


def seen_by(state: State, seat: int | None) -> SeatView:
    if seat is not None and 0 <= seat < len(state.hands):
        is_hard = state.levels[seat] is Level.HARD
        aid = state.seen[seat] if state.levels[seat] is Level.EASY else frozenset()
    else:  # Every seat can see the projector.
        is_hard, aid = Level.HARD in state.levels, frozenset()
    return _view(state, seat, aid, _last_events(state.history) if is_hard else state.history)


def _last_events(history: tuple[Event, ...]) -> tuple[Event, ...]:
    """Returns what has just happened.

    A skipped turn is told whole, or it would read as the player's own move.
    """
    is_skipped_turn = [event.kind for event in history[-3:]] == ["timed_out", "draw", "discard"]
    return history[-3:] if is_skipped_turn else history[-HARD_HISTORY:]


def glimpse(state_before: State, seat: int, move: Move) -> tuple[Glimpse, ...]:
    """Returns what a move shows to its maker, once.

    It is in no view, so that a reload does not show it again.
    """
    is_a_look = move.kind in ("peek", "look")
    if not is_a_look or Move(move.kind, move.args) not in legal_moves(state_before, seat):
        return ()
    spot = Spot(seat, *move.args) if move.kind == "peek" else Spot(*move.args)
    state = prepared_deal.before_peek(state_before, spot) if move.kind == "peek" else state_before
    return (Glimpse(*spot, card_at(state, spot)),)


def recall(state: State, seat: int) -> Recollection:
    return Recollection(seat, _view(state, seat, state.seen[seat], state.history), state.seen[seat])


def _view(state: State, seat: int | None, visible: Container[Card], history: tuple[Event, ...]) -> SeatView:
    is_over = state.phase is Phase.OVER
    shown = DECK if is_over else visible
    hands = [
        [SeenPlace(card is not None, counter, card if card in shown else None) for card, counter in hand]
        for hand in state.hands
    ]
    return SeatView(
        me=seat,
        same_rank=state.options.same_rank,
        phase=state.phase,
        turn=state.turn,
        seat=state.seat,
        held_up_by=held_up_by(state),
        hands=tuple(map(tuple, hands)),
        peeks_left=state.peeks_left,
        top=state.pile[0],
        deck=len(state.deck),
        drawn=state.drawn if seat == state.seat else None,
        powers=state.powers,
        caller=state.caller,
        is_last_window=is_last_window(state),
        history=history,
        totals=totals(state) if is_over else None,
        outcome=state.outcome,
        moves=() if seat is None else tuple(legal_moves(state, seat)),
        guide=state.guide and SeenGuide(guide.tip(state), state.guide.readers, guide.task(state)),
    )
