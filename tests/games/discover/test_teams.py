"""Rules 16 to 20. Rule 18 is not a table game."""

from collections import Counter

import pytest

from games.discover.options import Options, Rules
from games.discover.state import Phase
from games.engine.game import HOST, IllegalMove
from tests.games.discover.table import (
    ALL_OPTIONS,
    ANNA,
    BLUE,
    BRAM,
    CAS,
    GAME,
    GREEN,
    ORANGE,
    RED,
    WHITE,
    WRONG,
    YELLOW,
    A,
    B,
    C,
    D,
    Table,
)


def test_rule_16_a_team_is_one_seat_and_its_first_action_counts():
    table = Table().roll(ANNA, RED)
    step = GAME.waiting(table.state).step
    table.wrong(ANNA)
    assert GAME.waiting(table.state).step != step
    with pytest.raises(IllegalMove):
        table.right(ANNA)


def asked_of_all(pile="abcd", hands=("", "", ""), **more):
    return Table(pile, hands, first_hand_up=True, **more).roll(HOST, RED)


def test_rule_17_the_leader_rolls_and_picks_on_white_and_yellow():
    assert Table(first_hand_up=True).who_may("begin") == [HOST]
    for face in (WHITE, YELLOW):
        assert Table(first_hand_up=True).roll(HOST, face).who_may("colours") == [HOST]


def test_rule_17_the_first_team_to_buzz_answers_and_takes_the_card():
    table = asked_of_all()
    assert (table.who_may("buzz"), table.who_may("choose")) == ([ANNA, BRAM, CAS], [])
    table.play(CAS, "buzz")
    assert (table.who_may("buzz"), table.who_may("choose")) == ([], [CAS])
    assert table.right(CAS).go_on().hands == ["", "", "a"]
    assert table.waits_for == (Phase.START, HOST)


def test_rule_17_a_wrong_team_hands_in_a_card_of_its_choice_which_goes_to_the_bottom():
    table = asked_of_all("ab", ["", "cdB", ""]).play(BRAM, "buzz").wrong(BRAM)
    assert table.choices(BRAM, "hand_in") == {(C,), (D,)}
    table.play(BRAM, "hand_in", D)
    assert (table.hands[BRAM], table.pile, table.question().right) == ("cB", "abd", None)
    assert table.play(ANNA, "buzz").right(ANNA).go_on().hands == ["a", "cB", ""]


def test_rule_17_a_team_with_no_card_hands_in_nothing_and_has_had_its_one_try():
    table = asked_of_all(hands=["", "B", ""]).play(BRAM, "buzz").wrong(BRAM)
    assert (table.hands[BRAM], table.who_may("buzz")) == ("B", [ANNA, CAS])
    assert (WRONG,) not in table.play(CAS, "buzz").choices(CAS, "choose")


def test_rule_17_buzzing_and_then_not_knowing_costs_a_card_too():
    table = asked_of_all(hands=["c", "", ""]).play(ANNA, "buzz").dont_know(ANNA)
    assert table.waits_for == (Phase.HAND_IN, ANNA)


def test_rule_17_staying_out_is_free_and_makes_no_other_buzz_stale():
    table = asked_of_all(hands=["c", "", ""])
    step = GAME.waiting(table.state).step
    table.play(ANNA, "stay_out")
    assert (GAME.waiting(table.state).step, table.who_may("buzz")) == (step, [BRAM, CAS])
    table.play(BRAM, "buzz").wrong(BRAM).play(CAS, "stay_out").go_on()
    assert (table.hands, table.pile) == (["c", "", ""], "bcda")


def test_rule_17_the_leader_can_close_a_question_that_nobody_buzzes_for():
    table = asked_of_all()
    assert table.who_may("nobody_knows") == [HOST]
    assert table.play(HOST, "nobody_knows").go_on().pile == "bcda"


