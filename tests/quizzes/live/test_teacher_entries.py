"""The teacher answers for those with no device, and sees who is stuck."""

import re

import pytest

from accounts import classrooms
from quizzes.bank.models import Category
from quizzes.live import results
from quizzes.live.models import QuizAnswer
from quizzes.progress.models import Answer
from quizzes.rooms import tasks
from tests.support.school import make_learner


def without_device(quiz, level="normal"):
    learner = make_learner(quiz.classroom, "On paper", level)
    quiz.arrange(change="no_device", learner=learner.pk, no_device="on")
    return learner.participations.get()


def stuck(quiz):
    return dict(re.findall(r'id="stuck-\d+"><strong><bdi>(.*?)<.*?"muted">(.*?)<', quiz.private.html))


@pytest.mark.parametrize("level", ["easy", "normal", "hard"])
def test_an_entered_answer_is_awaited_and_is_the_learners_own(quiz, clock, level):
    phone, seat = quiz.join("Learner 1"), without_device(quiz, level)
    quiz.do()
    clock(600)
    phone.answer()
    assert "1 of 2 answered" in quiz.projector.html
    assert f"/for/{seat.pk}/" in quiz.private.html
    quiz.enter(seat.pk, **quiz.reply(level))
    assert quiz.now.step == "1-revealed"
    assert list(seat.learner.answers.values_list("level", "right", "counted")) == [(level, True, True)]


def test_the_teacher_may_mend_a_slip_until_the_next_question(quiz):
    seat = without_device(quiz)
    quiz.do()
    assert "Show the answer first" in quiz.enter(seat.pk, choice="right").json()["error"]
    quiz.enter(seat.pk, **quiz.reply("normal", right=False))
    quiz.enter(seat.pk, choice="right")
    quiz.do()
    assert "Too late" in quiz.enter(seat.pk, 1, choice="unknown").json()["error"]
    assert list(Answer.objects.values_list("right", "counted")) == [(True, True)]


def test_the_teacher_cannot_replace_a_learners_own_answer_or_answer_for_a_stranger(quiz):
    phone = quiz.join("Learner 1")
    quiz.do()
    phone.answer()
    seat = quiz.room.participants.get()
    assert "their own answer" in quiz.enter(seat.pk, choice="unknown").json()["error"]
    assert "not in this quiz" in quiz.enter(seat.pk + 1, choice="unknown").json()["error"]
    assert Answer.objects.get().right


def test_a_learner_of_another_class_cannot_be_added_but_a_guest_can(quiz, teacher):
    stranger = make_learner(classrooms.create_classroom(name="B", teacher=teacher), "Stranger")
    assert quiz.arrange(change="no_device", learner=stranger.pk, no_device="on").status_code == 400
    assert "Type a name" in quiz.arrange(change="guest", name=" ").json()["error"]
    for _tap in range(2):
        quiz.arrange(change="guest", name="Visitor")
    assert [(str(seat), seat.no_device) for seat in quiz.room.participants.all()] == [("Visitor", True)]


def test_a_learner_who_finds_a_phone_keeps_their_seat_and_score(quiz):
    seat = without_device(quiz)
    quiz.do()
    quiz.enter(seat.pk, **quiz.reply("normal"))
    assert "120" in quiz.join("On paper").html
    assert "/for/" not in quiz.private.html


@pytest.mark.parametrize("level", ["easy", "normal"])
def test_with_no_phones_the_teacher_taps_in_the_teams_and_decides_when_to_show(new_quiz, level):
    quiz = new_quiz(teams=2, devices="none", team_level=level)
    quiz.do()
    for team, right in [(1, False), (2, False), (1, True)]:
        quiz.enter(team, **quiz.reply(level, right))
    assert quiz.enter(3, choice="unknown").status_code == 409
    tasks.sweep()
    assert quiz.projector.html.count('aria-pressed="true"') == 2
    quiz.do()
    assert (quiz.now.step, results.scores(quiz.now)) == ("1-revealed", {1: 1, 2: 0})


def test_a_pub_quiz_with_no_phones_is_marked_as_it_is_gone_through(new_quiz):
    quiz = new_quiz(teams=2, devices="none", round_length=2, categories=Category.objects.all()[:1])
    phone = quiz.join("Learner 1")
    quiz.do()
    assert "Write your answer down" in quiz.projector.html
    assert "big screen" in phone.html
    assert phone.answer().status_code == 409
    quiz.do()
    quiz.do()
    assert quiz.enter(1, 2, choice="right").status_code == 409
    for team, choice in [(1, "right"), (2, "right"), (2, "unknown")]:
        quiz.enter(team, choice=choice)
    assert results.scores(quiz.now) == {1: 1, 2: 0}
    assert not QuizAnswer.objects.exclude(answer__learner=None).exists()


def test_a_team_whose_phone_is_gone_is_answered_for(new_quiz, clock):
    quiz = new_quiz(teams=2, devices="team")
    quiz.in_teams(1)
    quiz.do()
    assert "/for/1/" not in quiz.private.html
    clock(60)
    assert "/for/1/" in quiz.private.html


def test_only_the_teachers_screen_shows_who_is_stuck(quiz):
    good, unlucky, unsure, slow = phones = [quiz.join(name) for name in ("Good", "Unlucky", "Unsure", "Slow")]
    for _question in range(3):
        quiz.do()
        for phone in phones:
            phone.answer(right=phone is not unlucky)
    quiz.do()
    assert stuck(quiz) == {"Unlucky": "missed the last 3"}
    good.answer()
    unsure.send(choice="unknown")
    assert stuck(quiz) == {
        "Unlucky": "no answer yet, missed the last 3",
        "Unsure": "does not know",
        "Slow": "no answer yet",
    }
    assert not re.search("Unlucky|Unsure", quiz.projector.html + good.html + slow.html)
