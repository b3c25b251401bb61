"""The formats of the live quiz, and help for one learner, as a class plays them."""

import os
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.support.browser import look
from tests.support.classroom import answer, at_step, press, question_on


def learners(count):
    return {f"Learner {number}": "normal" for number in range(1, count + 1)}


def write(phone, number, text, send=True):
    line = phone.locator(f"#line-{number}")
    line.locator("input.typed").fill(text)
    if send:
        line.locator("input.typed").press("Enter")
    expect(line.locator(".written")).to_have_text(f"Your answer: {text}")


def test_a_team_pub_quiz(new_class):
    lesson = new_class(learners(4))
    wall = lesson.teacher
    wall.goto(lesson.url)
    wall.get_by_text("Pub quiz", exact=True).click()
    expect(wall.locator("#pub-size")).to_have_text("Rounds: 4. Questions: 16.")
    press(wall, "Choose…")
    for category in ("Must Sees", "Housing"):
        wall.get_by_role("checkbox", name=category).check()
    wall.get_by_label("Questions in a round").fill("2")
    wall.get_by_label("Number of teams").fill("3")
    wall.get_by_label("Time for each question").select_option("120")
    look(wall, "pub-form")
    press(wall, "New quiz")

    tulip, mate, bicycle, cheese = phones = [lesson.join(name) for name in learners(4)]
    look(tulip, "pub-choosing")
    for phone, team in zip(phones, ["Tulip", "Tulip", "Bicycle", "Cheese"], strict=True):
        phone.get_by_role("button", name=team).click()
    expect(wall.locator("#teams p")).to_have_text(["Learner 1 Learner 2", "Learner 3", "Learner 4"])
    look(wall, "pub-lobby")
    look(tulip, "pub-phone-lobby")

    # Round 1. A team has one sheet, and may change it. Moving the projector on wipes nothing.
    lesson.next("1-asking")
    expect(tulip.locator("[data-left]")).to_contain_text("3:")
    first, second = (question_on(tulip.locator(f"#line-{number}"))["right"][0] for number in (1, 2))
    write(tulip, 1, "geen idee")
    expect(mate.locator("#written-1")).to_contain_text("geen idee")
    write(mate, 1, first)
    write(bicycle, 1, "eigen woorden")
    write(cheese, 1, "Eigen woorden!")
    look(wall, "pub-asking")
    write(tulip, 2, second, send=False)
    lesson.next("2-asking")
    expect(tulip.locator("#typed-2")).to_have_value(second)
    tulip.reload()
    expect(tulip.locator(".written strong")).to_have_text([first, second])
    look(tulip, "pub-sheet")

    # The teacher goes through the answers, and one tap overrules both teams that wrote the same.
    press(wall, "Close the round")
    at_step(wall, "1-revealed")
    expect(wall.locator("#groups bdi")).to_have_text([first])
    look(wall, "pub-covered")
    press(wall, "Show the other answers")
    expect(wall.locator("#groups bdi")).to_have_text([first, "eigen woorden"])
    expect(wall.locator("#groups .wrong")).to_contain_text("2×")
    expect(bicycle.locator("#score")).to_have_text("0")
    look(wall, "pub-groups")
    wall.locator("#groups .wrong").click()
    for phone in phones:
        expect(phone.locator("#score")).to_have_text("1")
    look(cheese, "pub-verdict")
    lesson.next("2-revealed")
    expect(wall.locator("#leaders .tag")).to_have_text(["Tulip 2"])
    look(wall, "pub-leaders")

    lesson.next("3-asking")
    expect(bicycle.locator("h1")).to_have_text("Housing")
    write(bicycle, 4, question_on(bicycle.locator("#line-4"))["right"][0])
    for step in ("4-asking", "3-revealed", "4-revealed", "4-ended"):
        lesson.next(step)
    expect(wall.locator(".podium .team")).to_have_text(["Tulip", "Bicycle"])
    look(wall, "pub-podium")
    expect(mate.locator("h1")).to_have_text("You are number 1!")
    look(mate, "pub-ended")
    wall.get_by_role("link", name="See the report").click()
    wall.get_by_text("Results by name").click()
    expect(wall.locator("#teams li > :last-child")).to_have_text(["2", "2", "1"])
    look(wall, "pub-report")


