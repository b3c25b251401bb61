"""Cases 1 to 5 and 7 of `docs/contributors/classroom-faults.md`, and the browser's half of 9."""

from playwright.sync_api import expect

from tests.support.classroom import answer, at_step, open_teachers_screen, press, question_on

TWO = {"Learner 1": "normal", "Learner 2": "hard"}


def set_hidden(page, hidden):
    page.evaluate(
        """(hidden) => {
            Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
            document.dispatchEvent(new Event("visibilitychange"));
        }""",
        hidden,
    )


def test_01_a_phone_that_reloads_in_any_phase_has_the_same_seat_score_and_screen(new_class):
    lesson = new_class({"Learner 1": "normal"})
    lesson.open_quiz(length=1)
    phone = lesson.join("Learner 1")

    def reload_at(step):
        at_step(phone, step)
        before = phone.locator("#screen").inner_text()
        phone.reload()
        assert phone.locator("#screen").inner_text() == before

    reload_at("0-lobby")
    lesson.next("1-asking")
    reload_at("1-asking")
    answer(phone)
    reload_at("1-revealed")
    lesson.next("1-ended")
    reload_at("1-ended")
    expect(phone.locator("#score")).to_have_text("120")


def test_01_a_locked_phone_closes_its_stream_and_catches_up_when_it_wakes(new_class):
    lesson = new_class(TWO)
    lesson.open_quiz()
    phone = lesson.join("Learner 1")
    with phone.expect_request("**/stream/"):
        phone.reload()
    with phone.expect_event("requestfailed", lambda request: request.url.endswith("/stream/")):
        set_hidden(phone, True)
    lesson.next("1-asking")
    lesson.next("1-revealed")
    at_step(phone, "0-lobby")
    set_hidden(phone, False)
    at_step(phone, "1-revealed")


def test_01_an_answer_given_without_wifi_is_sent_when_it_returns(new_class):
    lesson = new_class({"Learner 1": "normal"})
    lesson.open_quiz()
    phone = lesson.join("Learner 1")
    lesson.next("1-asking")
    at_step(phone, "1-asking")
    phone.context.set_offline(True)
    answer(phone)
    expect(phone.locator("#unsent")).to_be_visible()
    phone.context.set_offline(False)
    expect(phone.locator("#score")).to_have_text("120")
    expect(phone.locator("#unsent")).to_be_hidden()


def test_01_a_push_keeps_half_typed_text_and_the_focus(new_class):
    lesson = new_class(TWO)
    lesson.open_quiz(seconds="120")
    phone = lesson.join("Learner 2")
    lesson.next("1-asking")
    box = phone.locator("input.typed")
    phone.locator("[data-send=answer]").wait_for()
    box.fill("Amster")
    press(lesson.teacher, "Pause")
    expect(box).to_be_disabled()
    press(lesson.teacher, "Go on")
    box.click()
    press(lesson.teacher, "+15 s")
    phone.wait_for_function("() => document.querySelector('[data-left]').textContent > 120")
    expect(box).to_have_value("Amster")
    expect(box).to_be_focused()
    press(lesson.teacher, "Skip")
    at_step(phone, "2-asking")
    expect(box).to_have_value("")


def test_02_after_a_dropped_stream_the_phone_shows_the_present(new_class):
    lesson = new_class(TWO)
    lesson.open_quiz()
    phone = lesson.join("Learner 1")
    for path in ("stream", "now"):
        phone.route(f"**/{path}/", lambda route: route.abort())
    phone.reload()
    lesson.next("1-asking")
    lesson.next("1-revealed")
    lesson.next("2-asking")
    expect(phone.locator("#offline")).to_be_visible()
    at_step(phone, "0-lobby")
    phone.unroute("**/stream/")
    at_step(phone, "2-asking")
    assert question_on(phone) == question_on(lesson.teacher)


def test_03_a_page_whose_stream_never_arrives_polls(new_class):
    lesson = new_class({"Learner 1": "normal"})
    lesson.open_quiz()
    phone = lesson.devices.phone()
    phone.route("**/stream/", lambda route: None)
    lesson.join("Learner 1", phone)
    lesson.next("1-asking")
    answer(phone)
    expect(phone.locator("#score")).to_have_text("120")
    expect(phone.locator("#offline")).to_be_hidden()


def test_04_the_teacher_carries_on_from_another_device(new_class, devices, admin_cookies):
    lesson = new_class(TWO)
    lesson.open_quiz()
    phone = lesson.join("Learner 1")
    lesson.next("1-asking")
    lesson.teacher.reload()
    at_step(lesson.teacher, "1-asking")
    lesson.teacher.context.close()
    answer(phone)

    lesson.teacher = devices.phone(storage_state=admin_cookies)
    lesson.teacher.goto(lesson.url)
    lesson.teacher.get_by_role("link", name="Teacher's screen").click()
    at_step(lesson.teacher, "1-revealed")
    lesson.next("2-asking")
    at_step(phone, "2-asking")


def test_05_a_killed_server_keeps_every_acknowledged_answer_and_goes_on(new_class, server):
    lesson = new_class(TWO)
    lesson.open_quiz(seconds="20")
    first, second = lesson.join("Learner 1"), lesson.join("Learner 2")
    lesson.next("1-asking")
    with first.expect_response("**/answer/") as acknowledged:
        answer(first)
    assert acknowledged.value.ok
    server.kill()
    server.start()

    # The timer died with the process, and nobody asks for anything: the sweep sets it again.
    expect(second.locator("#screen")).to_have_attribute("data-step", "1-revealed", timeout=40_000)
    expect(first.locator("#score")).to_have_text("120")
    lesson.next("2-asking")
    at_step(second, "2-asking")


def test_07_a_guest_who_closes_the_tab_and_types_the_code_again_gets_their_seat(new_class, devices):
    lesson = new_class({})
    lesson.open_quiz()
    phone = devices.phone()
    lesson.type_code(phone, lesson.quiz_code)
    phone.get_by_label("Your name").fill("Ali")
    press(phone, "Join")
    at_step(phone, "0-lobby")
    lesson.next("1-asking")
    answer(phone)
    at_step(phone, "1-revealed")
    again = phone.context.new_page()
    phone.close()
    lesson.type_code(again, lesson.quiz_code)
    expect(again.locator("#score")).to_have_text("120")
    expect(open_teachers_screen(lesson.teacher).locator("#people li")).to_have_count(1)


def test_09_a_removed_phone_joins_afresh_and_a_second_quiz_shows_nothing_of_the_first(new_class):
    lesson = new_class(TWO)
    lesson.open_quiz()
    phone = lesson.join("Learner 1")
    press(lesson.teacher, "Learner 1")
    expect(lesson.teacher.locator("#arrivals button")).to_have_count(0)
    press(phone, "Join")
    expect(lesson.teacher.locator("#arrivals button")).to_have_count(1)
    lesson.next("1-asking")
    answer(phone)
    expect(phone.locator("#score")).to_have_text("120")

    lesson.open_quiz()
    phone.get_by_role("link", name="To the start page").click()
    press(phone, "Join")
    at_step(phone, "0-lobby")
    lesson.next("1-asking")
    answer(phone, right=False)
    expect(phone.locator("#score")).to_have_text("40")
