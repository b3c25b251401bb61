"""A teacher's own recording, and questions that are heard and not read."""

import json

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse

from config.lib.refusal import Refusal
from config.privacy.inventory import download
from config.privacy.subject import Subject
from quizzes.bank import sounds
from quizzes.bank.models import Category, Question, Sound
from quizzes.bank.tasks import clear_unused_pictures
from quizzes.exchange import exports, import_plan, imports, pictures
from quizzes.formats.files import WRITERS
from quizzes.kinds.question import Question as Pure
from quizzes.speech import server_voice, sound_ids
from tests.support.bank import Editor, get, photo
from tests.support.exercises import exercise, store
from tests.support.files import recording
from tests.support.practice import practise
from tests.support.school import QuizInPlay, save_quiz, signed_in, visitor

SENTENCE = "De kraan lekt al een week."
SECRETS = {
    "dictation": Pure(SENTENCE, (SENTENCE,), (), listening=True, exact=True),
    "with an instruction": Pure("Schrijf op.", (SENTENCE,), (), spoken=SENTENCE, listening=True),
    "gap": exercise("gap", "De [kraan lekt] al een week.", listening=True),
}


@pytest.mark.parametrize(("ending", "media_type"), [("mp3", "audio/mpeg"), ("m4a", "audio/mp4")])
def test_a_recording_is_kept_without_its_title_and_served_in_ranges(db, ending, media_type):
    assert b"de fiets" in recording(ending)
    sound = sounds.store_sound(recording(ending))
    url = reverse("question_sound", args=[sound.pk])
    whole, part = visitor().get(url), visitor().get(url, headers={"Range": "bytes=2-5"})
    assert (whole["Content-Type"], b"de fiets" in whole.content) == (media_type, False)
    assert (part.status_code, part.content) == (206, whole.content[2:6])
    assert visitor().get(url, headers={"Range": "bytes=999999-"}).status_code == 416
    assert sounds.store_sound(whole.content) == sound


@pytest.mark.parametrize(
    ("data", "words"),
    [
        (b"<html>", "not a recording"),
        (b"ID3" + bytes(50), "not a recording"),
        (recording("m4a")[:200], "not a recording"),
        (recording("m4a").replace(b"soun", b"vide"), "not a recording"),
        ((b"\xff\xf3\x18\xc4" + bytes(32)) * 9000, "5 minutes"),
        (bytes(sounds.MAX_BYTES + 1), "5 MB"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_is_no_short_recording_is_refused(data, words):
    with pytest.raises(Refusal, match=words):
        sounds.checked_sound(data)


def test_a_dictation_with_a_recording_and_pairs_with_a_picture_come_back_from_an_export(admin, clock):
    client, category = signed_in(admin), Category.objects.create(name="Taal", slug="taal")
    upload = SimpleUploadedFile("a.mp3", recording())
    Editor(client, "new_question").save(
        category=category.pk, nl_text=SENTENCE, listening="on", recording=upload
    )
    digest = client.post(reverse("upload_picture"), {"upload": photo()}).json()["digest"]
    pairs = f"oranje = [picture:{digest}]\nred = rood"
    Editor(client, "new_question").save(category=category.pk, kind="match", nl_exercise=pairs)
    for _month in range(2):
        clear_unused_pictures()
        clock(31 * 24 * 3600)
    before = exports.entries_of(Question.objects.all())
    assert (before[0].right, bool(before[0].sound), list(before[1].pair_pictures)) == (
        (SENTENCE,),
        True,
        [digest],
    )

    Question.objects.all().delete()
    for _month in range(2):
        clear_unused_pictures()
        clock(31 * 24 * 3600)
    assert not Sound.objects.exists()
    reading = import_plan.read(WRITERS["json"].write(before), "")
    about = {"name": "", "owner": None, "by": None, "category": None, "otherwise": ""}
    imports.import_questions(reading=reading, pictures=pictures.store_all(reading), **about)
    assert exports.entries_of(Question.objects.all()) == before


@pytest.mark.parametrize("name", SECRETS)
def test_words_that_are_the_answer_reach_no_browser_before_the_reveal(name, teacher, classroom, monkeypatch):
    question = store(SECRETS[name], teacher)
    quiz = QuizInPlay(classroom, question_ids=[question.pk], language="nl")
    phone, other = quiz.join("Learner 1", "hard"), quiz.join("Learner 2", "hard")
    work = practise(phone.client, category=question.category_id)
    sheet = get(quiz.host, "worksheet_of_saved_quiz", save_quiz(teacher, [question]))
    quiz.do()
    seen = [phone.html, quiz.projector.html, quiz.private.html, sheet.text]
    seen += [work.page().text] if name != "gap" else []  # At its level, practice offers the word.
    phone.send(typed="iets", part=["iets"])
    seen += [phone.html, json.dumps(download(Subject(phone.learner)), default=str)]
    assert [page for page in seen if "kraan" in page] == []

    monkeypatch.setattr(server_voice, "speak", lambda text, language, slow: text.encode())
    sound_id = other.html.partition('data-sound-id="')[2].partition('"')[0]
    assert (
        other.client.post(reverse("speech"), {"id": sound_id, "language": "nl"}).content == SENTENCE.encode()
    )
    assert other.client.post(reverse("speech"), {"id": sound_id[4:], "language": "nl"}).status_code == 403
    quiz.do()
    assert "kraan" in phone.html
    assert "kraan" in quiz.projector.html


def test_an_id_does_not_tell_how_long_the_words_are():
    assert len(sound_ids.id_of("ja", "nl")) == len(sound_ids.id_of(SENTENCE, "nl"))


def test_a_learner_who_cannot_hear_gets_the_text_and_nobody_else(teacher, classroom):
    question = store(Pure("Waar koop je brood?", ("de bakker",), ("de slager",), listening=True), teacher)
    quiz = QuizInPlay(classroom, question_ids=[question.pk], language="nl")
    reader, listener = quiz.join("Learner 1"), quiz.join("Learner 2")
    form = {"name": "Learner 1", "classroom": classroom.pk, "with_help": "yes", "gets_text": "on"}
    quiz.host.post(reverse("edit_learner", args=[reader.learner.pk]), form)
    quiz.do()
    assert ">Waar koop je brood?<" in reader.html
    assert ">Waar koop je brood?<" in practise(reader.client, category=question.category_id).page().text
    assert ">Waar koop je brood?<" not in listener.html + quiz.projector.html
    assert 'data-say="Waar koop je brood?"' in listener.html
