import json
from random import Random

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse

from config.lib import short_transactions as turns
from quizzes.bank import edits
from quizzes.bank.content import content_of
from quizzes.bank.models import Category, Question, QuestionText
from quizzes.exchange import imports, uploads
from quizzes.exchange.models import Arrival, Import, Upload
from quizzes.formats.charsets import encoding_name
from quizzes.formats.files import WRITERS
from quizzes.formats.limits import MAX_BYTES
from quizzes.formats.markup import data_address
from quizzes.kinds.question import pose
from quizzes.progress.models import Answer
from quizzes.questions.levels import Level
from tests.support.bank import Editor
from tests.support.files import png
from tests.support.school import QuizInPlay, make_teacher, save_quiz, signed_in, visitor

START = reverse("import_questions")
TABLE = """Vraag;A;B;C;Antwoord;Thema
Wat is de hoofdstad van het land?;Breda;Amsterdam;Utrecht;B;Steden
Welke stad ligt in het land?;Ede;Epe;A en B;C;Steden
Wat is het nummer van de politie?;;;;112;Wonen
Waar is het antwoord?;hier;daar;;E;
"""


def upload(client, content=TABLE, name="les_3.csv"):
    data = content.encode() if isinstance(content, str) else content
    return client.post(START, {"file": SimpleUploadedFile(name, data)})


def bring(client, content=TABLE, **choices):
    return client.post(upload(client, content).url, {"confirm": "", **choices}, follow=True)


def undo(client):
    return client.post(reverse("undo_import", args=[Import.objects.first().pk]), follow=True)


@pytest.fixture
def client(teacher):
    return signed_in(teacher)


def test_the_preview_shows_what_comes_in_and_what_does_not_and_adds_nothing(client):
    page = client.get(upload(client).url).text
    for words in ("Import 3 questions", "Amsterdam", "Row 5", "“E” is not one of", "Nederlands (guessed)"):
        assert words in page
    assert not any(model.objects.exists() for model in (Question, Category))


def test_the_reasons_are_escaped(client):
    page = client.get(upload(client, "Vraag;A;B;Goed\n<i>Waar?;<i>;b;<i>x").url).text
    assert ("<i>" in page, "&lt;i&gt;x" in page) == (False, True)


def test_confirming_fills_the_teachers_own_bank(client, teacher):
    assert "3 questions were imported" in bring(client).text
    texts = QuestionText.objects.order_by("pk")
    assert [(text.language, text.right, text.wrong, text.question.category.name) for text in texts] == [
        ("nl", ["Amsterdam"], ["Breda", "Utrecht"], "Steden"),
        ("nl", ["A en B"], ["Ede", "Epe"], "Steden"),
        ("nl", ["112"], [], "Wonen"),
    ]
    assert {row.owner for row in (*Question.objects.all(), *Category.objects.all())} == {teacher}
    assert not Upload.objects.exists()


def test_an_option_about_the_others_keeps_its_place_at_every_level(client):
    bring(client)
    posed = pose(QuestionText.objects.get(right=["A en B"]).as_question(), Random(1))
    assert posed.options == ("Ede", "Epe", "A en B")
    assert {posed.level_for(level) for level in Level} == {Level.NORMAL}


def test_every_imported_kind_is_answered_in_a_quiz_at_every_level(client, classroom):
    bring(client, f"{TABLE}Texel is een eiland.;;;;waar;Steden")
    quiz = QuizInPlay(classroom, language="nl")
    phones = [quiz.join(f"Learner {level}", level) for level in ("easy", "normal", "hard")]
    for number in range(1, 5):
        quiz.do()
        assert quiz.now.number == number
        for phone in phones:
            phone.answer()
    assert Answer.objects.filter(right=True).count() == 4 * 3


def test_pasted_text_comes_in_with_the_chosen_category_and_language(client):
    preview = client.post(START, {"text": "1. Texel?\r\nAnswer: true"}).url
    client.post(preview, {"confirm": "", "new_category": "Islands", "language": "en", "drafts": "on"})
    text = QuestionText.objects.get()
    assert (text.language, text.right, text.question.status) == ("en", ["True"], "draft")
    assert text.question.category.name == "Islands"


def test_with_no_category_in_the_file_its_name_is_one(client):
    bring(client, "Vraag;Antwoord\nWaar?;Ede")
    assert Category.objects.get().name == "les 3"


def test_a_starter_category_is_known_by_its_name(bank, client):
    bring(client, "Vraag;Antwoord;Categorie\nWaar is dat?;Ede;must sees")
    assert Arrival.objects.get().question.category.slug == "must-sees"


def test_only_an_admin_imports_for_the_school(client, admin):
    bring(client, bank="school")
    assert not Question.objects.filter(owner=None).exists()
    bring(signed_in(admin), "Vraag;Antwoord\nWaar?;Ede")
    bring(signed_in(admin), "Vraag;Antwoord\nWie?;ik", bank="own")
    assert [question.owner for question in Question.objects.order_by("-pk")[:2]] == [admin, None]


