"""What every kind of question must do. A new kind adds its examples here."""

import json
from contextlib import suppress
from dataclasses import replace
from itertools import product
from random import Random

import pytest
from django.template.loader import get_template, render_to_string
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from quizzes.bank.display import show
from quizzes.kinds.contract import Place
from quizzes.kinds.forms import form_of
from quizzes.kinds.question import Posed, Question, judge, pose
from quizzes.kinds.registry import all_kinds, written_kinds
from quizzes.kinds.replies import DONT_KNOW, MAX_PARTS, NotAReply, Reply, TooLong
from quizzes.questions.levels import Level
from quizzes.questions.marking import MAX_TYPED
from tests.support.exercises import exercise, word_question

DAYS = ["maandag", "dinsdag", "woensdag"]
EXAMPLES = {
    "four options": Question(
        "Welke vogel is wit?", ("de zwaan", "zwaan"), ("de kraai", "de mus", "de ekster")
    ),
    "two options": Question("Is Gouda een stad?", ("waar",), ("niet waar",)),
    "fixed order": Question("Wat kan?", ("allebei",), ("lopen", "fietsen"), fixed_place=2),
    "short answer": Question("Wat is de hoofdstad?", ("Amsterdam",), ()),
    "sequence": Question("Welke dag eerst?", (" → ".join(DAYS),), (), kind="sequence", parts={"items": DAYS}),
    "gaps": exercise("gap", "Ik [heb] koorts en ik [ben / was ~is] moe.", exact=True),
    "one gap": exercise("gap", "Hij [wordt] morgen dertig. (worden)", exact=True),
    "order": exercise("order", "Morgen | ga | ik | naar de huisarts.\nIk ga morgen naar de huisarts"),
    "like tiles": exercise("order", "De | man | ziet | de | bus."),
    "match": exercise("match", "bakker = brood\nslager = vlees\nboer = melk\nvisser = vis\n= boeken"),
    "match with no spare": exercise("match", "bakker = brood\nslager = vlees\nboer = melk"),
    "sort": exercise("sort", "de: fiets, tafel, straat\nhet: huis, raam"),
    "several": exercise("several", "*rood\ngroen\n*wit\n*blauw", text="Welke kleuren heeft de vlag?"),
    "word": word_question("de fiets", "de bus", "het schip", "de tram", picture="0" * 32),
    "word with no picture": word_question("betalen", "lenen", "kiezen"),
}
WORDS = st.sampled_from(["", "yes", "no", "0", "1", "2", "3", "9", "-1", "\0", "zwaan"]) | st.text(max_size=5)
REPLIES = st.builds(Reply, WORDS, WORDS, st.lists(WORDS, max_size=4).map(tuple))

pytestmark = pytest.mark.usefixtures("with_sequence")
each_level = pytest.mark.parametrize("level", Level)


@pytest.fixture(params=EXAMPLES)
def question(request):
    return EXAMPLES[request.param]


def posings(question, count=20):
    return [pose(question, Random(seed)) for seed in range(count)]


def test_every_kind_has_an_example_a_form_and_its_templates():
    assert set(all_kinds()) == {question.kind for question in EXAMPLES.values()}
    for name in all_kinds():
        for template in ("answer", "projector", "paper"):
            assert get_template(f"kinds/{name}/{template}.html")
    for name in written_kinds():
        assert str(form_of(name).kind_label)
        assert get_template(f"kinds/{name}/editor.html")


def test_the_same_luck_poses_it_the_same_and_a_copy_keeps_that(question):
    assert posings(question) == posings(question)
    for posed in posings(question):
        assert Posed.from_json(json.loads(json.dumps(posed.as_json()))) == posed
        assert posed.answer in posed.options


@each_level
def test_the_right_reply_is_right_also_with_an_option_fewer(question, level):
    for posed in posings(question):
        for asked in (posed, posed.with_one_option_fewer()):
            judged = judge(asked, level, asked.right_reply(level))
            assert judged.right
            assert judged.given
            assert judged.level == question.level_for(level) == question.level_for(judged.level)


@each_level
def test_not_knowing_is_no_guess_and_an_empty_form_is_no_answer(question, level):
    [posed] = posings(question, 1)
    unknown = judge(posed, level, Reply(DONT_KNOW, "half typed"))
    assert (unknown.right, unknown.given, unknown.choices, unknown.is_typed) == (False, "", 0, False)
    with pytest.raises(NotAReply) as problem:
        judge(posed, level, Reply())
    assert problem.value.worded().endswith(".")


@each_level
def test_a_reply_past_the_limits_is_refused(question, level):
    [posed] = posings(question, 1)
    right = posed.right_reply(level)
    for reply in (
        replace(right, typed="a" * (MAX_TYPED + 1)),
        replace(right, parts=("a" * (MAX_TYPED + 1),)),
    ):
        with pytest.raises(TooLong):
            judge(posed, level, reply)
    with pytest.raises(NotAReply):
        judge(posed, level, replace(right, parts=("1",) * (MAX_PARTS + 1)))


