"""Requests that overlap. SQLite has one writer at a time, so these are for `make test-postgresql`."""

import time
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from threading import Event

import pytest
from django.db import connection

from quizzes.bank.models import Category
from quizzes.live import answers
from quizzes.live.models import QuizAnswer
from quizzes.progress.models import Answer
from quizzes.rooms import admission, presence
from tests.support.school import make_learner, signed_in, visitor

__test__ = connection.vendor == "postgresql"
pytestmark = pytest.mark.django_db(transaction=True)
MOMENT = 0.6


@pytest.fixture
def linger_in(monkeypatch):
    """Makes a function slow. Gives `meanwhile`, which holds an action back until a request is in it."""

    def patch(module, name):
        real, reached = getattr(module, name), Event()

        def slowly(*args, **options):
            reached.set()
            time.sleep(MOMENT)
            return real(*args, **options)

        monkeypatch.setattr(module, name, slowly)
        return lambda action: lambda: reached.wait(20) and action()

    return patch


def at_once(*actions):
    def run(action):
        try:
            return action().status_code
        finally:
            connection.close()

    with ThreadPoolExecutor(len(actions)) as threads:
        return list(threads.map(run, actions))


def test_the_reveal_waits_for_an_answer_that_is_being_stored(quiz, linger_in):
    phone, _other = quiz.join("Learner 1"), quiz.join("Learner 2")
    quiz.do()
    meanwhile = linger_in(answers, "_time_left")
    assert at_once(phone.answer, meanwhile(quiz.do)) == [200, 200]
    assert Answer.objects.get().counted


def test_of_two_team_mates_at_once_one_answers(new_quiz, linger_in):
    quiz = new_quiz(teams=2, devices="team")
    first, mate, _rival = quiz.in_teams(1, 1, 2)
    quiz.do()
    linger_in(answers, "_time_left")
    assert sorted(at_once(first.answer, partial(mate.answer, right=False))) == [200, 409]
    assert Answer.objects.count() == 1


def test_team_mates_who_write_at_once_leave_one_answer(new_quiz, linger_in):
    quiz = new_quiz(teams=2, devices="team", round_length=2, categories=Category.objects.all()[:1])
    phones = quiz.in_teams(1, 1, 1)
    quiz.do()
    linger_in(answers, "_time_left")
    for _first_and_change in range(2):
        writes = [partial(phone.send, typed=phone.learner.name) for phone in phones]
        assert at_once(*writes) == [200] * 3
        assert Answer.objects.count() == QuizAnswer.objects.count() == 1


def test_two_joins_at_once_give_one_seat_a_learner_and_each_guest_their_own_name(new_quiz, linger_in):
    quiz = new_quiz(allows_guests=True)
    learner, door = make_learner(quiz.classroom, "Learner 1"), quiz.room.get_absolute_url()
    taps = [partial(signed_in(learner).post, door) for _tap in range(2)]
    guests = [partial(visitor().post, door, {"name": "Ali"}) for _guest in range(2)]
    linger_in(presence, "until")
    assert at_once(*taps, *guests) == [302] * 4
    assert sorted(map(str, quiz.room.participants.all())) == ["Ali", "Ali (2)", "Learner 1"]


def test_someone_who_joins_as_the_quiz_starts_gets_a_team(new_quiz, linger_in):
    quiz = new_quiz(teams=2, teaming="assigned")
    phone = signed_in(make_learner(quiz.classroom, "Learner 1"))
    meanwhile = linger_in(admission, "announce")
    at_once(partial(phone.post, quiz.room.get_absolute_url()), meanwhile(quiz.do))
    assert quiz.room.participants.get().team == 1
