"""Implements Dutch, behind the `Game` protocol."""

from collections.abc import Callable, Sequence
from random import Random

from ..engine.game import Move, Outcome, Wait, check_seats
from . import guide, moves, rules, turns, view
from .bots import sharp, simple
from .options import OPTION_NAMES, Options, check, read_options
from .state import WINDOW, Phase, State, is_last_window

BOTS: dict[str, Callable[[view.Recollection, Random], Move | None]] = {
    "random": simple.at_random,
    "forgetful": simple.forgetful,
    "steady": simple.steady,
    "sharp": sharp.sharp,
}

# Our guess at how long a table of learners takes over each step.
SECONDS = {Phase.PEEK: 9, Phase.FIRST_TURN: 9, Phase.DRAWN: 6, Phase.PAUSE: 6, Phase.OPEN: 6, Phase.OVER: 0}
LAST_WINDOW_EXTRA = 3


class Dutch:
    rules_version = 1
    bots: Sequence[str] = tuple(BOTS)
    option_names: Sequence[str] = OPTION_NAMES

    read_options = staticmethod(read_options)
    legal_moves = staticmethod(moves.legal_moves)
    play = staticmethod(rules.play)
    seen_by = staticmethod(view.seen_by)

    def start(self, options: Options, seats: int, seed: int) -> State:
        check_seats(seats)
        check(options, seats)
        return turns.deal(options, seats, seed)

    def outcome(self, state: State) -> Outcome | None:
        return state.outcome

    def waiting(self, state: State) -> Wait:
        if state.guide and guide.waited_for(state):
            return Wait(state.step, state.turn, moves.held_up_by(state), SECONDS[state.phase], timed=False)
        seats = _may_act_in_window(state) if state.phase in WINDOW else moves.held_up_by(state)
        if state.phase is Phase.PAUSE:
            seconds = state.options.pause + (LAST_WINDOW_EXTRA if is_last_window(state) else 0)
            return Wait(state.step, state.turn, seats, seconds, by_itself=True)
        return Wait(state.step, state.turn, seats, SECONDS[state.phase], timed=state.guide is None)

    def bot_move(self, state: State, seat: int, bot: str, luck: Random) -> Move | None:
        recollection = view.recall(state, seat)
        choose = simple.guided if state.guide else BOTS[bot]
        return choose(recollection, luck) if recollection.view.moves else None


def _may_act_in_window(state: State) -> tuple[int, ...]:
    needed = moves.held_up_by(state)
    return tuple(
        seat
        for seat, hand in enumerate(state.hands)
        if seat in needed or any(place.card for place in hand) or moves.may_call(state, seat)
    )
