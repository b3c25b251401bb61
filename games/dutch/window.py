"""Plays what happens between two turns.

All of it is one step, so that nobody's move makes another's stale.
"""

from ..engine.game import Outcome
from .cards import Card, Rank, matches, total
from .state import Phase, Power, Spot, State, card_at, is_last_window, lay, next_step, power_of, show, tell


def put_on_pile(state: State, seat: int, card: Card) -> State:  # Rules 5 (queen) and 6 (jack).
    earned = (Power(seat, card.rank),) if card.rank in (Rank.QUEEN, Rank.JACK) else ()
    return state._replace(pile=(card, *state.pile), powers=state.powers + earned)


def look(state: State, seat: int, spot: Spot) -> State:  # Rule 5 (queen).
    return _spend_power(tell(show(state, seat, card_at(state, spot)), "look", seat, spot), seat)


def exchange(state: State, seat: int, one: Spot, other: Spot) -> State:  # Rule 6 (jack).
    state = lay(lay(state, one, card_at(state, other)), other, card_at(state, one))
    return _spend_power(tell(state, "exchange", seat, one, other), seat)


def decline(state: State, seat: int) -> State:  # Rules 5 (queen) and 6 (jack).
    return _spend_power(tell(state, "decline", seat), seat)


def _spend_power(state: State, seat: int) -> State:
    spent = state.powers.index(power_of(state, seat))
    powers = state.powers[:spent] + state.powers[spent + 1 :]
    # The pause begins anew: there may be more to banish now, and the next player is owed a whole timer.
    return state._replace(powers=powers, phase=state.phase if powers else Phase.PAUSE)


def banish(state: State, spot: Spot) -> State:  # Rule 7 (banishing).
    card = card_at(state, spot)
    if not matches(card, state.pile[0], same_rank=state.options.same_rank):
        return _penalise(tell(lay(state, spot, card), "wrong_banish", spot.seat, spot, card=card), spot.seat)
    return put_on_pile(tell(lay(state, spot, None), "banish", spot.seat, spot, card=card), spot.seat, card)


def _penalise(state: State, seat: int) -> State:  # Rule 8 (penalty).
    if not state.deck:
        return state
    spot = Spot(seat, len(state.hands[seat]))
    state = tell(lay(state._replace(deck=state.deck[1:]), spot, state.deck[0]), "penalty", seat, spot)
    # With the deck's last card gone there is no next player to close the window, so the clock must.
    return state if state.deck or state.powers else state._replace(phase=Phase.PAUSE)


def call(state: State, seat: int) -> State:  # Rule 9 (call).
    return tell(state._replace(caller=seat), "call", seat)


def end_pause(state: State) -> State:
    if is_last_window(state) and not state.powers:
        return _show_cards(state)
    return state._replace(phase=Phase.OPEN)


def let_powers_lapse(state: State) -> State:
    for power in state.powers:
        state = decline(state, power.seat)
    return state


def totals(state: State) -> tuple[int, ...]:  # Rules 11 (lowest total) and 12 (no cards left).
    return tuple(total(place.card for place in hand) for hand in state.hands)


def _show_cards(state: State) -> State:  # Rule 11 (lowest total).
    counted = totals(state)
    winners = tuple(seat for seat, points in enumerate(counted) if points == min(counted))
    outcome = Outcome(winners, "called" if state.seat == state.caller else "empty_deck")
    return next_step(tell(state._replace(outcome=outcome), "end", None), Phase.OVER)
