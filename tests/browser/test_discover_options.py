"""Every option and special card of Discover, at work on a screen."""

import re

import pytest
from playwright.sync_api import expect

from games.discover import cards
from games.discover.moves import BEGIN
from games.discover.rules import play
from games.discover.state import Back, Face, Phase
from tests.support.browser import look
from tests.support.classroom import open_teachers_screen, press
from tests.support.tables import button, make_a_move, moves_on


@pytest.fixture
def table(game_class):
    """A device for A, B and C with these options, at a moment on A's turn for which `until` is true."""
    lesson = game_class()
    device = lesson.laptop("about:blank")

    def lay(until, ticks=(), **choices):
        lay.rigged = lesson.on_one_device("discover", "ABC", *ticks, **choices)
        lay.rigged.fast_forward(lambda state: state.seat == 0 and until(state))
        device.goto(lesson.screen("play"))
        return device

    return lay


def at_start(state):
    return state.phase is Phase.START and state.pile[0].back < Back.LION


def will_roll(face):
    def check(state):
        after = at_start(state) and play(state, 0, BEGIN)
        return after and any(
            event[:2] == (state.step, "rolled") and event.value == face for event in after.news
        )

    return check


def tap(page, kind):
    moves_on(page, button(page, kind).first.click)


def says(page, headline=None, news=None):
    if headline:
        expect(page.locator("#headline")).to_contain_text(headline)
    if news:
        expect(page.locator("#news")).to_contain_text(news)


def test_the_faces_of_the_die(table):
    page = table(will_roll(Face.WHITE))
    tap(page, "begin")
    says(page, "C Pick a category", "A rolled white")

    page = table(will_roll(Face.YELLOW), ["answerer_picks_on_yellow"])
    tap(page, "begin")
    says(page, "A Pick two categories")
    look(page, "yellow")
    tap(page, "colours")
    tap(page, "dont_know")
    says(page, "Here comes another question")
    tap(page, "go_on")
    expect(page.locator(".question-top")).to_contain_text("2/2")

    page = table(will_roll(Face.YELLOW), ["free_yellow"])
    tap(page, "begin")
    says(page, news="for free")
    expect(page.locator(".rolled .yellow")).to_be_visible()

    page = table(lambda state: will_roll(Face.WHITE)(state) and cards.loot(state, 0), ["stealing_white"])
    tap(page, "begin")
    look(page, "steal")
    tap(page, "steal")
    says(page, news="A took")

    page = table(at_start, ["roll_twice"])
    tap(page, "begin")
    expect(page.locator(".rolled")).to_have_count(2)
    look(page, "roll-twice")
    tap(page, "face")
    expect(page.locator(".rolled")).to_have_count(1)


def test_the_special_cards_and_trades(table):
    def on_top(back):
        return lambda state: (
            state.phase is Phase.START
            and state.pile[0].back is back
            and all(map(cards.cards_in, state.hands))
        )

    page = table(on_top(Back.LION))
    look(page, "lion")
    tap(page, "begin")
    tap(page, "steal")
    says(page, news="A took")

    page = table(on_top(Back.BIKE))
    tap(page, "begin")
    says(page, "Give a card to B")
    look(page, "bike")
    tap(page, "give")
    says(page, news="A gave")

    page = table(lambda state: state.phase is Phase.ANSWER and state.actor == 0 and state.hands[0][Back.MILL])
    look(page, "mill")
    tap(page, "mill")
    says(page, "The card goes to A", "A played the Mighty Mill")

    page = table(lambda state: state.phase is Phase.TRADE)
    says(page, "Three alike")
    page.set_viewport_size({"width": 320, "height": 568})
    look(page, "three-alike")
    tap(page, "trade")
    says(page, news="traded with")

    page = table(lambda state: at_start(state) and cards.trades(state, 0), ["two_alike"])
    page.get_by_text("First trade a card").click()
    look(page, "two-alike")
    tap(page, "trade")
    says(page, news="A traded with")


