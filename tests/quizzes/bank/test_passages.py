"""A text that several questions share."""

from random import Random

import pytest
from django.urls import reverse

from quizzes.bank import saved_quizzes
from quizzes.bank.models import Category, QuestionText
from quizzes.bank.selection import askable, pick
from quizzes.kinds.contract import Place
from quizzes.kinds.question import Question
from quizzes.questions.selection import keeping_together
from tests.support.bank import Editor, get
from tests.support.exercises import store
from tests.support.practice import practise
from tests.support.school import save_quiz, signed_in

LETTER = "Beste ouders,\n\nVrijdag is de school dicht.\nDe directeur"


@pytest.fixture
def ids(admin):
    """Three questions on the letter, written between two others."""
    passages = ["", LETTER, LETTER, "", LETTER]
    written = [
        store(Question(f"Vraag {n}?", ("ja",), ("nee",), passage=text), admin)
        for n, text in enumerate(passages)
    ]
    return [question.pk for question in written if question.passage_key]


def is_in_a_row(ids, drawn):
    return drawn[drawn.index(ids[0]) :][: len(ids)] == ids


def test_its_questions_are_drawn_together_and_in_order(ids, learner, admin):
    for seed in range(20):
        about = {"audience": None, "language": "nl", "last_asked": {}, "luck": Random(seed)}
        drawn = [text.question_id for text in pick(categories=Category.objects.all(), count=4, **about)]
        assert len(drawn) == 4
        assert is_in_a_row(ids, drawn) or drawn[2:] == ids[:2]
    assert is_in_a_row(ids, practise(signed_in(learner)).ids)
    assert saved_quizzes.create(owner=admin, name="Les", question_ids=ids[::-1]).question_ids() == ids
    assert askable(None, Place.BOARD_GAME).count() == askable(None, Place.EXAM).count() == 2


def test_a_group_that_does_not_fit_waits_for_a_longer_quiz():
    groups = dict.fromkeys([1, 2, 3], (1, 2, 3))
    assert keeping_together([7, 2, 8, 9], groups, 3) == [7, 8, 9]
    assert keeping_together([7, 2, 8, 9], groups, 5) == [7, 1, 2, 3, 8]


def test_an_edit_holds_for_all_its_questions_and_emptying_it_for_one(ids, admin):
    client, texts = signed_in(admin), QuestionText.objects.filter(question__in=ids).order_by("question")
    assert "2 other questions have this text" in get(client, "edit_question", texts[0].question).text
    Editor(client, "edit_question", texts[0].question).save(nl_passage="Een\r\n\r\n\r\nbrief")
    Editor(client, "edit_question", texts[1].question).save(nl_passage="")
    assert [text.passage for text in texts] == ["Een\n\nbrief", "", "Een\n\nbrief"]
    assert "Een\n\nbrief</textarea>" in client.get(reverse("new_question"), {"passage_of": ids[0]}).text


def test_a_worksheet_prints_it_once(ids, admin):
    quiz = save_quiz(admin, [text.question for text in QuestionText.objects.filter(question__in=ids)])
    assert get(signed_in(admin), "worksheet_of_saved_quiz", quiz).text.count("Beste ouders") == 1
