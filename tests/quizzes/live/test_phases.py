import pytest
from django.urls import reverse

from quizzes.live import phases
from quizzes.live.models import LiveQuiz
from quizzes.progress.models import Answer
from quizzes.rooms import tasks
from quizzes.rooms.models import Room


def seconds_left(screen, clock="step"):
    return screen.frame()["clocks"][clock]["ms_left"] / 1000


def about(seconds):
    return pytest.approx(seconds, abs=4)


def test_a_question_closes_when_all_have_answered(quiz):
    first, second = quiz.join("Learner 1"), quiz.join("Learner 2", "hard")
    quiz.do()
    first.answer()
    assert quiz.now.step == "1-asking"
    second.send(choice="unknown")
    assert quiz.now.step == "1-revealed"


def test_opening_a_question_sets_a_celery_timer_after_the_commit(
    new_quiz, monkeypatch, django_capture_on_commit_callbacks
):
    quiz, sent = new_quiz(seconds=30), []
    monkeypatch.setattr(tasks.catch_up, "apply_async", lambda args, eta: sent.append((args, eta)))
    with django_capture_on_commit_callbacks(execute=True):
        quiz.do()
        assert sent == []
    assert sent == [([quiz.room.pk], quiz.now.deadline + tasks.MARGIN)]


def test_a_timer_is_safe_to_run_early_and_twice(new_quiz, clock):
    quiz = new_quiz(seconds=30, moves_by_itself=True)
    quiz.do()
    tasks.catch_up(quiz.room.pk)
    assert quiz.now.step == "1-asking"
    clock(30)
    tasks.catch_up(quiz.room.pk)
    tasks.catch_up(quiz.room.pk)
    assert quiz.now.step == "1-revealed"


def test_of_two_who_race_for_a_step_one_wins(quiz):
    first, second = quiz.now, quiz.now
    phases.ACTIONS["next"](first)
    phases.ACTIONS["next"](second)
    assert (quiz.now.step, quiz.now.version) == ("1-asking", 1)


def test_a_quiz_can_move_on_by_itself_to_the_end(new_quiz, clock):
    quiz, steps = new_quiz(length=2, seconds=10, moves_by_itself=True), []
    quiz.do()
    for _step in range(4):
        clock(phases.TIME_TO_READ.seconds)
        tasks.sweep()
        steps.append(quiz.now.step)
    assert steps == ["1-revealed", "2-asking", "2-revealed", "2-ended"]
    assert not Room.objects.open().exists()


def test_the_total_time_starts_with_the_first_question_and_ends_the_quiz(new_quiz, clock):
    quiz = new_quiz(total_seconds=300)
    clock(1000)
    phone, _other = quiz.join("Learner 1"), quiz.join("Learner 2")
    quiz.do()
    assert seconds_left(phone, "quiz") == about(300)
    phone.answer()
    clock(300)
    tasks.catch_up(quiz.room.pk)
    assert quiz.now.step == "1-ended"
    assert Answer.objects.get().counted


def test_a_pause_stops_both_clocks_and_refuses_answers(new_quiz, clock):
    quiz = new_quiz(seconds=60, total_seconds=300)
    phone = quiz.join("Learner 1")
    quiz.do()
    clock(20)
    quiz.do("pause")
    clock(1000)
    tasks.sweep()
    assert "paused" in phone.answer().json()["error"]
    assert phone.frame()["clocks"]["step"]["running"] is False
    quiz.do("resume")
    assert (seconds_left(phone), seconds_left(phone, "quiz")) == (about(40), about(280))
    assert phone.answer().status_code == 200


def test_skipping_while_paused_starts_the_next_question_with_its_full_time(new_quiz, clock):
    quiz = new_quiz(seconds=60, total_seconds=300)
    quiz.do()
    quiz.do("pause")
    clock(1000)
    quiz.do("skip")
    assert (seconds_left(quiz.projector), seconds_left(quiz.projector, "quiz")) == (about(60), about(300))


def test_added_time_outlasts_the_first_timer(new_quiz, clock):
    quiz = new_quiz(seconds=30)
    quiz.do()
    quiz.do("add_time")
    clock(31)
    tasks.catch_up(quiz.room.pk)
    assert seconds_left(quiz.projector) == about(14)


@pytest.mark.parametrize("length", [1, 2])
def test_a_skipped_question_counts_for_nothing(new_quiz, length):
    quiz = new_quiz(length=length)
    phone, _other = quiz.join("Learner 1"), quiz.join("Learner 2")
    quiz.do()
    phone.answer()
    quiz.do("skip")
    quiz.do("end")
    assert not Answer.objects.get().counted
    assert "No question has been answered" in quiz.report().text


def test_a_new_quiz_ends_the_open_one_and_keeps_its_answers(new_quiz):
    first = new_quiz()
    phone, _other = first.join("Learner 1"), first.join("Learner 2")
    first.do()
    phone.answer()
    second = new_quiz()
    assert list(Room.objects.open()) == [second.room]
    assert "1/1" in first.report().text


def test_a_forgotten_room_is_closed(quiz, clock):
    clock(tasks.FORGOTTEN_AFTER.total_seconds() + 1)
    tasks.sweep()
    assert LiveQuiz.objects.get().phase == "ended"


def test_an_unknown_action_is_refused(quiz):
    assert quiz.do("explode").status_code == 400


def test_the_projector_hides_the_options_only_while_someone_types(quiz):
    quiz.join("Learner 1", "easy")
    quiz.do()
    quiz.reword(options=["optie-a", "optie-b"], right=["optie-a"])
    assert "optie-b" in quiz.projector.html
    hard = quiz.join("Learner 2", "hard")
    assert "optie-" not in quiz.projector.html + quiz.private.html + hard.html
    quiz.reword(needs_options=True)
    assert "optie-b" in quiz.projector.html
    assert "optie-b" in hard.html


def test_a_level_for_one_quiz_goes_before_the_learners_and_that_before_the_classes(quiz, classroom):
    classroom.level = "easy"
    classroom.save()
    usual, exception = quiz.join("Learner 1", ""), quiz.join("Learner 2", "hard")
    quiz.do()
    assert 'value="yes"' in usual.html
    assert 'name="typed"' in exception.html
    seat = reverse("participant", args=[quiz.room.key, quiz.room.participants.last().pk])
    quiz.host.post(seat, {"name": "Learner 2", "own_level": "normal"})
    assert exception.send(choice="0").status_code == 200
    assert Answer.objects.get().level == "normal"


def test_a_phone_and_the_projector_show_no_one_elses_mistakes(quiz):
    right, wrong = quiz.join("Learner 1", "hard"), quiz.join("Learner 2", "hard")
    quiz.do()
    right.answer()
    wrong.send(typed="a very private guess")
    for _step in ("revealed", "ended"):
        assert "private guess" in wrong.html
        assert not any(
            secret in right.html + quiz.projector.html for secret in ("private guess", "Learner 2")
        )
        quiz.do("end")
