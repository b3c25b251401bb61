"""The pages around the lesson, on a phone and a laptop, in both languages."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.browser import look
from tests.support.classroom import press
from tests.support.school import PASSWORD


@pytest.mark.parametrize(("device", "locale"), [("phone", "nl-NL"), ("laptop", "en-GB")])
def test_every_page_fits(new_class, devices, admin_cookies, device, locale):
    lesson = new_class({"Learner 1": "easy", "Learner with a name that goes on and on and on": "normal"})
    lesson.open_quiz()
    lesson.join("Learner 1")
    page = getattr(devices, device)(storage_state=admin_cookies, locale=locale)
    tabs = ["", "learners/", "quizzes/", "settings/", "cards/", "quizzes/new/"]
    others = ["/classrooms/", "/teachers/", "/accounts/password/change/", "/learners/1/edit/", "/nowhere/"]
    for url in [*(lesson.url + tab for tab in tabs), *others, lesson.room + "teacher/"]:
        page.goto(url)
        page.evaluate("document.querySelectorAll('main details').forEach((fold) => (fold.open = true))")
        expect(page.locator("html")).to_have_attribute("lang", locale[:2])
        look(page, f"{device}-{page.url.split('/')[-2]}")


def test_the_cards_of_a_class_of_24_print_on_one_sheet(new_class):
    lesson = new_class({f"Learner {number}": "normal" for number in range(24)})
    lesson.teacher.goto(lesson.url + "cards/")
    assert len(re.findall(rb"/Type /Page\b", lesson.teacher.pdf(prefer_css_page_size=True))) == 1


def test_an_invited_colleague_makes_an_account_and_picks_dutch(devices, admin_cookies):
    admin, colleague = devices.laptop(storage_state=admin_cookies), devices.phone()
    admin.goto("/teachers/")
    press(admin, "Make an invitation link")
    press(admin, "Copy")
    expect(admin.get_by_role("button", name="Copied")).to_be_visible()
    colleague.goto(admin.locator("#link").input_value())
    press(colleague, "Nederlands")
    colleague.get_by_label("Je naam").fill("Collega")
    colleague.locator("[name=email]").fill("collega@example.org")
    colleague.locator("[name=password1]").fill(PASSWORD)
    press(colleague, "Account maken")
    press(colleague, "Uitloggen")
    colleague.get_by_role("link", name="I am a teacher").click()
    look(colleague, "sign-in")
    colleague.locator("[name=login]").fill("collega@example.org")
    colleague.locator("[name=password]").fill(PASSWORD)
    press(colleague, "Sign in")
    expect(colleague.locator("h1")).to_have_text("Hello, Collega")


def test_an_admin_goes_from_the_django_admin_to_the_editor(devices, admin_cookies, server):
    page = devices.laptop(storage_state=admin_cookies)
    page.goto("/admin/bank/question/1/change/")
    page.get_by_role("link", name="Edit the question").click()
    page.locator("[name=nl-wrong]").fill("een\ntwee\ndrie")
    page.get_by_role("button", name="Save").click()
    expect(page.get_by_text("The question is saved.")).to_be_visible()
    assert server.sql("SELECT wrong FROM bank_questiontext WHERE id = 1") == [('["een", "twee", "drie"]',)]
