from datetime import UTC, date, datetime, timedelta
from importlib import import_module
from types import SimpleNamespace

import pytest
from django.apps import apps
from django.db import connection
from django.urls import reverse
from django.utils import timezone

from accounts import classrooms
from config.lib.refusal import Refusal
from quizzes.bank.models import Category, Question, SavedQuiz
from quizzes.practice.homework import set_homework
from quizzes.practice.models import Homework, school_day
from quizzes.practice.tasks import close_overdue
from quizzes.progress.models import Answer
from tests.support.forms import new_token, send
from tests.support.practice import do, prefer
from tests.support.school import make_learner, make_teacher, signed_in


@pytest.fixture
def laptop(teacher, small_bank):
    return signed_in(teacher)


@pytest.fixture
def give(laptop, classroom):
    def submit(**fields):
        form = {"kind": "categories", "language": "nl", "length": 3} | fields
        response = laptop.post(reverse("homework", args=[classroom.pk]), form)
        return Homework.objects.first() if response.status_code == 302 else response.context["form"].errors

    return submit


def waiting(client):
    return client.get("/").context["homework"]


def report(laptop, homework):
    return {done.learner.name: done for done in laptop.get(homework.get_absolute_url()).context["work"]}


def saved_quiz(owner, ids):
    quiz = SavedQuiz.objects.create(name="Week <1>", owner=owner)
    for position, pk in enumerate(ids):
        quiz.items.create(question_id=pk, position=position)
    return quiz


def test_homework_comes_first_on_the_home_page_until_it_is_done(give, phone):
    housing = Category.objects.get(slug="housing")
    homework = give(categories=[housing.pk])
    page = phone.get("/").text
    assert page.index("Housing") < page.index('id="practise"')
    prefer(phone, "easy")
    work = do(phone, homework)
    assert [(question.category, question.level) for question in work.questions] == [(housing, "normal")] * 3
    work.answer()
    assert (waiting(phone), do(phone, homework).pk) == ([homework], work.pk)
    work.finish()
    assert (waiting(phone), do(phone, homework).pk) == ([], work.pk)
    assert set(Answer.objects.values_list("source", "counted")) == {("homework", True)}


def test_a_saved_quiz_keeps_its_order_and_later_edits_change_nothing(give, phone, teacher):
    ids = list(Question.objects.order_by("-pk").values_list("pk", flat=True)[:4])
    homework = give(kind="quiz", quiz=saved_quiz(teacher, ids).pk)
    SavedQuiz.objects.all().delete()
    assert "Week &lt;1&gt;" in phone.get("/").text
    assert do(phone, homework).ids == ids


def test_a_mock_exam_as_homework_has_the_schools_clock_or_the_teachers(give, phone):
    exams = [do(phone, give(kind="exam", **limit)).round for limit in ({}, {"minutes": 20})]
    assert [(exam.is_exam, exam.length, exam.deadline - exam.started) for exam in exams] == [
        (True, 40, timedelta(minutes=45)),
        (True, 40, timedelta(minutes=20)),
    ]


def test_it_is_for_the_chosen_learners_or_for_whoever_is_in_the_class(
    give, phone, learner, classroom, teacher
):
    for_one, for_all = give(learners=[learner.pk]), give()
    newcomer = signed_in(make_learner(classroom, "Learner 2"))
    outsider = signed_in(make_learner(classrooms.create_classroom(name="B", teacher=teacher), "Learner 3"))
    assert [waiting(client) for client in (phone, newcomer, outsider)] == [[for_one, for_all], [for_all], []]
    for client, homework in ((newcomer, for_one), (outsider, for_all)):
        assert client.post(reverse("do_homework", args=[homework.pk])).status_code == 404
    learner.delete()
    assert waiting(newcomer) == [for_all]


def test_the_teacher_sees_who_has_done_what(give, laptop, phone, learner, classroom):
    homework = give()
    [missed] = do(phone, homework).finish(wrong=1)
    do(signed_in(make_learner(classroom, "Learner 2")), homework).answer()
    make_learner(classroom, "Learner 3")
    page = " ".join(laptop.get(homework.get_absolute_url()).text.split())
    facts = ["Learner 1", "2 of 3 right", "Learner 2", "1 of 3 answered", "Learner 3", "Not started"]
    assert sorted(facts, key=page.index) == facts
    assert "1 of 3 done" in laptop.get(reverse("homework", args=[classroom.pk])).text
    assert (
        f"Vraag {missed}?" in laptop.get(reverse("homework_of_learner", args=[homework.pk, learner.pk])).text
    )


