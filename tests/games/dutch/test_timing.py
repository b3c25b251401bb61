"""Steps, pauses and the clock: what a table needs to play Dutch over a network."""

import pytest

from games.dutch.moves import DECLINE, DRAW, exchange, look, peek
from games.dutch.options import Options
from games.dutch.state import Phase, Spot
from games.engine.game import ALARM, CLOCK, HOST, BadOptions, IllegalMove
from quizzes.questions.levels import Level
from tests.games.dutch.tables import (
    GAME,
    aimed,
    banish,
    begun,
    card,
    cards,
    dealt,
    hand,
    kinds,
    play,
    time_up,
    turn,
    unlocked,
)

HANDS = ("2c 5c Kc 5d", "3h 5h Jh Qh", "4s 6s Ks 8s")


def timer(state):
    wait = GAME.waiting(state)
    return wait.step, wait.by_itself


def test_the_opening_peeks_are_one_step():
    state = dealt(*HANDS)
    later = play(play(state, 2, peek(0), peek(1)), 0, peek(3))
    assert (timer(later), GAME.waiting(later).seats) == (timer(state), (0, 1))
    assert timer(begun(*HANDS)) != timer(state)


def test_the_next_player_waits_out_the_pause():
    state = turn(begun(*HANDS, deck="As", pause=5))
    wait = GAME.waiting(state)
    assert (wait.seats, wait.seconds, wait.by_itself) == ((0, 1, 2), 5, True)
    assert (kinds(state, 1), GAME.seen_by(state, 1).held_up_by) == ({"banish"}, ())
    state = time_up(state)
    assert timer(state) == (wait.step, False)
    assert (kinds(state, 1), GAME.seen_by(state, 1).held_up_by) == ({"banish", "draw", "take"}, (1,))


def test_a_window_is_one_step_whatever_happens_in_it():
    opened = turn(begun(*HANDS, deck="Ts"))
    state = play(banish(opened, 1, 2, 3), 1, exchange(Spot(0, 0), Spot(2, 0)), look(Spot(0, 1)))
    state = unlocked(play(banish(state, 0, 1), 2, aimed(opened, 2, 2)))
    assert (state.step, hand(state, 2)[2]) == (opened.step, None)
    assert play(state, 1, DRAW).step != opened.step


def test_a_banish_aimed_at_a_place_that_a_jack_changed_is_refused():
    state = turn(begun(*HANDS, deck="Js"))
    with pytest.raises(IllegalMove):
        play(play(state, 0, exchange(Spot(0, 0), Spot(2, 2))), 2, aimed(state, 2, 2))


def test_a_wrong_banish_that_is_sent_twice_costs_one_card():
    state = turn(begun(*HANDS, deck="As"))
    with pytest.raises(IllegalMove):
        play(state, 0, aimed(state, 0, 0), aimed(state, 0, 0))


def test_the_next_player_waits_for_queens_and_jacks_and_then_for_a_new_pause():
    state = time_up(banish(turn(begun(*HANDS, deck="Qs")), 1, 2))
    assert GAME.seen_by(state, None).held_up_by == (0, 1)
    state = play(state, 1, DECLINE)
    assert "draw" not in kinds(state, 1)
    state = play(state, 0, DECLINE)
    assert GAME.waiting(state).by_itself
    assert "draw" in kinds(time_up(state), 1)


def test_a_queen_that_times_out_does_not_cost_the_next_player_their_time():
    waiting = time_up(turn(begun(*HANDS, deck="Qs")))
    state = time_up(waiting)
    assert (state.powers, state.seat) == ((), 1)
    assert timer(state) != timer(waiting)


def test_the_last_window_ends_by_itself_a_little_later_but_not_before_its_jack():
    state = turn(begun(*HANDS, deck="Js", only=True))
    assert GAME.waiting(state).seconds > state.options.pause
    state = time_up(state)
    assert (state.outcome, kinds(state, 1)) == (None, {"banish"})
    state = play(state, 0, DECLINE)
    assert GAME.waiting(state).by_itself
    assert time_up(state).phase is Phase.OVER


@pytest.mark.parametrize("first_moves", [(), (DRAW,)])
def test_a_turn_that_times_out_discards_a_drawn_card_and_leaves_the_hand(first_moves):
    state = time_up(play(begun(*HANDS, deck="Js"), 0, *first_moves))
    assert (hand(state, 0), state.pile[0], state.powers, state.seat) == (cards(HANDS[0]), card("Js"), (), 1)


@pytest.mark.parametrize("seats", [2, 8])
def test_the_clock_alone_ends_a_game_and_restarts_the_timer_each_time(seats):
    state = GAME.start(Options(), seats, 1)
    for _move in range(100):
        if not state.outcome:
            before, state = state, time_up(state)
            assert timer(state) != timer(before)
    assert state.outcome.reason == "empty_deck"


def test_there_is_no_alarm_and_the_host_has_no_moves():
    state = turn(begun(*HANDS))
    assert ALARM not in GAME.legal_moves(state, CLOCK)
    assert not GAME.legal_moves(state, HOST)


def test_the_first_seat_can_be_drawn_by_lot():
    assert {GAME.start(Options(first=None), 3, seed).seat for seed in range(30)} == {0, 1, 2}


@pytest.mark.parametrize("bad", [{"pause": -1}, {"pause": 31}, {"first": 2}, {"levels": (Level.EASY,)}])
def test_options_that_cannot_be_played_are_refused(bad):
    with pytest.raises(BadOptions):
        GAME.start(Options(**bad), 2, 1)


def test_the_command_s_options_are_read_by_name():
    assert GAME.read_options([], 2) == Options()
    assert GAME.read_options(["same-rank"], 2) == Options(same_rank=True)
    with pytest.raises(BadOptions, match="same-rank"):
        GAME.read_options(["alarm"], 2)


def test_a_seed_deals_the_same_cards_for_good():
    assert hand(GAME.start(Options(), 2, 0), 0) == cards("Qs 4c 9s 5c")
