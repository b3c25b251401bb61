import re
from random import Random

import pytest
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils import translation

from quizzes.bank.display import show
from quizzes.bank.models import Question
from quizzes.bank.selection import categories_in_use
from quizzes.kinds.question import judge, pose
from quizzes.kinds.replies import NoArticle, Reply
from quizzes.live.worksheets import VERSIONS, Item
from quizzes.questions.levels import Level
from quizzes.speech import server_voice
from quizzes.vocabulary.questions import question_of, questions_for
from quizzes.vocabulary.wrong_options import KEPT, wrong_options
from quizzes.words.models import Word, listed
from tests.support.school import QuizInPlay, signed_in
from tests.support.vocabulary import paste, word

pytestmark = pytest.mark.usefixtures("dictionary")


@pytest.fixture(autouse=True)
def with_a_voice(monkeypatch):
    monkeypatch.setattr(server_voice, "is_installed", lambda: True)


def posings(asked, count=30):
    question = question_of(asked)
    return [pose(question, Random(seed)) for seed in range(count)]


def screen(posed, level, language="ar", **options):
    context = {"shown": show(posed, "nl", level, **options), "number": 1}
    with translation.override(language):
        return "".join(
            render_to_string(f"components/{name}.html", context) for name in ("question", "ways_to_answer")
        )


def test_no_wrong_option_in_the_dictionary_is_a_synonym_or_has_a_picture_that_fits():
    for asked in Word.objects.all():
        others = wrong_options(asked)
        assert len({other.name for other in others}) == KEPT, asked
        for other in others:
            assert other.term not in (asked.term, *listed(asked.like)), (asked, other)
            assert asked.term not in listed(other.like), (asked, other)
            assert not set(asked.meanings.items()) & set(other.meanings.items()), (asked, other)
            assert other.picture not in ("", asked.picture) or not asked.picture, (asked, other)


def test_an_own_word_keeps_clear_of_the_words_that_share_its_picture_or_meaning(teacher):
    fiets = word("fiets")
    for number in range(30):
        own = Word.objects.create(term=f"rijwiel{number}", owner=teacher, picture=fiets.picture)
        assert not {other.term for other in wrong_options(own)} & {"fiets", *listed(fiets.like)}


def test_easy_is_heard_and_has_pictures_or_else_meanings_in_the_learners_language():
    [posed] = posings(word("fiets"), 1)
    page = screen(posed, Level.EASY)
    assert ('data-say="de fiets"' in page, page.count("<img")) == (True, 3)
    assert not any(name in page for name in posed.question.wrong)
    [posed] = posings(word("misschien"), 1)
    page = screen(posed, Level.EASY)
    assert ("<img" in page, word("misschien").translations["ar"] in page, "maybe" in page) == (
        False,
        True,
        False,
    )


def test_normal_chooses_the_word_or_sorts_its_article():
    options = {posed.prompt(Level.NORMAL).options for posed in posings(word("raam"))}
    assert ("de", "het") in options
    assert all(len(some) == 4 and "het raam" in some for some in options - {("de", "het")})
    assert ("de", "het") not in {posed.prompt(Level.NORMAL).options for posed in posings(word("betalen"))}


def test_hard_is_typed_from_the_picture_the_meaning_or_the_sound_and_the_page_never_has_the_word():
    pages = [screen(posed, Level.HARD) for posed in posings(word("sleutel"))]
    assert {("<img" in page, "data-sound-id" in page) for page in pages} == {
        (True, False),
        (False, False),
        (False, True),
    }
    pages += [screen(posed, Level.HARD, as_text=True) for posed in posings(word("sleutel"))]
    assert not any("sleutel" in page for page in pages)
    assert not any("data-sound-id" in page for page in pages[30:])


@pytest.mark.parametrize(
    ("typed", "right"),
    [("het raam", True), (" Het  RAAM.", True), ("de raam", False), ("het ram", False), ("een raam", False)],
)
def test_hard_needs_the_article_and_the_spelling(typed, right):
    [posed] = posings(word("raam"), 1)
    assert judge(posed, Level.HARD, Reply(typed=typed)).right == right
    with pytest.raises(NoArticle):
        judge(posed, Level.HARD, Reply(typed=typed.split()[-1]))


def test_paper_never_asks_by_sound_and_hard_does_not_print_the_word():
    for posed in posings(word("sleutel")):
        shown = {name: Item(posed, "nl").shown(version) for name, version in VERSIONS.items()}
        assert not any(sheet.is_heard for sheet in shown.values())
        assert (shown["easy"].text, "sleutel" in shown["hard"].text) == ("de sleutel", False)


def test_a_bare_word_is_asked_by_its_sound_or_with_no_voice_not_at_all(teacher, monkeypatch):
    [bare] = paste(teacher, "de sjoelbak").words()
    for posed in posings(bare):
        assert posed.level_for(Level.EASY) is Level.NORMAL
        assert "sjoelbak" not in screen(posed, Level.HARD) + repr(show(posed, "nl"))
    monkeypatch.setattr(server_voice, "is_installed", lambda: False)
    assert questions_for([bare]) == []


def test_the_projector_shows_no_picture_that_is_another_levels_answer(classroom):
    quiz = QuizInPlay(classroom, question_ids=questions_for([word("fiets")]), language="nl")
    phone = quiz.join("Learner 1", "easy")
    quiz.do()
    assert (word("fiets").picture in phone.html, word("fiets").picture in quiz.projector.html) == (
        True,
        False,
    )
    quiz.do()
    assert word("fiets").picture in quiz.projector.html


def test_a_pub_quiz_has_one_box_and_the_clue_for_a_word(classroom):
    quiz = QuizInPlay(classroom, question_ids=questions_for([word("fiets")]), language="nl", round_length=1)
    phone = quiz.join("Learner 1", "hard")
    quiz.do()
    assert ("data-saved-text" in phone.html, "Type “de” or “het” too." in phone.html) == (True, True)


def test_words_stay_out_of_the_banks_pages_and_a_report_leads_to_the_word(admin, learner):
    [pk] = questions_for([word("fiets")])
    client = signed_in(admin)
    assert word("fiets").explanation not in client.get(reverse("bank")).text
    assert not categories_in_use(learner.classroom).exists()
    assert client.get(reverse("edit_question", args=[pk])).status_code == 404
    signed_in(learner).post(reverse("report_question", args=[pk]))
    [link, *_same] = re.findall(rf'href="(/questions/{pk}/word/)"', client.get(reverse("bank_queue")).text)
    assert client.get(link).url == reverse("edit_word", args=[word("fiets").pk])


def test_a_question_follows_its_word_and_is_retired_with_it(django_capture_on_commit_callbacks):
    fiets = word("fiets")
    [pk] = questions_for([fiets])
    gone = wrong_options(fiets)[0]
    fiets.explanation, fiets.like = "Iets met een zadel.", gone.term
    with django_capture_on_commit_callbacks(execute=True):
        fiets.save()
    text = Question.objects.get(pk=pk).texts.get()
    assert (questions_for([fiets]), text.text, gone.name in text.wrong) == (
        [pk],
        "Iets met een zadel.",
        False,
    )
    fiets.delete()
    assert Question.objects.get(pk=pk).status == "retired"