def test_the_time_limit_starts_with_the_learner_and_a_task_ends_it(give, phone, learner, clock):
    classrooms.set_help(learner=learner, extra_time=True)
    homework = give(minutes=10)
    assert "15 min" in phone.get(reverse("do_homework", args=[homework.pk])).text
    clock(3600)
    work = do(phone, homework)
    clock(14 * 60)
    assert work.answer().status_code == 200
    clock(61)
    close_overdue()
    assert (work.round.finished, work.answer().status_code) == (work.round.deadline, 409)
    assert "1 of 3 right" in work.page().text


def test_the_teacher_allows_another_try_moves_the_date_and_deletes(give, laptop, phone, learner):
    homework, tomorrow = give(), school_day() + timedelta(days=1)
    do(phone, homework).finish()
    laptop.post(reverse("homework_of_learner", args=[homework.pk, learner.pk]))
    laptop.post(homework.get_absolute_url(), {"due_on": tomorrow})
    assert [task.due_on for task in waiting(phone)] == [tomorrow]
    laptop.post(reverse("delete_homework", args=[homework.pk]))
    assert (waiting(phone), Answer.objects.count()) == ([], 3)


def test_the_most_pressing_comes_first_and_long_overdue_homework_leaves(phone, classroom):
    undated, later, late, _forgotten = (
        set_homework(classroom=classroom, due_on=days and school_day() + timedelta(days=days))
        for days in (None, 3, -14, -15)
    )
    assert waiting(phone) == [late, later, undated]


@pytest.mark.parametrize(
    ("due_on", "midnight"),
    [
        (date(2031, 3, 29), datetime(2031, 3, 29, 23, tzinfo=UTC)),
        (date(2031, 3, 30), datetime(2031, 3, 30, 22, tzinfo=UTC)),  # A day of 23 hours.
        (date(2031, 10, 26), datetime(2031, 10, 26, 23, tzinfo=UTC)),  # A day of 25 hours.
    ],
)
def test_it_is_on_time_until_the_schools_midnight_across_a_change_of_the_clocks(
    small_bank, classroom, teacher, clock, settings, due_on, midnight
):
    settings.TIME_ZONE = "Europe/Amsterdam"
    homework = set_homework(classroom=classroom, due_on=due_on, length=1)
    clock((midnight - timezone.now()).total_seconds() - 60)
    for name in ("On time", "Late"):
        do(signed_in(make_learner(classroom, name)), homework).finish()
        clock(61)
    laptop = signed_in(teacher)
    assert {name: done.late for name, done in report(laptop, homework).items()} == {
        "On time": False,
        "Late": True,
    }
    assert ", 23:59" in laptop.get(homework.get_absolute_url()).text


def test_a_time_limit_is_real_time_while_the_clocks_go_back(small_bank, classroom, learner, clock):
    clock((datetime(2031, 10, 26, 0, 50, tzinfo=UTC) - timezone.now()).total_seconds())
    work = do(signed_in(learner), set_homework(classroom=classroom, minutes=30))
    assert work.round.deadline.timestamp() - work.round.started.timestamp() == 30 * 60


def test_bad_choices_are_refused_by_name(give, classroom, teacher):
    other = make_teacher("other")
    outsider = make_learner(classrooms.create_classroom(name="B", teacher=other), "Learner 9")
    for field, fields in [
        ("due_on", {"due_on": school_day() - timedelta(days=1)}),
        ("due_on", {"due_on": "9999-12-31"}),
        ("length", {"length": 101}),
        ("minutes", {"minutes": 0}),
        ("learners", {"learners": [outsider.pk]}),
        ("quiz", {"kind": "quiz", "quiz": saved_quiz(other, [Question.objects.first().pk]).pk}),
        ("quiz", {"kind": "quiz", "quiz": saved_quiz(teacher, []).pk}),
    ]:
        assert list(give(**fields)) == [field]
    with pytest.raises(Refusal, match="no questions"):
        set_homework(classroom=classroom, question_ids=[0])
    assert not Homework.objects.exists()


def test_another_teacher_sees_and_changes_nothing(give, phone, learner):
    homework, other = give(), signed_in(make_teacher("other"))
    do(phone, homework).finish()
    for url in (
        homework.get_absolute_url(),
        reverse("homework", args=[homework.classroom_id]),
        reverse("homework_of_learner", args=[homework.pk, learner.pk]),
        reverse("delete_homework", args=[homework.pk]),
    ):
        assert (other.post(url).status_code, phone.post(url).url[:16]) == (404, "/accounts/login/")


