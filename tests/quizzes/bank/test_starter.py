import shutil

import pytest
import yaml
from django.urls import reverse

from quizzes.bank import findings, starter
from quizzes.bank.models import Question, QuestionText
from quizzes.bank.tasks import clear_unused_pictures
from tests.support.bank import Editor, get, post
from tests.support.school import signed_in


def test_every_question_would_pass_the_admins_form(bank):
    texts = QuestionText.objects.select_related("question")
    for text in texts:
        text.full_clean(exclude=["question"], validate_unique=False, validate_constraints=False)
    assert len(texts) == 2 * len(list(starter.read_entries())) + len(list(starter.read_exercises()))


@pytest.fixture
def release(db, tmp_path):
    """`release(…)` upgrades to a starter bank with one question, and gives it as the school now has it."""

    def load(file="must-sees", uid="swan", picture="", **changes):
        words = {"text": "Which?", "right": ["the swan"], "wrong": ["the crow"], "explanation": "Old"}
        entry = {"id": uid, "needs_options": False, "source": "", "checked": None, "en": words | changes}
        if picture:
            entry["picture"] = picture
            shutil.copytree(starter.FOLDER / "pictures", tmp_path / "pictures", dirs_exist_ok=True)
        for old in tmp_path.glob("*.yaml"):
            old.unlink()
        (tmp_path / f"{file}.yaml").write_text(yaml.dump([entry]))
        for _start in range(2):
            starter.load_starter_questions(tmp_path)
        return Question.objects.filter(uid="swan").first()

    return load


def test_an_upgrade_corrects_a_question_that_was_only_moved_retired_or_given_more_answers(
    release, admin, category
):
    question = release()
    findings.let_count(question=question, typed="cygnus", by=admin)
    Question.objects.update(category=category, status="retired")
    question = release("housing", explanation="New", right=["the swan", "mute swan"])
    text = question.texts.get()
    assert (text.explanation, text.right) == ("New", ["the swan", "mute swan", "cygnus"])
    assert (question.category, question.status) == (category, "retired")
    assert [revision.event for revision in question.revisions.all()] == ["corrected", "edited", "found"]


def test_added_answers_do_not_carry_over_to_another_right_answer(release, admin):
    findings.let_count(question=release(), typed="cygnus", by=admin)
    assert release(right=["the goose"]) in starter.with_correction_waiting()


@pytest.mark.parametrize(("choice", "explanation"), [("take", "New"), ("keep", "Ours")])
def test_a_schools_edit_stays_until_an_admin_decides(release, admin, choice, explanation):
    client = signed_in(admin)
    Editor(client, "edit_question", release()).save(en_explanation="Ours")
    assert not get(client, "bank_queue").context["corrections"]
    question = release(explanation="New")
    assert question.texts.get().explanation == "Ours"
    assert list(get(client, "bank_queue").context["corrections"]) == [question]
    stamp = get(client, "question", question).context["stamp"]
    post(client, "settle_correction", question, stamp=stamp, **{choice: ""})
    assert release(explanation="New").texts.get().explanation == explanation
    assert not starter.with_correction_waiting()


@pytest.mark.parametrize(("action", "explanation"), [("take_correction", "Newer"), ("keep_ours", "Ours")])
def test_a_correction_is_settled_in_djangos_admin_too(release, admin, action, explanation):
    client, listing = signed_in(admin), reverse("admin:bank_question_changelist") + "?to_check=corrected"
    Editor(client, "edit_question", release()).save(en_explanation="Ours")
    assert not client.get(listing).context["cl"].result_list
    question = release(explanation="Newer")
    assert "Newer" in client.get(reverse("admin:bank_question_change", args=[question.pk])).text
    client.post(listing, {"action": action, "_selected_action": question.pk})
    assert question.texts.get().explanation == explanation
    assert not starter.with_correction_waiting()


def test_the_picture_of_a_correction_waits_with_it(release, admin, clock):
    Editor(signed_in(admin), "edit_question", release()).save(en_explanation="Ours")
    question = release(picture="clock", picture_alt="A clock")
    for _month in range(2):
        clear_unused_pictures()
        clock(31 * 24 * 3600)
    starter.settle_correction(question=question, stamp=None, take=True, by=admin)
    assert Question.objects.get().picture.media_type == "image/svg+xml"


def test_saving_a_question_unchanged_is_no_edit(release, admin):
    Editor(signed_in(admin), "edit_question", release()).save()
    assert release("housing", explanation="New").texts.get().explanation == "New"
    assert Question.objects.get().category.slug == "housing"


def test_a_deleted_question_stays_away(release):
    release().delete()
    assert release(explanation="New") is None


def test_a_question_that_we_drop_retires_until_we_or_the_school_bring_it_back(release):
    release()
    assert release(uid="other").status == "retired"
    assert release().status == "published"
    release(uid="other")
    Question.objects.update(status="published")
    assert release(uid="other").status == "published"
