"""With a clock that the test moves. `tests/faults/processes/` stops real processes."""

from datetime import timedelta

import pytest
from django.utils import timezone

from config.lib import downtime
from quizzes.rooms import tasks

SECOND = timedelta(seconds=1)


@pytest.fixture(autouse=True)
def as_a_web_process(db, clock, monkeypatch):
    monkeypatch.setattr(downtime, "_last_beat", None)
    # The tests' own requests must not make a gap, however slow the machine is.
    monkeypatch.setattr(downtime, "SHORTEST_OUTAGE", 100 * SECOND)
    downtime.beat()


def test_answers_that_waited_for_an_outage_count(new_quiz, clock):
    quiz = new_quiz(seconds=60)
    phones = [quiz.join(f"Learner {number}") for number in range(3)]
    quiz.do()
    clock(300)
    assert [phone.answer().status_code for phone in phones] == [200, 200, 200]
    assert quiz.question.answers.filter(points__gt=0).count() == 3


def test_the_question_and_the_whole_quiz_get_the_time_back_once(new_quiz, clock):
    quiz = new_quiz(seconds=60, total_seconds=600)
    quiz.join("Learner 1")
    quiz.do()
    before = quiz.now
    downtime.beat()
    began = downtime._last_beat
    clock(300)
    tasks.sweep()
    lost = downtime._last_beat - began
    downtime.beat()
    assert (quiz.now.deadline, quiz.now.ends_at) == (before.deadline + lost, before.ends_at + lost)
    assert quiz.now.step == "1-asking"


def test_a_paused_quiz_does_not_get_the_time_twice(new_quiz, clock):
    quiz = new_quiz(seconds=60)
    quiz.join("Learner 1")
    quiz.do()
    quiz.do("pause")
    paused = quiz.now
    clock(300)
    downtime.beat()
    assert quiz.now.deadline - quiz.now.paused_at == paused.deadline - paused.paused_at


def test_a_worker_enforces_nothing_until_a_web_process_is_back(new_quiz, clock, monkeypatch):
    quiz = new_quiz(seconds=60)
    quiz.join("Learner 1")
    quiz.do()
    monkeypatch.setattr(downtime, "_last_beat", None)
    clock(300)
    tasks.sweep()
    tasks.catch_up(quiz.room.pk)
    assert quiz.now.step == "1-asking"


@pytest.mark.parametrize(("left", "expected"), [(-1, -61), (1, 5), (37, 37)])
def test_a_deadline_keeps_what_was_left_and_at_least_the_time_to_reconnect(left, expected):
    now = timezone.now()
    outage = downtime.Outage(began=now - 60 * SECOND, ended=now)
    assert outage.moved(outage.began + left * SECOND) == now + expected * SECOND