def test_a_question_waits_for_a_learner_with_extra_time_whose_phone_is_in_arabic(new_class, server):
    lesson = new_class({"Learner 1": "normal", "مريم": "normal"})
    server.sql("UPDATE accounts_learner SET extra_time = TRUE, fewer_options = TRUE WHERE name = 'مريم'")
    lesson.open_quiz(length=1, seconds="60")
    classmate, helped = lesson.join("Learner 1"), lesson.join("مريم", lesson.devices.phone(locale="ar"))
    remote, wall = lesson.remote(), lesson.teacher
    expect(helped.locator("html")).to_have_attribute("dir", "rtl")
    lesson.next("1-asking")
    expect(helped.locator(".option")).to_have_count(3)
    expect(classmate.locator(".option")).to_have_count(4)
    seconds = [int(page.locator("[data-left]").inner_text()) for page in (helped, classmate)]
    assert seconds[0] - seconds[1] == pytest.approx(30, abs=5)
    look(helped, "extra-time-asking")

    # The class's minute is up, without the test waiting for it.
    server.sql("UPDATE live_livequiz SET deadline = datetime('now') WHERE phase = 'asking'")
    expect(wall.locator("#moment")).to_be_visible()
    expect(classmate.locator(".option")).to_have_count(0)
    expect(remote.locator("#stuck")).to_contain_text("مريم")
    for page in (wall, classmate):
        expect(page.locator("#screen")).not_to_contain_text("مريم")
        expect(page.locator("[data-clock], .right-answer, .tally")).to_have_count(0)
    expect(helped.locator("[data-clock]")).to_be_visible()
    answer(helped)
    at_step(wall, "1-revealed")
    expect(helped.locator("[data-verdict]")).to_have_attribute("data-verdict", "right")
    expect(helped.locator("#score")).to_have_text("120")
    look(helped, "extra-time-right")


def test_the_teacher_runs_teams_from_their_phone_and_answers_for_a_learner_with_no_device(new_class):
    lesson = new_class(learners(3))
    lesson.open_quiz(length=1, format="Teams", teaming="assigned", teams=2)
    wall = lesson.teacher
    quick, slow = lesson.join("Learner 1"), lesson.join("Learner 2")
    wall.get_by_role("link", name="Remote control").click()
    look(wall, "remote-code")
    wall.go_back()
    remote = lesson.remote()
    remote.get_by_role("link", name="Teams").click()
    for name, team in {"Learner 1": "Bicycle", "Learner 3": "Bicycle"}.items():
        remote.get_by_role("group", name=f"Team of {name}").get_by_role("radio", name=team).check()
    remote.get_by_role("checkbox", name="Learner 3").check()
    expect(remote.locator("[data-saved]:visible")).to_have_count(3)
    look(remote, "who-plays")
    expect(wall.locator("#team-2 p")).to_have_text("Learner 1 Learner 3")
    remote.get_by_role("link", name="Teacher's screen").click()
    press(remote, "Start")

    answer(quick)
    expect(remote.locator("#stuck li")).to_have_text(["Learner 2 no answer yet"])
    look(remote, "remote-asking")
    press(slow, "I don't know")
    expect(remote.locator("#stuck li")).to_have_text(["Learner 2 does not know"])
    remote.locator(
        ".entry .option", has=remote.get_by_text(question_on(wall)["wrong"][0], exact=True)
    ).click()
    at_step(wall, "1-revealed")
    expect(quick.locator("#team-score")).to_have_text("80")
    look(quick, "team-verdict")
    look(wall, "team-revealed")
    look(remote, "remote-revealed")


def test_a_quiz_with_no_phones_and_its_worksheets(new_class):
    lesson = new_class(learners(9))
    wall = lesson.teacher
    wall.goto(lesson.url)
    look(wall, "quiz-form")
    lesson.open_quiz(length=10, format="No phones", teaming="balanced", teams=3)
    expect(wall.locator("#teams bdi")).to_have_count(9)
    look(wall, "no-phones-lobby")

    wall.get_by_role("link", name="Worksheets").click()
    wall.get_by_role("link", name="Three levels and the key").click()
    expect(wall.locator(".worksheet")).to_have_count(4)
    look(wall, "worksheets")
    folder = os.environ.get("SCREENSHOTS")
    paper = wall.pdf(prefer_css_page_size=True, path=folder and Path(folder, "worksheets.pdf"))
    assert 4 <= paper.count(b"/Type /Page\n") <= 10
    wall.set_viewport_size({"width": 320, "height": 568})
    look(wall, "worksheets-phone")
    wall.set_viewport_size({"width": 1024, "height": 768})
    wall.get_by_role("link", name="Back").click()

    lesson.next("1-asking")
    options = wall.locator(".wall-options [dir]").all_text_contents()
    right = options.index(question_on(wall)["right"][0])
    for team, place in [("Tulip", right - 1), ("Tulip", right), ("Bicycle", right - 1)]:
        button = wall.get_by_role("form", name=team).get_by_role("button").nth(place % 4)
        button.click()
        expect(button).to_have_attribute("aria-pressed", "true")
    look(wall, "no-phones-asking")
    lesson.next("1-revealed")
    expect(wall.locator("#leaders .tag")).to_have_text(["Tulip 1"])
    wall.get_by_role("form", name="Cheese").get_by_role("button", name="Right").click()
    expect(wall.locator("#leaders .tag")).to_have_text(["Tulip 1", "Cheese 1"])
    look(wall, "no-phones-revealed")
