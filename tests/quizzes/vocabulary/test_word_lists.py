import re
from contextlib import nullcontext
from io import StringIO

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.core.management import call_command
from django.urls import reverse

from config.backup import upgrade
from config.lib import locks
from quizzes.bank.models import Picture
from quizzes.bank.unused_files import clear_unused
from quizzes.practice.models import Homework
from quizzes.vocabulary import bingo
from quizzes.vocabulary.models import WordList
from quizzes.vocabulary.picture_search import find_pictures
from quizzes.vocabulary.starter import IN_A_READY_LIST, load_vocabulary
from quizzes.words.models import Word
from quizzes.words.themes import THEMES
from tests.support.files import png, recording
from tests.support.school import make_teacher, signed_in
from tests.support.vocabulary import TEN, paste, word

pytestmark = pytest.mark.usefixtures("dictionary")


def test_a_paste_is_filled_in_from_the_dictionary_in_the_sense_that_was_meant(teacher):
    text = "koorts\nappels\nbank = bank\nde bank = sofa\nhet fiets\nfietsen"
    text += "\nhet eten\neen huis\nzich voorstellen"
    items = paste(teacher, text).listed()
    assert [str(item.word) for item in items] == [
        *(
            "koorts",
            "appel",
            "bank (geld)",
            "bank (meubel)",
            "fiets",
            "fietsen",
            "eten (voedsel)",
            "huis",
            "voorstellen",
        )
    ]
    assert [item.written for item in items if item.written] == [
        "appels",
        "het fiets",
        "een huis",
        "zich voorstellen",
    ]
    assert not teacher.words.exists()


@pytest.mark.parametrize(
    ("text", "held"),
    [
        ("de fiets = bicycle\nde sjoelbak = shuffleboard", {"translations": {"en": "shuffleboard"}}),
        ("de sjoelbak\tلعبة خشبية", {"translations": {"ar": "لعبة خشبية"}}),
        ("de fiets;rower\nde sjoelbak;gra", {"translations": {"und": "gra"}}),
        (
            "de sjoelbak: een spel van hout voor het hele gezin",
            {"explanation": "een spel van hout voor het hele gezin"},
        ),
        ("de sjoelbak (de sjoelbakken)", {"plural": "sjoelbakken"}),
        (
            "Woord;Turks;Voorbeeld\nde sjoelbak;oyun;Pak de sjoelbak.",
            {"translations": {"tr": "oyun"}, "example": "Pak de sjoelbak."},
        ),
    ],
)
def test_a_word_that_we_lack_becomes_the_teachers_own_with_all_that_they_wrote(teacher, text, held):
    for _again in range(2):
        paste(teacher, text)
    assert list(teacher.words.values("article", "term", *held)) == [
        {"article": "de", "term": "sjoelbak"} | held
    ]


def test_a_meaning_that_the_dictionary_lacks_is_kept_on_the_card(teacher):
    word_list = paste(teacher, "de fiets;rower\nhet raam;okno")
    assert "rower" in signed_in(teacher).get(reverse("word_cards", args=[word_list.pk])).text


def test_editing_a_dictionary_word_in_a_list_makes_an_own_copy_with_its_files(teacher):
    word_list = paste(teacher, "fiets")
    url, client = (
        reverse("edit_listed_word", args=[word_list.pk, word_list.listed()[0].pk]),
        signed_in(teacher),
    )
    files = {
        "upload": SimpleUploadedFile("a.png", png()),
        "recording": SimpleUploadedFile("a.mp3", recording()),
    }
    refused = client.post(url, {"term": "", **files}).text
    kept = dict(re.findall(r'name="(picture|sound)" value="(\w{32})" checked', refused))
    assert client.post(url, {"term": "de omafiets", **kept}).status_code == 302
    [own] = word_list.words()
    assert (own.name, own.owner, own.picture, own.sound) == (
        "de omafiets",
        teacher,
        kept["picture"],
        kept["sound"],
    )
    assert word("fiets").picture not in ("", own.picture)
    clear_unused()
    assert not Picture.objects.exclude(unused_since=None).exists()
    assert signed_in(make_teacher("other")).get(own.get_absolute_url()).status_code == 404


@pytest.mark.parametrize(
    ("search", "label"),
    [
        ("fiets", "de fiets"),
        ("Bicycle", "de fiets"),
        ("krokodil", "krokodil"),
        ("crocodile", "krokodil"),
        ("bakfiets", "de fiets"),
    ],
)
def test_a_picture_is_found_by_a_word_a_translation_or_the_end_of_a_compound(search, label):
    assert find_pictures(search)[0].label == label


def test_every_theme_has_ready_lists_that_hold_all_its_words_and_follow_the_dictionary(admin):
    ready = WordList.objects.exclude(theme="").prefetch_related("items")
    assert {word_list.theme for word_list in ready} == set(THEMES)
    assert all(4 <= len(word_list.items.all()) <= IN_A_READY_LIST for word_list in ready)
    assert sum(len(word_list.items.all()) for word_list in ready) == Word.objects.count()
    signed_in(admin).post(reverse("new_word"), {"term": "de sjoelbak", "theme": "free-time"})
    load_vocabulary()
    assert word("sjoelbak").listings.get().word_list.theme == "free-time"
    assert (
        signed_in(admin).post(reverse("change_word_list", args=[ready[0].pk]), {"delete": ""}).status_code
        == 404
    )