@settings(max_examples=60, derandomize=True, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(REPLIES, st.sampled_from(Level))
def test_any_reply_is_judged_or_refused(question, reply, level):
    [posed] = posings(question, 1)
    try:
        judged = judge(posed, level, reply)
    except NotAReply as problem:
        assert problem.worded()  # noqa: PT017 (either outcome is allowed)
    else:
        assert "\0" not in "".join((judged.given, *judged.parts))
        assert 0 <= judged.choices <= 1000


@each_level
def test_the_chance_of_a_guess_is_that_of_its_buttons(question, level):
    for posed in posings(question):
        prompt, choices = posed.prompt(level), judge(posed, level, posed.right_reply(level)).choices
        marks = [judge(posed, level, Reply(tap.choice)).right for tap in prompt.taps]
        assert (marks.count(True), choices) == (1, len(marks)) if marks else choices != 1


@each_level
def test_the_chance_of_a_guess_is_that_of_all_the_replies_that_are_taken(question, level):
    [posed] = posings(question, 1)
    rows = posed.prompt(level).parts.get("rows", [])
    marks = []
    for places in product(*(map(str, range(len(row.options))) for row in rows)):
        with suppress(NotAReply):
            marks.append(judge(posed, level, Reply(parts=places)).right)
    chance = question.rules.guess_chance(posed, question.level_for(level))
    assert chance == pytest.approx(sum(marks) / len(marks)) if marks else not (rows and chance)


@each_level
def test_the_prompt_holds_no_right_answer(question, level):
    [posed] = posings(question, 1)
    assert all(not row.right for row in posed.prompt(level).parts.get("rows", []))


@each_level
def test_the_page_tells_nothing_that_a_typed_answer_or_the_explanation_would(question, level, db):
    [posed] = posings(replace(question, explanation="Daarom dus."), 1)
    shown = show(posed, "nl", level, word_help=False)
    for template in ("components/ways_to_answer.html", shown.templates["paper"]):
        page = render_to_string(template, {"shown": shown, "number": 1})
        assert "Daarom" not in page
        assert shown.taps or posed.answer not in page or (not shown.is_typed and question.kind == "gap")


@pytest.mark.parametrize("question", [name for name in EXAMPLES if "word" not in name], indirect=True)
def test_the_editor_gives_back_what_it_shows(question):
    form = form_of(question.kind)
    form.check(question)
    stored = {"text": question.text, "right": list(question.right), "wrong": list(question.wrong)}
    stored |= {"parts": question.parts} if question.parts else {}
    shown = form(None, language="nl", name="Nederlands", words=stored)
    sent = form({field.html_name: field.value() or "" for field in shown}, language="nl", name="", words=None)
    assert sent.is_valid()
    assert stored.items() <= sent.words().items()


def test_a_kind_in_the_exam_or_the_board_game_is_answered_with_one_tap(question):
    on_cards = bool(question.rules.places & {Place.EXAM, Place.BOARD_GAME})
    card = pose(question.rules.for_a_card(question, Random(0)), Random(0))
    assert not on_cards or not card.question.wrong or card.prompt(Level.NORMAL).options == card.options
    assert not on_cards or card.question.kind == "choice"


def test_a_copy_that_names_no_kind_is_multiple_choice():
    copy = {"text": "Wie?", "right": ["a"], "wrong": ["b", "c"], "options": ["b", "a", "c"], "offered": "b"}
    judged = judge(Posed.from_json(copy), Level.NORMAL, Reply("1"))
    assert (judged.given, judged.right, judged.choices) == ("a", True, 3)


def test_a_heard_passage_that_holds_the_answer_reaches_the_page_only_by_id():
    passage = "De trein vertrekt om tien uur."
    for answer, is_there in (("om tien uur", False), ("in de ochtend", True)):
        posed = pose(Question("Wanneer?", (answer,), (), passage=passage, listening=True), Random(0))
        page = render_to_string(
            "components/question.html", {"shown": show(posed, "nl", Level.HARD, word_help=False)}
        )
        assert (passage in page, "data-sound-id" in page) == (is_there, not is_there)


@pytest.mark.parametrize(
    ("typed", "wrong"),
    [
        ("Hij [woont] in Ede.", {"woon"}),
        ("Zij werk[t] in Ede.", {"en", "d"}),
        ("[Waar] is de les?", {"Welke", "Hoeveel"}),
    ],
)
def test_a_gap_with_no_wrong_words_gets_words_of_its_own_sort(typed, wrong):
    posed = pose(exercise("gap", typed), Random(0))
    assert set(posed.drawn["bank"]) - {posed.answer} == wrong
