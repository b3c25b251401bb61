"""The cases of `docs/contributors/classroom-faults.md` that the server alone decides."""

import re
from collections import Counter
from random import Random

import pytest
from django.urls import reverse

from accounts.limits import WRONG_CODES_PER_BROWSER
from quizzes.bank.models import Question, QuestionText
from quizzes.kinds.question import pose
from quizzes.live.models import QuizAnswer
from quizzes.progress import figures
from quizzes.progress.models import Answer
from quizzes.rooms import presence, tasks
from tests.support.school import make_learner, visitor

GONE = presence.GRACE.seconds + 1


def test_06_sixty_phones_on_one_address_get_in_with_a_slip_each_while_a_guesser_is_stopped(quiz, classroom):
    learners = [make_learner(classroom, f"Learner {number}") for number in range(60)]
    guesser = visitor()
    guesser.get("/")
    for guess in range(WRONG_CODES_PER_BROWSER.times):
        guesser.post("/join/", {"code": f"{guess:06}"})
    assert "Too many wrong codes" in guesser.post("/join/", {"code": quiz.room.code}).text

    for learner in learners:
        phone, pictures = visitor(), reverse("choose_pictures", args=[learner.pk])
        phone.get("/")
        phone.post("/join/", {"code": "000000"})
        phone.post("/join/", {"code": classroom.code})
        phone.post(pictures, {"pictures": "cat cat cat"})
        phone.post(pictures, {"pictures": learner.picture_password})
        phone.post("/join/", {"code": quiz.room.code})
    assert quiz.room.participants.count() == 60


def test_07_a_learner_on_another_phone_has_the_same_seat(quiz):
    quiz.join("Learner 1")
    quiz.do()
    quiz.join("Learner 1").answer()
    assert quiz.room.participants.count() == 1
    assert "120" in quiz.join("Learner 1").html


def test_07_a_guest_who_lost_their_cookie_is_asked_whether_they_are_back(new_quiz, clock):
    quiz = new_quiz(allows_guests=True)
    old = quiz.guest("Ali")
    quiz.do()
    old.answer()
    clock(GONE)
    assert "Is that you?" in visitor().post(quiz.room.get_absolute_url(), {"name": "ali"}).text
    assert "120" in quiz.guest("ali", back="yes").html
    assert quiz.room.participants.count() == 1
    assert old.client.get(old.url + "now/").status_code == 403


def test_07_a_namesake_cannot_take_the_seat_of_someone_who_is_there(new_quiz):
    quiz = new_quiz(allows_guests=True)
    quiz.guest("Ali")
    assert "Ali (2)" in quiz.guest("Ali", back="yes").html


def test_08_questions_missed_by_arriving_late_do_not_count_against_progress(new_quiz):
    quiz = new_quiz(length=5)
    for _step in range(9):
        quiz.do()
    late = quiz.join("Learner 1")
    assert late.frame()["step"] == "5-asking"
    late.answer()
    assert [(bar.right, bar.answers) for _c, bar in figures.bars(late.learner) if bar.answers] == [(1, 1)]


def test_09_someone_who_left_does_not_hold_up_the_question(quiz, clock):
    stays, _leaves = quiz.join("Learner 1"), quiz.join("Learner 2")
    quiz.do()
    stays.answer()
    tasks.sweep()
    assert quiz.now.step == "1-asking"
    clock(GONE)
    tasks.sweep()
    assert quiz.now.step == "1-revealed"


def test_09_a_question_that_nobody_answered_stays_open_when_everyone_is_gone(quiz, clock):
    quiz.join("Learner 1")
    quiz.do()
    clock(GONE)
    tasks.sweep()
    assert quiz.now.step == "1-asking"


