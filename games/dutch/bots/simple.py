"""Holds the bots that mind only their own cards. `steady` is the yardstick, so its play must never change."""

from random import Random

from ...engine.game import Move
from .. import moves
from ..cards import Card, matches, total
from ..moves import CALL, DECLINE, DISCARD, DRAW
from ..state import Phase, Spot
from ..view import Recollection

UNKNOWN, WORTH_TAKING, STEADY_CALLS_AT = 6, 3, 7
FORGETFUL_HOLDS, FORGETFUL_CALLS_AT, FORGETFUL_ROUNDS = 2, 12, 10
RANDOM_JOINS_IN = 0.1

Hand = dict[int, Card | None]  # By place, without the gaps. None is a card that the bot does not know.


def at_random(memory: Recollection, luck: Random) -> Move | None:
    # A bot that never let a chance to banish pass would keep a window open for good.
    must_move = memory.me in memory.view.held_up_by
    return luck.choice(memory.view.moves) if must_move or luck.random() < RANDOM_JOINS_IN else None


def steady(memory: Recollection, luck: Random) -> Move | None:
    hand = _hand(memory, _learnt(memory))
    return _play(memory, hand, calls=all(hand.values()) and total(hand.values()) <= STEADY_CALLS_AT)


def forgetful(memory: Recollection, luck: Random) -> Move | None:
    hand = _hand(memory, _learnt(memory)[-FORGETFUL_HOLDS:])
    # Forgetful bots could pass low cards round for ever, each taking them for an improvement.
    has_had_enough = memory.view.turn >= FORGETFUL_ROUNDS * len(memory.view.hands)
    return _play(memory, hand, calls=has_had_enough or sum(map(_worth, hand.values())) <= FORGETFUL_CALLS_AT)


def guided(memory: Recollection, luck: Random) -> Move | None:
    """Plays as every bot does during the tips of a first game: as `steady`, within the moves on offer."""
    view = memory.view
    if (move := steady(memory, luck)) in view.moves:
        return move
    return view.moves[0] if memory.me in view.held_up_by else None


def _learnt(memory: Recollection) -> list[int]:
    """Returns the places whose card the bot has seen as its own, the latest last."""
    me, learnt = memory.me, list[int]()
    for event in memory.view.history:
        own = [place for seat, place in event.places if seat == me]
        if not own:
            continue
        if event.kind == "exchange" and len(own) == 2:
            moved = {own[0]: own[1], own[1]: own[0]}
            learnt = [moved.get(place, place) for place in learnt]
        elif event.kind in ("exchange", "banish"):
            learnt = [place for place in learnt if place not in own]
        elif event.seat == me and event.kind != "penalty":
            learnt = [place for place in learnt if place not in own] + own
    return learnt


def _hand(memory: Recollection, known: list[int]) -> Hand:
    places = enumerate(memory.view.hands[memory.me])
    return {number: place.card if number in known else None for number, place in places if place.filled}


def _worth(card: Card | None) -> int:
    return card.points if card else UNKNOWN


def _play(memory: Recollection, hand: Hand, *, calls: bool) -> Move | None:
    me, view = memory.me, memory.view
    if view.phase is Phase.PEEK:
        return view.moves[0]
    if view.drawn:
        highest = _highest_above(hand, view.drawn)
        return DISCARD if highest is None else moves.keep(highest)
    for place, card in hand.items():
        if card and matches(card, view.top, same_rank=view.same_rank) and view.phase is not Phase.FIRST_TURN:
            return moves.banish(place, view.hands[me][place].counter)
    if DECLINE in view.moves:
        looks = [moves.look(Spot(me, place)) for place, card in hand.items() if not card]
        return looks[0] if looks and looks[0] in view.moves else DECLINE
    if DRAW in view.moves:
        highest = _highest_above(hand, view.top) if view.top.points <= WORTH_TAKING else None
        return DRAW if highest is None else moves.take(highest)
    return CALL if calls and CALL in view.moves else None


def _highest_above(hand: Hand, new: Card) -> int | None:
    """Returns the place that the bot would most like to be rid of.

    Between a six and an unknown card it parts with the unknown one, which would keep it from calling.
    """
    higher = [place for place, card in hand.items() if _worth(card) > new.points]
    return max(higher, key=lambda place: (_worth(hand[place]), hand[place] is None), default=None)
