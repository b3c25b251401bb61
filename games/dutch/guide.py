"""Decides when each tip of a first game is due, and which moves are open until the last one is over.

A tip stops the game until every newcomer has read it. Whoever is on turn then makes the move that it is
about, since no other is on offer.
"""

from ..engine.game import Move
from .cards import Rank, matches
from .state import WINDOW, Guide, Phase, State, Tip, next_step, power_of

UNDERSTOOD, ALL_UNDERSTOOD, PLAY_ON = Move("understood"), Move("understood", (1,)), Move("play_on")
POWER_LESSONS = {Rank.QUEEN: Tip.QUEEN, Rank.JACK: Tip.JACK}


def tip(state: State) -> Tip | None:
    """Returns the tip that someone has still to read."""
    return state.guide.tip if state.guide and state.guide.readers else None


def task(state: State) -> Tip | None:
    """Returns what the player whose turn has just ended must do before the game goes on."""
    guide = state.guide
    if not guide or state.phase not in WINDOW or guide.readers:
        return None
    if guide.tip is Tip.CALL:
        return Tip.CALL
    subject = None if guide.excused == state.turn else _subject(guide, state.turn)
    if subject is Tip.SWAP:
        return Tip.BANISH if _known_matches(state) else None
    return subject if power_of(state, _last_player(state)) else None


def waited_for(state: State) -> tuple[int, ...]:
    """Returns the seats for which a tip or a task has stopped the game."""
    if state.guide and state.guide.readers:
        return state.guide.readers
    return (_last_player(state),) if task(state) else ()


def allowed(state: State, seat: int, moves: list[Move]) -> list[Move]:
    """Returns the moves that the guide leaves open, out of those that the rules allow."""
    guide = state.guide
    assert guide is not None
    if seat in guide.readers:
        return [UNDERSTOOD, ALL_UNDERSTOOD] if state.options.one_device else [UNDERSTOOD]
    if state.phase is Phase.PEEK:
        return moves
    if waited_for(state):
        return _for_task(state, moves) if seat in waited_for(state) else []
    if state.phase is Phase.DRAWN:
        return _for_drawn_card(state, guide, moves) or moves
    # A wrong banish costs the deck a card, and the deck must outlast the tips.
    has_spare_card = len(state.deck) > len(guide.draws) - state.turn + 1
    withheld = ("take", "call") if has_spare_card else ("take", "call", "banish")
    return [move for move in moves if move.kind not in withheld]


def _for_drawn_card(state: State, guide: Guide, moves: list[Move]) -> list[Move]:
    subject = _subject(guide, state.turn)
    if subject is Tip.SWAP:
        hand, seen = state.hands[state.seat], state.seen[state.seat]
        return [move for move in moves if move.kind == "keep" and hand[move.args[0]].card in seen]
    return [move for move in moves if move.kind == "discard"] if subject else moves


def _for_task(state: State, moves: list[Move]) -> list[Move]:
    if task(state) is Tip.CALL:
        return [*(move for move in moves if move.kind == "call"), PLAY_ON]
    if task(state) is Tip.BANISH:
        return [move for move in moves if move.kind == "banish" and move.args[0] in _known_matches(state)]
    uses = [move for move in moves if move.kind in ("look", "exchange")]
    return uses or [move for move in moves if move.kind == "decline"]


def understood(state: State, seats: tuple[int, ...]) -> State:
    assert state.guide is not None
    readers = tuple(seat for seat in state.guide.readers if seat not in seats)
    state = state._replace(guide=state.guide._replace(readers=readers))
    # The opening stays one step, so that the last reader makes nobody's look stale.
    return state if readers or state.phase is Phase.PEEK else next_step(state, state.phase)


def excuse(state: State) -> State:
    """Lets the task go undone. After the last one the game is an ordinary game."""
    assert state.guide is not None
    is_last = state.guide.tip is Tip.CALL
    return state._replace(guide=None if is_last else state.guide._replace(excused=state.turn))


def with_due_tip(state: State) -> State:
    """Begins the next tip if its moment has come. One that a skipped turn went past comes late."""
    guide = state.guide
    if not guide or guide.readers or guide.tip is Tip.CALL:
        return state
    following = Tip(guide.tip + 1)
    if not _is_due(state, guide, following):
        return state
    guide = guide._replace(tip=following, readers=tuple(range(state.options.newcomers)))
    return next_step(state._replace(guide=guide), state.phase)


def _is_due(state: State, guide: Guide, following: Tip) -> bool:
    if following is Tip.SWAP:
        return state.turn > 0
    if state.phase not in WINDOW:
        return False
    if following is Tip.CALL:
        return state.turn == len(guide.draws) and not state.powers
    return following in (Tip.BANISH, _subject(guide, state.turn))


def _subject(guide: Guide, turn: int) -> Tip | None:
    """Returns what the card that was prepared for this turn is to teach."""
    card = guide.draws[turn - 1]
    return POWER_LESSONS.get(card.rank, Tip.SWAP) if card else None


def _last_player(state: State) -> int:
    return (state.seat - 1) % len(state.hands)


def _known_matches(state: State) -> list[int]:
    seat, same_rank = _last_player(state), state.options.same_rank
    return [
        number
        for number, (card, _counter) in enumerate(state.hands[seat])
        if card and card in state.seen[seat] and matches(card, state.pile[0], same_rank=same_rank)
    ]