def test_09_the_teacher_renames_removes_and_locks(new_quiz):
    quiz = new_quiz(allows_guests=True)
    rude, learner = quiz.guest("Rude"), quiz.join("Learner 1")
    seat = [quiz.room.key, quiz.room.participants.first().pk]
    quiz.host.post(reverse("participant", args=seat), {"name": "Guest"})
    assert "Guest" in rude.html
    assert "Rude" not in quiz.projector.html

    quiz.do()
    learner.answer()
    quiz.host.post(reverse("remove_participant", args=seat))
    assert quiz.now.step == "1-revealed"
    assert rude.send(choice="0").status_code == 403

    door = reverse("room_door", args=[quiz.room.key])
    quiz.host.post(door, {"locked": "yes"})
    assert "locked" in rude.client.post(quiz.room.get_absolute_url(), {"name": "Polite"}).text
    assert "120" in quiz.join("Learner 1").html
    quiz.host.post(door, {"locked": "no"})
    rude.client.post(quiz.room.get_absolute_url(), {"name": "Polite"})
    assert "Polite" in rude.html


@pytest.mark.parametrize("level", ["easy", "normal", "hard"])
@pytest.mark.parametrize("closes_the_question", [True, False])
def test_10_a_retry_stores_one_answer_and_gets_the_same_reply(quiz, level, closes_the_question):
    phone = quiz.join("Learner 1", level)
    if not closes_the_question:
        quiz.join("Learner 2")
    quiz.do()
    first, second = phone.answer(), phone.answer()
    assert (
        (first.status_code, first.content)
        == (second.status_code, second.content)
        == (200, b'{"saved": true}')
    )
    assert Answer.objects.count() == 1


def test_11_an_answer_a_next_or_a_timer_for_the_question_before_changes_nothing(new_quiz, clock):
    quiz = new_quiz(seconds=20)
    phone = quiz.join("Learner 1")
    for _step in range(5):
        quiz.do()
    clock(15)
    quiz.do("skip")
    clock(6)  # Now the timer of question 3 is due.
    before = vars(quiz.now) | {"_state": None}
    assert phone.send(number=3, choice="0").status_code == 409
    for action in ("next", "skip", "pause", "add_time"):
        quiz.do(action, step="3-asking")
    tasks.catch_up(quiz.room.pk)
    assert vars(quiz.now) | {"_state": None} == before
    assert quiz.now.step == "4-asking"
    assert not Answer.objects.exists()


def test_12_a_second_answer_is_refused(quiz):
    phone, _other = quiz.join("Learner 1"), quiz.join("Learner 2")
    quiz.do()
    phone.answer(right=False)
    assert "already answered" in phone.answer().json()["error"]
    assert [answer.right for answer in Answer.objects.all()] == [False]


@pytest.mark.parametrize(
    ("level", "reply"),
    [
        *[("normal", {"choice": choice}) for choice in ("4", "-1", "", "yes", "1.0", "١", "9" * 5000)],
        ("normal", {"typed": "Amsterdam"}),
        ("easy", {"choice": "0"}),
        ("hard", {"choice": "0"}),
        ("hard", {"typed": " ?! "}),
        ("hard", {"typed": "a" * 201}),
    ],
)
def test_12_an_option_that_does_not_exist_is_refused_and_they_may_answer_again(quiz, level, reply):
    phone = quiz.join("Learner 1", level)
    quiz.do()
    assert phone.send(**reply).status_code == 400
    assert phone.answer().status_code == 200


def test_12_an_answer_before_the_question_opens_is_refused(quiz):
    phone = quiz.join("Learner 1")
    assert "not open yet" in phone.send(number=1, choice="0").json()["error"]
    quiz.do()
    assert "not open yet" in phone.send(number=2, choice="0").json()["error"]
    assert phone.send(number=10**30, choice="0").status_code == 409
    assert not Answer.objects.exists()


def test_13_no_screen_depends_on_which_option_is_right(quiz):
    phones = [quiz.join(f"Learner {level}", level) for level in ("easy", "normal", "hard")]
    answered = [quiz.join(f"Quick {level}", level) for level in ("easy", "normal", "hard")]
    quiz.do()
    for phone in answered:
        phone.answer()

    def everything():
        screens = [screen.html for screen in (*phones, *answered, quiz.projector, quiz.private)]
        pages = [answered[1].client.get("/"), quiz.report(), quiz.host.get(quiz.classroom.get_absolute_url())]
        pages.append(quiz.host.get(reverse("class_progress", args=[quiz.classroom.pk])))
        return screens + [re.sub(r'value="\w{64}"', "", page.text) for page in pages]

    before = everything()
    quiz.reword(right=[quiz.question.posed.question.wrong[0]], explanation="Other")
    Answer.objects.update(right=False)
    QuizAnswer.objects.update(points=0)
    assert everything() == before


