"""Whatever ends or replaces a round, or takes a score away, asks first and names what will go."""

from datetime import timedelta

import pytest
from django.urls import reverse

from quizzes.bank.models import Category, Question
from quizzes.practice.homework import set_homework, work_on
from quizzes.practice.models import Homework, school_day
from quizzes.progress.models import Answer
from tests.support.forms import agree, question_in, send
from tests.support.practice import Working, do, practise, sit_exam
from tests.support.school import make_learner, signed_in


@pytest.mark.parametrize(
    ("route", "wish"),
    [
        ("practise", lambda: {"category": Category.objects.first().pk}),
        ("practise", lambda: {"mistakes": ""}),
        ("practice_preferences", lambda: {"level": "hard", "language": "nl"}),
    ],
)
def test_what_would_stop_a_round_asks_first_and_its_result_says_so(phone, route, wish):
    work = practise(phone)
    work.answer(right=False)
    work.answer()
    asked = send(phone, reverse(route), wish())
    assert "question 3 of 10" in question_in(asked)
    assert work.round.finished is None
    agree(phone, asked)
    result = work.page().text
    assert "You stopped this round" in result
    assert "1 of 2 right" in result


def test_nothing_is_asked_when_nothing_would_be_lost(phone):
    practise(phone)
    work = Working(phone, send(phone, reverse("practise"), {"category": Category.objects.first().pk}))
    work.answer()
    assert send(phone, reverse("practise")).url == work.url
    assert send(phone, reverse("practice_preferences"), {"level": "automatic", "language": "nl"}).url == "/"


def test_a_second_clock_starts_only_after_a_warning(phone, classroom):
    sit_exam(phone)
    homework = set_homework(classroom=classroom, minutes=10)
    asked = send(phone, reverse("do_homework", args=[homework.pk]))
    assert "Mock KNM exam" in question_in(asked)
    assert Working(phone, agree(phone, asked)).round.homework == homework


def test_deleting_homework_names_who_is_busy_and_hands_their_exam_in(phone, classroom, teacher):
    homework, laptop = set_homework(classroom=classroom, is_exam=True), signed_in(teacher)
    do(signed_in(make_learner(classroom, "Learner 2")), homework).hand_in()
    exam = do(phone, homework)
    for number in range(1, 9):
        exam.choose(number)
    asked = send(laptop, reverse("delete_homework", args=[homework.pk]))
    assert "1 learner is still working on it" in question_in(asked)
    assert "You lose 1 score." in question_in(asked)
    assert exam.round.finished is None
    agree(laptop, asked)
    assert (Homework.objects.count(), Answer.objects.filter(counted=True, right=True).count()) == (0, 8)
    assert exam.choose(9).status_code == 409
    assert "Your teacher ended this homework" in exam.page().text
    assert "8 of 40 right" in phone.get("/").text


def test_another_try_brings_old_homework_back_for_that_learner_alone(
    phone, learner, classroom, teacher, clock
):
    homework = set_homework(classroom=classroom, length=3, due_on=school_day() + timedelta(days=1))
    first = do(phone, homework)
    first.finish(wrong=1)
    clock(18 * 24 * 3600)
    laptop, url = signed_in(teacher), reverse("homework_of_learner", args=[homework.pk, learner.pk])
    asked = send(laptop, url)
    assert "Learner 1 has 2 of 3 right" in question_in(asked)
    agree(laptop, asked)
    classmate = signed_in(make_learner(classroom, "Learner 2"))
    assert [client.get("/").context["homework"] for client in (phone, classmate)] == [[homework], []]
    assert "2 of 3 right" in first.page().text
    assert "has no score" in send(laptop, url, follow=True).text
    do(phone, homework).finish()
    work = work_on(homework)[0]
    assert (work.earlier_try.right, work.round.right, work.late) == (2, 3, False)


def test_another_try_that_could_not_start_keeps_the_score(phone, learner, classroom, teacher):
    homework = set_homework(classroom=classroom, length=1)
    do(phone, homework).finish()
    Question.objects.update(status="retired")
    signed_in(teacher).post(reverse("homework_of_learner", args=[homework.pk, learner.pk]))
    assert work_on(homework)[0].round.right == 1
