"""The pile, the die and the seats, and the options that are refused at set-up."""

from collections import Counter
from itertools import combinations

import pytest

from games.discover.options import Options, Rules
from games.discover.state import Back, Face
from games.engine.game import HOST, BadOptions
from quizzes.questions.levels import Level
from tests.games.discover.table import (
    ANNA,
    GAME,
    Table,
)


def backs(options):
    return Counter(card.back for card in GAME.start(options, 2, 0).pile)


@pytest.mark.parametrize(("options", "of_each"), [(Options(), 12), (Options(cards=16), 4)])
def test_the_pile_has_as_many_of_each_piece_and_two_of_each_special(options, of_each):
    assert [backs(options)[back] for back in Back] == [of_each] * 4 + [2] * 3


@pytest.mark.parametrize("cards", [0, 12, 18, 52])
def test_a_pile_that_is_too_small_too_large_or_uneven_is_refused(cards):
    with pytest.raises(BadOptions, match="16 to 48"):
        backs(Options(cards=cards))


@pytest.mark.parametrize("seats", [0, 1, 9])
def test_a_table_has_two_to_eight_seats(seats):
    with pytest.raises(BadOptions, match="2 to 8 seats"):
        GAME.start(Options(), seats, 0)


def test_the_die_shows_its_six_faces_equally_often():
    rolls = Counter(Table(seed=seed).begin(ANNA).view().faces[0] for seed in range(6000))
    assert all(880 < rolls[face] < 1120 for face in Face)


def test_the_die_is_rolled_anew_each_turn():
    table, faces = Table(), set()
    for _move in range(200):
        if table.next_up is None:
            table.time_up()
        else:
            faces.update(table.begin(table.next_up).view().faces)
    assert faces == set(Face)


ABOUT_THE_DIE = ["answerer-picks-on-yellow", "free-yellow", "stealing-white", "roll-twice"]
ABOUT_A_TURN = [*ABOUT_THE_DIE, "two-alike", "extra-easy", "streak", "prediction"]
REFUSED = {
    **{("rounds", name): "no die" for name in ABOUT_THE_DIE},
    **{("extra-easy", name): "no die" for name in ABOUT_THE_DIE},
    **{("first-hand-up", name): "no seat has a turn" for name in ABOUT_A_TURN},
    ("rounds", "extra-easy"): "fixes which questions",
    ("rounds", "streak"): "fixes which questions",
    ("free-yellow", "answerer-picks-on-yellow"): "asks no question",
    ("true-or-false", "open-questions"): "one level",
}


@pytest.mark.parametrize(("pair", "reason"), REFUSED.items(), ids=map("+".join, REFUSED))
def test_options_that_exclude_each_other_are_refused_with_the_reason(pair, reason):
    with pytest.raises(BadOptions, match=f"{pair[0]} and {pair[1]} exclude each other: .*{reason}"):
        GAME.read_options(pair[::-1], 3)


def test_every_other_pair_of_options_starts_a_game():
    names = [name for name in GAME.option_names if name not in ("easy", "hard")]
    for pair in combinations(names, 2):
        if pair not in REFUSED and pair[::-1] not in REFUSED:
            state = GAME.start(GAME.read_options(pair, 3), 3, 0)
            assert any(GAME.legal_moves(state, seat) for seat in (HOST, 0, 1, 2)), pair


def test_a_game_does_not_start_with_options_that_exclude_each_other():
    with pytest.raises(BadOptions, match="no die"):
        Table(extra_easy=True, roll_twice=True)


def test_options_are_read_from_their_names():
    options = GAME.read_options(["rounds=3", "no-specials", "two_alike", "hard"], 2)
    assert options.rules == Rules(rounds=3, no_specials=True, two_alike=True)
    assert options.levels == (Level.HARD, Level.HARD)
    assert GAME.read_options(["rounds"], 2).rules.rounds == 2


@pytest.mark.parametrize("name", ["fly", "streak=2", "rounds=0", "rounds=13", "rounds=many"])
def test_an_unknown_option_or_value_is_refused(name):
    with pytest.raises(BadOptions, match=r"There is no option|1 to 12 rounds"):
        GAME.read_options([name], 2)
