"""Begins a turn, follows up on a card that a seat gains, and ends the game."""

from collections.abc import Callable

from ..engine.game import HOST, Outcome
from . import cards
from .state import COLOURS, Back, Face, Hand, Phase, State, left_of, right_of, tell, wait


def begin_turn(state: State, seat: int) -> State:
    if state.alarm and not (state.turn == 0 and state.options.always_a_first_turn):  # Rule 24 (alarm).
        return _most(state, "alarm", lambda hand: (cards.cards_in(hand), len(cards.pieces_in(hand))))
    if cards.topmost_question(state) is None:  # Rule 12 (empty pile).
        return _most(state, "empty_pile", _pieces_then_cards)
    if state.options.rules.rounds and round_colour(state) is None:  # Rule 19 (rounds per category).
        return _most(state, "last_round", _pieces_then_cards)
    actor = HOST if state.options.rules.first_hand_up else seat
    fresh = {"faces": (), "colours": (), "was_asked": (), "traded": False, "prediction": None, "again": False}
    return wait(state, Phase.START, actor, seat=seat, turn=state.turn + 1, **fresh)


def end_turn(state: State) -> State:
    for seat in state.was_asked:  # Rule 15 (mighty mill).
        while state.hands[seat][Back.MILL]:
            state = tell(cards.put_back(state, seat, Back.MILL), "mill_lapsed", seat, back=Back.MILL)
    rules, asked_a_question = state.options.rules, bool(state.colours)
    if rules.rounds and (asked_a_question or not rules.first_hand_up):
        state = state._replace(played=state.played + 1)
    # Rules 29 (streak) and 17 (first hand up).
    stays = state.again or (rules.first_hand_up and asked_a_question)
    return begin_turn(state, state.seat if stays else left_of(state, state.seat))


def round_colour(state: State) -> Face | None:
    rules = state.options.rules
    number = state.played // (rules.rounds * (1 if rules.first_hand_up else len(state.hands)))
    return COLOURS[number] if number < len(COLOURS) else None


def take_question_card(state: State, seat: int, how: str) -> State:
    card = cards.topmost_question(state)
    if card is None:
        return carry_on(state)
    return gained(tell(cards.take(state, seat, card), how, seat, back=card.back), seat, card.back)


def gained(state: State, seat: int, piece: Back) -> State:
    if won := if_complete(state, seat):
        return won
    if not state.options.rules.two_alike and cards.trades(state, seat, only=piece):  # Rule 11 (three alike).
        return wait(state, Phase.TRADE, seat, alike=piece)
    return carry_on(state)


def carry_on(state: State) -> State:
    if state.prize:  # Rule 30 (prediction).
        return take_question_card(state._replace(prize=False), right_of(state, state.seat), "prize")
    return end_turn(state)


def trade(state: State, seat: int, give: Back, other: int, get: Back) -> State:
    state = cards.hand_over(cards.hand_over(state, other, seat, get), seat, other, give)
    state = tell(state, "traded", seat, other, get, value=give)
    if won := if_complete(state, seat, other):
        return won
    # Neither side goes through `gained`: a trade never opens another.
    return wait(state, Phase.START, seat, traded=True) if state.phase is Phase.START else carry_on(state)


def if_complete(state: State, *seats: int) -> State | None:
    """Applies rule 1 (goal) to the seats that have just got a card."""
    winners = [seat for seat in seats if all(state.hands[seat][: Back.LION])]
    return _finish(state, Outcome(tuple(sorted(winners)), "complete")) if winners else None


def _pieces_then_cards(hand: Hand) -> tuple[int, int]:
    return len(cards.pieces_in(hand)), cards.cards_in(hand)


def _most(state: State, reason: str, score: Callable[[Hand], tuple[int, int]]) -> State:
    best = max(map(score, state.hands))
    winners = tuple(seat for seat, hand in enumerate(state.hands) if score(hand) == best)
    return _finish(state, Outcome(winners, reason))


def _finish(state: State, outcome: Outcome) -> State:
    return wait(state, Phase.OVER, HOST, outcome=outcome)
