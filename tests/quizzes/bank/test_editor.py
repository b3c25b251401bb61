import pytest

from quizzes.bank.content import content_of, stamp_of
from quizzes.bank.models import Category, Question, Revision
from quizzes.exchange import exports, import_plan
from quizzes.formats.files import WRITERS
from tests.support.bank import Editor, get, make_question, photo, post
from tests.support.school import make_teacher, signed_in

DUTCH = {"nl_text": "Welke vogel\r\n is wit?", "nl_answer": "de zwaan", "nl_wrong": "de kraai\n\nde gaai"}


def test_a_teacher_writes_a_question_of_their_own_in_one_language(teacher, category):
    editor = Editor(signed_in(teacher), "new_question")
    editor.save(category=category.pk, nl_also_right="zwaan\nde zwaan", for_school="on", **DUTCH)
    question = Question.objects.get()
    text = question.texts.get()
    assert (question.owner, question.status, text.text) == (teacher, "published", "Welke vogel\nis wit?")
    assert (text.right, text.wrong) == (["de zwaan", "zwaan"], ["de kraai", "de gaai"])


def test_an_admin_writes_for_the_school_but_not_into_a_category_of_their_own(admin, category):
    editor = Editor(signed_in(admin), "new_question")
    own = Category.objects.create(name="Own", slug="own", owner=admin)
    assert "needs one of its categories" in editor.save(category=own.pk, **DUTCH).text
    assert f"category={category.pk}" in editor.save(category=category.pk, another="").url
    assert Question.objects.get().owner is None


def test_a_form_that_is_sent_twice_counts_once(teacher, category):
    client = signed_in(teacher)
    editor = Editor(client, "new_question")
    assert editor.save(category=category.pk, **DUTCH).url == editor.save(category=category.pk, **DUTCH).url
    editor = Editor(client, "edit_question", Question.objects.get())
    assert [editor.save(nl_answer="een zwaan").status_code for _tap in range(2)] == [302, 302]
    assert Revision.objects.count() == 2


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"en_answer": ""}, "required"),
        ({"en_text": " "}, "required"),
        ({"en_wrong": "The Swan"}, "is there twice"),
        ({"en_wrong": "a\nb\nc\nd\ne\nf"}, "at most 5"),
        ({"en_wrong": "a\0"}, "Null characters"),
        ({"en_also_right": "a" * 301}, "at most 300"),
        ({"en_text": "a" * 1001}, "at most 1000"),
        ({"en_text": "", "en_answer": "", "en_wrong": ""}, "at least one language"),
        ({"en_answer": "?", "en_wrong": ""}, "cannot type this answer"),
        ({"en_answer": "a" * 201, "en_wrong": ""}, "cannot type this answer"),
        ({"nl_explanation": "A book"}, "in this language too"),
        ({"nl_also_right": "zwaan"}, "in this language too"),
        ({"picture": "gone/../"}, "picture is gone"),
        ({"checked": "yesterday"}, "valid date"),
    ],
)
def test_a_question_that_cannot_be_asked_is_refused_and_nothing_typed_is_lost(
    admin, question, changes, message
):
    before = content_of(question)
    page = Editor(signed_in(admin), "edit_question", question).save(source="A book", **changes).text
    assert message in page
    assert "A book" in page
    assert content_of(Question.objects.get()) == before


def test_a_draft_that_is_sent_again_as_published_is_published(teacher, category):
    editor = Editor(signed_in(teacher), "new_question")
    for status in ("draft", "published"):
        editor.save(category=category.pk, status=status, **DUTCH)
    assert Question.objects.get().status == "published"


@pytest.mark.parametrize("kind", WRITERS)
def test_an_answer_that_is_only_a_sign_is_saved_and_reads_back(teacher, category, kind):
    Editor(signed_in(teacher), "new_question").save(
        category=category.pk, nl_text="Welk teken?", nl_answer="€"
    )
    reading = import_plan.read(WRITERS[kind].write(exports.entries_of(Question.objects.all())), "")
    assert [entry.right for entry in reading.entries] == [("€",)]


def test_options_may_differ_in_capitals_where_nobody_types(admin, question):
    Editor(signed_in(admin), "edit_question", question).save(en_wrong="The Swan", needs_options="on")
    assert question.texts.get().wrong == ["The Swan"]


