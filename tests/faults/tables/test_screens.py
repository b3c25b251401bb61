"""The cases of `docs/contributors/classroom-faults.md` that need a browser or a real server, at a table."""

import re
import time
from itertools import product

from playwright.sync_api import expect

from games.discover.state import Phase
from games.engine.game import HOST
from quizzes.bank.models import (
    FITS_EXPLANATION,
    FITS_OPTION,
    FITS_TEXT,
    MAX_EXPLANATION,
    MAX_OPTION,
    MAX_TEXT,
)
from quizzes.kinds.question import Posed, Question
from tests.support.browser import LEAST_ON_PROJECTOR, look, x_of
from tests.support.classroom import press
from tests.support.rigging import until
from tests.support.tables import button, in_step, make_a_move

NO_LUCK = {"no_specials": "on", "rounds": 12}


def every_card_has(question):
    options = (question.right[0], *question.wrong)
    return [[{"id": 0, "copy": Posed(question, options, options[0]).as_json()}] * 4] * 16


def longest(limit, start):
    return (f"{start} arbeidsongeschiktheidsverzekering " + "met veel woorden " * 200)[:limit]


def test_01_to_04_a_table_outlives_reloads_lost_wifi_a_silent_stream_and_the_teachers_laptop(game_class):
    lesson = game_class("normal", "normal")
    table = lesson.on_phones("discover", **NO_LUCK)
    lesson.laptop(lesson.screen("projector")).context.close()
    first, second = lesson.phone("Learner 1"), lesson.phone("Learner 2", "about:blank")
    second.route("**/stream/", lambda route: None)  # 3
    second.goto(lesson.screen("play"))
    for _move in ("who begins", "turn the card"):
        make_a_move(table, first, (0, HOST))
        before = first.locator("#screen").inner_text()
        first.reload()  # 1
        assert first.locator("#screen").inner_text() == before
    in_step(table, second)

    first.context.set_offline(True)
    button(first, "dont_know").click()
    expect(first.locator("#unsent")).to_be_visible()
    first.context.set_offline(False)
    expect(second.locator("#headline")).to_contain_text("Give your answer")

    first.route(re.compile("/(stream|now)/$"), lambda route: route.abort())  # 2
    first.reload()
    for _move in ("answer", "go on"):
        make_a_move(table, second, [1])
    first.unroute_all()
    in_step(table, first)

    teacher = lesson.page(lesson.teacher, lesson.url)  # 4
    teacher.get_by_role("link", name="Teacher's screen").click()
    teacher.get_by_text("Step in").click()
    look(teacher, "table-teacher")
    press(teacher, "Skip this move")
    expect(first.locator("#headline")).to_contain_text("Your turn")


def test_05_a_game_survives_a_killed_server_and_its_bots_go_on(game_class, server):
    lesson = game_class("normal")
    table = lesson.open("discover", "alone", by="Learner 1", opponents=1, pace=25, **NO_LUCK)
    phone = lesson.phone("Learner 1")
    for _move in ("turn the card", "answer"):
        make_a_move(table, phone)
    assert (
        lesson.learners["Learner 1"].send(table.url("move"), {"step": table.state.step, "move": "0:go_on"})
        == 200
    )
    server.kill()
    stored = table.log
    server.start()
    until("the bot's answer", lambda: table.state.actor != 1)
    assert table.log[: len(stored)] == stored != table.log
    in_step(table, phone)
    expect(phone.locator("#own .back-of:not(.missing)")).to_have_count(1)


def test_14_a_phone_with_a_wrong_clock_shows_the_right_timer_and_alarm(game_class):
    lesson = game_class("normal")
    phone = lesson.phone("Learner 1", "about:blank")
    phone.clock.set_system_time(time.time() + 600)
    lesson.open("discover", "alone", by="Learner 1", turn_seconds=60, alarm_minutes=5)
    phone.goto(lesson.screen("play"))
    expect(phone.locator("[data-clock=step]")).to_have_text(re.compile(r"^[345]\d$"))
    expect(phone.locator("[data-clock=alarm]")).to_have_text(re.compile(r"^4:\d\d$"))