def test_rule_17_on_yellow_every_team_has_a_try_at_each_question():
    table = Table(hands=["cd", ""], first_hand_up=True).roll(HOST, YELLOW).play(HOST, "colours", RED, BLUE)
    table.play(ANNA, "buzz").wrong(ANNA).play(ANNA, "hand_in", C)
    assert (table.question().colour, table.who_may("buzz")) == (RED, [BRAM])
    table.play(BRAM, "buzz").dont_know(BRAM).go_on()
    assert (table.question().colour, table.who_may("buzz")) == (BLUE, [ANNA, BRAM])
    assert table.play(ANNA, "buzz").right(ANNA).go_on().hands == ["ad", ""]


def test_rule_17_specials_act_for_the_teams_in_rotation():
    table = Table("MaBMBb", first_hand_up=True).begin(HOST)
    table.roll(HOST, RED).play(CAS, "buzz").right(CAS).go_on()
    assert table.begin(HOST).begin(HOST).begin(HOST).hands == ["BM", "B", "aM"]


def test_rule_17_the_mill_is_played_after_buzzing_and_lapses_only_then():
    table = asked_of_all(hands=["M", "M", "M"])
    assert table.who_may("mill") == []
    table.play(BRAM, "buzz").wrong(BRAM).play(CAS, "buzz").play(CAS, "mill").go_on()
    assert table.hands == ["M", "", "a"]


def test_rule_17_an_easy_team_chooses_from_the_options_and_a_hard_team_types():
    table = asked_of_all(easy=[ANNA], hard=[BRAM])
    assert (table.question(ANNA).options, table.question(BRAM).options) == (ALL_OPTIONS, ())
    assert table.play(ANNA, "buzz").wrong(ANNA).play(BRAM, "buzz").who_may("typed") == [BRAM]


def test_rule_17_three_alike_are_traded_only_at_once():
    table = asked_of_all("ab", ["aa", "bb", ""]).play(ANNA, "buzz").right(ANNA).go_on()
    assert table.who_may("trade") == [ANNA]
    assert table.play(ANNA, "decline").who_may("trade") == []


def test_rule_19_each_seat_gets_one_question_a_round_with_no_die():
    table, asked = Table(hands=["", ""], rounds=2), []
    while table.outcome is None:
        seat = table.next_up
        asked.append((table.view().round_colour, table.begin(seat).question().colour, seat))
        assert table.view().faces == ()
        table.dont_know(seat, 1 - seat).go_on()
    assert asked == [
        (colour, colour, seat) for colour in (ORANGE, GREEN, RED, BLUE) for seat in (ANNA, BRAM) * 2
    ]


@pytest.mark.parametrize(
    ("hands", "winners"), [(["aaaa", "bc"], (BRAM,)), (["aab", "bc"], (ANNA,)), (["a", "b"], (ANNA, BRAM))]
)
def test_rule_19_after_the_last_round_rule_12_decides(hands, winners):
    assert Table(hands=hands, rounds=1).skip(*[ANNA, BRAM] * 4).outcome == (winners, "last_round")


def test_rule_19_the_whole_illustration_wins_before_the_last_round():
    table = Table("da", ["abc", ""], rounds=1).begin(ANNA).right(ANNA).go_on()
    assert table.outcome == ((ANNA,), "complete")


def test_rule_19_a_special_is_that_seats_question_of_the_round():
    table = Table("Mab", ["", ""], rounds=1).begin(ANNA).begin(BRAM)
    assert table.question().colour == ORANGE
    assert table.right(BRAM).go_on().begin(ANNA).question().colour == GREEN


def test_rule_19_with_first_hand_up_a_round_is_one_question_and_a_special_is_none():
    table = Table("Maaaaa", ["", "b", ""], rounds=1, first_hand_up=True).begin(HOST)
    assert table.begin(HOST).question().colour == ORANGE
    table.play(BRAM, "buzz").wrong(BRAM).play(BRAM, "hand_in", B).play(CAS, "buzz").right(CAS).go_on()
    for colour in (GREEN, RED, BLUE):
        assert table.begin(HOST).question().colour == colour
        table.play(HOST, "nobody_knows").go_on()
    assert table.outcome == ((CAS,), "last_round")


def test_rule_20_the_specials_can_be_left_out():
    pile = GAME.start(Options(Rules(no_specials=True)), 2, 0).pile
    assert Counter(card.back for card in pile) == {A: 12, B: 12, C: 12, D: 12}
