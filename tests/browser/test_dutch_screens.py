"""What a table of Dutch keeps covered, and what it keeps in its place."""

import re

import pytest
from playwright.sync_api import expect

from games.dutch.cards import Rank
from games.dutch.state import Phase
from games.dutch.words import card_name
from tests.support.browser import double_tap, look
from tests.support.cards import banish_button, card, draw, end_looks, hold_looks, sent, tap, throw_away
from tests.support.classroom import press

UNHURRIED = {"pause": 30, "pace": 160}
GOES_TO_SLEEP = """() => {
    Object.defineProperty(document, "hidden", { value: true });
    document.dispatchEvent(new Event("visibilitychange"));
}"""


def one_device(game_class, to, **options):
    lesson = game_class()
    table = lesson.on_one_device("dutch", ["Ali", "Bea"], level="easy", **UNHURRIED)
    state = table.fast_forward(to, longest=4, seeds=range(20_000))
    return table, state, hold_looks(lesson.page(lesson.teacher, lesson.screen("play"), **options))


def is_window_of_first_seat(state):
    return state.phase is Phase.PAUSE and state.seat == 1 and not state.powers


def test_the_next_player_is_called_only_once_the_cards_are_hidden(game_class):
    _table, _state, device = one_device(game_class, lambda state: True)
    press(device, "I am Ali")
    tap(device, 0, 0)
    tap(device, 0, 1)
    expect(device.locator("#headline")).to_contain_text("Bea")
    expect(device.locator(".glimpse")).to_have_count(2)
    expect(device.locator("#lead")).to_have_text(
        re.compile(r"^\s*Ali: Remember it!\s+Hide\s*$"), use_inner_text=True
    )
    expect(device.locator(".hand.holder")).to_contain_text("Ali")
    look(device, "dutch-held")
    device.keyboard.press("1")

    press(device, "Hide")
    expect(device.locator(".glimpse")).to_have_count(0)
    press(device, "I am Bea")
    expect(device.locator("#headline")).to_contain_text("Tap a card to look at it")


def test_each_queen_in_one_window_gets_its_cover(game_class):
    def has_two_queens(state):
        return (
            state.phase is Phase.FIRST_TURN
            and state.deck[0].rank is state.hands[0][0].card.rank is Rank.QUEEN
        )

    _table, _state, device = one_device(game_class, has_two_queens)
    draw(device)
    press(device, "I am Ali")
    throw_away(device)
    press(device, "I am Ali")
    tap(device, 1, 0)
    expect(device.locator(".when-held")).to_be_visible()
    end_looks(device)
    sent(device, banish_button(device, 0, 0).click)
    expect(device.get_by_text("Only Ali may look.")).to_be_visible()
    expect(device.locator(".remembered .face").first).to_be_hidden()


def test_the_cover_holds_against_the_keyboard_a_screen_reader_a_double_tap_and_sleep(game_class):
    table, state, device = one_device(
        game_class,
        lambda state: state.phase is Phase.FIRST_TURN,
        settling=True,
        viewport={"width": 360, "height": 640},
    )
    device.locator("#screen[data-sends]").wait_for()
    sent(device, lambda: device.locator("#draw").press("Enter"))
    uncover = device.get_by_role("button", name="I am Ali")
    expect(uncover).to_be_focused()
    expect(device.get_by_role("button")).to_have_count(1)
    expect(device.get_by_role("link")).to_have_count(0)
    heard = device.locator("body").aria_snapshot()
    assert not any(card_name(secret) in heard for secret in (state.deck[0], state.hands[0][0].card))
    device.keyboard.press("o")

    double_tap(uncover, gap_ms=150)
    expect(device.locator(".drawn .face")).to_be_visible()
    look(device, "dutch-uncovered")
    assert table.state.phase is Phase.DRAWN
    device.evaluate(GOES_TO_SLEEP)
    expect(device.locator(".drawn .face")).to_be_hidden()


def test_the_last_of_four_on_one_phone_sees_the_drawn_card_and_their_own_together(game_class):
    lesson = game_class()
    table = lesson.on_one_device("dutch", "ABCD", **UNHURRIED)
    table.fast_forward(lambda state: state.phase is Phase.DRAWN and state.seat == 3)
    device = lesson.page(lesson.teacher, lesson.screen("play"))
    press(device, "I am D")
    for part in (".drawn .face", "#headline", ".hand.active"):
        expect(device.locator(part)).to_be_in_viewport(ratio=1)


