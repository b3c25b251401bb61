"""Holds the bots.

They play alike, from their seat's view, and differ in how often they are told the answer.
"""

from random import Random

from ..engine.game import Move
from .moves import AT_RANDOM, BEGIN, BUZZ, DECLINE, DONT_KNOW, GO_ON, PLAY_MILL, STAY_OUT
from .state import PIECES, Face, Phase
from .view import SeatView

KNOWS = {"beginner": 0.25, "average": 0.5, "expert": 0.8}
WIN = 100


def choose(view: SeatView, right_move: Move | None, luck: Random) -> Move:
    """Chooses a bot's move. `right_move` is the answer that this bot happens to know, if it does."""
    match view.phase:
        case Phase.ANSWER:
            return _answer(view, right_move, luck)
        case Phase.BUZZ:
            return BUZZ if right_move else STAY_OUT  # A wrong guess costs a card.
        case Phase.START | Phase.TRADE:
            no_trade = BEGIN if view.phase is Phase.START else DECLINE
            return max([no_trade, *view.moves], key=lambda move: _worth(view, move))
        case Phase.STEAL | Phase.GIVE | Phase.HAND_IN:
            return max(luck.sample(view.moves, len(view.moves)), key=lambda move: _worth(view, move))
        case Phase.PICK_FACE:
            return max(view.moves, key=lambda move: _worth_of_face(view, Face(move.args[0])))
        case Phase.OFFER:
            return AT_RANDOM
        case Phase.MARKED:
            return GO_ON
    return luck.choice([move for move in view.moves if move.kind in ("colours", "predict")])


def _answer(view: SeatView, right_move: Move | None, luck: Random) -> Move:
    # The Mill lapses after this turn, so it is kept only for the extra turn that a right answer earns.
    if PLAY_MILL in view.moves and not (right_move and view.rules.streak):
        return PLAY_MILL
    guesses = [move for move in view.moves if move.kind in ("choose", "judge")]
    return right_move or (luck.choice(guesses) if guesses else DONT_KNOW)


def _worth_of_face(view: SeatView, face: Face) -> int:
    if face is Face.YELLOW:
        return 2
    if face is Face.WHITE:
        return 3 if view.rules.stealing_white else 0
    return 1


def _worth(view: SeatView, move: Move) -> float:
    """Returns how the table stands for this bot after the move: its own pieces count most, then
    its rivals'.
    """
    me = view.actor
    hands = [list(hand[: len(PIECES)]) for hand in view.hands]

    def hand_over(giver: int, receiver: int | None, piece: int) -> None:
        hands[giver][piece] -= 1
        if receiver is not None:
            hands[receiver][piece] += 1

    match move.kind, move.args:
        case "trade", (give, other, get):
            hand_over(me, other, give)
            hand_over(other, me, get)
        case "steal", (other, piece):
            hand_over(other, me, piece)
        case "give", (piece,):
            hand_over(me, (me + 1) % len(hands), piece)
        case "hand_in", (piece,):
            hand_over(me, None, piece)
    pieces = [sum(map(bool, hand)) for hand in hands]
    own = pieces.pop(me)
    if own == len(PIECES):
        return 2 * WIN - WIN * (len(PIECES) in pieces)
    return 10 * own - sum(WIN if rival == len(PIECES) else rival**2 for rival in pieces)