@pytest.mark.parametrize("kind", ["quiz", "categories", "exam"])
def test_homework_with_no_question_left_waits_only_for_who_began_it(
    give, laptop, phone, teacher, classroom, kind
):
    housing = Question.objects.filter(category__slug="housing")
    quiz = saved_quiz(teacher, housing.values_list("pk", flat=True)[:2])
    homework = give(kind=kind, quiz=quiz.pk, categories=[housing[0].category_id])
    do(phone, homework)
    classmate, warning = signed_in(make_learner(classroom, "Learner 2")), "cannot start it"
    assert waiting(classmate) == [homework]
    assert warning not in laptop.get(homework.get_absolute_url()).text
    (Question.objects if kind == "exam" else housing).update(status="retired")
    assert (waiting(phone), waiting(classmate)) == ([homework], [])
    assert warning in laptop.get(homework.get_absolute_url()).text


def test_a_saved_quiz_leads_to_its_homework(laptop, teacher, classroom):
    quiz = saved_quiz(teacher, [Question.objects.first().pk])
    saved_quiz(teacher, [])
    link = reverse("homework", args=[classroom.pk], query={"quiz": quiz.pk})
    assert f'href="{link}"' in laptop.get(quiz.get_absolute_url()).text
    page = laptop.get(link)
    assert page.context["form"]["kind"].value() == "quiz"
    assert f'<option value="{quiz.pk}" selected>' in page.text


def test_a_double_tap_sets_homework_once(laptop, classroom):
    url, token = reverse("homework", args=[classroom.pk]), new_token(laptop)
    for _tap in range(2):
        assert send(laptop, url, {"kind": "exam", "language": "nl"}, token=token).status_code == 302
    assert Homework.objects.count() == 1


def test_it_is_done_with_the_last_question_although_a_repeat_is_left(give, laptop, phone, classroom, clock):
    homework = give(length=4, due_on=school_day() + timedelta(days=1))
    work = do(phone, homework)
    replies = [work.answer(right) for right in (False, True, True, True)]
    assert "One more time: 1 question" in replies[-1].json()["html"]
    clock(3 * 24 * 3600)
    assert (waiting(phone), report(laptop, homework)["Learner 1"].late) == ([], False)
    assert "3 of 4 right" in laptop.get(homework.get_absolute_url()).text
    assert "1 of 1 done" in laptop.get(reverse("homework", args=[classroom.pk])).text
    assert f'href="{work.url}"' in phone.get("/").text
    work.finish()
    assert not report(laptop, homework)["Learner 1"].late


def test_homework_can_be_told_apart(give, laptop, learner, classroom):
    names = [
        str(homework) for homework in (give(), give(learners=[learner.pk]), give(title="Week 3"), give())
    ]
    assert names == ["Mixed questions", "Mixed questions (2)", "Week 3", "Mixed questions (3)"]
    cards = laptop.get(reverse("homework", args=[classroom.pk])).text.partition('id="homework"')[2]
    assert (cards.count("Set on"), cards.count("Whole class"), cards.count("Learner 1")) == (4, 3, 1)


def test_a_wrong_number_in_a_field_that_is_out_of_sight_stops_nothing(give, laptop, classroom):
    assert give(kind="exam", length=120).is_exam
    field = str(laptop.get(reverse("homework", args=[classroom.pk])).context["form"]["length"])
    assert 'type="text"' in field


def test_an_answer_after_the_time_limit_is_named_in_the_result(give, phone, clock):
    work = do(phone, give(minutes=5))
    clock(301)
    work.answer()
    assert "1 answer arrived too late" in work.page().text


def test_a_card_of_homework_that_was_deleted_leads_home_with_the_reason(give, laptop, phone):
    homework = give()
    laptop.post(reverse("delete_homework", args=[homework.pk]))
    assert "Your teacher ended" in phone.post(reverse("do_homework", args=[homework.pk]), follow=True).text


def test_saving_an_old_page_keeps_the_date_that_a_colleague_set(give, laptop):
    first, second = school_day() + timedelta(days=1), school_day() + timedelta(days=2)
    url = give(due_on=first).get_absolute_url()
    for due_on in (second, first):
        laptop.post(url, {"due_on": due_on, "initial-due_on": first})
    assert Homework.objects.get().due_on == second


def test_an_upgrade_numbers_the_homework_that_was_set_before(give):
    housing = [Category.objects.get(slug="housing").pk]
    for fields in ({}, {"categories": housing}, {"kind": "exam"}, {}, {"categories": housing}):
        give(**fields)
    Homework.objects.update(number=1)
    migration = import_module("quizzes.practice.migrations.0003_number_namesakes")
    migration.number_namesakes(apps, SimpleNamespace(connection=connection))
    assert list(Homework.objects.order_by("pk").values_list("number", flat=True)) == [1, 1, 1, 2, 2]
