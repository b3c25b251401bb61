"""An outage is not playing time, in an exam or in homework."""

from datetime import UTC, date, datetime, timedelta

import pytest
from django.urls import reverse
from django.utils import timezone

from config.lib import downtime
from config.lib.models import Heartbeat
from quizzes.practice import completion
from quizzes.practice.homework import set_homework, work_on
from quizzes.practice.tasks import close_overdue
from tests.support.practice import do, sit_exam
from tests.support.school import make_learner, signed_in

MINUTE, MINUTE_MS = 60, 60_000
DUE_ON, MIDNIGHT = date(2031, 6, 2), datetime(2031, 6, 2, 22, tzinfo=UTC)


@pytest.fixture
def outage(clock):
    def lasting(minutes):
        began = timezone.now()
        clock(minutes * MINUTE)
        ended = downtime.Outage(began, began + timedelta(minutes=minutes))
        downtime.outage_ended.send(downtime.Outage, outage=ended)

    return lasting


@pytest.fixture
def before_midnight(clock, settings):
    settings.TIME_ZONE = "Europe/Amsterdam"
    return lambda minutes: clock((MIDNIGHT - timezone.now()).total_seconds() - minutes * MINUTE)


def test_choices_and_a_hand_in_that_waited_past_the_deadline_count(phone, clock, outage):
    exam = sit_exam(phone)
    deadline = exam.round.deadline
    clock(44 * MINUTE)
    outage(10)
    close_overdue()
    assert exam.round.deadline == deadline + timedelta(minutes=10)
    assert phone.get(reverse("round_clock", args=[exam.pk])).json()["given_back"] == 10 * MINUTE_MS
    for number in (1, 2, 3):
        exam.choose(number, ms_left=30_000, given_back=0)
    exam.hand_in()
    assert exam.round.right == 3
    assert "Time is up" not in exam.page().text


def test_the_latest_choice_still_wins_after_time_was_given_back(phone, clock, outage):
    exam = sit_exam(phone)
    outage(30)
    during = {"ms_left": 20 * MINUTE_MS, "given_back": 0}
    after = {"ms_left": 44 * MINUTE_MS, "given_back": 30 * MINUTE_MS}
    exam.choose(1, right=False, **during)
    exam.choose(1, **after)
    exam.choose(2, **after)
    exam.choose(2, right=False, **during)
    exam.hand_in()
    assert exam.round.right == 2


def test_an_answer_to_timed_homework_that_waited_counts(phone, classroom, outage):
    work = do(phone, set_homework(classroom=classroom, minutes=5))
    outage(10)
    assert (work.answer().status_code, work.round.right) == (200, 1)


def test_an_exam_whose_time_was_up_before_the_outage_gets_none_back(phone, clock, outage):
    exam = sit_exam(phone)
    clock(46 * MINUTE)
    outage(10)
    assert (exam.choose(1).status_code, exam.round.given_back) == (409, 0)


def test_a_worker_hands_in_nothing_while_the_site_is_away(phone, clock):
    exam = sit_exam(phone)
    Heartbeat.objects.create(pk=1, at=timezone.now())
    clock(46 * MINUTE)
    close_overdue()
    assert exam.round.finished is None


def test_a_deadline_that_was_read_before_time_was_given_back_ends_nothing(phone, outage):
    exam = sit_exam(phone)
    stale = exam.round
    outage(50)
    assert completion.caught_up(stale).finished is None


def test_work_that_an_outage_pushed_past_the_due_date_is_not_late(
    small_bank, classroom, clock, outage, before_midnight
):
    homework = set_homework(classroom=classroom, due_on=DUE_ON, length=1)
    before_midnight(10)
    outage(30)
    for name in ("Held up", "Late"):
        clock(9 * MINUTE)
        do(signed_in(make_learner(classroom, name)), homework).finish()
    homework.refresh_from_db()
    assert [work.late for work in work_on(homework)] == [False, True]


def test_an_outage_on_an_earlier_day_moves_no_due_date(small_bank, classroom, outage, before_midnight):
    homework = set_homework(classroom=classroom, due_on=DUE_ON)
    before_midnight(3 * 24 * 60)
    outage(600)
    homework.refresh_from_db()
    assert homework.late_from == MIDNIGHT
