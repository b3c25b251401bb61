"""A kind is one folder and its templates. `throwaway/` has one that the product has never heard of."""

import pytest
from django.urls import reverse

from quizzes.bank.models import Category, Question
from quizzes.bank.selection import askable
from quizzes.exchange.exports import entries_of
from quizzes.kinds.contract import Place
from quizzes.progress.models import Answer
from tests.support.bank import Editor, get
from tests.support.practice import practise
from tests.support.school import QuizInPlay, save_quiz, signed_in

DAYS = ["maandag", "dinsdag", "woensdag"]
RIGHT = "maandag → dinsdag → woensdag"


@pytest.fixture
def question(with_sequence, teacher):
    client, category = signed_in(teacher), Category.objects.create(name="Time", slug="time")
    assert "?kind=sequence" in get(client, "new_question").text
    assert "In their order" in get(client, "new_question", kind="sequence").text
    fields = {
        "kind": "sequence",
        "category": category.pk,
        "status": "published",
        "nl-text": "Welke dag eerst?",
    }
    assert "two to nine" in client.post(reverse("new_question"), fields | {"nl-items": "maandag"}).text
    fields["nl-items"] = "\n".join(DAYS)
    assert 'name="part"' in client.post(reverse("preview_question"), fields | {"language": "nl"}).text
    client.post(reverse("new_question"), fields)
    return Question.objects.get(kind="sequence")


def numbers(posed, order=DAYS):
    return [order.index(day) + 1 for day in posed.drawn["mixed"]]


def test_it_is_played_in_a_quiz(question, classroom):
    quiz = QuizInPlay(classroom, question_ids=[question.pk], language="nl")
    first, second = quiz.join("Learner 1", "easy"), quiz.join("Learner 2", "hard")
    quiz.do()
    posed = quiz.question.posed
    assert first.html.count('name="part"') == second.html.count('name="part"') == 3
    assert "To number:" in quiz.projector.html
    assert RIGHT not in first.html + quiz.projector.html
    assert first.send(part=[1, 1, 1]).json() == {"error": "That is not one of the options."}
    assert first.send(part=numbers(posed)).status_code == first.send(part=numbers(posed)).status_code == 200
    second.send(part=numbers(posed, DAYS[::-1]))

    assert quiz.now.phase == "revealed"
    assert RIGHT in quiz.projector.html
    assert "woensdag → dinsdag → maandag" in second.html
    marks = Answer.objects.order_by("pk").values_list("right", "choices", "is_typed", "in_quiz__points")
    assert list(marks) == [(True, 6, False, 120), (False, 6, False, 48)]
    quiz.do()
    assert RIGHT in quiz.report().text


def test_it_is_practised(question, learner):
    work = practise(signed_in(learner), category=question.category_id)
    assert work.page().text.count('name="part"') == 3
    assert RIGHT in work.send(part=numbers(work.question.posed, DAYS[::-1])).json()["html"]
    again = numbers(work.question.posed)
    assert "That is right!" in work.send(part=again).json()["html"]
    assert work.round.finished
    assert learner.answers.latest("pk").parts == [str(number) for number in again]


def test_it_is_printed_on_a_worksheet(question, teacher):
    saved = save_quiz(teacher, [question])
    sheet = get(signed_in(teacher), "worksheet_of_saved_quiz", saved, sheet="normal").text
    assert all(f"Number {day}" in sheet for day in DAYS)
    assert RIGHT not in sheet
    assert RIGHT in get(signed_in(teacher), "worksheet_of_saved_quiz", saved, sheet="key").text


def test_it_is_edited_found_and_taken_back(question, teacher):
    client = signed_in(teacher)
    Editor(client, "edit_question", question).save(nl_items="lente\nzomer")
    assert question.texts.get().parts == {"items": ["lente", "zomer"]}
    assert "Welke dag eerst?" in get(client, "bank", q="zomer").text
    assert "zomer" in get(client, "question_history", question).text


def test_it_stays_out_of_the_places_that_it_did_not_choose(question, teacher):
    assert askable(teacher).count() == 1
    assert [askable(teacher, place).count() for place in Place] == [0, 0, 0]
    assert entries_of(Question.objects.all()) == []
