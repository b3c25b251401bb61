"""Whatever removes, retires, replaces or undoes something asks first, and names it."""

import pytest
from django.db import transaction
from django.urls import reverse

from quizzes.bank import offers, saved_quizzes
from quizzes.bank.content import content_of, stamp_of
from quizzes.bank.models import Category, Report, StarterRecord
from quizzes.exchange.models import Arrival, Import
from quizzes.words.models import Word
from tests.support.bank import Editor, make_question
from tests.support.footprints import everything_stored
from tests.support.forms import agree, question_in, send
from tests.support.school import make_teacher, signed_in

RETIRE = {"status": "retired"}


def stored():
    rows = [row for row in everything_stored() if row.startswith("(")]
    return [row for row in rows if "django_session" not in row and "lib_" not in row]


def cases(admin, teacher, question):
    """Gives each route with its objects, its form, and words that the question must have."""
    Editor(signed_in(admin), "edit_question", question).save(en_text="Which swan?")
    first, stamp = question.revisions.last(), {"stamp": stamp_of(question)}
    StarterRecord.objects.create(
        uid=question.uid, content=content_of(question) | {"source": "x"}, waiting=True
    )
    report = Report.objects.create(question=question, teacher=teacher)
    copy = make_question(question.category, "Copy?", owner=teacher, replaces=question, offer="waiting")
    own = make_question(question.category, "Own?", owner=admin, offer="waiting")
    retired = make_question(question.category, "Old?", status="retired")
    empty, offer = Category.objects.create(name="Trees", slug="trees"), {"stamp": offers.offer_stamp(copy)}
    quiz = saved_quizzes.create(owner=admin, name="Monday", question_ids=[question.pk])
    leaver = make_teacher("leaver", is_active=False)
    make_question(question.category, owner=leaver)
    batch = Import.objects.create(name="les.csv", count=1)
    Arrival.objects.create(question=question, batch=batch)
    word = Word.objects.create(term="klomp", explanation="Een schoen.")
    ticked, listed = {"question": question.pk, "category": empty.pk}, "admin:bank_question_changelist"
    chosen = {"_selected_action": [question.pk, copy.pk], "category": empty.pk}
    dutch = {"nl-text": "Welke?", "nl-answer": "zwaan", "category": question.category_id} | stamp
    return [
        ("edit_question", [question], dutch | {"status": "published"}, "Remove the text in English"),
        ("edit_question", [own], Editor(signed_in(admin), "edit_question", own).fields | RETIRE, "Own?"),
        ("change_question", [question], {"action": "retired"}, "Which swan?"),
        ("change_question", [question], {"action": "delete"}, "1 saved quiz"),
        ("change_question", [own], {"action": "withdraw"}, "Own?"),
        ("question_go_back", [question, first], stamp, "Which swan?"),
        ("act_on_questions", [], ticked | {"action": "retired"}, "Which swan?"),
        ("act_on_questions", [], {"all": "on", "action": "retired"}, "Retire 3 questions"),
        ("act_on_questions", [], ticked | {"action": "move"}, "Trees"),
        ("act_on_questions", [], {"question": retired.pk, "action": "published"}, "Old?"),
        ("close_reports", [question], {"last": report.pk}, "1 report on “Which swan?”"),
        ("judge_typed_answer", [question], {"typed": "stork"}, "stork"),
        ("decide_offer", [copy], offer | {"action": "correct"}, "Which swan?"),
        ("decide_offer", [copy], offer | {"action": "decline"}, "Copy?"),
        ("settle_correction", [question], stamp | {"take": ""}, "Which swan?"),
        ("settle_correction", [question], stamp | {"keep": ""}, "Drop the correction"),
        ("hand_over_bank", [leaver], {"heir": "school"}, "leaver, with 1 question"),
        ("delete_category", [empty], {}, "Trees"),
        ("arrange_saved_quiz", [quiz, question], {"remove": ""}, "Which swan?"),
        ("delete_saved_quiz", [quiz], {}, "Monday"),
        ("undo_import", [batch], {}, "1 question of “les.csv”"),
        ("delete_word", [word], {}, "klomp"),
        ("edit_teacher", [teacher], {"name": "Teacher", "email": teacher.email}, "no longer sign in"),
        *[
            (listed, [], chosen | {"action": action}, "Which swan?")
            for action in ("retire", "draft", "move", "approve", "take_correction", "keep_ours")
        ],
        (listed, [], chosen | {"action": "decline"}, "Copy?"),
        ("admin:bank_revision_changelist", [], {"_selected_action": first.pk, "action": "go_back"}, "swan?"),
    ]


def test_nothing_goes_before_the_yes(admin, teacher, question):
    client = signed_in(admin)
    for route, about, form, words in cases(admin, teacher, question):
        with transaction.atomic():
            before = stored()
            asked = send(client, reverse(route, args=[thing.pk for thing in about]), form)
            assert words in (question_in(asked) or ""), (route, form)
            assert stored() == before, (route, form)
            assert agree(client, asked).status_code == 302, (route, form)
            assert stored() != before, (route, form)
            transaction.set_rollback(True)


def test_a_yes_does_not_cover_a_question_that_has_come_to_match_since(admin, question):
    client = signed_in(admin)
    asked = send(client, reverse("act_on_questions"), {"all": "on", "action": "retired"})
    make_question(question.category, "New?")
    assert "Retire 2 questions" in question_in(agree(client, asked))


@pytest.mark.parametrize("route", ["delete_category", "change_question"])
def test_nobody_is_asked_about_what_would_be_refused(admin, question, route):
    about = question.category if route == "delete_category" else question
    form = {"action": "retired", "seen": "an older version"}
    assert send(signed_in(admin), reverse(route, args=[about.pk]), form).status_code == 302
