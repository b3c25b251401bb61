"""Leads each move to its rule."""

from ..engine.game import CLOCK, LEVELS, TIME_UP, IllegalMove, Move
from ..engine.luck import below
from . import cards, question_rules, turn_start, turns
from .moves import legal_moves
from .state import Back, Face, Phase, State, Typed, in_play, tell


def play(state: State, seat: int, move: Move) -> State:
    if seat == CLOCK and move == TIME_UP and state.phase is not Phase.OVER:
        return _time_up(state)
    if (Move(move.kind, move.args) if move.text else move) not in legal_moves(state, seat):
        raise IllegalMove(f"{move.kind} {move.args} is not open to seat {seat} in {state.phase.name}")
    match move.kind, move.args:
        case "begin", _:
            return turn_start.begin(state)
        case "choose", (option,):
            return question_rules.choose(state, option)
        case "go_on", _:
            return (
                question_rules.mark_stands(state)
                if state.phase is Phase.MARKED
                else question_rules.go_on(state)
            )
        case "first", (first,):
            return _first(state, first)
        case "at_random", _:
            return _time_up(state)
        case "face", (face,):
            return turn_start.follow(state, Face(face))
        case "colours", colours:
            return question_rules.announce(state, tuple(map(Face, colours)))
        case "predict", (will_know,):
            return question_rules.predict(state, bool(will_know))
        case "offer", (option,):
            return question_rules.offer(state, option)
        case "buzz", _:
            return question_rules.buzz(state, seat)
        case "stay_out", _:
            return question_rules.stay_out(state, seat)
        case "nobody_knows", _:
            return question_rules.nobody_knows(state)
        case "judge", (agrees,):
            return question_rules.judge(state, bool(agrees))
        case "typed", (is_right, option):
            return question_rules.mark(state, Typed(move.text, bool(is_right), option))
        case "overrule", (is_right,):
            return question_rules.overrule(state, bool(is_right))
        case "dont_know", _:
            return question_rules.dont_know(state)
        case "mill", _:
            return question_rules.play_mill(state)
        case "hand_in", (piece,):
            return question_rules.hand_in(state, Back(piece))
        case "trade", (give, other, get):
            return turns.trade(state, seat, Back(give), other, Back(get))
        case "decline", _:
            return turns.carry_on(state)
        case "steal", (other, piece):
            return turn_start.steal(state, other, Back(piece))
        case "give", (piece,):
            return turn_start.give(state, Back(piece))
        case "show_text", _:
            asked = in_play(state)
            return state._replace(asked=asked._replace(reading=(*asked.reading, seat)))
        case "alarm", _:
            return state._replace(alarm=True)
        case "level", (whose, level):
            return state._replace(levels=(*state.levels[:whose], LEVELS[level], *state.levels[whose + 1 :]))
    raise AssertionError(f"{move.kind} is legal, and has no rule")


def _first(state: State, seat: int) -> State:  # Rule 2 (start).
    return turns.begin_turn(tell(state, "begins", seat), seat)


def _time_up(state: State) -> State:
    """Ends a wait in which nobody acted.

    The app makes a choice that only serves the game, and a seat's own chance passes.
    """
    match state.phase:
        case Phase.SETTLED:
            return question_rules.go_on(state)
        case Phase.MARKED:
            return question_rules.mark_stands(state)
        case Phase.FIRST:
            return _first(state, below(len(state.hands), state.seed, "first"))
        case Phase.START if state.options.rules.first_hand_up:
            return turn_start.begin(state)
        case Phase.START:
            return turns.end_turn(tell(state, "skipped", state.seat))
        case Phase.PICK_FACE:
            return turn_start.follow(state, state.faces[0])
        case Phase.PICK_COLOURS:
            choices = turn_start.colour_choices(state)
            return question_rules.announce(
                state, choices[below(len(choices), state.seed, "colours", state.step)]
            )
        case Phase.PREDICT:
            return question_rules.predict(state, None)
        case Phase.OFFER:
            return question_rules.offer(state, None)
        case Phase.BUZZ:
            return question_rules.nobody_knows(state)
        case Phase.ANSWER:
            return question_rules.dont_know(state, "gave_no_answer")
        case Phase.TRADE:
            return turns.carry_on(state)
        case Phase.STEAL:
            return turn_start.steal_nothing(state)
    hand = state.hands[state.actor]
    spare = max(cards.pieces_in(hand), key=lambda piece: len(hand[piece]))
    return (
        turn_start.give(state, spare) if state.phase is Phase.GIVE else question_rules.hand_in(state, spare)
    )
