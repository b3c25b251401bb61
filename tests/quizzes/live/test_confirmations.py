"""Whatever ends or removes something in a quiz asks first, by the state at that moment."""

from django.urls import reverse

from quizzes.bank.models import AcceptedAnswer, Category
from quizzes.live.models import LiveQuiz, QuizAnswer
from tests.support.forms import agree, question_in, send


def press(quiz, action):
    url = reverse("quiz_control", args=[quiz.room.key])
    return send(quiz.host, url, {"action": action, "step": quiz.now.step})


def test_27_ending_asks_and_names_the_class(quiz):
    asked = press(quiz, "end")
    assert ("End the quiz of Class A" in question_in(asked), quiz.now.phase) == (True, "lobby")
    agree(quiz.host, asked)
    assert (quiz.now.phase, question_in(press(quiz, "end"))) == ("ended", None)


def test_27_skipping_asks_only_if_answers_would_go_or_the_quiz_would_end(new_quiz):
    quiz = new_quiz(length=3)
    phone, _other = quiz.join("Learner 1"), quiz.join("Learner 2")
    quiz.do()
    assert (question_in(press(quiz, "skip")), quiz.now.step) == (None, "2-asking")
    phone.answer()
    asked = press(quiz, "skip")
    assert ("Skip question 2?" in question_in(asked), quiz.now.step) == (True, "2-asking")
    agree(quiz.host, asked)
    assert ("This ends the quiz" in question_in(press(quiz, "skip")), quiz.now.step) == (True, "3-asking")


def test_27_closing_a_round_asks_while_a_sheet_has_a_blank_or_is_being_typed(new_quiz, clock):
    quiz = new_quiz(teams=2, devices="team", round_length=2, categories=Category.objects.all()[:1])
    [phone] = quiz.in_teams(1)
    quiz.do()
    phone.answer(number=2)
    assert question_in(press(quiz, "next")) is None
    assert ("Close round 1?" in question_in(press(quiz, "next")), quiz.now.step) == (True, "2-asking")
    phone.send(1, typed="eigen woorden")
    assert "still be writing" in question_in(press(quiz, "next"))
    clock(4)
    assert (question_in(press(quiz, "next")), quiz.now.step) == (None, "1-revealed")
    assert "Show all typed answers" in question_in(press(quiz, "show_typed"))
    assert "eigen woorden" not in quiz.projector.html


def test_27_a_new_quiz_asks_about_what_the_class_is_playing_at_that_moment(new_quiz, classroom):
    first = new_quiz()
    form = {"length": 2, "language": "en", "categories": Category.objects.first().pk}
    asked = send(first.host, reverse("new_quiz", args=[classroom.pk]), form)
    assert ("still playing: Live quiz" in question_in(asked), first.now.phase) == (True, "lobby")
    second = new_quiz()
    asked_again = agree(first.host, asked)
    assert second.now.phase == "lobby"
    agree(first.host, asked_again)
    assert (second.now.phase, LiveQuiz.objects.count()) == ("ended", 3)


def test_27_removing_asks_and_names_the_learner(quiz):
    quiz.join("Amina")
    seats = quiz.room.participants
    asked = send(quiz.host, reverse("remove_participant", args=[quiz.room.key, seats.get().pk]))
    assert ("Remove Amina?" in question_in(asked), seats.get().removed) == (True, False)
    agree(quiz.host, asked)
    assert seats.get().removed


def test_27_making_the_teams_again_asks_once_there_are_teams(new_quiz):
    quiz = new_quiz(teams=2)
    quiz.join("Learner 1")
    url = reverse("quiz_players", args=[quiz.room.key])
    assert question_in(send(quiz.host, url, {"change": "deal"})) is None
    quiz.room.participants.update(team=2)
    asked = send(quiz.host, url, {"change": "deal"})
    assert quiz.room.participants.get().team == 2
    agree(quiz.host, asked)
    assert quiz.room.participants.get().team == 1


def test_27_counting_as_wrong_asks_only_if_later_quizzes_would_lose_the_answer(quiz):
    phone = quiz.join("Learner 1", "hard")
    quiz.do()
    phone.send(typed="own words")
    url = reverse("quiz_overrule", args=[quiz.room.key, QuizAnswer.objects.get().pk])
    for mark in ("right", "wrong", "right_for_good"):
        assert question_in(send(quiz.host, url, {"mark": mark})) is None
    asked = send(quiz.host, url, {"mark": "wrong"})
    assert ("own words" in question_in(asked), AcceptedAnswer.objects.count()) == (True, 1)
    agree(quiz.host, asked)
    assert AcceptedAnswer.objects.count() == 0
