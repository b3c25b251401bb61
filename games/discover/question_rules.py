"""Plays a question, from the moment that its colour is known until its card has moved."""

from quizzes.questions.levels import Level

from ..engine.game import HOST
from ..engine.luck import below
from . import cards, turns
from .state import (
    Asked,
    Back,
    Face,
    Phase,
    State,
    Typed,
    in_play,
    key_of,
    left_of,
    questioner,
    right_of,
    tell,
    wait,
)


def announce(state: State, colours: tuple[Face, ...]) -> State:
    if state.options.rules.prediction:  # Rule 30 (prediction).
        return wait(state, Phase.PREDICT, right_of(state, state.seat), colours=colours)
    return ask(state, colours)


def predict(state: State, will_know: bool | None) -> State:
    if will_know is not None:
        state = tell(
            state._replace(prediction=will_know), "predicted", state.actor, state.seat, value=will_know
        )
    return ask(state, state.colours)


def ask(state: State, colours: tuple[Face, ...]) -> State:
    asked = Asked(state.pile[0].number, colours[0], to_come=colours[1:])
    colours = state.colours or colours
    if state.options.rules.first_hand_up:  # Rule 17 (first hand up).
        return wait(state, Phase.BUZZ, HOST, asked=asked, colours=colours)
    # Rule 26 (true or false).
    easy = state.levels[state.seat] is Level.EASY and key_of(state._replace(asked=asked)).can_be_offered
    phase, actor = (Phase.OFFER, questioner(state)) if easy else (Phase.ANSWER, state.seat)
    return wait(state, phase, actor, asked=asked, colours=colours, was_asked=(state.seat,))


def offer(state: State, option: int | None) -> State:
    """Offers one option for yes or no. With no option, the app offers: the right one half of the time."""
    if option is None:
        key = key_of(state)
        wrong = [option for option in range(key.options) if option != key.right]
        draw = below(2 * len(wrong), state.seed, "offer", state.step)
        option = wrong[draw] if draw < len(wrong) else key.right
    return wait(state, Phase.ANSWER, state.seat, asked=in_play(state)._replace(offered=option))


def buzz(state: State, seat: int) -> State:
    return wait(tell(state, "buzzed", seat), Phase.ANSWER, seat, was_asked=(*state.was_asked, seat))


def stay_out(state: State, seat: int) -> State:
    asked = in_play(state)
    state = state._replace(asked=asked._replace(tried=(*asked.tried, seat)))
    # While anyone may still buzz, the step stays the same, so that their buzz is not stale.
    return state if still_to_try(state) else nobody_knows(state)


def still_to_try(state: State) -> tuple[int, ...]:
    return tuple(seat for seat in range(len(state.hands)) if seat not in in_play(state).tried)


def choose(state: State, option: int) -> State:
    if option == key_of(state).right:
        return right(state)
    return wrong(tell(state, "chose_wrongly", state.actor, value=option), strike=option)


def judge(state: State, agrees: bool) -> State:
    if agrees == (in_play(state).offered == key_of(state).right):
        return right(state)
    return wrong(tell(state, "wrong", state.actor))


def dont_know(state: State, how: str = "did_not_know") -> State:
    return wrong(tell(state, how, state.actor))


def mark(state: State, typed: Typed) -> State:
    return wait(state, Phase.MARKED, state.actor, asked=in_play(state)._replace(typed=typed))


def overrule(state: State, is_right: bool) -> State:  # Rule 28 (open questions).
    typed = in_play(state).typed
    assert typed is not None
    return mark(tell(state, "overruled", state.actor, value=is_right), typed._replace(right=is_right))


def mark_stands(state: State) -> State:
    typed = in_play(state).typed
    assert typed is not None
    if typed.right:
        return right(state)
    spells_a_wrong_option = typed.option not in (-1, key_of(state).right)
    return wrong(tell(state, "wrong", state.actor), strike=typed.option if spells_a_wrong_option else None)


def play_mill(state: State) -> State:  # Rule 15 (mighty mill).
    seat = state.actor
    return _settle(
        tell(cards.put_back(state, seat, Back.MILL), "played_mill", seat, back=Back.MILL), seat, known=None
    )


def right(state: State) -> State:  # Rule 5 (right answer).
    return _settle(tell(state, "right", state.actor), state.actor, known=state.actor == state.seat)


def wrong(state: State, strike: int | None = None) -> State:
    asked, seat = in_play(state), state.actor
    struck = asked.struck if strike is None or strike in asked.struck else (*asked.struck, strike)
    state = state._replace(asked=asked._replace(tried=(*asked.tried, seat), struck=struck, typed=None))
    if state.options.rules.first_hand_up:  # Rule 17 (first hand up).
        return wait(state, Phase.HAND_IN, seat) if cards.pieces_in(state.hands[seat]) else _next_buzz(state)
    if asked.to_come:  # Rules 10 (yellow) and 27 (extra easy).
        return _settle(state, None)
    if asked.offered is not None:  # Rule 26 (true or false).
        return _settle(state, None if state.options.rules.has_leader else questioner(state))
    if left_of(state, seat) == state.seat:
        return nobody_knows(state)
    return wait(state, Phase.ANSWER, left_of(state, seat))  # Rule 6 (wrong answer).


def hand_in(state: State, piece: Back) -> State:
    return _next_buzz(tell(cards.put_back(state, state.actor, piece), "handed_in", state.actor, back=piece))


def _next_buzz(state: State) -> State:
    return wait(state, Phase.BUZZ, HOST) if still_to_try(state) else nobody_knows(state)


def nobody_knows(state: State) -> State:
    return _settle(state, None)


def _settle(state: State, taker: int | None, known: bool | None = False) -> State:  # Rule 8 (explanation).
    asked = in_play(state)._replace(settled=True, taker=taker, known=known)
    return wait(state, Phase.SETTLED, HOST, asked=asked)


def go_on(state: State) -> State:
    asked, rules = in_play(state), state.options.rules
    if asked.taker is None and asked.to_come:
        return ask(state, asked.to_come)
    if rules.prediction or rules.streak:
        came_true = state.prediction is not None and state.prediction == asked.known
        state = state._replace(prize=came_true, again=rules.streak and bool(asked.known))
    if asked.taker is None:  # Rule 7 (nobody knows).
        return turns.carry_on(tell(cards.top_to_bottom(state), "to_the_bottom", back=state.pile[0].back))
    return turns.take_question_card(state, asked.taker, "took")
