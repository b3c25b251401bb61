"""Leads each move to its rule."""

from ..engine.game import CLOCK, LEVELS, TIME_UP, IllegalMove, Move
from . import guide, turns, window
from .moves import legal_moves
from .state import Phase, Spot, State


def play(state: State, seat: int, move: Move) -> State:
    return guide.with_due_tip(_apply(state, seat, move))


def _apply(state: State, seat: int, move: Move) -> State:
    if seat == CLOCK and move.kind == TIME_UP.kind and not move.args and state.phase is not Phase.OVER:
        return _time_up(state)
    if Move(move.kind, move.args) not in legal_moves(state, seat):
        raise IllegalMove(f"{move.kind} {move.args} is not open to seat {seat} in {state.phase.name}")
    match move.kind, move.args:
        case "peek", (place,):
            return turns.peek(state, Spot(seat, place))
        case "take", (place,):
            return turns.take(state, Spot(seat, place))
        case "draw", _:
            return turns.draw(state)
        case "keep", (place,):
            return turns.keep(state, Spot(seat, place))
        case "discard", _:
            return turns.discard(state)
        case "banish", (place, _counter):
            return window.banish(state, Spot(seat, place))
        case "look", (owner, place):
            return window.look(state, seat, Spot(owner, place))
        case "exchange", (owner, place, other_owner, other_place):
            return window.exchange(state, seat, Spot(owner, place), Spot(other_owner, other_place))
        case "decline", _:
            return window.decline(state, seat)
        case "call", _:
            return window.call(guide.excuse(state) if state.guide else state, seat)
        case "play_on", _:
            return guide.excuse(state)
        case "understood", for_all:
            return guide.understood(state, guide.waited_for(state) if for_all else (seat,))
        case "level", (whose, level):
            return state._replace(levels=(*state.levels[:whose], LEVELS[level], *state.levels[whose + 1 :]))
    raise AssertionError(f"{move.kind} is legal, and has no rule")


def _time_up(state: State) -> State:
    if guide.tip(state):
        return guide.understood(state, guide.waited_for(state))
    if guide.task(state):
        return window.let_powers_lapse(guide.excuse(state))
    if state.phase is Phase.PEEK:
        return turns.end_peeking(state)
    if state.phase is Phase.PAUSE:
        return window.end_pause(state)
    return window.let_powers_lapse(state) if state.powers else turns.skip(state)
