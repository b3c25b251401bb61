"""Exercises with parts, in each way of playing."""

import pytest
from django.urls import reverse

from quizzes.bank.models import Category
from quizzes.live.forms import QuizForm
from quizzes.live.models import QuizAnswer
from quizzes.questions.levels import Level
from tests.support.exercises import exercise, parts_for, store
from tests.support.practice import practise
from tests.support.school import QuizInPlay, signed_in


@pytest.fixture
def play(teacher, classroom):
    question = store(exercise("gap", "Ik [heb] koorts en ik [ben] moe.", exact=True), teacher)
    return lambda **options: QuizInPlay(classroom, question_ids=[question.pk], language="nl", **options)


def send(phone, *words):
    return phone.send(part=parts_for(phone.game.question.posed, Level(phone.level), *words))


def test_the_commonest_mistake_is_shown_but_own_words_stay_off_the_projector(play):
    quiz = play()
    phones = [quiz.join(f"Learner {n}", level) for n, level in enumerate(["easy", "normal", "hard", "hard"])]
    assert "Tap yes or no" not in phones[0].html
    quiz.do()
    assert "heeft" not in quiz.projector.html  # The word bank would help those who type.
    for phone, second in zip(phones, ["is", "is", "IS", "stommerd"], strict=True):
        send(phone, "heb", second)
    assert "Partly right" in phones[3].html
    assert "stommerd" not in quiz.projector.html + phones[0].html
    assert '2: is</bdi> <strong dir="ltr">2×' in quiz.projector.html
    assert '2: is</bdi> <strong dir="ltr">3×' in quiz.report().text


def test_an_answer_that_the_teacher_accepts_for_good_counts_in_its_gap(play):
    quiz = play()
    phone = quiz.join("Learner 1", "hard")
    quiz.do()
    send(phone, "had", "was")
    quiz.host.post(
        reverse("quiz_overrule", args=[quiz.room.key, QuizAnswer.objects.get().pk]),
        {"mark": "right_for_good"},
    )
    assert "That is right!" in phone.html
    phone = (later := play()).join("Learner 1", "hard")
    later.do()
    send(phone, "Had", "was")
    assert "That is right!" in phone.html


def test_a_team_changes_its_parts_on_a_sheet_and_a_member_who_does_not_know_erases_nothing(play):
    quiz = play(teams=2, devices="team", round_length=1, team_level="normal")
    first, second = quiz.in_teams(1, 1)
    quiz.do()
    send(first, "ben", "heb")
    send(second, "heb", "ben")
    assert first.send(choice="unknown").status_code == 409
    assert QuizAnswer.objects.get().answer.given == "heb … ben"


def test_the_teacher_enters_the_parts_for_a_learner_with_no_device(play, learner):
    quiz = play()
    quiz.arrange(change="no_device", learner=learner.pk, no_device="on")
    quiz.do()
    assert 'name="part-1"' in quiz.private.html
    first, second = parts_for(quiz.question.posed, Level.NORMAL, "heb", "ben")
    quiz.enter(quiz.room.participants.get().pk, **{"part-1": second, "part-0": first})
    assert (learner.answers.get().right, learner.answers.get().choices) == (True, 16)


def test_language_exercises_are_asked_only_where_they_were_chosen(bank, classroom, learner):
    language = Category.objects.get(slug="de-het")
    assert not any(
        category.is_language for category in QuizForm(classroom=classroom).fields["categories"].initial
    )
    assert {question.posed.question.kind for question in practise(signed_in(learner)).questions} == {"choice"}
    assert "choice" not in {
        asked.posed.question.kind for asked in practise(signed_in(learner), category=language.pk).questions
    }
