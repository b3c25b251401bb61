"""A quiz on slow wifi with double taps, and what a pub quiz's sheet keeps."""

import pytest
from playwright.sync_api import expect

from tests.support.browser import PROJECTOR, double_tap, look, slow
from tests.support.classroom import answer, at_step, press, question_on

LARGE_PROJECTOR = {"width": 1920, "height": 1080}


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def look_at_both_sizes(wall, name):
    for size in (LARGE_PROJECTOR, PROJECTOR):
        wall.set_viewport_size(size)
        wall.evaluate("new Promise(requestAnimationFrame)")  # The page hears of its new size by then.
        look(wall, f"{name}-{size['width']}")


def test_26_a_quiz_with_delay_and_a_double_tap_on_every_step(new_class):
    lesson = new_class({"Learner 1": "normal", "Learner 2": "hard", "Learner 3": "hard"})
    lesson.open_quiz(length=2)
    wall, types, other = slow(lesson.teacher), slow(lesson.join("Learner 2")), lesson.join("Learner 3")
    taps, remote = slow(lesson.scan("Learner 1")), lesson.remote()
    double_tap(button(taps, "Join"))

    def see(step):
        for page in (wall, taps):
            at_step(page, step)
        look_at_both_sizes(wall, f"slow-{step}")
        look(taps, f"slow-{step}-phone")

    expect(wall.locator("#arrivals button")).to_have_count(3)
    see("0-lobby")
    double_tap(wall.locator("#next"))
    see("1-asking")
    look(types, "slow-typing-phone")
    double_tap(taps.locator(".option", has=taps.get_by_text(question_on(wall)["right"][0], exact=True)))
    expect(taps.locator("h1")).to_have_text("Your answer is saved")
    look(taps, "slow-answered-phone")
    for phone, text in [(types, "eerste gok"), (other, "tweede gok")]:
        phone.locator("input.typed").fill(text)
        double_tap(button(phone, "Send"))
    see("1-revealed")

    # On a fast network the list is redrawn between the two taps.
    double_tap(button(remote, "Count as right").first, gap_ms=250)
    expect(button(remote, "Count as wrong")).to_have_count(1)
    look(remote, "slow-remote")
    double_tap(wall.locator("#next"))
    at_step(wall, "2-asking")
    double_tap(button(wall, "End"))
    see("2-ended")
    assert sorted(page.locator("#score").inner_text() for page in (taps, types, other)) == [
        "120",
        "120",
        "60",
    ]
    wall.goto("/")
    look(wall, "home-after-a-quiz")


def test_25_a_half_typed_answer_survives_a_reload_in_a_pause(new_class):
    lesson = new_class({"Learner 1": "hard"})
    lesson.open_quiz()
    phone = lesson.join("Learner 1")
    lesson.next("1-asking")
    box = phone.locator("input.typed")
    box.fill("Amster")
    press(lesson.teacher, "Pause")
    expect(box).to_be_disabled()
    phone.reload()
    look(phone, "paused-phone")
    press(lesson.teacher, "Go on")
    expect(box).to_be_enabled()
    expect(box).to_have_value("Amster")
    press(phone, "Send")
    expect(phone.locator(".review")).to_contain_text("Your answer: Amster")


def test_07_a_guest_who_changes_browser_at_once_gets_their_seat(new_class, devices):
    lesson = new_class({})
    lesson.open_quiz()
    first, second = devices.phone(), devices.phone()
    for phone in (first, second):
        phone.goto(lesson.room)
        phone.get_by_label("Your name").fill("Tesfay")
    press(first, "Join")
    lesson.next("1-asking")
    answer(first)
    expect(first.locator("#score")).to_have_text("120")
    first.goto("/")
    look(first, "front-with-way-back")
    press(second, "Join")
    press(second, "Yes, that is me")
    expect(second.locator("#score")).to_have_text("120")


@pytest.fixture
def sheets(new_class):
    """A lesson in the first round of a pub quiz, and the phones of two team-mates."""
    lesson = new_class({"Learner 1": "normal", "Learner 2": "normal"})
    lesson.open_quiz(format="Pub quiz", round_length=1, seconds="120")
    phones = [lesson.join(name) for name in lesson.links]
    for phone in phones:
        phone.get_by_role("button", name="Tulip").click()
        expect(phone.locator("h1")).to_have_text("Tulip")
    lesson.next("1-asking")
    return lesson, *phones


def test_29_a_sheets_box_is_the_saved_answer_on_every_phone_of_the_team(sheets):
    lesson, first, mate = sheets
    own, mates = slow(first).locator("#typed-1"), mate.locator("#typed-1")

    def all_show(text):
        for phone in (first, mate):
            expect(phone.locator("#written-1")).to_have_text(text and f"Your answer: {text}")
            expect(phone.locator("#typed-1")).to_have_value(text)

    own.press_sequentially("Den Haag is het", delay=120)
    all_show("Den Haag is het")
    mates.fill("d")
    all_show("d")
    mate.reload()
    all_show("d")
    own.fill("")
    all_show("")

    # This one reaches the server when the quiz has been paused.
    held = []
    mate.route("**/answer/", lambda route: held.append(route), times=1)
    with mate.expect_request("**/answer/"):
        mates.fill("Delft")
    press(lesson.teacher, "Pause")
    expect(mates).to_be_disabled()
    held.pop().continue_()
    expect(mate.locator("#refusal")).to_contain_text("paused")
    press(lesson.teacher, "Go on")
    all_show("Delft")

    press(lesson.teacher, "Close the round")
    press(lesson.teacher, "Show the other answers")
    double_tap(lesson.teacher.locator("#groups .wrong"), gap_ms=250)
    look_at_both_sizes(lesson.teacher, "review")
    expect(lesson.teacher.locator("#groups .right")).to_contain_text("Delft")


def test_what_is_typed_in_the_last_seconds_of_a_round_is_sent_with_no_wait(sheets):
    _lesson, phone, mate = sheets
    # The phone's clock stops at 0:02, so whatever waits for one of its timers is never sent.
    phone.route("**/{stream,now}/", lambda route: route.abort())
    phone.clock.install()
    phone.reload()
    phone.clock.pause_at(phone.evaluate("Date.now()") / 1000 + 118)
    expect(phone.locator(".clock.nearly")).to_be_visible()
    phone.locator("#typed-1").fill("Den Haag")
    expect(mate.locator("#written-1")).to_contain_text("Den Haag")


def test_the_lobby_of_balanced_teams_fits_a_class_of_thirty(new_class):
    lesson = new_class({f"Learner {number}": "normal" for number in range(30)})
    for teams in (4, 12):
        lesson.open_quiz(format="Teams", devices="team", teaming="balanced", teams=teams)
        lesson.join("Learner 1")
        expect(lesson.teacher.get_by_text("has a phone")).to_have_count(1)
        look_at_both_sizes(lesson.teacher, f"lobby-{teams}-teams")
