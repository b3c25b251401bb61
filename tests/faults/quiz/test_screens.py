"""Cases 10, 13, 14, 17, 18, 20, 21 and 23 of `docs/contributors/classroom-faults.md`, in a browser."""

import json
import re
import time

import pytest
from playwright.sync_api import expect

from quizzes.bank.models import FITS_EXPLANATION, FITS_OPTION, FITS_TEXT
from quizzes.kinds.question import Posed, Question
from tests.support.browser import look, x_of
from tests.support.classroom import answer, at_step, press, question_on

NAMES = ["Ali", "Li", "Sa'id", "محمد", "ሰላም", "Олена", "Şükrü", "علی\u200cرضا"]


@pytest.fixture
def ask(server):
    """Puts other words in the newest quiz's questions."""

    def rewrite(text, options, explanation="", **more):
        question = Question(text, options[:1], options[1:], explanation, **more)
        server.sql(
            "UPDATE live_quizquestion SET copy = ? WHERE quiz_id = (SELECT max(room_id) FROM live_livequiz)",
            json.dumps(Posed(question, options, options[0]).as_json()),
        )

    return rewrite


def test_10_a_double_tap_sends_one_answer_and_moves_the_teacher_one_step(new_class):
    lesson = new_class({"Learner 1": "normal", "Learner 2": "normal"})
    lesson.open_quiz()
    phone, _other = lesson.join("Learner 1"), lesson.join("Learner 2")
    lesson.teacher.locator("#next").dblclick(delay=60)
    at_step(phone, "1-asking")
    phone.locator(".option").first.dblclick()
    expect(lesson.teacher.locator("#answered")).to_contain_text("1 of 2 answered")
    expect(phone.locator("#refusal")).to_be_hidden()


def test_13_nothing_that_a_browser_receives_holds_the_answer_before_the_reveal(new_class, ask):
    lesson = new_class({"Learner 1": "hard", "Learner 2": "hard"})
    lesson.open_quiz(length=1)
    ask("Welke?", ["geheim-goed", "geheim-a", "geheim-b", "geheim-c"], "geheime uitleg")
    phone, _other = lesson.join("Learner 1"), lesson.join("Learner 2")
    received = []
    for page in (phone, lesson.teacher):
        tools = page.context.new_cdp_session(page)
        tools.send("Network.enable")
        tools.on("Network.eventSourceMessageReceived", lambda event: received.append(event["data"]))
        page.reload()
    lesson.next("1-asking")
    phone.locator("input.typed").fill("iets")
    with phone.expect_response("**/answer/") as reply:
        press(phone, "Send")
    expect(phone.get_by_role("heading", name="Your answer is saved")).to_be_visible()
    received += [reply.value.text(), phone.reload().text(), lesson.teacher.reload().text()]
    assert sum("Welke?" in text for text in received) >= 4
    assert [text for text in received if "geheim" in text] == []
    lesson.next("1-revealed")
    expect(phone.locator(".right-answer")).to_contain_text("geheim-goed")


@pytest.mark.parametrize("minutes_off", [-10, 10])
def test_14_a_phone_with_a_wrong_clock_counts_down_and_is_judged_like_the_others(new_class, minutes_off):
    lesson = new_class({"Learner 1": "normal"})
    lesson.open_quiz(seconds="60")
    phone = lesson.devices.phone()
    phone.clock.set_system_time(time.time() + minutes_off * 60)
    lesson.join("Learner 1", phone)
    lesson.next("1-asking")
    expect(phone.locator("[data-left]")).to_have_text(re.compile(r"^[345]\d$"))
    answer(phone)
    expect(phone.locator("#score")).to_have_text("120")


def test_17_and_20_names_in_any_script_are_shown_whole_and_stay_text(new_class, ask):
    names = [*NAMES, "<b>x</b>", "=1+1", '<slot name="name"></slot>']
    lesson = new_class(dict.fromkeys(names, "normal"))
    assert sorted(lesson.links) == sorted(names)
    lesson.open_quiz()
    ask(
        "<b>x</b> of =1+1?",
        ["<b>x</b>", "=1+1", "<script>1</script>", '<slot name="name"></slot>'],
        "<i>y</i>",
    )
    phone = lesson.devices.phone()
    for name in names:
        lesson.join(name, phone)
        assert phone.locator("#lobby bdi").text_content() == name
    expect(lesson.teacher.locator("#arrivals button")).to_have_count(len(names))
    assert lesson.teacher.locator("#arrivals bdi").all_text_contents() == names
    look(lesson.teacher, "lobby-scripts")
    for step in ("1-asking", "1-revealed"):
        lesson.next(step)
        for page in (lesson.teacher, phone):
            at_step(page, step)
            expect(page.locator("#screen")).to_contain_text("<b>x</b> of =1+1?")
            expect(page.locator("#screen :is(b, i, script, slot)")).to_have_count(0)