@pytest.mark.parametrize(
    "content",
    [
        b"Nederlands;Engels\nde fiets;bicycle\nhet raam;window",
        b"Front\tBack\nde fiets\tbicycle\nhet raam\twindow",
    ],
)
def test_a_word_list_that_is_dropped_on_the_question_import_is_offered_as_one(teacher, content):
    client = signed_in(teacher)
    page = client.post(
        reverse("import_questions"), {"file": SimpleUploadedFile("les_2.csv", content)}, follow=True
    )
    [upload] = re.findall(r'name="upload" value="(\d+)"', page.text)
    client.post(reverse("new_word_list"), {"upload": upload})
    assert (teacher.word_lists.get().name, teacher.word_lists.get().words()) == (
        "les 2",
        [word("fiets"), word("raam")],
    )


def test_the_command_makes_a_list_for_the_whole_school(teacher, tmp_path, monkeypatch):
    monkeypatch.setattr(upgrade, "prepare_database", lambda: None)
    monkeypatch.setattr(locks, "one_at_a_time", nullcontext)  # It would close this test's connection.
    (file := tmp_path / "spel.txt").write_text("de fiets\tbicycle\nde sjoelbak\tshuffleboard")
    for _again in range(2):
        call_command("import_words", file, stdout=StringIO())
    for word_list in WordList.objects.visible_to(teacher).filter(name="spel"):
        assert word_list.words() == [word("fiets"), word("sjoelbak")]
    assert word("sjoelbak").translations == {"en": "shuffleboard"}


def test_homework_has_the_lists_words_and_gives_the_class_its_cards(teacher, classroom, learner):
    word_list = paste(teacher, TEN)
    cards = reverse("word_cards", args=[word_list.pk])
    assert signed_in(learner).get(cards).status_code == 404
    signed_in(teacher).post(
        reverse("give_word_list", args=[word_list.pk]), {"classroom": classroom.pk, "homework": ""}
    )
    assert sorted(Homework.objects.get().question_ids) == sorted(
        word.asked.question_id for word in word_list.words()
    )
    assert "de koorts" in signed_in(learner).get(cards).text


def test_a_meaning_that_differs_is_flagged_and_the_teachers_own_reaches_the_homework(teacher, classroom):
    word_list, client = paste(teacher, "de fiets = bicycle\nde ezel = easel"), signed_in(teacher)
    client.post(reverse("give_word_list", args=[word_list.pk]), {"classroom": classroom.pk, "homework": ""})
    [item] = (item for item in word_list.listed() if item.may_be_another_sense)
    assert "Some of your meanings differ" in client.get(word_list.get_absolute_url()).text
    client.post(reverse("change_word_list", args=[word_list.pk]), {"item": item.pk, "own_meaning": ""})
    own = teacher.words.get()
    assert (own.name, own.picture, own.meanings) == ("de ezel", "", {"en": "easel"})
    assert set(Homework.objects.get().question_ids) == {
        word("fiets").asked.question_id,
        own.asked.question_id,
    }
    assert not any(item.may_be_another_sense for item in word_list.listed())


def test_a_copy_that_becomes_another_word_drops_the_old_ones_forms_and_a_second_window_is_told(teacher):
    word_list, client = paste(teacher, "ei"), signed_in(teacher)
    url = reverse("edit_listed_word", args=[word_list.pk, word_list.listed()[0].pk])
    shown = {field.name: field.value() or "" for field in client.get(url).context["form"]} | {"stamp": "copy"}
    client.post(url, shown | {"term": "eigeel", "tr": "yumurta sarısı"})
    assert list(teacher.words.values_list("plural", "translations")) == [("", {"tr": "yumurta sarısı"})]
    assert "changed while you had it open" in client.post(url, shown | {"example": "Een ei."}).text


def test_a_teachers_words_stay_text(teacher):
    word_list = paste(teacher, 'de a<i = b"><script x\nfiets\nraam\nhuis')
    for route in ("word_list", "word_cards", "cut_out_cards", "word_bingo", "word_worksheet"):
        page = signed_in(teacher).get(reverse(route, args=[word_list.pk]), {"sheet": "all"}).text
        assert ("a&lt;i" in page, "a<i" in page, "<script x" in page) == (True, False, False), route


@pytest.mark.parametrize(("count", "side"), [(4, 2), (9, 3), (19, 3), (20, 4), (300, 4)])
def test_bingo_sheets_differ_and_hold_only_words_that_are_called(count, side):
    words = list(range(count))
    sheets = [[cell for row in sheet for cell in row] for sheet in bingo.sheets(words, 8, seed=1)]
    assert all(
        len(set(cells)) == side * side and set(cells) <= set(bingo.in_play(words, 1)) for cells in sheets
    )
    assert len(set(map(tuple, sheets))) > 5
