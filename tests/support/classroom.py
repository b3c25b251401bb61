"""What a teacher and learners do in a browser, step by step."""

import re
from functools import cache
from urllib.parse import urlencode

from playwright.sync_api import expect

from quizzes.bank.categories import STARTER_CATEGORIES
from quizzes.bank.starter import read_entries

from .school import PASSWORD

ADMIN = "admin@example.org"


def make_admin(page, server):
    page.goto(server.set_up_link)
    page.get_by_label("Your name").fill("Admin")
    page.locator("[name=email]").fill(ADMIN)
    page.locator("[name=password1]").fill(PASSWORD)
    page.get_by_role("button", name="Make an account").click()
    expect(page.get_by_role("heading", name="Hello, Admin")).to_be_visible()


@cache
def starter_questions():
    """By their text, in both languages: all that a well-prepared learner knows."""
    return {
        entry[language]["text"]: entry[language] | {"category": slug, "needs_options": entry["needs_options"]}
        for slug, entry in read_entries()
        for language in ("nl", "en")
    }


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def at_step(page, step):
    expect(page.locator("#screen")).to_have_attribute("data-step", step)


def open_teachers_screen(projector):
    """Gives the window that it opens in."""
    with projector.expect_popup() as opened:
        projector.get_by_role("link", name="Teacher's screen").click()
    opened.value.get_by_role("link", name="Show it in this window").click()
    opened.value.locator("#screen").wait_for()
    return opened.value


def question_on(page):
    return starter_questions()[page.locator(".question").text_content()]


def answer(phone, right=True):
    phone.locator("[data-send=answer]").wait_for()
    answer_question(phone, question_on(phone), right)


def answer_question(phone, question, right):
    """Answers at whichever level the screen asks."""
    if phone.locator(".offered").count():
        is_so = phone.locator(".offered strong").inner_text() == question["right"][0]
        phone.locator(".yes" if is_so == right else ".no").click()
    elif options := [text.strip() for text in phone.locator("button.option [lang]").all_text_contents()]:
        fitting = [place for place, text in enumerate(options) if (text == question["right"][0]) == right]
        phone.locator("button.option").nth(fitting[0] if fitting else 0).click()
    else:
        phone.locator("input.typed").fill(question["right" if right else "wrong"][0])
        phone.locator("input.typed + .main").click()


class Classroom:
    def __init__(self, devices, teacher, learners):
        self.devices, self.teacher = devices, teacher
        teacher.goto("/classrooms/")
        teacher.get_by_label("Name of the class").fill("Class A2")
        press(teacher, "Make the class")
        teacher.wait_for_url("**/learners/")
        self.url = teacher.url.removesuffix("learners/")
        self.code = teacher.locator(".code").inner_text()
        if learners:
            self._enrol(learners)
        teacher.goto(self.url)

    def _enrol(self, learners):
        teacher = self.teacher
        teacher.get_by_label("Names, one on each line").fill("\n".join(learners))
        press(teacher, "Add")
        for name, level in learners.items():
            if level != "normal":
                row = teacher.locator("li", has=teacher.get_by_text(name, exact=True))
                row.locator("select").select_option(level)
                expect(row.locator("[data-saved]")).to_be_visible()
        teacher.get_by_role("link", name="Print the cards").click()
        teacher.wait_for_url("**/cards/")
        cards = {card.locator("h2").text_content(): card for card in teacher.locator(".sign-in-card").all()}
        self.links = {name: card.get_attribute("data-link") for name, card in cards.items()}
        self.pictures = {
            name: [picture.get_attribute("alt") for picture in card.locator("img").all()]
            for name, card in cards.items()
        }

    def open_quiz(self, length=4, seconds=""):
        """Of the four Discover categories."""
        teacher = self.teacher
        teacher.goto(self.url)
        form = teacher.locator("#quiz-form")
        form.locator("[data-set=discover]").click()
        form.get_by_text("Options", exact=True).click()
        form.locator("[name=length]").fill(str(length))
        form.locator("[name=seconds]").select_option(seconds)
        press(teacher, "New quiz")
        at_step(teacher, "0-lobby")
        self.quiz_code = "".join(teacher.locator("#join-code").all_inner_texts())
        self.room = re.search(r"/rooms/[^/]+/", teacher.url)[0]

    def scan(self, name, phone=None):
        phone = phone or self.devices.phone()
        phone.goto(self.links[name])
        return phone

    def join(self, name, phone=None):
        phone = self.scan(name, phone)
        phone.locator("[data-polls] button").click()
        phone.locator("#screen").wait_for()
        return phone

    def remote(self):
        """The teacher's screen on their own phone."""
        phone = self.devices.phone(storage_state=self.teacher.context.storage_state())
        phone.goto(self.room + "teacher/")
        return phone

    def type_code(self, phone, code):
        phone.goto("/join/")
        phone.get_by_label("Type the code").fill(code)
        press(phone, "Go")

    def next(self, step):
        self.teacher.locator("#next").click()
        at_step(self.teacher, step)


