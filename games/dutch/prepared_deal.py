"""Holds the deal of a first game, in which every tip comes up.

A newcomer sees a high pair, draws a low card for one of the two and banishes the other. The next cards that
newcomers draw are queens, and then jacks. Those cards wait at the bottom of the deck until their turn, so no
penalty can take them.
"""

from collections.abc import Sequence

from ..engine.game import MAX_SEATS
from .cards import DECK, Card, Rank, Suit
from .state import HAND, PEEKS, Spot, State

LOW = 4  # At most this many points.
LOW_CARDS = tuple(Card(rank, suit) for rank in (Rank.TWO, Rank.ACE) for suit in Suit)
PAIRS = tuple(
    tuple(Card(rank, suit) for suit in suits)
    for suits in ((Suit.CLUBS, Suit.HEARTS), (Suit.DIAMONDS, Suit.SPADES))
    for rank in (Rank.KING, Rank.NINE, Rank.SEVEN, Rank.TEN)
)
POWERS = (Rank.QUEEN, Rank.JACK)


def draws(newcomers: int, seats: int) -> tuple[Card | None, ...]:
    """Returns the card for each turn until the last tip. It is `None` where any card will do."""
    # The deck of a full table is too thin for three whole rounds.
    suits = list(Suit)[: newcomers if seats < MAX_SEATS else min(newcomers, 2)]
    cards = [*LOW_CARDS[:newcomers], *(Card(rank, suit) for rank in POWERS for suit in suits)]
    turns: list[Card | None] = []
    while cards:
        turns.append(cards.pop(0) if len(turns) % seats < newcomers else None)
    return tuple(turns)


def arranged(shuffled: Sequence[Card], newcomers: int, seats: int) -> tuple[Card, ...]:
    """Returns the whole deck in the order of dealing: the hands, the open card and the rest."""
    to_draw = [card for card in draws(newcomers, seats) if card]
    taken = {*to_draw, *(card for pair in PAIRS[:newcomers] for card in pair)}
    powers = [card for card in DECK if card.rank in POWERS and card not in taken]
    rest = [card for card in shuffled if card not in taken and card not in powers]
    hands: list[Card] = []
    for pair in PAIRS[:newcomers]:
        # Low cards give a newcomer a reason to call.
        unseen = sorted(rest, key=lambda card: card.points > LOW)[: HAND - PEEKS]
        rest = [card for card in rest if card not in unseen]
        hands += [*pair, *unseen]
    return (*hands, *rest, *powers, *to_draw)


def before_peek(state: State, spot: Spot) -> State:
    """Arranges the cards just before a newcomer looks.

    Whichever two cards a newcomer picks are the pair. Nobody has seen the cards that this exchanges.
    """
    if not state.guide or spot.seat >= state.options.newcomers:
        return state
    hand, wanted = list(state.hands[spot.seat]), PAIRS[spot.seat][PEEKS - state.peeks_left[spot.seat]]
    other = [place.card for place in hand].index(wanted)
    hand[spot.place], hand[other] = hand[other], hand[spot.place]
    return state._replace(hands=(*state.hands[: spot.seat], tuple(hand), *state.hands[spot.seat + 1 :]))


def before_draw(state: State) -> State:
    """Brings the card for this turn to the top of the deck."""
    if not state.guide or not (wanted := state.guide.draws[state.turn]):
        return state
    return state._replace(deck=(wanted, *(card for card in state.deck if card != wanted)))
