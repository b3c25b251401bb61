"""Games of Dutch laid out card by card. "7h" is the seven of hearts, and "T" is a ten."""

from games.dutch import moves
from games.dutch.cards import DECK, Card, Rank, Suit
from games.dutch.game import Dutch
from games.dutch.options import Options
from games.dutch.state import Phase, Place
from games.engine.game import CLOCK, TIME_UP

GAME = Dutch()


def card(name):
    return Card(Rank("A23456789TJQK".index(name[0]) + 1), Suit("cdhs".index(name[1])))


def cards(names):
    return [card(name) for name in names.split()]


def dealt(*hands, top="9s", deck="", only=False, **options):
    """`deck` is the top of the deck or, with `only`, all of it."""
    state = GAME.start(Options(**options), len(hands), 0)
    named = cards(" ".join([*hands, top, deck]))
    assert len(set(named)) == len(named)
    return state._replace(
        hands=tuple(tuple(map(Place, cards(hand))) for hand in hands),
        deck=(*cards(deck), *(card for card in DECK if card not in named and not only)),
        pile=(card(top),),
        seen=(frozenset([card(top)]),) * len(hands),
        history=(state.history[0]._replace(card=card(top)),),
    )


def begun(*hands, **details):
    """Every seat has looked at its first two cards."""
    state = dealt(*hands, **details)
    for seat in range(len(hands)):
        state = play(state, seat, moves.peek(0), moves.peek(1))
    return state


def play(state, seat, *some_moves):
    for move in some_moves:
        state = GAME.play(state, seat, move)
    return state


def time_up(state):
    return GAME.play(state, CLOCK, TIME_UP)


def unlocked(state):
    return time_up(state) if state.phase is Phase.PAUSE else state


def turn(state, move=moves.DISCARD):
    """The next player draws, and then makes this move."""
    return play(unlocked(state), state.seat, moves.DRAW, move)


def aimed(state, seat, place):
    return moves.banish(place, state.hands[seat][place].counter)


def banish(state, seat, *places):
    for place in places:
        state = GAME.play(state, seat, aimed(state, seat, place))
    return state


def hand(state, seat):
    return [place.card for place in state.hands[seat]]


def kinds(state, seat):
    return {move.kind for move in GAME.legal_moves(state, seat)}
