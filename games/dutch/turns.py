"""Holds the deal, and a turn."""

from quizzes.questions.levels import Level

from ..engine.luck import below, shuffled
from . import prepared_deal, window
from .cards import DECK, Card
from .options import Options
from .state import HAND, PEEKS, Guide, Phase, Place, Spot, State, card_at, lay, left_of, next_step, show, tell


def deal(options: Options, seats: int, seed: int) -> State:  # Rules 1 (deck) and 3 (deal).
    cards, dealt = shuffled(DECK, seed), seats * HAND
    guide = None
    if newcomers := options.newcomers:
        cards = prepared_deal.arranged(cards, newcomers, seats)
        guide = Guide(prepared_deal.draws(newcomers, seats), readers=tuple(range(newcomers)))
    state = State(
        options,
        levels=options.levels or (Level.NORMAL,) * seats,
        deck=cards[dealt + 1 :],
        pile=(cards[dealt],),
        hands=tuple(tuple(map(Place, cards[start : start + HAND])) for start in range(0, dealt, HAND)),
        seen=(frozenset(),) * seats,
        peeks_left=(PEEKS,) * seats,
        seat=below(seats, seed, "first") if options.first is None else options.first,
        guide=guide,
    )
    return tell(state, "deal", None, card=state.pile[0])


def peek(state: State, spot: Spot) -> State:  # Rule 3 (deal).
    state = prepared_deal.before_peek(state, spot)
    card = card_at(state, spot)
    state = tell(show(lay(state, spot, card), spot.seat, card), "peek", spot.seat, spot)
    peeks_left = tuple(left - (seat == spot.seat) for seat, left in enumerate(state.peeks_left))
    return state._replace(peeks_left=peeks_left) if any(peeks_left) else end_peeking(state)


def end_peeking(state: State) -> State:
    return next_step(state._replace(peeks_left=(0,) * len(state.hands)), Phase.FIRST_TURN)


def take(state: State, spot: Spot) -> State:  # Rule 4 (turn).
    taken, old = state.pile[0], card_at(state, spot)
    state = lay(state._replace(pile=state.pile[1:], turn=state.turn + 1), spot, taken)
    return _end_turn(tell(state, "take", spot.seat, spot, card=old, taken=taken), old)


def draw(state: State) -> State:  # Rule 4 (turn).
    state = prepared_deal.before_draw(state)
    card = state.deck[0]
    state = show(state._replace(deck=state.deck[1:], drawn=card, turn=state.turn + 1), state.seat, card)
    return next_step(tell(state, "draw", state.seat), Phase.DRAWN)


def keep(state: State, spot: Spot) -> State:  # Rule 4 (turn).
    old = card_at(state, spot)
    return _end_turn(tell(lay(state, spot, state.drawn), "keep", spot.seat, spot, card=old), old)


def discard(state: State) -> State:  # Rule 4 (turn).
    assert state.drawn is not None
    return _end_turn(tell(state, "discard", state.seat, card=state.drawn), state.drawn)


def skip(state: State) -> State:
    """Skips a turn. It leaves the hand alone, and uses up a card so that a deserted game still ends."""
    state = tell(state, "timed_out", state.seat)
    return discard(state if state.drawn else draw(state))._replace(powers=())


def _end_turn(state: State, discarded: Card) -> State:
    state = window.put_on_pile(state, state.seat, discarded)
    return next_step(state._replace(drawn=None, seat=left_of(state, state.seat)), Phase.PAUSE)