def test_a_category_of_another_bank_is_refused(client, admin):
    theirs = Category.objects.create(name="Theirs", slug="theirs", owner=admin)
    bring(client, category=theirs.pk)
    assert "cannot go into a category of your own" in bring(signed_in(admin), category=theirs.pk).text
    assert not Question.objects.exists()


def test_an_ambiguous_column_must_be_explained_first(client):
    preview = upload(client, "Vraag;A;B;C;Antwoord\nHoeveel?;3;2;1;1").url
    assert "Say how the answers are given" in client.post(preview, {"confirm": ""}).text
    assert not Question.objects.exists()
    assert "Import 1 question" in client.post(preview, {"answers": "from-1"}, follow=True).text
    client.post(preview, {"confirm": "", "answers": "from-1"})
    assert QuestionText.objects.get().right == ["3"]


def test_a_repeat_adds_no_twins_even_after_an_edit_or_in_another_format(client):
    bring(client)
    QuestionText.objects.filter(right=["112"]).update(text="Welk nummer bel je?")
    assert "3 in the bank already" in client.get(upload(client).url).text
    bring(client)
    bring(client, "wat is de hoofdstad van het land?{~Utrecht ~Breda =Amsterdam}")
    assert (Question.objects.count(), Import.objects.count()) == (3, 1)


def test_what_the_school_has_is_a_twin_and_what_a_colleague_has_is_not(client, admin):
    bring(signed_in(make_teacher("other")))
    bring(signed_in(admin), "Vraag;Antwoord\nWat is het nummer van de politie?;112")
    assert "2 questions were imported" in bring(client).text


def test_a_second_tap_on_confirm_changes_nothing(client):
    preview = upload(client).url
    replies = [client.post(preview, {"confirm": ""}, follow=True) for _ in range(2)]
    assert "That preview is closed" in replies[1].text
    assert Question.objects.count() == 3


def test_an_import_that_fails_halfway_leaves_nothing(client, monkeypatch):
    def content_from(entries, pictures, convert=imports.content_from):
        if not entries[0].options:
            raise OSError("The disk is full")
        return convert(entries, pictures)

    monkeypatch.setattr(turns, "MOST_ITEMS", 1)
    monkeypatch.setattr(imports, "content_from", content_from)
    with pytest.raises(OSError, match="disk"):
        bring(client)
    assert not any(model._base_manager.exists() for model in (Question, Category, Import))


def test_undo_removes_the_questions_and_their_new_categories(client):
    bring(client)
    assert "3 questions were removed" in undo(client).text
    assert not any(model.objects.exists() for model in (Question, Category))
    assert "undone already" in undo(client).text


def test_undo_keeps_answers_and_edits_and_a_new_import_brings_them_back(client, teacher, learner):
    bring(client)
    asked, edited, _unused = Question.objects.order_by("pk")
    Answer.objects.create(learner=learner, question=asked, category=asked.category, choices=3, right=True)
    edits.rewrite(question=edited, content=content_of(edited) | {"source": "x"}, event="edited", by=teacher)
    assert "2 questions had been used or edited" in undo(client).text
    assert dict(Question.objects.values_list("pk", "status")) == {asked.pk: "retired", edited.pk: "retired"}
    bring(client)
    assert [question.status for question in Question.objects.all()] == ["published"] * 3
    assert Answer.objects.get().question == asked


def test_undo_leaves_a_question_that_the_school_has_taken(client):
    bring(client)
    taken = Question.objects.order_by("pk")[0]
    Question.objects.filter(pk=taken.pk).update(owner=None)
    undo(client)
    assert list(Question.objects.values_list("pk", "status")) == [(taken.pk, "published")]


def test_a_preview_and_an_import_are_their_owners_alone(client, admin, learner):
    bring(client)
    preview, undoing = upload(client).url, reverse("undo_import", args=[Import.objects.get().pk])
    for other in (make_teacher("other"), admin):
        stranger = signed_in(other)
        replies = [stranger.get(preview), stranger.post(preview, {"confirm": ""}), stranger.post(undoing)]
        assert [reply.status_code for reply in replies] == [404] * 3
        assert "les_3" not in stranger.get(START).text
    for url in (START, preview, reverse("export_questions"), reverse("import_template")):
        assert [stranger.get(url).status_code for stranger in (visitor(), signed_in(learner))] == [302, 302]


def test_pictures_are_checked_and_tell_questions_apart(client):
    pictures = [png("red"), png("blue"), b"<svg><script/></svg>"]
    questions = [
        {"text": "Wat is dit?", "right": ["vlag"], "picture": data_address(picture)} for picture in pictures
    ]
    preview = upload(client, json.dumps({"questions": questions})).url
    assert "not safe to show" in client.get(preview).text
    client.post(preview, {"confirm": ""})
    assert [bool(question.picture_id) for question in Question.objects.order_by("pk")] == [True, True, False]
    assert "nothing new" in bring(client, json.dumps({"questions": questions})).text


