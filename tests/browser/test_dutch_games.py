"""Whole games of Dutch, and all that a browser receives during them."""

import re

from playwright.sync_api import expect

from games.dutch.cards import DECK, Rank, matches
from games.dutch.moves import held_up_by
from games.dutch.state import Phase
from games.dutch.words import card_name, number_word
from tests.support.browser import look
from tests.support.cards import banish_button, card, draw, end_looks, hold_looks, news, sent, tap, throw_away
from tests.support.classroom import press
from tests.support.tables import in_step, moves_on

# No window closes and no bot moves before the test lets the time pass.
UNHURRIED = {"pause": 30, "pace": 160}
UNDER_A_RING = """(hands) => hands.filter((hand) => {
    const name = hand.querySelector(".seat-name").getBoundingClientRect();
    return [...hand.querySelectorAll(".playing-card")].some((card) => {
        const ring = parseFloat(getComputedStyle(card).boxShadow.split(" ").at(-1)) || 0;
        return card.getBoundingClientRect().top - ring < name.bottom;
    });
}).length"""


class Recorder:
    """Everything that one browser receives: pages, pushes, replies, and the addresses that it asks for."""

    def __init__(self, page):
        self.texts, self.responses = [], []
        tools = page.context.new_cdp_session(page)
        tools.send("Network.enable")
        tools.on("Network.eventSourceMessageReceived", lambda event: self.texts.append(event["data"]))
        page.on("request", lambda request: self.texts.append(request.url))
        page.on("requestfinished", lambda request: self.responses.append(request))
        page.reload()

    def take(self):
        requests, self.responses = self.responses, []
        bodies = [
            request.response().text()
            for request in requests
            if not re.search("/static/|/stream/", request.url)
        ]
        texts, self.texts = self.texts + bodies, []
        return texts

    def check(self, table, seat):
        """No name or picture of a card that this seat had not seen by then."""
        texts = [text.replace('\\"', '"').replace("\\n", "\n") for text in self.take()]
        state = table.state
        allowed = {card_name(card) for card in (DECK if state.outcome else state.seen[seat])}
        for text in texts:
            assert {card_name(card) for card in DECK if card_name(card) in text} <= allowed
            assert text.count('class="face ') == len(
                re.findall(r'class="face [^>]*aria-label="\w+ \w+"', text)
            )
        return texts


def play_out(table, phones, after_each):
    """Draws and throws away until the game is over."""
    while not (state := table.after(log := table.log)).outcome:
        seat = next((seat for seat in held_up_by(state) if seat < len(phones)), None)
        if seat is None:
            table.hurry(len(log))
        elif state.powers:
            in_step(table, phones[seat])
            sent(phones[seat], lambda seat=seat: press(phones[seat], "Do nothing"))
        else:
            draw(phones[seat])
            throw_away(phones[seat])
        after_each()
    in_step(table, *phones)
    after_each()


def wait_out(table, phase):
    while table.after(log := table.log).phase is phase:
        table.hurry(len(log))


def assert_own_cards_need_no_scrolling(phone):
    bottom = phone.locator("#own").evaluate("(own) => own.getBoundingClientRect().bottom + scrollY")
    assert bottom <= phone.viewport_size["height"]


def nearest_face(page, name):
    """The name of the card that this name stands beside."""

    def middle(locator):
        box = locator.bounding_box()
        return box["x"] + box["width"] / 2

    faces, at = page.locator("#middle .face").all(), middle(page.locator(".card-name", has_text=name))
    return min(faces, key=lambda face: abs(middle(face) - at)).get_attribute("aria-label")