def test_17_18_20_21_eight_names_in_any_script_and_the_longest_question_fit_and_stay_text(game_class):
    names = [
        "علي Li 2",
        "ሰላም",
        "Олена",
        "Şükrü",
        "علی\u200cرضا",
        "<b>x</b>",
        "=1+1",
        "A name that goes on and on and on",
    ]
    lesson = game_class()
    table = lesson.on_one_device("discover", names, **NO_LUCK)
    device, wall = (
        lesson.page(lesson.teacher, lesson.screen("play")),
        lesson.laptop(lesson.screen("projector")),
    )
    options = [longest(FITS_OPTION, start) for start in ("<b>x</b>", "B", "C", "D")]
    question = Question(
        longest(FITS_TEXT, "<i>Vraag</i>"), options[:1], options[1:], longest(FITS_EXPLANATION, "Uitleg")
    )
    for phase in (Phase.ANSWER, Phase.SETTLED):
        table.fast_forward(
            lambda state, phase=phase: state.phase is phase and state.actor <= 0 and state.turn > 6,
            cards=every_card_has(question),
        )
        in_step(table, device, wall)
        for name, page in (("phone", device), ("wall", wall)):
            assert page.locator(".seat-name bdi").all_text_contents() == names
            expect(page.locator(".question")).to_contain_text("<i>Vraag</i>")
            expect(page.locator("#screen i, bdi b")).to_have_count(0)
            look(page, f"table-long-{phase.name}-{name}", least=1 / 72)
    name = wall.locator(".seat-name").first
    assert x_of(name, "Li") < x_of(name, "علي")


def test_21_a_picture_and_the_longest_imported_question_fit(game_class, server):
    lesson = game_class("normal", "normal", "normal", "normal")
    table = lesson.on_phones("discover", "no_specials")
    phone, wall = lesson.phone("Learner 1"), lesson.laptop(lesson.screen("projector"))
    [(picture,)] = server.sql("SELECT min(picture_id) FROM bank_question")
    options = [longest(MAX_OPTION, letter) for letter in "ABCDEF"]
    shapes = {
        "picture": Question(
            "Wat zie je op deze tekening?",
            ("een molen",),
            ("een vuurtoren", "een kerk", "een brug"),
            "Met een molen pompte men vroeger het water uit de polder.",
            picture=picture,
            picture_alt="Een tekening",
        ),
        "imported": Question(
            longest(MAX_TEXT, "Vraag"), options[:1], options[1:], longest(MAX_EXPLANATION, "Uitleg")
        ),
    }
    for (shape, question), phase in product(shapes.items(), (Phase.ANSWER, Phase.SETTLED)):
        table.fast_forward(
            lambda state, phase=phase: state.phase is phase and state.actor <= 0 and state.turn > 6,
            cards=every_card_has(question),
        )
        in_step(table, phone, wall)
        for name, page in (("phone", phone), ("wall", wall)):
            if question.picture:
                page.locator(".question-picture").evaluate("(picture) => picture.decode()")
            least = LEAST_ON_PROJECTOR if question.picture else 1 / 96
            look(page, f"table-{shape}-{phase.name}-{name}", least=least)
        if question.picture:
            assert (
                float(wall.locator("#screen").evaluate("(one) => one.style.getPropertyValue('--fit')")) > 0.85
            )


def test_23_signing_out_leaves_nothing_of_a_game(game_class):
    lesson = game_class("normal")
    lesson.open("discover", "alone", by="Learner 1")
    tablet = lesson.phone("Learner 1")
    press(tablet, "Sign out")
    tablet.locator("#confirm").click()
    expect(tablet.get_by_label("Type the code")).to_be_visible()
    tablet.go_back()
    expect(tablet.locator("main")).not_to_contain_text("Learner 1")
    expect(tablet.locator(".board")).to_have_count(0)