class QuickClassroom(Classroom):
    """Sends the same forms without drawing their pages, for a test that is about what comes after."""

    FORMATS = {"Each alone": "alone", "Teams": "teams", "Pub quiz": "pub", "No phones": "no_phones"}

    def __init__(self, devices, teacher, learners):
        self.devices, self.teacher, self.sql, self.room = devices, teacher, devices.server.sql, None
        path = submit(teacher, "/classrooms/", {"name": "Class A2", "level": "normal"})
        self.url = devices.server.url + path.removesuffix("learners/")
        [(self.code,)] = self.sql("SELECT code FROM accounts_classroom WHERE id = ?", path.split("/")[2])
        if learners:
            submit(teacher, path, {"names": "\n".join(learners)})
        newest = (
            "SELECT id, name, card_token, picture_password FROM accounts_learner ORDER BY id DESC LIMIT ?"
        )
        self.links, self.pictures = {}, {}
        for pk, name, token, pictures in self.sql(newest, len(learners)):
            self.links[name], self.pictures[name] = f"/card/{token}/", pictures.split()
            if learners[name] != "normal":
                submit(teacher, f"/learners/{pk}/level/", {"own_level": learners[name]})

    def open_quiz(self, length=4, seconds="", format="Each alone", **fields):
        discover = {
            slug for slug, own in STARTER_CATEGORIES.items() if not own.is_knm and not own.is_language
        }
        categories = [pk for pk, slug in self.sql("SELECT id, slug FROM bank_category") if slug in discover]
        form = {"length": length, "seconds": seconds, "format": self.FORMATS[format], "language": "nl"}
        form |= {"categories": categories} | ({} if self.links else {"allows_guests": "on"})
        projector = submit(self.teacher, self.url + "quizzes/new/", form | fields)
        self.room = projector.removesuffix("projector/")
        [(self.quiz_code,)] = self.sql("SELECT code FROM rooms_room WHERE key = ?", self.room.split("/")[2])
        self.teacher.goto(projector)
        at_step(self.teacher, "0-lobby")

    def join(self, name, phone=None):
        if not self.room:
            return super().join(name, phone)
        phone = phone or self.devices.phone()
        phone.request.get(self.links[name], max_redirects=0)
        phone.goto(submit(phone, self.room, {}))
        phone.locator("#screen").wait_for()
        return phone


def submit(page, path, form):
    """With the page's cookies. Gives where it leads."""
    [token] = (cookie["value"] for cookie in page.context.cookies() if cookie["name"] == "ontdek_csrf")
    headers = {
        "X-CSRFToken": token,
        "Content-Type": "application/x-www-form-urlencoded",
        "Accept": "text/html",
    }
    response = page.request.post(path, data=urlencode(form, doseq=True), headers=headers, max_redirects=0)
    assert response.status == 302, path
    return response.headers["location"]
