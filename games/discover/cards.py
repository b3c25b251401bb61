"""Moves cards between the pile and the hands, and lists the moves that do so."""

from ..engine.luck import shuffled
from .options import Options
from .state import PIECES, SPECIALS, Back, Card, Hand, State

EMPTY_HAND: Hand = ((),) * len(Back)
OF_EACH_SPECIAL = 2


def new_pile(options: Options, seed: int) -> tuple[Card, ...]:
    backs = PIECES * (options.cards // len(PIECES))
    if not options.rules.no_specials:
        backs += SPECIALS * OF_EACH_SPECIAL
    return shuffled([Card(number, back) for number, back in enumerate(backs)], seed)


def pieces_in(hand: Hand) -> list[Back]:
    return [piece for piece in PIECES if hand[piece]]


def cards_in(hand: Hand) -> int:
    return sum(len(hand[piece]) for piece in PIECES)


def topmost_question(state: State) -> Card | None:
    for card in state.pile:
        if card.back < Back.LION:
            return card
    return None


def take(state: State, seat: int, card: Card) -> State:
    place, stack = state.pile.index(card), state.hands[seat][card.back]
    pile = state.pile[:place] + state.pile[place + 1 :]
    return state._replace(pile=pile, hands=_with_stack(state.hands, seat, card.back, (*stack, card)))


def top_to_bottom(state: State) -> State:
    return state._replace(pile=state.pile[1:] + state.pile[:1])


def put_back(state: State, seat: int, back: Back) -> State:
    *kept, card = state.hands[seat][back]
    return state._replace(pile=(*state.pile, card), hands=_with_stack(state.hands, seat, back, tuple(kept)))


def hand_over(state: State, giver: int, receiver: int, piece: Back) -> State:
    *kept, card = state.hands[giver][piece]
    hands = _with_stack(state.hands, giver, piece, tuple(kept))
    return state._replace(hands=_with_stack(hands, receiver, piece, (*hands[receiver][piece], card)))


def loot(state: State, seat: int) -> list[tuple[int, Back]]:
    """Returns what a seat could take from the others."""
    return [
        (other, piece) for other, hand in enumerate(state.hands) if other != seat for piece in pieces_in(hand)
    ]


def trades(state: State, seat: int, only: Back | None = None) -> list[tuple[Back, int, Back]]:
    """Returns what the seat could give, to whom, and for what. Rule 11, or rule 21 in its place."""
    own, theirs = (2, 1) if state.options.rules.two_alike else (3, 2)
    return [
        (give, other, get)
        for give in (PIECES if only is None else (only,))
        if len(state.hands[seat][give]) >= own
        for other, hand in enumerate(state.hands)
        for get in PIECES
        if other != seat and get != give and len(hand[get]) >= theirs
    ]


def _with_stack(hands: tuple[Hand, ...], seat: int, back: Back, stack: tuple[Card, ...]) -> tuple[Hand, ...]:
    hand = hands[seat]
    return (*hands[:seat], (*hand[:back], stack, *hand[back + 1 :]), *hands[seat + 1 :])