def test_13_a_right_and_a_wrong_answer_get_the_same_reply(quiz):
    right, wrong, _waiting = (quiz.join(f"Learner {number}") for number in range(3))
    quiz.do()
    assert right.answer().content == wrong.answer(right=False).content


def test_13_neither_the_order_nor_the_offer_tells_the_right_option(bank):
    luck, question = Random(1), QuestionText.objects.first().as_question()
    posed = [pose(question, luck) for _time in range(4000)]
    assert all(
        900 < count < 1100
        for count in Counter(question.options.index(question.answer) for question in posed).values()
    )
    assert 1900 < sum(question.offered == question.answer for question in posed) < 2100


def test_14_an_answer_after_the_deadline_is_late_even_if_no_timer_ran(new_quiz, clock):
    quiz = new_quiz(seconds=20)
    phone = quiz.join("Learner 1")
    quiz.do()
    clock(20)
    assert "Too late" in phone.answer().json()["error"]
    assert quiz.now.step == "1-revealed"


@pytest.mark.parametrize("slow_level", ["easy", "normal", "hard"])
def test_15_a_slow_right_answer_beats_a_fast_wrong_one_and_speed_is_no_progress(new_quiz, clock, slow_level):
    quiz = new_quiz(seconds=10, speed_bonus=True)
    wrong, fast = quiz.join("Wrong", "hard"), quiz.join("Fast", slow_level)
    slow = quiz.join("Slow", slow_level)
    quiz.do()
    wrong.answer(right=False)
    fast.answer()
    clock(8)
    slow.answer()
    by_wrong, by_fast, by_slow = QuizAnswer.objects.order_by("pk").values_list("points", flat=True)
    assert by_fast > by_slow > by_wrong
    assert figures.bars(fast.learner) == figures.bars(slow.learner)


def test_15_a_quiz_with_no_timer_waits(quiz, clock):
    phone = quiz.join("Learner 1")
    quiz.do()
    clock(3600)
    tasks.sweep()
    assert phone.frame()["clocks"] == {}
    assert phone.answer().status_code == 200


def test_16_the_explanation_shows_after_the_reveal_and_stays(new_quiz, clock):
    quiz = new_quiz(seconds=10)
    screens = [quiz.join("Learner 1"), quiz.projector]
    quiz.do()
    quiz.reword(explanation="One thing more")
    assert not any("One thing more" in screen.html for screen in screens)
    for _wait in range(2):
        clock(3600)
        tasks.sweep()
        assert all("One thing more" in screen.html for screen in screens)


@pytest.mark.parametrize("digits", ["0123456789", "٠١٢٣٤٥٦٧٨٩", "۰۱۲۳۴۵۶۷۸۹"])
def test_19_a_code_with_spaces_or_in_other_digits_works(quiz, classroom, digits):
    def typed(code):
        code = code.translate(str.maketrans("0123456789", digits))
        return {"code": f" \u200f{code[:3]} {code[3:]}\u00a0"}

    assert visitor().post("/join/", typed(quiz.room.code)).url == quiz.room.get_absolute_url()
    assert visitor().post("/join/", typed(classroom.code)).url == reverse("choose_name")


def test_22_editing_or_deleting_a_question_changes_neither_the_quiz_nor_its_report(quiz):
    phone = quiz.join("Learner 1")
    quiz.do()
    asked = phone.html
    QuestionText.objects.update(text="Edited?", right=["edited"], wrong=["a", "b", "c"])
    assert phone.html == asked
    Question.objects.filter(pk=quiz.question.original_id).delete()
    assert phone.html == asked
    phone.answer()
    quiz.do()
    phone.answer()
    quiz.do("end")

    def report():
        return re.sub(r'value="\w{64}"', "", quiz.report().text)

    before = report()
    Question.objects.all().delete()
    assert report() == before
    assert "2/2" in before
    assert sum(figure.right for _category, figure in figures.bars(phone.learner)) == 2
