from collections import Counter
from random import Random

import pytest

from games.discover.options import Options
from games.engine.game import HOST, Move
from games.engine.simulation import simulate
from tests.games.discover.table import (
    ALSO_WRONG,
    ANNA,
    BRAM,
    CAS,
    GAME,
    LAST_WRONG,
    RED,
    RIGHT,
    WHITE,
    WRONG,
    YELLOW,
    A,
    B,
    C,
    D,
    Table,
)


def moves_of(table, seat, bot="average"):
    """All that the bot does here, over many draws of what it knows and of its own luck."""
    states = (table.state._replace(seed=seed) for seed in range(200))
    return Counter(GAME.bot_move(state, seat, bot, Random(state.seed)) for state in states)


def always(table, seat):
    ((kind, args, _text),) = moves_of(table, seat)
    return (kind, *args)


@pytest.mark.parametrize(("bot", "share"), [("beginner", 0.25), ("average", 0.5), ("expert", 0.8)])
def test_the_bots_differ_in_how_often_they_know(bot, share):
    moves = moves_of(Table(hard=[ANNA]).roll(ANNA, RED), ANNA, bot)
    assert {move.kind for move in moves} == {"typed", "dont_know"}
    assert 1 - moves[Move("dont_know")] / moves.total() == pytest.approx(share, abs=0.08)


def test_a_bot_that_knows_more_wins_more():
    totals = simulate(GAME, Options(), ["beginner", "average", "expert"], games=300, seed=1)
    beginner, average, expert = totals.wins
    assert 0 < beginner < average < expert


def test_a_bot_that_does_not_know_guesses_among_the_options_left():
    moves = moves_of(Table().roll(ANNA, RED).wrong(ANNA), BRAM, "beginner")
    assert set(moves) == {Move("choose", (option,)) for option in (RIGHT, ALSO_WRONG, LAST_WRONG)}


@pytest.mark.parametrize(("offered", "agrees"), [(RIGHT, 1), (WRONG, 0)])
def test_a_bot_that_knows_judges_an_offer_rightly(offered, agrees):
    moves = moves_of(Table(easy=[ANNA]).roll(ANNA, RED).play(CAS, "offer", offered), ANNA, "expert")
    assert moves[Move("judge", (agrees,))] > 0.8 * moves.total()


def test_a_bot_buzzes_only_when_it_knows():
    asked, buzzes = Table(first_hand_up=True).roll(HOST, RED).state, 0
    for seed in range(100):
        state = asked._replace(seed=seed)
        if (move := GAME.bot_move(state, BRAM, "average", Random(seed))).kind == "buzz":
            buzzes += 1
            answer = GAME.bot_move(GAME.play(state, BRAM, move), BRAM, "average", Random(seed))
            assert answer == Move("choose", (RIGHT,))
    assert 30 < buzzes < 70


def test_a_bot_trades_for_a_piece_that_it_lacks():
    assert always(Table(hands=["aaab", "bb", "cc"]), ANNA) == ("trade", A, CAS, C)
    assert always(Table("ab", ["aab", "bb", "cc"]).wins_the_card(ANNA), ANNA) == ("trade", A, CAS, C)


def test_a_bot_makes_no_trade_that_gains_it_nothing():
    assert always(Table(hands=["aaab", "bb"]), ANNA) == ("begin",)
    assert always(Table("ab", ["aab", "bb"]).wins_the_card(ANNA), ANNA) == ("decline",)


def test_a_bot_does_not_trade_a_rival_to_the_win():
    assert always(Table(hands=["aaa", "bcdd"]), ANNA) == ("begin",)


def test_a_bot_would_rather_win_alone_than_share_and_share_than_wait():
    assert always(Table(hands=["aaabc", "bcdd", "dd"]), ANNA) == ("trade", A, CAS, D)
    assert always(Table(hands=["aaabc", "bcdd"]), ANNA) == ("trade", A, BRAM, D)


def test_a_bot_steals_a_piece_that_it_lacks_from_the_rival_nearest_to_winning():
    assert always(Table("La", ["ab", "c", "abc"]).begin(ANNA), ANNA) == ("steal", CAS, C)


def test_a_bot_gives_a_spare_card_that_its_neighbour_already_has():
    assert always(Table("Ba", ["aabbc", "bc", "a"]).begin(ANNA), ANNA) == ("give", B)


def test_a_bot_gives_up_a_piece_rather_than_give_its_neighbour_the_win():
    assert always(Table("Ba", ["add", "abc"]).begin(ANNA), ANNA) == ("give", A)


def test_a_bot_hands_in_a_spare_card():
    table = Table(hands=["abbc", ""], first_hand_up=True).roll(HOST, RED).play(ANNA, "buzz").wrong(ANNA)
    assert always(table, ANNA) == ("hand_in", B)


def test_a_bot_plays_its_mill_unless_an_answer_would_keep_a_streak_going():
    assert always(Table(hands=["M", ""]).roll(ANNA, RED), ANNA) == ("mill",)
    moves = moves_of(Table(hands=["M", ""], streak=True).roll(ANNA, RED), ANNA)
    assert set(moves) == {Move("mill"), Move("choose", (RIGHT,))}


def test_a_bot_picks_the_better_face():
    assert always(Table(roll_twice=True).roll(ANNA, RED, YELLOW), ANNA) == ("face", YELLOW)
    assert always(Table(roll_twice=True).roll(ANNA, WHITE, RED), ANNA) == ("face", RED)
    table = Table(hands=["", "a"], roll_twice=True, stealing_white=True).roll(ANNA, RED, WHITE)
    assert always(table, ANNA) == ("face", WHITE)