def test_a_language_is_added_and_dropped_and_one_that_the_site_lacks_is_kept(admin, question):
    question.texts.create(language="fy", text="Hokker?", right=["swan"])
    Editor(signed_in(admin), "edit_question", question).save(en_text="", en_answer="", en_wrong="", **DUTCH)
    assert {text.language for text in question.texts.all()} == {"fy", "nl"}


def test_a_picture_needs_words_and_outlasts_that_refusal(admin, question):
    editor = Editor(signed_in(admin), "edit_question", question)
    assert "Say what the picture shows" in editor.save(upload=photo()).text
    editor.save(en_picture_alt="A bird")
    assert Question.objects.get().picture.media_type == "image/webp"


def test_the_second_of_two_editors_is_told_and_may_then_overwrite(admin, question):
    first = Editor(signed_in(admin), "edit_question", question)
    second = Editor(signed_in(make_teacher("other", is_superuser=True)), "edit_question", question)
    first.save(en_explanation="First")
    refused = second.save(en_explanation="Second")
    assert refused.status_code == 409
    assert [(change.before, change.after) for change in refused.context["changes"]] == [("First", "Second")]
    assert question.texts.get().explanation == "First"
    second.save()
    kept = [revision.content["texts"]["en"]["explanation"] for revision in question.revisions.all()]
    assert kept == ["Second", "First", ""]


def test_an_editor_does_not_publish_again_what_was_retired_meanwhile(admin, question):
    editor = Editor(signed_in(admin), "edit_question", question)
    post(editor.client, "change_question", question, action="retired")
    assert editor.save(en_explanation="Late").status_code == 409


def test_going_back_restores_words_and_picture_unless_the_page_was_stale(admin, question):
    client, first, stale = signed_in(admin), content_of(question), stamp_of(question)
    Editor(client, "edit_question", question).save(
        upload=photo(), en_picture_alt="A bird", en_answer="a goose"
    )
    page = get(client, "question_history", question)
    assert [line.can_go_back for line in page.context["lines"]] == [False, True]
    assert "a goose" in page.text
    found = question.revisions.last()
    assert "changed while" in post(client, "question_go_back", question, found, stamp=stale).text
    post(client, "question_go_back", question, found, stamp=page.context["stamp"])
    assert content_of(Question.objects.get()) == first
    assert [revision.event for revision in question.revisions.all()] == ["restored", "edited", "found"]


def test_the_preview_shows_three_levels_of_unsaved_text_and_marks_a_try(teacher):
    fields = {"nl-text": "<b>Welke?", "nl-answer": "de huisarts", "nl-wrong": "de tandarts\nde apotheek"}
    page = post(
        signed_in(teacher), "preview_question", language="nl", level="hard", typed="huisart", **fields
    )
    assert [screen.shown.level for screen in page.context["preview"].screens] == ["easy", "normal", "hard"]
    assert "This counts as right." in page.text
    assert "<b>" not in page.text


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({}, "Start typing"),
        ({"en-text": "Half a"}, "Half a"),
        ({"en-wrong": "x\n" * 40, "keeps_order": "on", "en-right_place": "5", "choice": "9"}, "usual way"),
        ({"en-text": "long " * 70}, "may not fit a projector"),
        ({"en-answer": "?!"}, "would not count when typed"),
    ],
)
def test_the_preview_takes_half_written_questions_and_gives_advice(teacher, fields, message):
    assert message in post(signed_in(teacher), "preview_question", level="normal", **fields).text


def test_a_question_that_was_answered_retires_with_its_answers_and_is_not_deleted(admin, quiz):
    phone = quiz.join("Learner 1")
    quiz.do()
    phone.answer()
    asked, client = quiz.question.original, signed_in(admin)
    assert "Retire it" in post(client, "change_question", asked, action="delete").text
    post(client, "change_question", asked, action="retired")
    assert Question.objects.get(pk=asked.pk, status="retired").answers.count() == 1
    unasked = make_question(asked.category)
    post(client, "change_question", unasked, action="delete")
    assert not Question.objects.filter(pk=unasked.pk).exists()
