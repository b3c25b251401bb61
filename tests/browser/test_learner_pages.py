"""Every kind of page that a learner meets, on a small phone, in either direction."""

import pytest
from playwright.sync_api import expect

from tests.support.browser import look
from tests.support.classroom import answer, answer_question, at_step, question_on

PLAIN_PAGES = [
    "/",
    "/progress/",
    "/practice/categories/",
    "/practice/level/",
    "/privacy/",
    "/my-data/",
    "/games/discover/rules/",
    "/games/dutch/rules/",
    "/nowhere/",
    "/practice/exam/",
]


@pytest.mark.parametrize("language", ["nl", "ar"])
def test_every_page_fits_and_has_no_barrier(devices, new_class, language):
    lesson, phone = new_class({"Learner 1": "normal", "Learner 2": "easy"}), devices.phone(locale=language)

    def see(name, page=phone):
        page.wait_for_load_state()
        expect(page.locator("html")).to_have_attribute("lang", language)
        look(page, f"{language}-{name}")

    phone.goto("/")
    see("front")
    phone.locator("input.code").fill(lesson.code)
    phone.keyboard.press("Enter")
    name = phone.get_by_role("link", name="Learner 1")
    name.wait_for()
    see("names")
    name.click()
    phone.locator(".pictures").wait_for()
    see("pictures")

    lesson.open_quiz(length=1)
    lesson.join("Learner 1", phone)
    classmate = lesson.join("Learner 2", devices.phone(locale=language))
    see("lobby")
    lesson.next("1-asking")
    at_step(classmate, "1-asking")
    see("asking-easy", classmate)
    answer(phone, right=False)
    phone.locator(".verdict").wait_for()
    see("answered")
    answer(classmate)
    at_step(phone, "1-revealed")
    see("revealed")
    lesson.next("1-ended")
    at_step(phone, "1-ended")
    see("ended")

    phone.goto("/")
    phone.locator("#practise").click()
    phone.locator("[data-answer]").wait_for()
    see("practice")
    answer_question(phone, question_on(phone), right=True)
    phone.locator("[data-verdict]").wait_for()
    see("feedback")

    for url in PLAIN_PAGES:
        phone.goto(url)
        see(url.strip("/").replace("/", "-") or "home")
    phone.locator("main .main").click()
    phone.locator("[data-choose]").wait_for()
    see("exam")
    expect(phone.locator("a.word")).to_have_count(0)
    phone.locator("[data-go=all]").click()
    see("exam-overview")

    for game in ("discover", "dutch"):
        phone.goto(f"/games/{game}/new/")
        phone.locator("label", has=phone.locator("[value=alone]")).click()
        see(f"{game}-set-up")
        phone.locator("#set-up .main").click()
        if game == "dutch":  # It ends the game before it.
            phone.locator("#confirm").click()
        phone.locator(".board").wait_for()
        see(game)
