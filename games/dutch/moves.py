"""Lists which moves there are, and who may make them now.

No list depends on a card that its seat has not seen.
"""

from itertools import combinations

from ..engine.game import CLOCK, LEVELS, TIME_UP, Move, set_level
from . import guide
from .cards import Rank
from .state import WINDOW, Phase, Spot, State, filled_places, is_last_window, left_of, power_of

DRAW, DISCARD, DECLINE, CALL = Move("draw"), Move("discard"), Move("decline"), Move("call")


def peek(place: int) -> Move:
    return Move("peek", (place,))


def take(place: int) -> Move:
    """Returns the move that takes the top discard for the card in this place."""
    return Move("take", (place,))


def keep(place: int) -> Move:
    """Returns the move that keeps the drawn card for the card in this place."""
    return Move("keep", (place,))


def banish(place: int, counter: int) -> Move:
    return Move("banish", (place, counter))


def look(spot: Spot) -> Move:
    return Move("look", (*spot,))


def exchange(one: Spot, other: Spot) -> Move:
    return Move("exchange", (*min(one, other), *max(one, other)))


def legal_moves(state: State, seat: int) -> list[Move]:
    if state.phase is Phase.OVER:
        return []
    if seat == CLOCK:
        return [
            TIME_UP,
            *(set_level(each_seat, level) for each_seat in range(len(state.hands)) for level in LEVELS),
        ]
    if not 0 <= seat < len(state.hands):
        return []
    moves = _by_the_rules(state, seat)
    return guide.allowed(state, seat, moves) if state.guide else moves


def _by_the_rules(state: State, seat: int) -> list[Move]:
    if state.phase is Phase.PEEK:
        return _peeks(state, seat)
    moves = _turn(state) if seat == on_turn(state) else []
    if state.phase in WINDOW:
        moves += _banishes(state, seat) + _uses_of_power(state, seat)
    return [*moves, CALL] if may_call(state, seat) else moves


def on_turn(state: State) -> int | None:
    """Returns who may touch the deck, the pile or a drawn card now."""
    is_free = state.phase is Phase.OPEN and not state.powers
    return state.seat if is_free or state.phase in (Phase.FIRST_TURN, Phase.DRAWN) else None


def held_up_by(state: State) -> tuple[int, ...]:
    """Returns the seats without which play cannot go on."""
    if state.phase is Phase.PEEK:
        return tuple(seat for seat, left in enumerate(state.peeks_left) if left)
    if state.guide and (newcomers := guide.waited_for(state)):
        return newcomers
    if state.powers:
        return tuple(sorted({power.seat for power in state.powers}))
    return () if on_turn(state) is None else (state.seat,)


def may_call(state: State, seat: int) -> bool:  # Rule 9 (call).
    ends_own_turn = state.phase in WINDOW and left_of(state, seat) == state.seat
    return ends_own_turn and state.caller is None and not is_last_window(state)


def _peeks(state: State, seat: int) -> list[Move]:  # Rule 3 (deal).
    unseen = [number for number, place in enumerate(state.hands[seat]) if not place.counter]
    return [peek(place) for place in unseen] if state.peeks_left[seat] else []


def _turn(state: State) -> list[Move]:  # Rules 4 (turn) and 12 (no cards left).
    places = filled_places(state, state.seat)
    return [DISCARD, *map(keep, places)] if state.drawn else [DRAW, *map(take, places)]


def _banishes(state: State, seat: int) -> list[Move]:  # Rule 7 (banishing).
    return [banish(number, place.counter) for number, place in enumerate(state.hands[seat]) if place.card]


def _uses_of_power(state: State, seat: int) -> list[Move]:  # Rules 5 (queen) and 6 (jack).
    if not state.powers or not (power := power_of(state, seat)):
        return []
    spots = [Spot(owner, place) for owner in range(len(state.hands)) for place in filled_places(state, owner)]
    if power.rank is Rank.QUEEN:
        return [*map(look, spots), DECLINE]
    return [*(exchange(*pair) for pair in combinations(spots, 2)), DECLINE]
