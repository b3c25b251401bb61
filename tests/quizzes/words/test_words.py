import re
from collections import Counter

import pytest
from django.test import Client
from django.urls import reverse

from quizzes.bank.starter import read_entries
from quizzes.words.forms import TRANSLATED_INTO
from quizzes.words.glossary import Glossary
from quizzes.words.help_links import after_the_answer
from quizzes.words.models import Word
from quizzes.words.starter import load_starter_words, read_words
from tests.support.school import signed_in

SCRIPTS = {"ar": "[\u0600-\u06ff]", "fa": "[\u0600-\u06ff]", "uk": "[\u0400-\u04ff]", "ti": "[\u1200-\u137f]"}
FORM = {"term": "fiets", "forms": "fietsen, fietst", "explanation": "Hij heeft twee wielen.", "ar": "دراجة"}


@pytest.fixture
def huisarts(db):
    load_starter_words()
    return Word.objects.get(term="huisarts")


def has_help(text):
    return any(piece.word_id for piece in after_the_answer(text, "nl"))


def test_every_starter_word_is_whole_and_no_two_share_a_form():
    words = read_words()
    for word in words:
        word.clean_fields()
        assert set(word.translations) == set(TRANSLATED_INTO), word
        assert all(re.search(SCRIPTS[code], word.translations[code]) for code in SCRIPTS), word
    forms = Counter(key for word in words for key in set(word.entry.keys))
    assert [key for key, count in forms.items() if count > 1] == []


def test_hundreds_of_the_words_are_in_the_starter_questions():
    glossary = Glossary(word.entry for word in read_words())
    asked = {hit.entry for _slug, entry in read_entries() for hit in glossary.find(entry["nl"]["text"])}
    assert len(asked) >= 220


def test_a_new_version_mends_untouched_words_and_leaves_a_schools_changes(db, tmp_path):
    file = tmp_path / "words.yaml"
    file.write_text("kept: {nl: old}\nedited: {nl: old}\ndeleted: {nl: old}\nrenamed: {nl: old}")
    load_starter_words(file)
    Word.objects.filter(term="edited").update(explanation="ours")
    Word.objects.filter(term="renamed").update(term="moved")
    Word.objects.filter(term="deleted").delete()
    Word.objects.create(term="Own", explanation="ours")
    file.write_text(file.read_text().replace("old", "new") + "\nown: {nl: new}\nadded: {nl: new}")
    for _again in range(2):
        load_starter_words(file)
        assert dict(Word.objects.values_list("term", "explanation")) == {
            "kept": "new",
            "edited": "ours",
            "moved": "old",
            "Own": "ours",
            "added": "new",
        }


def test_a_learner_gets_the_word_in_their_language_or_else_a_choice(huisarts):
    url = reverse("word", args=[huisarts.pk])
    arabic = Client(headers={"Accept-Language": "ar"}).get(url + "?sheet").text
    assert huisarts.explanation in arabic
    assert "طبيب الأسرة" in arabic
    assert "aile hekimi" not in arabic
    dutch = Client(headers={"Accept-Language": "nl"}).get(url).text
    assert all(meaning in dutch for meaning in huisarts.translations.values())


def test_a_question_on_a_phone_links_its_hard_words_and_never_an_option(huisarts, new_quiz):
    quiz = new_quiz(language="nl")
    phone = quiz.join("Learner 1")
    quiz.do()
    options = ["de huisarts", "de gemeente"]
    quiz.reword(text="<b> Mag de werkgever bellen?", right=options[:1], wrong=options[1:], options=options)
    assert "&lt;b&gt; Mag de <a class=" in phone.html
    assert re.findall(r'<a class="word".*?>(.*?)</a>', phone.html) == ["werkgever"]
    phone.answer()
    assert "huisarts" in re.findall(r'<a class="word".*?>(.*?)</a>', phone.html)


@pytest.mark.parametrize("route", ["new_word", "admin:words_word_add"])
def test_an_admins_new_word_has_help_at_once(admin, route):
    assert not has_help("Hij fietst.")
    assert signed_in(admin).post(reverse(route), FORM).status_code == 302
    assert Word.objects.get().translations == {"ar": "دراجة"}
    assert has_help("Hij fietst.")


def test_an_admin_finds_edits_and_deletes_a_word(admin, huisarts):
    client, edit = signed_in(admin), reverse("edit_word", args=[huisarts.pk])
    listed = client.get(reverse("words"), {"search": "HUISARTSEN"}).text
    assert edit in listed
    assert "gemeente" not in listed
    assert 'value="aile hekimi"' in client.get(edit).text
    client.post(edit, {"term": "huisarts", "explanation": "Je eigen dokter.", "tr": "doktor"})
    huisarts.refresh_from_db()
    assert (huisarts.explanation, huisarts.translations) == ("Je eigen dokter.", {"tr": "doktor"})
    assert has_help("huisarts")
    client.post(reverse("delete_word", args=[huisarts.pk]))
    assert not has_help("huisarts")


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"term": "Huisarts"}, "“Huisarts” already belongs to “huisarts”."),
        ({"forms": "fietsen, gemeenten"}, "“gemeenten” already belongs to “gemeente”."),
        ({"term": "?!"}, "“?!” has no letters."),
        ({"explanation": "x" * 301}, "at most 300 characters"),
        ({"ar": "a\0"}, "Null characters"),
    ],
)
def test_a_bad_word_is_refused_with_the_reason_and_nothing_typed_is_lost(admin, huisarts, change, message):
    page = signed_in(admin).post(reverse("new_word"), FORM | change).text
    assert message in page
    assert (FORM | change)["forms"] in page
    assert not Word.objects.filter(explanation=FORM["explanation"]).exists()


def test_only_admins_edit_words(teacher, learner, huisarts):
    urls = [reverse("words"), reverse("new_word")]
    urls += [reverse(route, args=[huisarts.pk]) for route in ("edit_word", "delete_word")]
    for url in urls:
        assert signed_in(teacher).post(url, FORM).status_code == 403
        assert signed_in(learner).post(url, FORM).url.startswith(reverse("account_login"))


@pytest.mark.parametrize(
    ("text", "term"),
    [
        ("Waar huur je ze meestal?", "huren"),
        ("Je huurt een fiets.", "huren"),
        ("De huur is hoog.", "huur"),
        ("Je breekt per ongeluk een vaas.", "per ongeluk"),
        ("Na een ongeluk.", "ongeluk"),
        ("In de vrije sector.", "vrije sector"),
        ("Je kunt in beroep gaan.", "hoger beroep"),
        ("Een bijzondere school.", "bijzondere school"),
        ("Deze snelle schaats.", "schaats"),
    ],
)
def test_help_gives_the_sense_that_the_sentence_has(huisarts, text, term):
    first = next(piece.word_id for piece in after_the_answer(text, "nl") if piece.word_id)
    assert Word.objects.get(pk=first).term == term


def test_a_new_version_can_make_a_form_into_a_word_of_its_own(db, tmp_path):
    file = tmp_path / "words.yaml"
    for words in ("huur: {nl: geld, forms: huren}", "huren: {nl: betalen}\nhuur: {nl: geld}"):
        file.write_text(words)
        load_starter_words(file)
    assert dict(Word.objects.values_list("term", "forms")) == {"huren": "", "huur": ""}
