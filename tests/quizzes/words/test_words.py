import html
import re
from collections import Counter

import pytest
from defusedxml import ElementTree
from django.core.cache import cache
from django.test import Client
from django.urls import reverse

from config.templatetags.ui import with_word_help
from quizzes.bank.starter import read_entries
from quizzes.kinds.question import Question
from quizzes.words.drawings import digests, read_drawing, spare_drawings
from quizzes.words.editions import glossary
from quizzes.words.forms import TRANSLATED_INTO
from quizzes.words.glossary import Glossary, key_of
from quizzes.words.help_links import after_the_answer, in_question
from quizzes.words.models import StarterWord, Word
from quizzes.words.starter import load_starter_words, read_words
from quizzes.words.themes import THEMES
from tests.support.school import signed_in

SCRIPTS = {"ar": "[\u0600-\u06ff]", "fa": "[\u0600-\u06ff]", "uk": "[\u0400-\u04ff]", "ti": "[\u1200-\u137f]"}
FORM = {"term": "fiets", "forms": "fietsen, fietst", "explanation": "Hij heeft twee wielen.", "ar": "دراجة"}


@pytest.fixture
def huisarts(db):
    load_starter_words()
    return Word.objects.get(term="huisarts")


def has_help(text):
    return any(piece.word_id for piece in after_the_answer(text, "nl"))


def test_every_starter_word_is_whole():
    words = read_words()
    for word in words:
        word.clean_fields()
        assert set(word.translations) == set(TRANSLATED_INTO), word
        assert all(re.search(SCRIPTS[code], word.translations[code]) for code in SCRIPTS), word
        assert all((word.word_class, word.example, word.theme, word.level)), word
        assert word.verb_forms.count(",") == 2 or word.word_class != "verb", word
    assert len(set(map(str, words))) == len(words) >= 1500


def test_no_explanation_holds_its_word_since_it_is_the_clue():
    def holds_it(word):
        return f" {' '.join(key_of(word.term))} " in f" {' '.join(key_of(word.explanation))} "

    assert [word for word in read_words() if holds_it(word)] == []


def test_hundreds_of_words_have_a_picture_of_their_own_and_every_drawing_is_plain_and_used():
    pictures = Counter(word.picture for word in read_words() if word.picture)
    assert (len(pictures) >= 600, max(pictures.values())) == (True, 1)
    others = {*spare_drawings(), *(theme.drawing for theme in THEMES.values())}
    assert {name for name, digest in digests().items() if digest not in pictures} <= others <= set(digests())
    for name in digests():
        assert ElementTree.fromstring(read_drawing(name)).get("viewBox"), name
        assert not re.search(rb'<(script|image|style)|href="(?!#)', read_drawing(name)), name


def test_the_dictionary_is_read_again_only_when_it_has_changed(huisarts, django_assert_num_queries):
    first = glossary()
    cache.clear()
    with django_assert_num_queries(1):
        assert glossary() is first
    huisarts.save()
    assert glossary() is not first


def test_an_upgrade_completes_a_released_word_and_keeps_each_edit(db):
    old = {
        "forms": "bedrijven",
        "explanation": "Oud.",
        "translations": {"en": "firm", "tr": "x"},
        "not_with": "",
    }
    StarterWord.objects.create(term="bedrijf", content=old)
    Word.objects.create(
        term="bedrijf", **old | {"explanation": "Van ons.", "translations": {"en": "firm", "tr": "y"}}
    )
    load_starter_words()
    word = Word.objects.get(term="bedrijf")
    assert (word.name, word.explanation, word.translations["tr"]) == ("het bedrijf", "Van ons.", "y")
    assert (word.translations["en"] != "firm", "ar" in word.translations) == (True, True)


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
    quiz.reword(text="<b> Is de werkgever jarig?", right=options[:1], wrong=options[1:], options=options)
    assert "&lt;b&gt; Is de <a class=" in phone.html
    assert re.findall(r'<a class="word".*?>(.*?)</a>', phone.html) == ["werkgever", "jarig"]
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
        ({"forms": "fietsen, ?"}, "“?” has no letters."),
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
    ("text", "senses"),
    [
        ("Waar [huur je] ze meestal?", ["huren"]),
        ("Je [huurt] een fiets.", ["huren"]),
        ("De [huur] is hoog.", ["huur"]),
        ("Je breekt [per ongeluk] een vaas.", ["per ongeluk"]),
        ("Na een [ongeluk].", ["ongeluk"]),
        ("In de [vrije sector].", ["vrije sector"]),
        ("Je kunt [in beroep] gaan.", ["hoger beroep"]),
        ("Een [bijzondere school].", ["bijzondere school"]),
        ("Deze snelle [schaats].", ["schaats"]),
        ("Je leent geld bij de [bank].", ["bank (geld)"]),
        ("De [bank] staat in de woonkamer. Hij kost veel geld.", ["bank (meubel)"]),
        ("Waar is de [bank]?", ["bank (geld)", "bank (meubel)"]),
        ("Wij [fietsen] graag.", ["fietsen"]),
        ("De [fietsen] zijn nieuw.", ["fiets"]),
    ],
)
def test_help_gives_the_sense_that_the_sentence_has_or_both(huisarts, text, senses):
    pieces = after_the_answer(re.sub(r"[\[\]]", "", text), "nl")
    [piece] = (piece for piece in pieces if f"[{piece.text}]" in text)
    assert sorted(map(str, Word.objects.filter(pk__in=[piece.word_id, *piece.also]))) == senses


def test_help_has_the_article_unless_that_may_be_what_is_asked(huisarts):
    def title(question):
        [link] = re.findall(r'href="([^"]+)">bedrijf<', with_word_help(in_question(question, "nl")))
        return re.search("<h2.*>(.*)</h2>", Client().get(html.unescape(link)).text.replace("\n ", ""))[1]

    assert title(Question("Wanneer gaat het bedrijf van je zus dicht?", ("nu",), ("nooit",))) == "het bedrijf"
    assert title(Question("Ik werk bij ___ bedrijf.", ("het",), ("de",))) == "bedrijf"


def test_a_new_version_can_make_a_form_into_a_word_of_its_own(db, tmp_path):
    file = tmp_path / "words.yaml"
    for words in ("huur: {nl: geld, forms: huren}", "huren: {nl: betalen}\nhuur: {nl: geld}"):
        file.write_text(words)
        load_starter_words(file)
    assert dict(Word.objects.values_list("term", "forms")) == {"huren": "", "huur": ""}
