"""Plays the first half of a turn: a special card, or the die and what its face asks for."""

from itertools import permutations

from ..engine.luck import below
from . import cards, question_rules, turns
from .state import COLOURS, FACES, Back, Face, Phase, State, left_of, questioner, tell, wait


def begin(state: State) -> State:
    state = state._replace(asked=None)
    rules, back = state.options.rules, state.pile[0].back
    if back >= Back.LION:
        return _special(state, back)
    if rules.extra_easy:  # Rule 27 (extra easy).
        return question_rules.announce(state, COLOURS)
    if rules.rounds:  # Rule 19 (rounds per category).
        colour = turns.round_colour(state)
        assert colour is not None
        return question_rules.announce(state, (colour,))
    first = FACES[below(6, state.seed, "roll", state.step)]
    if not rules.roll_twice:
        return follow(state, first)
    second = FACES[below(6, state.seed, "second roll", state.step)]  # Rule 25 (roll twice).
    return wait(state, Phase.PICK_FACE, state.seat, faces=(first, second))


def follow(state: State, face: Face) -> State:
    state, rules = tell(state._replace(faces=(face,)), "rolled", state.actor, value=face), state.options.rules
    if face < Face.WHITE:  # Rule 4 (turn).
        return question_rules.announce(state, (face,))
    if face is Face.YELLOW and rules.free_yellow:  # Rule 22 (free yellow).
        return turns.take_question_card(state, state.seat, "free_card")
    # Rule 23 (stealing white).
    if face is Face.WHITE and rules.stealing_white and cards.loot(state, state.seat):
        return wait(state, Phase.STEAL, state.seat)
    own_pick = face is Face.YELLOW and rules.answerer_picks_on_yellow
    # Rules 9 (white) and 10 (yellow).
    return wait(state, Phase.PICK_COLOURS, state.seat if own_pick else questioner(state))


def colour_choices(state: State) -> list[tuple[Face, ...]]:
    return list(permutations(COLOURS, 2 if state.faces[0] is Face.YELLOW else 1))


def _special(state: State, back: Back) -> State:
    seat = state.seat
    state = tell(state, "special", seat, back=back)
    if back is Back.LION:  # Rule 13 (lucky lion). It stays on top until its seat has chosen.
        if cards.loot(state, seat):
            return wait(state, Phase.STEAL, seat)
        return turns.end_turn(tell(cards.top_to_bottom(state), "nothing_to_take", seat))
    state = cards.take(state, seat, state.pile[0])
    if back is Back.MILL:  # Rule 15 (mighty mill).
        return turns.end_turn(state)
    if cards.pieces_in(state.hands[seat]):  # Rule 14 (beloved bike).
        return wait(state, Phase.GIVE, seat)
    return turns.end_turn(tell(state, "nothing_to_give", seat))


def steal(state: State, other: int, piece: Back) -> State:
    state = cards.hand_over(_without_the_lion(state), other, state.seat, piece)
    return turns.gained(tell(state, "stole", state.seat, other, piece), state.seat, piece)


def steal_nothing(state: State) -> State:
    return turns.end_turn(tell(_without_the_lion(state), "skipped", state.seat))


def _without_the_lion(state: State) -> State:
    return cards.top_to_bottom(state) if state.pile[0].back is Back.LION else state


def give(state: State, piece: Back) -> State:
    receiver = left_of(state, state.seat)
    state = cards.hand_over(state, state.seat, receiver, piece)
    return turns.gained(tell(state, "gave", state.seat, receiver, piece), receiver, piece)
