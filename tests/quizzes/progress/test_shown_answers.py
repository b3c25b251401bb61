"""An answer that was just shown is no mastery, wherever it was shown."""

from types import SimpleNamespace

import pytest
from django.urls import reverse

from quizzes.insight.difficulties import hardest
from quizzes.practice.homework import set_homework
from quizzes.progress import figures, records
from quizzes.progress.models import ShownAnswer
from tests.support.practice import do, practise, sit_exam
from tests.support.school import make_learner, signed_in

HOUR = 3600


def counted(learner):
    [profile] = figures.profiles([learner])
    return profile.overall.right, profile.overall.answers


@pytest.fixture
def failed_exam(bank, learner):
    """Two are right, three are wrong, and the rest is left open."""
    exam = sit_exam(signed_in(learner))
    for number in range(1, 6):
        exam.choose(number, right=number <= 2)
    exam.hand_in()
    return exam


@pytest.mark.parametrize("hours", [0, 24])
def test_practising_mistakes_straight_from_a_result_changes_no_figure(failed_exam, learner, clock, hours):
    clock(hours * HOUR)
    failed_exam.page()
    practise(failed_exam.client, mistakes_of=failed_exam.pk).finish()
    assert counted(learner) == (2, 5)
    hard = hardest(learner.classroom, [learner], 10)
    assert {difficulty.text.question_id for difficulty in hard} == set(failed_exam.ids[2:5])


def test_mistakes_that_are_known_an_hour_later_count(failed_exam, learner, clock):
    failed_exam.page()
    clock(HOUR)
    practise(failed_exam.client, mistakes="").finish()
    assert counted(learner) == (5, 5)


def test_a_guest_who_joins_a_class_has_still_just_seen_the_answers(failed_exam, learner, classroom, clock):
    joined = make_learner(classroom, "Joined")
    records.note_shown(learner_ids=[joined.pk], question_ids=failed_exam.ids[:3])
    clock(HOUR)
    failed_exam.page()
    seen = ShownAnswer.objects.filter(learner=learner).first().at
    records.hand_over(giver=learner, receiver=joined)
    assert ShownAnswer.objects.filter(learner=joined, at=seen).count() == 38
    assert ShownAnswer.objects.filter(learner=joined).count() == 40


def do_as_homework(phone, question_id):
    do(phone.client, set_homework(classroom=phone.learner.classroom, question_ids=[question_id])).finish()


def test_an_answer_that_a_quiz_just_revealed_counts_for_nobody_who_was_there(quiz, classroom):
    mistaken, silent = quiz.join("Learner 1"), quiz.join("Learner 2")
    quiz.do()
    mistaken.answer(right=False)
    quiz.do()
    absent = make_learner(classroom, "Learner 3")
    for phone in (mistaken, silent, SimpleNamespace(learner=absent, client=signed_in(absent))):
        do_as_homework(phone, quiz.question.original_id)
    assert [counted(who) for who in (mistaken.learner, silent.learner, absent)] == [(0, 1), (0, 0), (1, 1)]


def test_reading_the_result_of_an_old_quiz_shows_its_answers_anew(quiz, clock):
    phone = quiz.join("Learner 1")
    quiz.do()
    phone.answer(right=False)
    quiz.do("end")
    clock(24 * HOUR)
    phone.client.get(reverse("screen", args=[quiz.room.key, "play"]))
    do_as_homework(phone, quiz.question.original_id)
    assert counted(phone.learner) == (0, 1)


def test_an_answer_that_another_player_gave_at_the_table_does_not_count(game):
    player, onlooker = game.started_with("normal", "normal")
    player.move("0:begin")
    player.move(f"0:choose:{game.option(right=True)}")
    do_as_homework(onlooker, player.learner.answers.get().question_id)
    assert (counted(player.learner), counted(onlooker.learner)) == ((1, 1), (0, 0))
