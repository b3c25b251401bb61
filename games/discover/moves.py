"""Lists which moves there are, and who may make them now. No list here depends on a right answer."""

from collections.abc import Callable

from ..engine.game import ALARM, CLOCK, HOST, LEVELS, TIME_UP, Move, set_level
from . import cards, turn_start
from .state import Back, Phase, State, in_play, key_of, must_type

BEGIN = Move("begin")  # Roll the die or, where there is nothing to roll for, turn up the card.
AT_RANDOM = Move("at_random")  # Let the app pick who begins, or which option is offered.
BUZZ, STAY_OUT, NOBODY_KNOWS = Move("buzz"), Move("stay_out"), Move("nobody_knows")
YES, NO = Move("judge", (1,)), Move("judge", (0,))
DONT_KNOW, PLAY_MILL = Move("dont_know"), Move("mill")
SHOW_TEXT, GO_ON, DECLINE = Move("show_text"), Move("go_on"), Move("decline")


def typed(*, right: bool, option: int = -1, text: str = "") -> Move:
    """Returns the move for a typed answer.

    The table marks the text and logs the mark, so that a better marker changes no stored game.
    """
    return Move("typed", (int(right), option), text)


def legal_moves(state: State, seat: int) -> list[Move]:
    if state.phase is Phase.OVER or not CLOCK <= seat < len(state.hands):
        return []
    if seat == CLOCK:
        levels = [set_level(each_seat, level) for each_seat in range(len(state.hands)) for level in LEVELS]
        return [TIME_UP, *([] if state.alarm else [ALARM]), *levels]
    if state.phase in FOR_SEVERAL:
        moves = FOR_SEVERAL[state.phase](state, seat)
    else:
        moves = FOR_THE_ACTOR[state.phase](state) if seat == state.actor else []
    return [*moves, SHOW_TEXT] if state.options.rules.listening and is_listening(state, seat) else moves


def is_listening(state: State, seat: int) -> bool:
    asked, rules = state.asked, state.options.rules
    if not rules.listening or asked is None or asked.settled or seat < 0 or seat in asked.reading:
        return False
    return seat not in asked.tried and (rules.first_hand_up or seat == state.seat)


def _trades(state: State, only: Back | None = None) -> list[Move]:
    return [Move("trade", trade) for trade in cards.trades(state, state.actor, only)]


def _start(state: State) -> list[Move]:
    return [BEGIN] if state.traded or state.actor == HOST else [BEGIN, *_trades(state)]


def _answer(state: State) -> list[Move]:
    asked, seat = in_play(state), state.actor
    if asked.offered is not None:
        moves = [YES, NO]
    elif must_type(state, seat):
        moves = [
            typed(right=True),
            *(typed(right=False, option=option) for option in range(-1, key_of(state).options)),
        ]
    else:
        moves = [
            Move("choose", (option,)) for option in range(key_of(state).options) if option not in asked.struck
        ]
    has_mill = seat in state.was_asked and state.hands[seat][Back.MILL]
    return [*moves, DONT_KNOW, PLAY_MILL] if has_mill else [*moves, DONT_KNOW]


def _own_pieces(kind: str) -> Callable[[State], list[Move]]:
    return lambda state: [Move(kind, (piece,)) for piece in cards.pieces_in(state.hands[state.actor])]


FOR_THE_ACTOR: dict[Phase, Callable[[State], list[Move]]] = {
    Phase.FIRST: lambda state: [*(Move("first", (seat,)) for seat in range(len(state.hands))), AT_RANDOM],
    Phase.START: _start,
    Phase.PICK_FACE: lambda state: [Move("face", (face,)) for face in dict.fromkeys(state.faces)],
    Phase.PICK_COLOURS: lambda state: [
        Move("colours", choice) for choice in turn_start.colour_choices(state)
    ],
    Phase.PREDICT: lambda state: [Move("predict", (1,)), Move("predict", (0,))],
    Phase.OFFER: lambda state: [
        *(Move("offer", (option,)) for option in range(key_of(state).options)),
        AT_RANDOM,
    ],
    Phase.ANSWER: _answer,
    Phase.HAND_IN: _own_pieces("hand_in"),
    Phase.TRADE: lambda state: [*_trades(state, only=state.alike), DECLINE],
    Phase.STEAL: lambda state: [Move("steal", loot) for loot in cards.loot(state, state.actor)],
    Phase.GIVE: _own_pieces("give"),
}


def _buzz(state: State, seat: int) -> list[Move]:
    if seat == HOST:
        return [NOBODY_KNOWS]
    return [] if seat in in_play(state).tried else [BUZZ, STAY_OUT]


def _marked(state: State, seat: int) -> list[Move]:
    marked = in_play(state).typed
    assert marked is not None
    if seat == HOST:
        return [GO_ON, Move("overrule", (int(not marked.right),))]
    return [GO_ON] if seat == state.actor and not state.options.rules.has_leader else []


def _settled(state: State, seat: int) -> list[Move]:
    return [GO_ON] if seat == HOST or not state.options.rules.has_leader else []


FOR_SEVERAL: dict[Phase, Callable[[State, int], list[Move]]] = {
    Phase.BUZZ: _buzz,
    Phase.MARKED: _marked,
    Phase.SETTLED: _settled,
}