def test_a_double_tap_on_banish_costs_one_card(game_class):
    def has_no_match(state):
        points = [place.card and place.card.points for place in state.hands[0]]
        return is_window_of_first_seat(state) and None not in points and state.pile[0].points not in points

    lesson = game_class("normal", "normal")
    table = lesson.on_phones("dutch", **UNHURRIED)
    table.fast_forward(has_no_match, longest=6)
    phone = lesson.phone("Learner 1", settling=True, locale="uk")
    phone.locator("#screen[data-sends]").wait_for()
    look(phone, "dutch-ukrainian")
    assert phone.eval_on_selector_all(
        ".banish", "(all) => all.every((button) => button.scrollWidth <= button.clientWidth)"
    )
    double_tap(banish_button(phone, 0, 1), gap_ms=280)
    expect(phone.locator("#own .place")).to_have_count(5)
    look(phone, "dutch-ukrainian-penalty")
    assert len(table.state.hands[0]) == 5


def test_both_phones_of_one_seat_see_its_looks_once(game_class):
    lesson = game_class("normal", "normal", "normal")
    late = lesson.learners.pop("Learner 3")
    table = lesson.on_phones("dutch")
    late.submit(f"/rooms/{lesson.key}/", {})
    late.read(table.url("control"), {"do": "sit:0"})
    first = hold_looks(lesson.phone("Learner 1"))
    second = hold_looks(lesson.page(late, lesson.screen("play")))
    tap(second, 0, 2)
    for phone in (first, second):
        expect(phone.locator(".glimpse b")).to_have_text([card_name(table.state.hands[0][2].card)])
    first.reload()
    tap(second, 0, 3)
    expect(first.locator(".glimpse b")).to_have_text([card_name(table.state.hands[0][3].card)])


def test_the_notice_that_someone_is_away_is_in_view_and_moves_no_card(game_class):
    lesson = game_class("normal", "normal")
    table = lesson.on_phones("dutch", **UNHURRIED)
    table.fast_forward(lambda state: state.phase is Phase.OPEN and state.seat == 1 and not state.powers)
    away = "UPDATE rooms_participant SET present_until = ? WHERE id = (SELECT max(id) FROM rooms_participant)"
    lesson.server.sql(away, "2999-01-01 00:00:00")
    phone = lesson.phone("Learner 1")
    phone.evaluate("document.fonts.ready")
    phone.evaluate("scrollTo(0, 120)")
    before = phone.locator("#own").bounding_box()
    lesson.server.sql(away, "2000-01-01 00:00:00")
    expect(phone.get_by_role("button", name="Let a bot play")).to_be_in_viewport(ratio=1)
    assert phone.locator("#own").bounding_box() == before
    phone.evaluate("scrollTo(0, 0)")
    notice = phone.locator(".pressing").bounding_box()
    assert notice["y"] + notice["height"] < phone.locator("#middle").bounding_box()["y"]
    look(phone, "dutch-away")


@pytest.mark.parametrize("opponents", [1, 7])
def test_ones_own_cards_are_whole_on_the_first_screen_with_large_text(game_class, opponents):
    lesson = game_class("normal")
    table = lesson.open("dutch", "alone", by="Learner 1", opponents=opponents, **UNHURRIED)
    table.fast_forward(lambda state: state.phase is Phase.FIRST_TURN)
    phone = lesson.phone("Learner 1")
    phone.evaluate("document.documentElement.classList.add('large-text')")
    look(phone, f"dutch-large-{opponents}")
    for place in range(4):
        expect(card(phone, 0, place)).to_be_in_viewport(ratio=1)


def test_the_name_of_anothers_card_leaves_the_open_card_clear(game_class):
    lesson = game_class("normal", "normal")
    table = lesson.on_phones("dutch", **UNHURRIED)
    table.fast_forward(lambda state: state.powers == ((0, Rank.QUEEN),), longest=6)
    phone = hold_looks(lesson.phone("Learner 1"))
    tap(phone, 1, 2)
    expect(phone.locator(".glimpse b")).to_be_in_viewport(ratio=1)
    look(phone, "dutch-look-at-another")
    name = phone.locator(".glimpse b").bounding_box()
    assert name["y"] + name["height"] < phone.locator("#open-card").bounding_box()["y"]