def test_other_ways_to_play(table):
    page = table(lambda state: at_start(state) and state.turn == 1, ["extra_easy", "streak", "no_specials"])
    assert int(page.locator(".pile b").text_content().split()[-1]) % 4 == 0  # The six specials are not in it.
    press(page, "Turn the card")
    expect(page.locator(".question-top")).to_contain_text("1/4")
    make_a_move(table.rigged, page)
    tap(page, "go_on")
    says(page, "A Take the next question", "A got")

    page = table(lambda state: state.phase is Phase.PREDICT and state.turn == 1, ["prediction"])
    says(page, "Will A know the answer?")
    look(page, "predict")
    tap(page, "predict:1")
    make_a_move(table.rigged, page)
    tap(page, "go_on")
    says(page, news="C predicted well")

    page = table(lambda state: at_start(state) and state.played == 3, rounds="1")
    expect(page.get_by_text("This round:")).to_contain_text("Scenic Cities")

    page = table(
        lambda state: state.phase is Phase.BUZZ and cards.cards_in(state.hands[0]), ["first_hand_up"]
    )
    look(page, "buzzers")
    tap(page, "buzz")
    tap(page, "dont_know")
    tap(page, "hand_in")
    says(page, news="handed in")

    page = table(lambda state: state.phase is Phase.OFFER, ["leader"], level="easy")
    says(page, "The leader Offer A one option")
    tap(page, "offer")
    expect(page.locator(".yes-no")).to_be_visible()

    page = table(
        lambda state: state.phase is Phase.ANSWER and state.actor == 0 and len(state.colours) == 1,
        level="hard",
    )
    page.locator("input.typed").fill("my own words")
    press(page, "Send")
    says(page, "That does not count")
    press(page, "Count as right")
    says(page, "The card goes to A")


def test_listening_the_turn_timer_and_the_alarm(game_class):
    lesson = game_class("normal", "normal")
    table = lesson.on_phones("discover", "listening", turn_seconds=600)
    table.fast_forward(
        lambda state: (
            state.phase is Phase.ANSWER
            and state.turn == 1
            and state.actor == state.seat == 0
            and len(state.colours) == 1
        ),
    )
    listener, reader = map(lesson.phone, lesson.learners)
    wall = lesson.laptop(lesson.screen("projector"))
    says(reader, "Read the question aloud to Learner 1")
    expect(listener.locator(".question")).to_contain_text("Listen to the question")
    look(listener, "listening")
    press(listener, "Show me the text")
    expect(listener.locator(".question")).to_have_text(reader.locator(".question").text_content())

    press(wall, "Now")
    says(reader, news="Alarm! This is the last turn.")
    expect(listener.locator("[data-clock=step]")).to_contain_text(re.compile(r"\d"))
    table.hurry()
    says(reader, "Give your answer", "Learner 1 gave no answer")
    make_a_move(table, reader, [1])
    tap(reader, "go_on")
    says(wall, "Learner 2 wins!")


def test_a_whole_class_at_once(game_class):
    lesson = game_class(*["normal"] * 24)
    lesson.open("discover", "phones")
    lesson.join()
    teacher, phone = lesson.laptop(lesson.screen("projector")), lesson.phone("Learner 1")
    expect(teacher.locator("#plan .arrivals")).to_have_count(6)
    look(teacher, "class-lobby")
    press(teacher, "Start all tables")
    expect(teacher.locator(".overview .card")).to_have_count(6)
    press(teacher, "10 min")
    expect(phone.locator("[data-clock=alarm]")).to_contain_text(re.compile(r"10:00|9:\d\d"))
    look(teacher, "class-overview")
    look(open_teachers_screen(teacher), "class-teacher")


def test_the_rules_page(devices):
    for name, page in (("phone", devices.phone()), ("laptop", devices.laptop())):
        page.goto("/games/discover/rules/")
        expect(page.locator(".steps > li")).to_have_count(8)
        expect(page.locator("main")).to_contain_text("Joop K. de Vries")
        look(page, f"discover-rules-{name}")
