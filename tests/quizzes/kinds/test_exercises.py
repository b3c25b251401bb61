"""What each kind of exercise asks at each level, and how it marks the parts."""

from random import Random

import pytest

from quizzes.bank.starter import read_exercises
from quizzes.kinds.question import judge, pose
from quizzes.kinds.replies import Incomplete, NoSuchOption, OtherNumber, Reply
from quizzes.questions.levels import Level
from quizzes.questions.scores import GUESS, points
from tests.support.exercises import exercise, parts_for

EASY, NORMAL, HARD = Level


def posed(kind, typed, seed=0, **fields):
    return pose(exercise(kind, typed, **fields), Random(seed))


def options(asked, level):
    return [sorted(row.options) for row in asked.prompt(level).parts["rows"]]


def answer(asked, level, *words):
    judged = judge(asked, level, Reply(parts=parts_for(asked, level, *words)))
    return judged, [part.right for part in asked.review(level, judged.given, judged.parts)]


def test_a_gap_has_two_choices_a_shared_bank_or_a_box():
    asked = posed("gap", "Ik [heb] koorts en ik [ben] moe.", exact=True)
    assert options(asked, EASY) == [["heb", "heeft"], ["ben", "is"]]
    assert options(asked, NORMAL) == [["ben", "heb", "heeft", "is"]] * 2
    assert asked.prompt(HARD).is_typed
    for level in Level:
        judged, parts = answer(asked, level, "heb", "is")
        assert (judged.right, judged.given, parts) == (False, "heb … is", [True, False])
        assert asked.mistakes(level, judged.given, judged.parts) == ["2: is"]
    assert asked.solution == "Ik heb koorts en ik ben moe."


@pytest.mark.parametrize(
    ("typed", "offered"),
    [
        ("[De] fiets is rood.", ["De", "Het"]),
        ("Hij [woont] hier. (wonen)", ["wonen", "woon", "woont"]),
        ("Ik [kan / mag ~wil] komen.", ["kan", "wil"]),
        ("Bel de [huisarts].", ["bel", "de", "huisarts"]),
    ],
)
def test_a_gap_with_no_wrong_words_gets_some(typed, offered):
    assert options(posed("gap", typed), NORMAL) == [offered]


def test_a_gap_is_marked_on_its_form_unless_that_is_switched_off():
    sentence = "Ik bel de [huisarts] op [maandag]."
    assert not answer(posed("gap", sentence, exact=True), HARD, "huisart", "maandag")[0].right
    judged, _parts = answer(posed("gap", sentence), HARD, "huisart", "maandag")
    assert (judged.right, judged.slip) == (True, True)


def test_tiles_have_the_first_placed_all_or_no_clue_and_any_order_that_counts_is_right():
    asked = posed("order", "Morgen | ga | ik | naar Ede.\nIk ga morgen naar Ede")
    assert asked.prompt(EASY).parts["placed"] == "Morgen"
    assert options(asked, EASY)[0] == ["ga", "ik", "naar Ede."]
    assert options(asked, HARD)[0] == ["ga", "ik", "morgen", "naar Ede"]
    assert answer(asked, NORMAL, "ik", "ga", "Morgen", "naar Ede.")[0].right
    wrong = [
        answer(asked, EASY, "ik", "ga", "naar Ede."),
        answer(asked, HARD, "morgen", "ik", "ga", "naar Ede"),
    ]
    assert [parts for _judged, parts in wrong] == [[False, False, True], [True, False, False, True]]
    named = [asked.mistakes(judged.level, judged.given, judged.parts) for judged, _parts in wrong]
    assert named == [["morgen ik ga naar ede"]] * 2
    with pytest.raises(NoSuchOption):
        judge(asked, NORMAL, Reply(parts=("0", "0", "1", "2")))


def test_tiles_never_lie_in_an_order_that_counts():
    for seed in range(50):
        asked = posed("order", "Ik | woon | hier\nHier woon ik", seed)
        assert not judge(asked, NORMAL, Reply(parts=("0", "1", "2"))).right


def test_a_name_keeps_its_capital_where_another_order_shows_that_it_is_one():
    assert "Noor" in options(posed("order", "Noor | woont | hier.\nHier woont Noor."), HARD)[0]


@pytest.mark.parametrize(("spare", "hard"), [("\n= boek", (4, 5)), ("", (3, 4))])
def test_pairs_are_three_all_or_all_with_a_spare(spare, hard):
    asked = posed("match", f"a = een\nb = twee\nc = drie\nd = vier{spare}")
    sizes = [(len(rows), len(rows[0])) for rows in (options(asked, level) for level in Level)]
    assert sizes == [(3, 3), (4, 4), hard]


def test_sorting_is_four_one_by_one_all_one_by_one_or_all_at_once():
    asked = posed("sort", "de: fiets, tafel, straat\nhet: huis, raam, boek")
    layouts = [asked.prompt(level).parts for level in Level]
    assert [(len(parts["rows"]), parts["one_by_one"]) for parts in layouts] == [
        (4, True),
        (6, True),
        (6, False),
    ]
    with pytest.raises(Incomplete):
        judge(asked, NORMAL, Reply(parts=("0", "", "0", "0", "0", "0")))


def test_several_right_asks_each_says_how_many_or_does_not():
    asked = posed("several", "*rood\ngroen\n*wit\ngeel", text="Welke?")
    layouts = [asked.prompt(level).parts for level in Level]
    assert [(parts["asks_each"], parts["how_many"]) for parts in layouts] == [
        (True, 0),
        (False, 2),
        (False, 0),
    ]
    with pytest.raises(OtherNumber):
        judge(asked, NORMAL, Reply(parts=("0",)))
    assert not judge(asked, HARD, Reply(parts=("0",))).right
    assert judge(asked, EASY, Reply(parts=("1",) * 4)).given == "–"


def test_every_starter_exercise_can_be_answered_at_its_three_levels_and_a_guess_earns_the_same():
    entries = list(read_exercises())
    assert len({entry["id"] for _slug, entry in entries}) == len(entries) == 200
    for _slug, entry in entries:
        words = entry["nl"]
        asked = posed(entry["kind"], words["exercise"], text=words.get("text", ""), exact=True)
        assert 0 < len(words["explanation"]) < 130
        for level in Level:
            judged = judge(asked, level, asked.right_reply(level))
            assert (judged.right, judged.level) == (True, level), entry["id"]
            chance = asked.question.rules.guess_chance(asked, level)
            earned = [points(right=right, choices=judged.choices) for right in (True, False)]
            assert chance * earned[0] + (1 - chance) * earned[1] == pytest.approx(GUESS, abs=6), entry["id"]