@pytest.mark.parametrize(
    ("content", "words"),
    [
        (b"", "This file is empty"),
        (b"%PDF-1.4", "This is a PDF"),
        (b"a" * (MAX_BYTES + 1), "larger than 10 MB"),
    ],
    ids=["empty", "pdf", "large"],
)
def test_a_file_that_cannot_be_read_is_refused_at_once(client, content, words):
    assert words in str(upload(client, content).context["form"].errors)
    assert not Upload.objects.exists()


def test_pasted_text_that_is_refused_stays_in_the_form(client):
    page = client.post(START, {"text": "Beste cursisten"}).text
    assert "No questions were found" in page
    assert "Beste cursisten</textarea>" in page


def test_only_the_last_few_previews_are_kept(client):
    for _ in range(uploads.UPLOADS_EACH + 2):
        upload(client)
    assert Upload.objects.count() == uploads.UPLOADS_EACH


@pytest.mark.parametrize("language", ["nl", "en"])
@pytest.mark.parametrize("kind", [*WRITERS, "word"])
def test_every_template_imports_as_it_is(client, kind, language):
    file = client.get(reverse("import_template"), {"format": kind}, headers={"Accept-Language": language})
    bring(client, file.content)
    texts = QuestionText.objects.order_by("pk")
    assert [(text.language, len(text.wrong)) for text in texts] == [
        (language, 3),
        (language, 1),
        (language, 0),
    ]


PROVINCE = "Vraag;A;B;Antwoord;Uitleg\nWelke provincie is de jongste?;Flevoland;Utrecht;A;Het is de elfde.\n"


def test_importing_again_after_undo_publishes_what_the_preview_shows(client, learner):
    bring(client, PROVINCE)
    asked = Question.objects.get()
    Answer.objects.create(learner=learner, question=asked, category=asked.category, choices=2, right=True)
    undo(client)
    bring(client, PROVINCE.replace("elfde", "twaalfde"))
    assert Question.objects.get(status="published") == Answer.objects.get().question
    assert QuestionText.objects.get().explanation == "Het is de twaalfde."


def test_importing_again_after_undo_takes_the_language_that_is_chosen_now(client, teacher):
    bring(client, PROVINCE, language="en")
    save_quiz(teacher, Question.objects.all())
    undo(client)
    bring(client, PROVINCE, language="nl")
    assert QuestionText.objects.get().language == "nl"


def test_importing_again_after_undo_leaves_an_edit_in_the_history_only(client):
    bring(client, PROVINCE)
    Editor(client, "edit_question", Question.objects.get()).save(nl_answer="Groningen")
    undo(client)
    bring(client, PROVINCE)
    assert QuestionText.objects.get().right == ["Flevoland"]
    kept = Question.objects.get().revisions.filter(content__isnull=False)
    assert [line.content["texts"]["nl"]["right"][0] for line in kept] == [
        "Flevoland",
        "Groningen",
        "Flevoland",
    ]


def test_a_twin_with_another_explanation_is_said_to_differ(client):
    bring(client, PROVINCE)
    assert "left out" not in client.get(upload(client, PROVINCE).url).text
    page = client.get(upload(client, PROVINCE.replace("elfde", "twaalfde")).url).text
    assert "1 change is left out" in page
    assert "with another explanation" in page


def test_the_preview_names_the_encoding_and_takes_another(client):
    data = "Question;Answer\nTürkiye'nin başkenti?;Ankara\n".encode("cp1254")
    preview = upload(client, data).url
    wrong = client.get(preview, {"encoding": "cp1252"})
    assert "baþkenti" in wrong.text
    assert f"CSV · {encoding_name('cp1252')}" in wrong.text
    client.post(preview, {"confirm": "", "encoding": "cp1254"})
    assert QuestionText.objects.get().text == "Türkiye'nin başkenti?"


def test_pasted_text_and_a_workbook_have_no_encoding_to_choose(client):
    workbook = client.get(reverse("import_template"), {"format": "xlsx"}).content
    for preview in (client.post(START, {"text": PROVINCE}), upload(client, workbook, "les.xlsx")):
        assert 'name="encoding"' not in client.get(preview.url).text


def test_a_teacher_can_keep_an_answer_with_alternatives_whole(client):
    preview = client.post(START, {"text": "1. Wat betaal je vooraf?\nAntwoord: borg / waarborgsom"}).url
    assert 'name="whole_answers"' in client.get(preview).text
    client.post(preview, {"confirm": "", "whole_answers": "on"})
    assert QuestionText.objects.get().right == ["borg / waarborgsom"]


def test_pasted_text_can_be_corrected_after_its_preview_by_its_author_only(client, admin):
    back = client.post(START, {"text": PROVINCE}, follow=True).context["to_the_text"]
    assert ["Flevoland" in who.get(back).text for who in (client, signed_in(admin))] == [True, False]
