"""Rule 28, and listening."""

import pytest

from games.discover.options import Key
from games.discover.state import Phase
from games.engine.game import CLOCK, HOST, set_level
from quizzes.questions.levels import Level
from tests.games.discover.table import (
    ALL_OPTIONS,
    ALSO_WRONG,
    ANNA,
    BRAM,
    CAS,
    GAME,
    PROJECTOR,
    RED,
    RIGHT,
    Table,
)


def open_question(**more):
    return Table(hard=[ANNA], **more).roll(ANNA, RED)


def test_rule_28_a_hard_seat_types_without_options_while_the_others_keep_theirs():
    table = open_question()
    assert (table.question(ANNA).options, table.question(BRAM).options) == ((), ALL_OPTIONS)
    assert (table.question(ANNA).is_open, table.who_may("choose")) == (True, [])
    assert table.types(ANNA, "Maas", right=True).go_on().question(ANNA).options == ALL_OPTIONS
    assert table.go_on().hands == ["a", "", ""]


@pytest.mark.parametrize("screen", [PROJECTOR, HOST])
def test_rule_28_shared_screens_hide_the_options_until_every_hard_seat_has_tried(screen):
    table = Table(hard=[BRAM]).roll(ANNA, RED)
    assert table.question(screen).options == table.wrong(ANNA).question(screen).options == ()
    assert table.dont_know(BRAM).question(screen).options == ALL_OPTIONS


def test_rule_28_a_question_passed_to_a_hard_seat_is_open_too():
    table = Table(hard=[BRAM]).roll(ANNA, RED).wrong(ANNA)
    assert (table.question(BRAM).options, table.who_may("typed")) == ((), [BRAM])


@pytest.mark.parametrize(("spells", "struck"), [(-1, ()), (ALSO_WRONG, (ALSO_WRONG,)), (RIGHT, ())])
def test_rule_28_a_wrong_typed_answer_passes_left_and_strikes_only_a_wrong_option_it_spells(spells, struck):
    table = open_question().types(ANNA, "Rijn", right=False, spells=spells).go_on()
    assert (table.waits_for, table.question().struck) == ((Phase.ANSWER, BRAM), struck)
    assert not table.question().is_open


def test_rule_28_the_host_can_overrule_a_wrong_mark_without_seeing_the_answer():
    table = open_question().types(ANNA, "Meuse", right=False)
    assert table.who_may("overrule") == [HOST]
    assert (table.question(HOST).typed.text, table.question(HOST).right) == ("Meuse", None)
    assert table.play(HOST, "overrule", True).go_on().go_on().hands == ["a", "", ""]


def test_rule_28_the_host_can_overrule_a_right_mark():
    table = open_question().types(ANNA, "Mars", right=True).play(HOST, "overrule", False)
    assert table.go_on().waits_for == (Phase.ANSWER, BRAM)


@pytest.mark.parametrize("right", [True, False])
def test_rule_28_a_mark_stands_once_play_has_moved_on(right):
    assert open_question().types(ANNA, "Maas", right=right).go_on().who_may("overrule") == []


@pytest.mark.parametrize(("leader", "may"), [(False, [HOST, ANNA]), (True, [HOST])])
def test_rule_28_the_answerer_may_accept_a_mark_unless_there_is_a_leader(leader, may):
    assert open_question(leader=leader).types(ANNA, "Rijn", right=False).who_may("go_on") == may


def test_rule_28_only_a_right_mark_moves_on_by_itself():
    for right in (True, False):
        assert GAME.waiting(open_question().types(ANNA, "Maas", right=right).state).by_itself is right


def test_rule_28_a_question_that_needs_its_options_keeps_them():
    table = open_question(card=(Key(4, RIGHT, needs_options=True),) * 4)
    assert table.question(ANNA).options == table.question(PROJECTOR).options == ALL_OPTIONS
    assert (table.who_may("typed"), table.who_may("choose")) == ([], [ANNA])


def test_a_seat_taken_over_is_asked_at_its_new_level():
    table = Table()
    table.state = GAME.play(table.state, CLOCK, set_level(BRAM, Level.HARD))
    assert table.roll(ANNA, RED).wrong(ANNA).who_may("typed") == [BRAM]


def readers(table):
    return [seat for seat in (ANNA, BRAM, CAS, HOST, PROJECTOR) if table.question(seat).shows_text]


def test_without_listening_everyone_reads_the_question():
    table = Table().roll(ANNA, RED)
    assert (readers(table), table.who_may("show_text")) == ([ANNA, BRAM, CAS, HOST, PROJECTOR], [])


def test_listening_hides_the_question_from_the_answerer_and_the_projector_but_not_its_options():
    table = Table(listening=True).roll(ANNA, RED)
    assert (readers(table), table.question(ANNA).options) == ([BRAM, CAS, HOST], ALL_OPTIONS)


def test_a_listener_may_ask_for_the_text_at_no_cost():
    table = Table(listening=True).roll(ANNA, RED)
    wait = GAME.waiting(table.state)
    assert table.who_may("show_text") == [ANNA]
    assert len(readers(table.play(ANNA, "show_text"))) == 5
    assert GAME.waiting(table.state) == wait
    assert table.right(ANNA).go_on().hands[ANNA] == "a"


def test_listening_ends_with_the_answerers_try():
    assert len(readers(Table(listening=True).roll(ANNA, RED).wrong(ANNA))) == 5
    assert len(readers(Table(listening=True).roll(ANNA, RED).right(ANNA))) == 5


def test_listening_begins_again_with_the_next_question_of_the_card():
    table = Table(listening=True, extra_easy=True).begin(ANNA).play(ANNA, "show_text").wrong(ANNA).go_on()
    assert ANNA not in readers(table)


def test_with_first_hand_up_every_team_listens():
    table = Table(listening=True, first_hand_up=True).roll(HOST, RED)
    assert readers(table) == [HOST]
    assert readers(table.play(BRAM, "show_text")) == [BRAM, HOST]
