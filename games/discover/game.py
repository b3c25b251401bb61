"""Implements Discover the Netherlands, behind the `Game` protocol."""

from collections.abc import Sequence
from random import Random

from quizzes.questions.levels import Level

from ..engine.game import HOST, Move, Outcome, Wait, check_seats
from ..engine.luck import below
from . import bots, cards, moves, question_rules, rules, turns, view
from .options import OPTION_NAMES, Options, check, read_options
from .state import Phase, State, in_play, key_of, must_type

# Our guess at how long a table of learners takes over each step.
SECONDS = {Phase.FIRST: 15, Phase.START: 5, Phase.OFFER: 12, Phase.BUZZ: 20, Phase.SETTLED: 12, Phase.OVER: 0}
OTHER_STEPS, FIRST_ANSWER, LATER_ANSWER, RIGHT_MARK = 8, 20, 8, 4


class Discover:
    rules_version = 1
    bots: Sequence[str] = tuple(bots.KNOWS)
    option_names: Sequence[str] = OPTION_NAMES

    read_options = staticmethod(read_options)
    legal_moves = staticmethod(moves.legal_moves)
    play = staticmethod(rules.play)
    seen_by = staticmethod(view.seen_by)

    def start(self, options: Options, seats: int, seed: int) -> State:
        check_seats(seats)
        check(options)
        levels = options.levels or (Level.NORMAL,) * seats
        state = State(options, seed, levels, cards.new_pile(options, seed), (cards.EMPTY_HAND,) * seats)
        return state if options.first is None else turns.begin_turn(state, options.first)

    def outcome(self, state: State) -> Outcome | None:
        return state.outcome

    def waiting(self, state: State) -> Wait:
        phase, has_leader = state.phase, state.options.rules.has_leader
        seats, seconds = (state.actor,), SECONDS.get(phase, OTHER_STEPS)
        if phase is Phase.ANSWER:
            is_first = not in_play(state).tried and not state.options.rules.first_hand_up
            return Wait(state.step, state.turn, seats, FIRST_ANSWER if is_first else LATER_ANSWER)
        if phase is Phase.BUZZ:
            return Wait(state.step, state.turn, question_rules.still_to_try(state), seconds)
        if phase is Phase.MARKED and (typed := in_play(state).typed) and typed.right:
            return Wait(state.step, state.turn, (), RIGHT_MARK, by_itself=True)
        if phase is Phase.MARKED and has_leader:
            return Wait(state.step, state.turn, (HOST,), seconds)
        return Wait(state.step, state.turn, seats, seconds)

    def bot_move(self, state: State, seat: int, bot: str, luck: Random) -> Move | None:
        if state.phase is Phase.START and not cards.trades(state, seat):
            return moves.BEGIN  # There is nothing to decide, and a view costs time.
        asked = state.phase in (Phase.ANSWER, Phase.BUZZ)
        right_move = _right_move(state, seat) if asked and _knows(state, seat, bot) else None
        return bots.choose(view.seen_by(state, seat), right_move, luck)


def _knows(state: State, seat: int, bot: str) -> bool:
    """Says whether a bot knows the answer. It holds for a whole question, so a bot that buzzes has it."""
    draw = below(100, state.seed, f"seat {seat} knows", state.turn * 4 + in_play(state).colour)
    return draw < 100 * bots.KNOWS[bot]


def _right_move(state: State, seat: int) -> Move:
    offered, right = in_play(state).offered, key_of(state).right
    if offered is not None:
        return moves.YES if offered == right else moves.NO
    return moves.typed(right=True) if must_type(state, seat) else Move("choose", (right,))