def test_two_phones_and_a_bot_play_a_queen_a_jack_two_banishes_and_a_call(game_class):
    def suits_the_story(state):
        own, other, bots = ([place.card for place in hand] for hand in state.hands)
        queen, jack = state.deck[:2]
        tens = [[matches(card, queen, same_rank=False) for card in hand] for hand in (own, other, bots)]
        plain_ten = other[0].rank in (Rank.TEN, Rank.KING)
        return (
            (queen.rank, jack.rank) == (Rank.QUEEN, Rank.JACK)
            and plain_ten
            and not any(tens[2])
            and not tens[0][0]
        )

    lesson = game_class("normal", "normal")
    table = lesson.on_phones("dutch", wishes=["add_bot:steady"], **UNHURRIED)
    dealt = table.fast_forward(suits_the_story, longest=0, seeds=range(200_000))
    own, other, _bots = ([place.card for place in hand] for hand in dealt.hands)
    first, second = (hold_looks(lesson.phone(name)) for name in lesson.learners)
    wall = lesson.laptop(lesson.screen("projector"))
    recorder = Recorder(first)
    look(first, "dutch-peek")

    for seat, phone in enumerate((first, second)):
        tap(phone, seat, 0)
        tap(phone, seat, 1)
    expect(first.locator(".glimpse b")).to_have_text([card_name(own[0]), card_name(own[1])])
    look(first, "dutch-glimpse")
    recorder.check(table, 0)
    first.reload()
    assert not any(card_name(own[0]) in text for text in recorder.check(table, 0))

    end_looks(second)
    wait_out(table, Phase.PEEK)

    # A queen, and a right banish by the other phone.
    draw(first)
    for name in map(card_name, (dealt.deck[0], dealt.pile[0])):
        assert nearest_face(first, name) == name
    expect(first.locator(f".speak[aria-label*='{card_name(dealt.deck[0])}']")).to_have_count(0)
    look(first, "dutch-drawn")
    throw_away(first)
    sent(second, banish_button(second, 1, 0).click)
    news(first, f"Learner 2 banishes {card_name(other[0])}")
    expect(card(first, 1, 0)).to_have_class(re.compile("gap"))
    look(first, "dutch-queen")
    assert first.eval_on_selector_all("#others .hand", UNDER_A_RING) == 0
    look(wall, "dutch-wall")
    tap(first, 1, 1)
    expect(first.locator(".glimpse b")).to_have_text(card_name(other[1]))
    expect(second.locator(".glimpse b", has_text=card_name(other[1]))).to_have_count(0)
    recorder.check(table, 0)

    # A jack, and a wrong banish.
    end_looks(first)
    wait_out(table, Phase.PAUSE)
    draw(second)
    assert not any(card_name(dealt.deck[1]) in text for text in recorder.check(table, 0))
    throw_away(second)
    sent(first, banish_button(first, 0, 0).click)
    news(second, f"Learner 1 tries {card_name(own[0])}. It does not match.")
    expect(first.locator("#own .place")).to_have_count(5)
    look(first, "dutch-penalty")
    card(second, 1, 3).click()
    look(second, "dutch-jack")
    sent(second, card(second, 0, 2).click)
    news(first, "swaps card 3 of Learner 1 and card 4 of Learner 2")
    sent(second, second.get_by_role("button", name="Call “dutch”").click)

    play_out(table, [first, second], lambda: recorder.check(table, 0))
    ended = table.state
    assert ended.outcome.reason == "called"
    total = sum(place.card.points for place in ended.hands[0] if place.card)
    expect(first.locator(".count strong").first).to_have_text(f"{number_word(total)} ({total})")
    expect(card(first, 1, 3)).to_have_attribute("aria-label", re.compile(card_name(own[2])))
    look(first, "dutch-over")
    look(wall, "dutch-wall-over")

    # The table plays again, and keeps the totals.
    press(second, "Play again")
    expect(first.locator(".keen")).to_contain_text("Learner 2")
    moves_on(first, lambda: press(first, "Play again"))
    again = table.fast_forward(lambda state: state.outcome)
    both = total + sum(place.card.points for place in again.hands[0] if place.card)
    expect(first.locator(".all-games").first).to_contain_text(f"After 2 games: {both} points")


