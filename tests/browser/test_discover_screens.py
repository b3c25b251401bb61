"""Discover on the smallest phone and on a large projector, with its animations running."""

import json

from playwright.sync_api import expect

from games.discover.state import Phase
from tests.support.browser import double_tap, look, slow
from tests.support.tables import button, in_step

LONG_NAMES = [
    ("Oleksandra Kovalenko-Shevchenko", "easy"),
    ("عبد الرحمن بن محمد الهاشمي", "hard"),
    ("Tesfaye Gebremariam", "normal"),
]
# Nothing may lie over it, so it must be what a finger at its middle would hit.
CAN_BE_TAPPED = """(button) => {
    const box = button.getBoundingClientRect();
    const hit = document.elementFromPoint(box.left + box.width / 2, box.top + box.height / 2);
    return box.top >= 0 && box.bottom <= innerHeight && button.contains(hit);
}"""
LINES = "(name) => name.getClientRects().length"
FONT_SIZE = "(text) => parseFloat(getComputedStyle(text).fontSize)"


def answering(level):
    return lambda state: (
        state.phase is Phase.ANSWER and state.actor == state.seat and state.levels[state.actor] == level
    )


def in_phase(phase):
    return lambda state: state.phase is phase


# For each moment, how it is recognised and the button that goes on.
MOMENTS = {
    "first": (in_phase(Phase.FIRST), ":first"),
    "roll": (in_phase(Phase.START), ":begin"),
    "category": (in_phase(Phase.PICK_COLOURS), ":colours"),
    "predict": (in_phase(Phase.PREDICT), ":predict:0"),
    "offer": (in_phase(Phase.OFFER), ":offer"),
    "yes-no": (answering("easy"), ":judge:0"),
    "options": (answering("normal"), ":choose"),
    "type": (answering("hard"), ":typed"),
    "marked": (in_phase(Phase.MARKED), ":go_on"),
    "settled": (in_phase(Phase.SETTLED), ":go_on"),
    "trade": (in_phase(Phase.TRADE), ":decline"),
    "steal": (in_phase(Phase.STEAL), ":steal"),
    "give": (in_phase(Phase.GIVE), ":give"),
    "over": (in_phase(Phase.OVER), "rematch"),
}


def one_device(lesson, names, *ticks):
    """The learner's own seat comes first, and then those of the names."""
    table = lesson.open("discover", "one_device", *ticks, by="Learner 1")
    lesson.server.sql("UPDATE tables_gameroom SET names = ? WHERE NOT started", json.dumps(names))
    lesson.do("start")
    return table


def test_the_button_that_goes_on_is_in_view_with_long_names_and_large_arabic_text(game_class):
    lesson = game_class("normal")
    lesson.server.sql(
        "UPDATE accounts_learner SET large_text = true WHERE id = (SELECT max(id) FROM accounts_learner)"
    )
    table = one_device(lesson, LONG_NAMES, "prediction")
    phone = lesson.phone("Learner 1", locale="ar")
    expect(phone.locator("html.large-text")).to_have_attribute("dir", "rtl")
    assert phone.locator(".seat-name bdi", has_text="Oleksandra").evaluate(LINES) <= 3
    for moment, (has_come, move) in MOMENTS.items():
        table.fast_forward(has_come)
        in_step(table, phone)
        look(phone, f"small-{moment}")
        assert phone.locator(f'#screen button[value*="{move}"]').first.evaluate(CAN_BE_TAPPED), moment


def test_a_half_typed_answer_survives_a_reload_and_never_reaches_the_next_player(game_class):
    lesson = game_class("hard")
    table = one_device(lesson, [("Guest", "hard")])
    table.fast_forward(lambda state: answering("hard")(state) and len(state.colours) == 1)
    device = lesson.phone("Learner 1")
    typed = device.locator("input.typed")
    typed.fill("half an ans")
    device.reload()
    expect(typed).to_have_value("half an ans")
    button(device, "dont_know").click()
    expect(device.locator("#news")).to_contain_text("does not know")
    expect(typed).to_have_value("")
    device.reload()
    expect(typed).to_have_value("")


def test_a_game_with_delay_and_double_taps_makes_each_move_once_under_a_large_question(game_class):
    lesson = game_class("hard", "normal")
    table = lesson.on_phones("discover", "no_specials", rounds=1)
    table.fast_forward(in_phase(Phase.FIRST))
    wall = slow(
        lesson.laptop(lesson.screen("projector"), viewport={"width": 1920, "height": 1080}, settling=True)
    )
    types, chooses = (slow(lesson.phone(name, settling=True)) for name in lesson.learners)

    def tap(page, move, headline):
        in_step(table, page)
        double_tap(button(page, move))
        expect(wall.locator("#headline")).to_contain_text(headline)

    def assert_large_question():
        assert wall.locator(".question").evaluate(FONT_SIZE) >= 40

    tap(wall, "first:0", "It is the turn of Learner 1")
    tap(types, "begin", "Learner 1 is answering")
    assert_large_question()
    look(wall, "large-question")
    types.locator("input.typed").fill("my own words")
    tap(types, "typed", "That does not count")
    expect(wall.get_by_text("my own words")).to_be_hidden()
    look(wall, "large-marked")
    tap(types, "go_on", "Learner 2 is answering")
    tap(chooses, f"choose:{table.posed.options.index(table.posed.answer)}", "The card goes to Learner 2")
    wall.reload()
    assert_large_question()
    look(wall, "large-answer")
    tap(chooses, "go_on", "It is the turn of Learner 2")
    moves = [move.kind for _seat, move in table.log]
    assert moves == ["first", "begin", "typed", "go_on", "choose", "go_on"]
    for page in (wall, types, chooses):
        in_step(table, page)
        expect(page.locator("#refusal")).to_be_hidden()