def test_18_mixed_directions_keep_their_order(new_class, ask):
    name = "علي Li 2"
    lesson = new_class({name: "normal"})
    lesson.open_quiz()
    phone = lesson.scan(name)
    # Right to left within the name, and our greeting stays in front of it.
    greeting = phone.locator("h1")
    assert x_of(greeting, "Hello") < x_of(greeting, "Li") < x_of(greeting, "علي")
    ask("Wat is 112?", ["أين Ede الآن", "b", "c", "d"])
    lesson.join(name, phone)
    lesson.next("1-asking")
    option = phone.locator(".option").first
    assert x_of(option, "الآن") < x_of(option, "Ede") < x_of(option, "أين")
    phone.evaluate("document.dir = 'rtl'")
    question = phone.locator(".question")
    assert x_of(question, "Wat") < x_of(question, "112") < x_of(question, "?")
    look(phone, "right-to-left")


def longest(limit, start):
    return (f"{start} arbeidsongeschiktheidsverzekeringsmaatschappij " + "met veel woorden " * 40)[:limit]


@pytest.fixture
def ask_the_longest(ask, server):
    def rewrite(options="ABCDEF"):
        [(picture,)] = server.sql("SELECT min(digest) FROM bank_picture")
        text, explanation = longest(FITS_TEXT, "Vraag"), longest(FITS_EXPLANATION, "Uitleg")
        options = [longest(FITS_OPTION, start) for start in options]
        ask(text, options, explanation, picture=picture, picture_alt="Een tekening")

    return rewrite


def test_21_the_longest_question_fits_a_small_phone_and_a_small_projector(new_class, ask_the_longest):
    lesson = new_class({"Learner 1": "normal", "Learner 2": "easy"})
    lesson.open_quiz(length=1, seconds="60")
    ask_the_longest()
    pages = {"normal": lesson.join("Learner 1"), "easy": lesson.join("Learner 2"), "wall": lesson.teacher}
    for step in ("1-asking", "1-revealed", "1-ended"):
        lesson.next(step)
        for name, page in pages.items():
            at_step(page, step)
            look(page, f"long-{step}-{name}", least=1 / 72)


def test_21_send_stays_in_view_under_the_longest_question(new_class, ask_the_longest):
    lesson = new_class({"Learner 1": "hard"})
    lesson.open_quiz(length=1)
    ask_the_longest()
    phone = lesson.join("Learner 1")
    lesson.next("1-asking")
    expect(phone.locator("input.typed")).to_be_in_viewport(ratio=1)
    look(phone, "long-typing")


def test_21_it_fits_beside_the_buttons_of_twelve_teams(new_class, ask_the_longest):
    lesson = new_class({})
    lesson.open_quiz(length=1, format="No phones", teams=12)
    ask_the_longest()
    look(lesson.teacher, "long-twelve-lobby")
    for step in ("1-asking", "1-revealed"):
        lesson.next(step)
        look(lesson.teacher, f"long-twelve-{step}", least=1 / 72)


def test_21_a_long_short_answer_fits_a_pub_quiz(new_class, ask_the_longest):
    lesson = new_class({"Learner 1": "normal"})
    lesson.open_quiz(format="Pub quiz", round_length=1, teaming="assigned")
    ask_the_longest(options="A")
    phone = lesson.join("Learner 1")
    lesson.next("1-asking")
    phone.locator("input.typed").fill("w" * 200)
    expect(phone.locator(".written")).to_contain_text("w" * 200)
    look(phone, "long-sheet")
    lesson.next("1-revealed")
    press(lesson.teacher, "Show the other answers")
    expect(lesson.teacher.locator("#groups bdi")).to_contain_text("www")
    look(lesson.teacher, "long-groups")


def test_23_signing_out_leaves_nothing_behind_the_back_button_or_in_another_tab(new_class):
    lesson = new_class({"Learner 1": "normal"})
    lesson.open_quiz()
    tablet = lesson.join("Learner 1", lesson.scan("Learner 1"))
    lesson.next("1-asking")
    answer(tablet)
    question = question_on(lesson.teacher)["text"]
    other_tab = tablet.context.new_page()
    other_tab.goto("/")
    expect(other_tab.locator("h1")).to_contain_text("Learner 1")
    press(tablet, "Sign out")
    tablet.locator("#confirm").click()
    expect(tablet.get_by_label("Type the code")).to_be_visible()
    for _page in range(2):
        tablet.go_back()
        expect(tablet.locator("main")).not_to_contain_text(re.compile(f"Learner 1|{re.escape(question)}"))
    other_tab.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(other_tab.get_by_label("Type the code")).to_be_visible()
    assert tablet.evaluate("localStorage.length + sessionStorage.length") == 0
