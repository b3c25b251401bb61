import pytest

from games.dutch.cards import DECK
from games.dutch.moves import CALL, DECLINE, DISCARD, DRAW, exchange, keep, look, peek, take
from games.dutch.options import Options
from games.dutch.state import Phase, Spot
from games.dutch.view import glimpse
from games.engine.game import BadOptions, Outcome
from tests.games.dutch.examiner import cards as all_cards
from tests.games.dutch.tables import (
    GAME,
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

TWO = ("2c 5c Kc 5d", "3h 5h Jh Qh")
THREE = (*TWO, "4s 6s 7s 8s")


@pytest.mark.parametrize("seats", range(2, 9))
def test_rule_01_two_to_eight_play_with_one_shuffled_deck(seats):
    state = GAME.start(Options(), seats, 1)
    assert sorted(all_cards(state)) == sorted(set(DECK))
    assert len(DECK) == 52
    assert state == GAME.start(Options(), seats, 1) != GAME.start(Options(), seats, 2)


@pytest.mark.parametrize("seats", [1, 9])
def test_rule_01_other_numbers_cannot_play(seats):
    with pytest.raises(BadOptions):
        GAME.start(Options(), seats, 1)


def test_rule_02_pictures_count_ten_and_the_eight_nothing():
    points = [card(f"{rank}h").points for rank in "A23456789TJQK"]
    assert points == [1, 2, 3, 4, 5, 6, 7, 0, 9, 10, 10, 10, 10]


def test_rule_03_four_cards_each_and_one_turned_up():
    state = GAME.start(Options(), 3, 1)
    assert ([len(hand) for hand in state.hands], len(state.pile), len(state.deck)) == ([4, 4, 4], 1, 39)


def test_rule_03_each_picks_two_of_their_own_to_look_at_once():
    state = dealt(*TWO)
    assert glimpse(state, 1, peek(3)) == ((1, 3, card("Qh")),)
    state = play(state, 1, peek(3))
    assert GAME.legal_moves(state, 1) == [peek(0), peek(1), peek(2)]
    state = play(state, 1, peek(1))
    assert not GAME.legal_moves(state, 1)
    assert kinds(play(state, 0, peek(0), peek(2)), 0) == {"draw", "take"}


def test_rule_03_a_removed_card_leaves_a_gap():
    state = banish(turn(begun(*TWO, deck="5s")), 0, 1)
    assert hand(state, 0) == [card("2c"), None, card("Kc"), card("5d")]
    assert take(1) not in GAME.legal_moves(unlocked(turn(state)), 0)


def test_rule_04_the_top_discard_is_taken_for_an_own_card():
    state = play(begun(*TWO, top="As"), 0, take(2))
    assert (hand(state, 0), state.pile, state.seat) == (cards("2c 5c As 5d"), (card("Kc"),), 1)


def test_rule_04_a_drawn_card_is_kept_for_an_own_card():
    state = turn(begun(*TWO, deck="As"), keep(2))
    assert (hand(state, 0), state.pile[0], state.seat) == (cards("2c 5c As 5d"), card("Kc"), 1)


def test_rule_04_a_drawn_card_is_discarded():
    state = turn(begun(*TWO, deck="As"))
    assert (hand(state, 0), state.pile[0], state.seat) == (cards(TWO[0]), card("As"), 1)


def test_rule_04_a_turn_is_exactly_one_of_these():
    state = begun(*TWO)
    assert not kinds(state, 1)
    assert kinds(play(state, 0, DRAW), 0) == {"keep", "discard"}
    assert kinds(unlocked(play(state, 0, DRAW, DISCARD)), 0) == {"banish", "call"}


@pytest.mark.parametrize(("spot", "name"), [(Spot(0, 2), "Kc"), (Spot(1, 0), "3h")])
def test_rule_05_a_queen_shows_any_one_card_to_its_discarder_alone(spot, name):
    before = turn(begun(*THREE, deck="Qs"))
    assert glimpse(before, 0, look(spot)) == ((*spot, card(name)),)
    state = play(before, 0, look(spot))
    assert "look" not in kinds(state, 0)
    assert state.seen[1:] == before.seen[1:]
    assert GAME.seen_by(state, 2).history[-1][1:] == ("look", 0, (spot,), None, None)


def test_rule_06_a_jack_exchanges_any_two_cards_unseen():
    before = turn(begun(*THREE, deck="Js"))
    assert sum(move.kind == "exchange" for move in GAME.legal_moves(before, 0)) == 12 * 11 // 2
    move = exchange(Spot(2, 3), Spot(1, 2))
    state = play(before, 0, move)
    assert (hand(state, 1)[2], hand(state, 2)[3]) == (card("8s"), card("Jh"))
    assert (state.seen, glimpse(before, 0, move)) == (before.seen, ())
    assert GAME.seen_by(state, 1).history[-1].places == (Spot(1, 2), Spot(2, 3))


@pytest.mark.parametrize(("place", "kind"), [(3, "look"), (2, "exchange")])
def test_rule_05_and_06_hold_however_the_card_reached_the_pile(place, kind):
    state = begun(*TWO, deck="Ts", first=1)
    assert kind in kinds(play(state, 1, take(place)), 1)
    assert kind in kinds(turn(state, keep(place)), 1)
    assert kind in kinds(banish(turn(state), 1, place), 1)


@pytest.mark.parametrize("top", ["Qs", "Js"])
def test_rule_05_and_06_give_nothing_at_the_deal_and_may_be_declined(top):
    assert kinds(begun(*TWO, top=top), 0) == {"draw", "take"}
    state = play(turn(begun(*TWO, deck=top)), 0, DECLINE)
    assert (kinds(state, 0), hand(state, 0)) == ({"banish", "call"}, cards(TWO[0]))


def test_rule_07_several_players_banish_several_cards_in_one_window():
    state = banish(banish(turn(begun(*TWO, deck="5s")), 1, 1), 0, 1, 3)
    assert list(state.pile) == cards("5d 5c 5h 5s 9s")


def test_rule_07_value_means_points():
    assert hand(banish(turn(begun(*TWO, deck="Ts")), 0, 2), 0)[2] is None


def test_rule_07_an_option_asks_for_the_same_rank():
    assert hand(banish(turn(begun(*TWO, deck="Ts", same_rank=True)), 0, 2), 0)[2] == card("Kc")
    assert hand(banish(turn(begun(*TWO, deck="Ks", same_rank=True)), 0, 2), 0)[2] is None


def test_rule_07_each_card_is_judged_by_itself():
    state = banish(turn(begun(*TWO, deck="5s As")), 0, 1, 0, 3)
    assert hand(state, 0) == [card("2c"), None, card("Kc"), None, card("As")]


def test_rule_07_the_window_lasts_until_the_next_player_touches_the_deck():
    state = unlocked(turn(begun(*TWO, deck="5s")))
    assert "banish" in kinds(state, 0)
    assert not kinds(play(state, 1, DRAW), 0)


def test_rule_07_there_is_no_window_before_the_first_turn_and_one_after_the_last():
    state = begun(*TWO, top="5s", deck="2s", only=True)
    assert "banish" not in kinds(state, 0) | kinds(state, 1)
    assert hand(time_up(banish(turn(state), 0, 0)), 0)[0] is None


def test_rule_08_a_wrong_banish_returns_seen_by_all_and_costs_an_unseen_card():
    state = banish(turn(begun(*TWO, deck="7s As")), 1, 2)
    assert (hand(state, 1), state.pile[0]) == (cards("3h 5h Jh Qh As"), card("7s"))
    assert all(card("Jh") in seen and card("As") not in seen for seen in state.seen)
    assert not state.powers


def test_rule_08_an_empty_deck_gives_no_penalty_card():
    assert hand(banish(turn(begun(*TWO, deck="7s", only=True)), 1, 2), 1) == cards(TWO[1])


def test_rule_09_only_who_has_just_played_may_call_until_the_next_player_acts():
    state = begun(*THREE, deck="As Ah")
    assert "call" not in kinds(state, 0)
    state = turn(state)
    for moment in (state, unlocked(state)):
        assert ["call" in kinds(moment, seat) for seat in range(3)] == [True, False, False]
    assert "call" not in kinds(play(unlocked(state), 1, DRAW), 0)


def test_rule_09_the_others_have_one_last_turn_and_nobody_calls_again():
    state = play(turn(begun(*THREE, deck="As Ah Ad", first=1)), 1, CALL)
    for seat in (2, 0):
        assert (state.seat, state.outcome) == (seat, None)
        state = turn(state)
        assert "call" not in kinds(state, seat)
    assert time_up(state).outcome == Outcome((2,), "called")


def test_rule_09_the_caller_has_no_protection_bonus_or_penalty():
    state = turn(play(turn(begun(*TWO, deck="As Js")), 0, CALL))
    state = time_up(play(state, 1, exchange(Spot(0, 0), Spot(1, 3))))
    assert GAME.seen_by(state, None).totals == (30, 20)


def test_rule_10_the_turn_that_empties_the_deck_and_its_window_are_finished():
    state = turn(begun(*TWO, deck="As", only=True), keep(1))
    assert (state.outcome, kinds(state, 1)) == (None, {"banish"})
    assert time_up(state).outcome == Outcome((0,), "empty_deck")


def test_rule_10_a_penalty_card_may_empty_the_deck():
    state = banish(unlocked(turn(begun(*TWO, deck="As Ah", only=True))), 0, 0)
    assert (GAME.waiting(state).by_itself, kinds(state, 1)) == (True, {"banish"})
    assert time_up(state).phase is Phase.OVER


def test_rule_11_all_cards_are_shown_and_the_lowest_total_wins():
    view = GAME.seen_by(time_up(turn(begun(*THREE, deck="As", only=True))), None)
    assert [[place.card for place in hand] for hand in view.hands] == [
        cards(each_seat) for each_seat in THREE
    ]
    assert (view.totals, view.outcome.winners) == ((22, 28, 17), (2,))


def test_rule_11_a_tie_is_shared():
    state = time_up(turn(begun("Ac 2c 3c 4c", "Kh Qh Jh 9h", "Td 8d 8h 8s", deck="As", only=True)))
    assert state.outcome.winners == (0, 2)


def test_rule_12_with_no_cards_left_one_draws_and_discards_may_call_and_counts_nothing():
    state = banish(turn(begun("2c 3c 4c 5c", "Th Td Kh Kd", deck="Ts As Ah")), 1, 0, 1, 2, 3)
    state = unlocked(state)
    assert GAME.legal_moves(state, 1) == [DRAW]
    assert GAME.legal_moves(play(state, 1, DRAW), 1) == [DISCARD]
    state = turn(state)
    assert 1 in GAME.waiting(state).seats
    assert GAME.seen_by(time_up(turn(play(state, 1, CALL))), 1).totals == (14, 0)