def test_a_game_on_the_keyboard_ends_on_an_empty_deck(game_class):
    lesson = game_class("normal", "normal")
    table = lesson.on_phones("dutch", **UNHURRIED)
    table.fast_forward(lambda state: state.hands[0][2].card.points < 10, longest=0)
    phones = [lesson.phone(name, device="laptop") for name in lesson.learners]
    recorder = Recorder(phones[1])
    for phone in phones:
        phone.locator("#screen[data-sends]").wait_for()
        for key in "12":
            sent(phone, lambda phone=phone, key=key: phone.keyboard.press(key))

    first = phones[0]
    top = first.locator(".of-open").text_content()
    first.locator("[data-pile]").wait_for()
    first.keyboard.press("o")
    expect(first.locator("#headline")).to_contain_text(
        "Tap the card that you give for it", use_inner_text=True
    )
    look(first, "dutch-laptop")
    sent(first, lambda: first.keyboard.press("3"))
    news(phones[1], f"Learner 1 takes {top}")

    # Wrong banishes use the deck up faster than turns do.
    while (state := table.state).deck:
        place = next(
            n
            for n, place in enumerate(state.hands[0])
            if place.card and place.card.points != state.pile[0].points
        )
        expect(banish_button(first, 0, place)).to_have_attribute(
            "value", re.compile(f":{state.hands[0][place].counter}$")
        )
        banish_button(first, 0, place).focus()
        sent(first, lambda: first.keyboard.press("Enter"))
        recorder.check(table, 1)
    play_out(table, phones, lambda: recorder.check(table, 1))
    expect(first.get_by_text("The deck is empty.")).to_be_visible()


def test_one_device_is_covered_before_each_private_look(game_class):
    lesson = game_class()
    lesson.on_one_device("dutch", "AB", level="easy").fast_forward(lambda state: True)
    device = hold_looks(lesson.page(lesson.teacher, lesson.screen("play")))
    for seat, name in enumerate("AB"):
        expect(device.get_by_text(f"Only {name} may look.")).to_be_visible()
        expect(device.locator(".glimpse, .remembered .face")).to_have_count(0)
        look(device, "dutch-cover")
        press(device, f"I am {name}")
        tap(device, seat, 0)
        expect(device.locator(".remembered .face")).to_have_count(1)
        tap(device, seat, 1)
        expect(device.locator(".glimpse")).to_have_count(2)
        end_looks(device)
    expect(device.locator(".glimpse, .remembered .face")).to_have_count(0)
    draw(device)
    for _time in range(2):
        expect(device.locator(".drawn .face")).to_be_hidden()
        expect(device.locator(".of-drawn")).to_be_hidden()
        press(device, "I am A")
        expect(device.locator(".drawn .face")).to_be_visible()
        look(device, "dutch-device")
        device.reload()


def test_eight_seats_fit_a_phone_and_a_projector_and_hard_has_no_history(game_class):
    lesson = game_class("normal")
    phone = lesson.phone("Learner 1", "about:blank")
    for level, lists in (("normal", 1), ("hard", 0)):
        table = lesson.open("dutch", "alone", by="Learner 1", opponents=7, level=level, **UNHURRIED)
        table.fast_forward(lambda state: state.phase is Phase.OPEN and state.seat == 0 and not state.powers)
        phone.goto(lesson.screen("play"))
        expect(phone.locator("#history")).to_have_count(lists)
    look(phone, "dutch-eight")
    assert_own_cards_need_no_scrolling(phone)
    look(lesson.laptop(lesson.screen("projector")), "dutch-eight-wall")
    phone.goto("/games/dutch/rules/")
    look(phone, "dutch-rules")


def test_the_cards_keep_their_places_in_arabic(game_class):
    lesson = game_class("normal", "normal")
    lesson.on_phones("dutch").fast_forward(lambda state: state.phase is Phase.DRAWN and state.seat == 0)
    phone = lesson.phone("Learner 1", locale="ar")
    expect(phone.locator("html")).to_have_attribute("dir", "rtl")
    for row in ("#middle .spot", "#own .place"):
        across = [element.bounding_box()["x"] for element in phone.locator(row).all()]
        assert across == sorted(across)
    look(phone, "dutch-arabic")
