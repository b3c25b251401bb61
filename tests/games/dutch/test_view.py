import pytest

from games.dutch.moves import DRAW, exchange, keep, look, peek
from games.dutch.state import Spot
from games.dutch.view import glimpse
from games.engine.game import CLOCK, HOST, set_level
from quizzes.questions.levels import Level
from tests.games.dutch.tables import GAME, banish, begun, card, play, turn

HANDS = ("2c 5c Kc 5d", "3h 5h Jh Qh")


def faces(state, seat):
    hands = enumerate(GAME.seen_by(state, seat).hands)
    return {(owner, n): place.card for owner, hand in hands for n, place in enumerate(hand) if place.card}


@pytest.mark.parametrize("seat", [0, 1, None, HOST])
def test_no_look_and_no_kept_card_stays_in_a_view(seat):
    state = turn(play(turn(begun(*HANDS, deck="Qs As")), 0, look(Spot(1, 2))), keep(0))
    shown = repr(GAME.seen_by(state, seat))
    assert not any(repr(place.card) in shown for hand in state.hands for place in hand)


def test_only_its_drawer_sees_the_drawn_card():
    state = play(begun(*HANDS, deck="As"), 0, DRAW)
    assert [GAME.seen_by(state, seat).drawn for seat in (0, 1, None, HOST)] == [card("As"), None, None, None]


def test_the_memory_aid_keeps_seen_cards_visible_and_follows_a_jack():
    state = turn(begun(*HANDS, deck="Js", levels=(Level.EASY, Level.NORMAL)))
    state = play(state, 0, exchange(Spot(0, 0), Spot(1, 3)))
    assert faces(state, 0) == {(1, 3): card("2c"), (0, 1): card("5c")}
    assert faces(state, 1) == faces(state, None) == {}


def test_the_memory_aid_follows_the_seat_s_level():
    state = play(begun(*HANDS), CLOCK, set_level(1, Level.EASY))
    assert faces(state, 1) == {(1, 0): card("3h"), (1, 1): card("5h")}
    assert faces(play(state, CLOCK, set_level(1, Level.HARD)), 1) == {}


def test_the_history_numbers_what_everyone_saw():
    history = GAME.seen_by(banish(turn(begun(*HANDS, deck="As"), keep(1)), 1, 1), None).history
    assert [event.number for event in history] == list(range(8))
    assert [event[1:5] for event in history[-3:]] == [
        ("draw", 0, (), None),
        ("keep", 0, (Spot(0, 1),), card("5c")),
        ("banish", 1, (Spot(1, 1),), card("5h")),
    ]


def test_level_hard_gets_only_the_latest_events_and_cannot_read_more_on_the_projector():
    state = turn(begun(*HANDS, levels=(Level.HARD, Level.NORMAL)))
    assert [len(GAME.seen_by(state, seat).history) for seat in (0, 1, None)] == [2, 7, 2]


@pytest.mark.parametrize("move", [peek(2), look(Spot(1, 0)), DRAW])
def test_only_a_legal_look_gives_a_glimpse(move):
    assert glimpse(begun(*HANDS), 0, move) == ()
