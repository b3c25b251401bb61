"""The guided first game, as a newcomer on a small phone and a slow network plays it."""

from playwright.sync_api import expect

from games.dutch.moves import held_up_by
from games.dutch.state import Tip
from tests.support.browser import double_tap, look, slow
from tests.support.cards import banish_button, card, tap
from tests.support.rigging import until
from tests.support.tables import set_up

NOTE_TAPS = """() => {
  window.hasLanded = false;
  window.onmouseup = (event) => (hasLanded ||= !event.target.matches(".shield"));
}"""


def in_view(locator):
    locator.page.evaluate("scrollTo(0, 0)")  # Playwright scrolls while it waits to tap.
    expect(locator).to_be_in_viewport(ratio=1)
    return locator


def tap_twice(control):
    """Scrolling may put the control under the shield of the last tap. A person would then tap again."""

    def lands():
        control.page.evaluate(NOTE_TAPS)
        double_tap(in_view(control))
        return control.page.evaluate("hasLanded")

    until("a tap beside the shield", lands)


def test_a_newcomer_who_taps_twice_is_taught_every_rule_and_moves_once(game_class):
    lesson = game_class("hard")
    phone = lesson.phone("Learner 1", "/", settling=True)
    phone.get_by_role("link", name="Dutch, the card game").click()
    expect(phone.get_by_role("radio", name="First game")).to_be_checked()
    set_up(phone, "alone")
    table = lesson.opened(phone.url)
    slow(phone)

    def move(control, headline):
        expect(phone.locator("#headline")).to_contain_text(headline, use_inner_text=True)
        expect(control).not_to_have_attribute("aria-disabled", "true")
        tap_twice(control)

    def read(about):
        go_on = phone.locator(f"#tip-{about.name.lower()} button")
        expect(go_on).to_be_focused()
        look(phone, f"dutch-tip-{about.name.lower()}")
        tap_twice(go_on)
        expect(go_on).to_have_count(0)

    def others_play():
        while 0 not in held_up_by(table.after(log := table.log)):
            table.hurry(len(log))

    def moved(count):
        expect(phone.locator("#own .remembered .face")).to_have_count(count)

    read(Tip.VALUES)
    move(card(phone, 0, 0), "Tap a card to look at it")
    move(card(phone, 0, 3), "Look at one more card")
    moved(2)
    others_play()
    move(phone.locator("#draw"), "Tap the deck")
    read(Tip.SWAP)
    look(phone, "dutch-guided")
    move(card(phone, 0, 3), "Tap a high card")
    read(Tip.BANISH)
    move(banish_button(phone, 0, 0), "Banish it now")
    moved(1)

    for about in (Tip.QUEEN, Tip.JACK):
        others_play()
        move(phone.locator("#draw"), "Tap the deck")
        expect(phone.locator("#hint")).to_contain_text("This card counts 10")
        move(phone.locator("#extra").get_by_role("button", name="Throw it away"), "Throw it away")
        read(about)
        move(card(phone, 0, 1), f"{about.name.title()}!")
        if about is Tip.QUEEN:
            moved(2)
    move(phone.locator("#others [data-swap]").first, "Jack!")
    read(Tip.CALL)
    look(phone, "dutch-guided-call")
    move(phone.get_by_role("button", name="Call “dutch”"), "or play on")
    expect(phone.locator("#hint")).to_contain_text("last round")
    expect(phone.locator(".glimpse")).to_have_count(0)  # A look ends by itself.
    expect(phone.locator("#refusal")).to_be_hidden()

    made = " ".join(move.kind for seat, move in table.log if seat == 0).replace("understood", "|")
    assert made == "| peek peek draw | keep | banish draw discard | look draw discard | exchange | call"


def test_a_lesson_fits_the_projector_and_waits_for_the_last_reader(game_class):
    lesson = game_class("normal", "normal")
    table = lesson.on_phones("dutch", "guided")
    phone, wall = lesson.phone("Learner 1"), lesson.laptop(lesson.screen("projector"))
    look(wall, "dutch-tip-wall")
    phone.get_by_role("button", name="Go on").click()
    tap(phone, 0, 0)
    expect(wall.locator("#tip-values")).to_contain_text("Learner 2 is still reading")
    assert table.state.guide.readers == (1,)
