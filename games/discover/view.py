"""Describes what one seat may know.

Hidden from all are the right answers, and the pile below its top card.
"""

from typing import NamedTuple

from ..engine.game import HOST, Move, Outcome
from . import turns
from .moves import is_listening, legal_moves
from .options import Rules
from .state import Asked, Back, Event, Face, Phase, State, Typed, key_of, must_type, questioner


class SeenQuestion(NamedTuple):
    card: int
    colour: Face
    to_come: tuple[Face, ...]
    shows_text: bool
    options: tuple[int, ...]  # Those that this seat may read.
    struck: tuple[int, ...]
    tried: tuple[int, ...]
    offered: int | None
    typed: Typed | None
    is_open: bool  # Whoever answers now must type.
    right: int | None  # Once it is settled.
    taker: int | None


class SeatView(NamedTuple):
    me: int | None
    rules: Rules
    phase: Phase
    turn: int
    seat: int
    actor: int
    questioner: int
    hands: tuple[tuple[int, ...], ...]  # How many cards of each back.
    top: Back | None
    pile: int
    faces: tuple[Face, ...]
    colours: tuple[Face, ...]
    round_colour: Face | None
    question: SeenQuestion | None
    prediction: bool | None
    alarm: bool
    news: tuple[Event, ...]
    outcome: Outcome | None
    moves: tuple[Move, ...]


def seen_by(state: State, seat: int | None) -> SeatView:
    rules = state.options.rules
    return SeatView(
        me=seat,
        rules=rules,
        phase=state.phase,
        turn=state.turn,
        seat=state.seat,
        actor=state.actor,
        questioner=questioner(state),
        hands=tuple([tuple(map(len, hand)) for hand in state.hands]),
        top=state.pile[0].back if state.pile else None,
        pile=len(state.pile),
        faces=state.faces,
        colours=state.colours,
        round_colour=turns.round_colour(state) if rules.rounds else None,
        question=state.asked and _question(state, state.asked, seat),
        prediction=state.prediction,
        alarm=state.alarm,
        news=state.news,
        outcome=state.outcome,
        moves=() if seat is None else tuple(legal_moves(state, seat)),
    )


def _question(state: State, asked: Asked, seat: int | None) -> SeenQuestion:
    key = key_of(state)
    return SeenQuestion(
        card=asked.card,
        colour=asked.colour,
        to_come=asked.to_come,
        shows_text=_may_read_text(state, seat),
        options=tuple(range(key.options)) if _may_read_options(state, asked, seat) else (),
        struck=asked.struck,
        tried=asked.tried,
        offered=asked.offered,
        typed=asked.typed,
        is_open=state.phase is Phase.ANSWER and asked.offered is None and must_type(state, state.actor),
        right=key.right if asked.settled else None,
        taker=asked.taker,
    )


def _may_read_text(state: State, seat: int | None) -> bool:
    if seat is None:  # The listeners can see the projector.
        return not any(is_listening(state, each_seat) for each_seat in range(len(state.hands)))
    return not is_listening(state, seat)


def _may_read_options(state: State, asked: Asked, seat: int | None) -> bool:
    if asked.settled:
        return True
    if key_of(state).options == 1:
        return False
    if state.phase is Phase.OFFER or asked.offered is not None:  # Rule 26 (true or false).
        return state.phase is Phase.OFFER and seat == state.actor
    if seat is None or seat == HOST:  # Everyone can see these screens.
        return not any(
            must_type(state, each_seat)
            for each_seat in range(len(state.hands))
            if each_seat not in asked.tried
        )
    return not must_type(state, seat)  # Rule 28 (open questions).
