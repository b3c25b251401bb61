from django.contrib.admin import site
from django.urls import reverse

from quizzes.bank import saved_quizzes
from quizzes.bank.content import content_of
from quizzes.bank.models import Category, DismissedAnswer, Question, Report
from tests.support.bank import Editor, make_question
from tests.support.school import signed_in


def change_form(client, question):
    page = reverse("admin:bank_question_change", args=[question.pk])
    stamp = client.get(page).context["adminform"].form["stamp"].value()
    return page, {
        "stamp": stamp,
        "category": question.category_id,
        "status": question.status,
        "owner": question.owner_id or "",
        "texts-TOTAL_FORMS": 0,
        "texts-INITIAL_FORMS": 0,
    }


def test_a_question_is_written_in_the_one_editor(admin, question):
    client = signed_in(admin)
    assert client.get(reverse("admin:bank_question_add")).url == reverse("new_question")
    page, fields = change_form(client, question)
    shown = client.get(page).text
    assert reverse("edit_question", args=[question.pk]) in shown
    assert "Which bird is white?" in shown
    before = content_of(question)
    text = {"texts-0-id": question.texts.get().pk, "texts-0-text": "Other?", "texts-0-DELETE": "on"}
    forms = {"texts-TOTAL_FORMS": 1, "texts-INITIAL_FORMS": 1}
    client.post(page, fields | text | forms | {"source": "Other", "status": "draft"})
    question = Question.objects.get(pk=question.pk)
    assert (content_of(question), question.status) == (before, "draft")
    assert [(line.event, line.by) for line in question.revisions.all()] == [("draft", admin)]


def test_a_teachers_own_question_is_edited_once_the_school_has_it(admin, teacher, category):
    client, question = signed_in(admin), make_question(category, owner=teacher)
    page, fields = change_form(client, question)
    editor = reverse("edit_question", args=[question.pk])
    assert editor not in client.get(page).text
    client.post(page, fields | {"owner": ""})
    assert editor in client.get(page).text
    assert client.get(editor).status_code == 200


def test_a_change_on_the_site_is_not_undone_unawares(admin, question):
    client = signed_in(admin)
    page, late = change_form(client, question)
    Editor(client, "edit_question", question).save(status="draft")
    refused = client.post(page, late)
    assert "Not saved: this was changed" in refused.text
    assert Question.objects.get().status == "draft"
    client.post(page, late | {"stamp": refused.context["adminform"].form["stamp"].value()})
    assert Question.objects.get().status == "published"


def test_a_school_question_cannot_get_a_teachers_category(admin, teacher, question):
    client, own = signed_in(admin), Category.objects.create(name="Own", slug="own", owner=teacher)
    page, fields = change_form(client, question)
    assert "another bank" in client.post(page, fields | {"category": own.pk}).text


def test_actions_move_retire_approve_and_go_back(admin, teacher, question):
    client, other = signed_in(admin), Category.objects.create(name="Other", slug="other")
    offered = make_question(question.category, owner=teacher, offer="waiting")
    Editor(client, "edit_question", question).save(en_text="Edited?")
    for model, action, target in [
        *[("question", action, question) for action in ("move", "draft", "retire")],
        ("question", "approve", offered),
        ("revision", "go_back", question.revisions.last()),
    ]:
        chosen = {"action": action, "_selected_action": target.pk, "category": other.pk}
        client.post(reverse(f"admin:bank_{model}_changelist"), chosen)
    assert str(other.questions.get(status="retired")) == "Which bird is white?"
    assert other.questions.get(status="published", owner=None) == offered
    assert [revision.event for revision in question.revisions.all()[:4]] == [
        "restored",
        "retired",
        "draft",
        "moved",
    ]


def test_an_admin_deletes_a_question_that_has_been_answered(admin, quiz):
    phone = quiz.join("Learner 1")
    quiz.do()
    phone.answer()
    signed_in(admin).post(
        reverse("admin:bank_question_delete", args=[quiz.question.original_id]), {"post": "yes"}
    )
    assert quiz.question.original is None


def test_every_list_and_every_kind_of_record_opens(admin, question):
    client = signed_in(admin)
    Editor(client, "edit_question", question).save(en_text="België?")
    Report.objects.create(question=question, teacher=admin)
    DismissedAnswer.objects.create(question=question, text="stork")
    saved_quizzes.create(owner=admin, name="Monday", question_ids=[question.pk])
    client.get("/admin/")
    for model in site._registry:
        name = f"admin:{model._meta.app_label}_{model._meta.model_name}"
        assert client.get(reverse(f"{name}_changelist"), {"q": "Amsterdam"}).status_code == 200
        for record in model.objects.all()[:1]:
            assert client.get(reverse(f"{name}_change", args=[record.pk])).status_code == 200
    assert "België?" in client.get(reverse("admin:bank_question_changelist"), {"q": "belgie"}).text
    assert "België?" in client.get(reverse("admin:bank_revision_changelist"), {"question": question.pk}).text
