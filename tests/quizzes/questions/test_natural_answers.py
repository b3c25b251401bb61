"""Answers as learners give them: in a sentence, with words of the question, or spelt by ear."""

import json
from pathlib import Path
from random import Random

import pytest

from quizzes.kinds.question import Question, judge, pose
from quizzes.kinds.replies import Reply
from quizzes.questions.levels import Level
from quizzes.questions.marking import Mark, Reason, Verdict, mark_typed

SETS = Path(__file__).with_name("typed_answers")
CAPITAL = "In welke stad staat het Paleis op de Dam?"


def is_right(typed, right, wrong=(), question=""):
    return mark_typed(typed, right=right, wrong=wrong, question=question).verdict is Verdict.RIGHT


@pytest.mark.parametrize("name", ["tuning-1", "tuning-2", "held-out"])
def test_few_right_answers_are_refused_and_hardly_a_wrong_one_counts(name):
    """The sets are model-written. Do not tune the rules on the held-out one."""
    questions = json.loads((SETS / f"{name}.json").read_text(encoding="utf-8"))
    good, bad = (
        [is_right(typed, q["right"], q["wrong"], q["question"]) for q in questions for typed in q[kind]]
        for kind in ("must_count", "must_not_count")
    )
    print(f"{name}: refused {good.count(False)} of {len(good)}, accepted {bad.count(True)} of {len(bad)}")
    assert good.count(False) <= 0.12 * len(good)
    assert bad.count(True) <= len(bad) / 40


@pytest.mark.parametrize(
    ("key", "typed"),
    [
        ("getuige", "ik ben getuige"),
        ("de VOC", "het bedrijf is VOC"),
        ("de vakbond", "de vakbond regelt dat"),
        ("de gemeente", "je moet de gemeente mailen"),
        ("de eigenaar", "de eigenaar van het huis"),
        ("de huisarts", "de huisarts want hij kent mij"),
        ("een ring", "it's a ring"),
        ("18 jaar", "je moet achttien zijn"),
        ("27 april", "wij vieren het op 27-4"),
        ("niet roken", "je mag niet roken"),
    ],
)
def test_a_harmless_sentence_needs_no_question(key, typed):
    assert mark_typed(typed, right=[key]) == Mark(Verdict.RIGHT, Reason.IN_A_SENTENCE)


def test_a_slip_in_a_sentence_still_shows_the_spelling():
    assert mark_typed("het heet stampot", right=["stamppot"]) == Mark(Verdict.RIGHT, Reason.SLIP, slip=True)


@pytest.mark.parametrize(
    ("question", "key", "typed"),
    [
        (CAPITAL, "Amsterdam", "Amsterdam city"),
        ("Hoe heet deze toren?", "de Euromast", "Euromast toren"),
        ("Welk feest is in februari?", "carnaval", "carnavalsfeest"),
        ("Welk museum heeft de Zonnebloemen?", "het Van Gogh Museum", "Van Gogh"),
        ("Vanaf welke leeftijd mag je stemmen?", "18 jaar", "18 jaar of ouder"),
        ("Wat mag niet mee op de boot?", "de auto", "de auto mag niet mee"),
    ],
)
def test_the_question_makes_its_own_words_harmless(question, key, typed):
    assert (is_right(typed, [key], question=question), is_right(typed, [key])) == (True, False)


@pytest.mark.parametrize(
    "typed",
    [
        "het is niet Amsterdam",
        "het paleis staat niet in Amsterdam",
        "Amsterdam is het niet",
        "Amsterdam is fout",
        "it isn't Amsterdam",
        "het staat naast Amsterdam",
        "het is Amsterdam of Leiden",
        "het is Amsterdam en Leiden",
        "het is Amsterdam Leiden",
        "in Amsterdam, in Leiden",
        "Amsterdam in Den Haag",
        "het paleis staat in Den Haag",
        CAPITAL,
    ],
)
def test_a_sentence_that_denies_guesses_or_names_a_wrong_option_is_wrong(typed):
    assert not is_right(typed, ["Amsterdam"], ["Den Haag"], CAPITAL)


@pytest.mark.parametrize(
    ("question", "right", "typed"),
    [
        ("Wie is het staatshoofd?", ["de koning"], "de vrouw van de koning"),
        ("Waar leert een kind lezen?", ["school"], "dat is de middelbare school"),
        ("Wanneer was de ramp?", ["1953"], "het was na 1953"),
        ("Hoeveel provincies zijn er?", ["12"], "het zijn er 12 miljoen"),
        ("Hoe oud moet je zijn?", ["18 jaar", "18"], "18 maanden"),
        ("Hoe oud is hij?", ["18 jaar"], "minimaal 18"),
        ("Is de hoofdstad Amsterdam of Breda?", ["Amsterdam"], "Amsterdam Breda"),
        ("Vul in: ___ huis is groot.", ["dit"], "dit deze"),
    ],
)
def test_other_words_may_make_another_answer(question, right, typed):
    assert not is_right(typed, right, question=question)


@pytest.mark.parametrize(
    ("key", "typed"),
    [
        ("huisarts", "hoysarts"),
        ("verwijzing", "ferwayzing"),
        ("Pieterpad", "biterbat"),
        ("stilte", "istilte"),
        ("rechter", "rehter"),
        ("vis", "fis"),
        ("50", "fayftig"),
        ("kikker", "kikkertje"),
        ("kasteel", "kastelen"),
    ],
)
def test_a_word_spelt_by_ear_or_in_another_form_is_a_slip(key, typed):
    assert mark_typed(typed, right=[key]) == Mark(Verdict.RIGHT, Reason.SLIP, slip=True)


@pytest.mark.parametrize(
    ("key", "typed"),
    [
        ("stroom", "stoom"),
        ("buren", "boeren"),
        ("schoen", "schoon"),
        ("paard", "baard"),
        ("Sprinter", "printer"),
    ],
)
def test_another_word_that_sounds_near_is_no_slip(key, typed):
    assert not is_right(typed, [key])


def test_a_question_that_is_asked_gives_the_marker_its_text():
    posed = pose(Question("Hoe heet deze toren?", ("de Euromast",), ()), Random(0))
    assert judge(posed, Level.HARD, Reply(typed="Euromast toren")).right
