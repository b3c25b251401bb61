"""Acting on what has gone or changed since the page was drawn."""

import pytest
from django.urls import reverse

from quizzes.bank import saved_quizzes, urls
from quizzes.bank.models import Question, SavedQuiz
from quizzes.words.models import Word
from tests.support.bank import Editor, get, make_question, post
from tests.support.school import signed_in

OTHER_ROUTES = ["edit_category", "delete_category", "saved_quiz", "delete_saved_quiz", "hand_over_bank"]


def test_every_action_on_something_that_has_gone_says_so(admin):
    routes = {route.name: 1 + len(route.pattern.converters) for route in urls.of_a_question}
    routes |= dict.fromkeys([*OTHER_ROUTES, "edit_word", "delete_word"], 1) | {"arrange_saved_quiz": 2}
    del routes["report_question"]  # A script sends it, and shows no page.
    client = signed_in(admin)
    for name, numbers in routes.items():
        page = client.post(reverse(name, args=[999] * numbers))
        assert (page.status_code, "Back to the list" in page.text) == (404, True), name


def test_a_teacher_who_withdraws_too_late_hears_that_the_school_took_it(teacher, admin, category):
    own = make_question(category, owner=teacher)
    post(signed_in(teacher), "change_question", own, action="offer")
    stamp = get(signed_in(admin), "question", own).context["stamp"]
    post(signed_in(admin), "decide_offer", own, stamp=stamp, category=category.pk)
    page = post(signed_in(teacher), "change_question", own, action="withdraw")
    assert (page.status_code, "The school has taken this question" in page.text) == (200, True)


def test_a_correction_does_not_overwrite_a_newer_fix_of_the_original(teacher, admin, question):
    copy = make_question(question.category, "Copy?", owner=teacher, replaces=question, offer="waiting")
    client = signed_in(admin)
    stamp = get(client, "question", copy).context["stamp"]
    Editor(client, "edit_question", question).save(en_answer="the egret")
    page = post(client, "decide_offer", copy, action="correct", stamp=stamp)
    assert "changed while you had it open" in page.text
    assert question.texts.get().right == ["the egret"]
    post(client, "decide_offer", copy, action="correct", stamp=page.context["stamp"])
    assert question.texts.get().text == "Copy?"


def test_publishing_a_draft_does_not_undo_its_retirement(admin, category):
    client, draft = signed_in(admin), make_question(category, status="draft")
    seen = get(client, "question", draft).context["seen"]
    post(client, "change_question", draft, action="retired")
    assert "changed while" in post(client, "change_question", draft, action="published", seen=seen).text
    assert Question.objects.get().status == "retired"


@pytest.mark.parametrize("route", ["edit_question", "copy_question"])
def test_the_text_for_a_deleted_question_can_be_saved_as_a_new_one(admin, question, route):
    editor = Editor(signed_in(admin), route, question)
    question.delete()
    assert f'action="{reverse("new_question")}"' in editor.save(en_text="Mine?", stamp="old").text
    editor.url = reverse("new_question")
    editor.save()
    assert str(Question.objects.get()) == "Mine?"


def test_the_text_for_a_deleted_word_stays_in_the_form(admin):
    form = {"term": "klomp", "explanation": "Van hout.", "stamp": "old"}
    page = signed_in(admin).post(reverse("edit_word", args=[999]), form).text
    assert all(words in page for words in ("was deleted", "Van hout.", f'action="{reverse("new_word")}"'))


@pytest.mark.parametrize(
    "route",
    [
        *("edit_category", "saved_quiz", "edit_word", "edit_teacher"),
        *("admin:bank_category_change", "admin:words_word_change", "admin:accounts_teacher_change"),
    ],
)
def test_the_second_of_two_editors_is_told_what_the_first_saved(admin, teacher, category, route):
    word, quiz = Word.objects.create(term="klomp", explanation="x"), SavedQuiz.objects.create(owner=admin)
    things = {"category": category, "quiz": quiz, "word": word, "teacher": teacher}
    thing = next(thing for name, thing in things.items() if name in route)
    client, url = signed_in(admin), reverse(route, args=[thing.pk])

    def stamp_in(page):
        return (page.context["adminform"].form if "admin" in route else page.context["form"])["stamp"].value()

    def save(name, stamp):
        others = {
            "colour": "blue",
            "position": 1,
            "explanation": "x",
            "email": teacher.email,
            "is_active": "on",
        }
        page = client.post(url, {"name": name, "term": name, "stamp": stamp} | others)
        thing.refresh_from_db()
        return page

    seen = stamp_in(client.get(url))
    assert [save("First", seen).status_code for _twice in range(2)] == [302, 302]
    refused = save("Second", seen)
    assert (str(thing), "“First”" in refused.text) == ("First", True)
    save("Second", stamp_in(refused))
    assert str(thing) == "Second"


def test_a_move_in_an_order_that_has_changed_is_refused_and_a_repeat_is_not(teacher, category):
    a, b, c = (make_question(category, text).pk for text in "ABC")
    client, quiz = signed_in(teacher), saved_quizzes.create(owner=teacher, name="Q", question_ids=[a, b, c])

    def move(question_id, place):
        url = reverse("arrange_saved_quiz", args=[quiz.pk, question_id])
        form = {"place": place, "seen": f"{a} {b} {c}"}
        return client.post(url, form, headers={"Accept": "application/json"}).status_code

    assert [move(c, 0), move(c, 0), move(b, 0)] == [204, 204, 409]
    assert quiz.question_ids() == [c, a, b]


def test_ticks_for_a_deleted_quiz_or_question_are_named(teacher, question):
    page = post(signed_in(teacher), "act_on_questions", action="add", quiz=999, question=[question.pk, 999])
    assert "so this is a new one" in page.text
    assert "1 ticked question is no longer here" in page.text
    assert SavedQuiz.objects.get().question_ids() == [question.pk]
