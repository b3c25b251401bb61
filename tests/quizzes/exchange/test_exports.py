import json
from dataclasses import replace

import pytest
from django.urls import reverse

from quizzes.bank.models import Category, Picture, Question, QuestionText
from quizzes.bank.pictures import store_picture
from quizzes.exchange import exports, import_plan, imports, pictures
from quizzes.formats.files import WRITERS
from tests.support.bank import Editor
from tests.support.files import png
from tests.support.school import make_teacher, signed_in

EXPORT = reverse("export_questions")


def add(text, owner=None, language="nl", **fields):
    category, _new = Category.objects.get_or_create(name="Steden", slug="steden", colour="red")
    question = Question.objects.create(category=category, owner=owner, **fields)
    QuestionText.objects.create(question=question, language=language, text=text, right=["Ede"], wrong=["Epe"])


def bring(data):
    reading = import_plan.read(data, "")
    choices = {"name": "", "owner": None, "by": None, "category": None, "otherwise": "Imported"}
    imports.import_questions(reading=reading, pictures=pictures.store_all(reading), **choices)
    return reading


@pytest.mark.slow
@pytest.mark.parametrize("kind", WRITERS)
def test_the_whole_bank_reads_back_into_an_empty_one(bank, kind):
    add("Een foto?", picture=store_picture(png()), status="retired", keeps_order=True)
    before = exports.entries_of(Question.objects.all())
    data = WRITERS[kind].write(before)
    for model in (Question, Category, Picture):
        model.objects.all().delete()
    assert bring(data).skipped == []
    after = exports.entries_of(Question.objects.all())
    if not WRITERS[kind].has_pictures:
        lost = {"picture": b"", "picture_alt": "", "category_id": "", "category_colour": ""}
        before, after = ([replace(entry, **lost) for entry in entries] for entries in (before, after))
    assert after == list(filter(WRITERS[kind].holds, before))
    assert len(after) > 0.9 * len(before)
    assert bring(data).entries == []


@pytest.mark.parametrize("kind", WRITERS)
def test_an_export_that_nobody_edited_has_no_changes(bank, kind):
    reading = bring(WRITERS[kind].write(exports.entries_of(Question.objects.all())))
    assert reading.entries == []
    assert [note for note in reading.notes if isinstance(note.wording, import_plan.LeftOut)] == []


@pytest.mark.parametrize("kind", ["xlsx", "json"])
@pytest.mark.parametrize(
    "edit", [{"explanation": "Op de Veluwe."}, {"right": ("Ede", "Ede-Wageningen")}, {"text": "WAAR?"}]
)
def test_an_edit_to_an_export_comes_in_once_and_is_named(db, kind, edit):
    add("Waar?")
    [entry] = exports.entries_of(Question.objects.all())
    data = WRITERS[kind].write([edited := replace(entry, **edit)])
    [note] = bring(data).notes
    assert "both stay" in str(note)
    assert bring(data).entries == []
    old, new = exports.entries_of(Question.objects.all())
    assert (old, new) == (entry, replace(edited, id=new.id))


def test_a_language_that_is_added_to_a_spreadsheet_comes_in_with_the_other_and_the_picture(db):
    add("Waar?", picture=(picture := store_picture(png())))
    [dutch] = exports.entries_of(Question.objects.all())
    bring(WRITERS["xlsx"].write([dutch, replace(dutch, text="Where?", language="en")]))
    new = Question.objects.latest("pk")
    assert ([text.text for text in new.texts.all()], new.picture) == (["Waar?", "Where?"], picture)


def test_a_colleagues_copy_comes_in_with_the_language_that_they_left_alone(db):
    add("Waar?")
    Question.objects.get().texts.create(language="en", text="Where?", right=["Ede"], wrong=["Epe"])
    dutch, english = (replace(entry, id="copy") for entry in exports.entries_of(Question.objects.all()))
    bring(WRITERS["json"].write([replace(dutch, text="Waar dan?"), english]))
    assert [text.text for text in Question.objects.get(uid="copy").texts.all()] == ["Waar dan?", "Where?"]


def test_an_export_from_before_an_edit_in_the_bank_adds_no_twin(admin):
    add("Waar?")
    data = WRITERS["json"].write(exports.entries_of(Question.objects.all()))
    Editor(signed_in(admin), "edit_question", Question.objects.get()).save(nl_explanation="Op de Veluwe.")
    assert bring(data).entries == []


def test_another_category_in_an_export_is_said_to_be_left_out(db):
    add("Waar?")
    [entry] = exports.entries_of(Question.objects.all())
    reading = bring(WRITERS["xlsx"].write([replace(entry, category="Dorpen")]))
    assert (reading.entries, list(reading.notes)) == ([], [import_plan.LeftOut.PLACE()])


def test_a_question_that_was_changed_in_the_file_comes_in_beside_the_old_one(db):
    add("Waar?")
    data = WRITERS["csv"].write(exports.entries_of(Question.objects.all()))
    [note] = bring(data.replace(b"Waar?", b"Waar dan?")).notes
    assert "both stay" in str(note)
    assert sorted(QuestionText.objects.values_list("text", flat=True)) == ["Waar dan?", "Waar?"]


@pytest.mark.parametrize(
    ("choices", "texts"),
    [
        ({}, ["School?", "Mine?"]),
        ({"bank": "own", "unpublished": "on"}, ["Mine?", "My draft?"]),
        ({"bank": "school", "unpublished": "on"}, ["School?"]),
        ({"language": "en"}, ["Mine?"]),
    ],
)
def test_a_teacher_downloads_only_what_they_may_see(teacher, choices, texts):
    add("School?")
    add("School's draft?", status="draft")
    add("Mine?", teacher, "en")
    add("My draft?", teacher, status="draft")
    add("Colleague's?", make_teacher("other"))
    reply = signed_in(teacher).get(EXPORT, {"format": "json", **choices})
    assert reply["Content-Disposition"].startswith("attachment")
    assert [question["text"] for question in json.loads(reply.content)["questions"]] == texts


def test_an_empty_choice_is_said_and_not_downloaded(teacher):
    assert "There are no such questions" in signed_in(teacher).get(EXPORT, {"format": "csv"}).text
