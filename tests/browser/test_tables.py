"""Around a game: the set-up, the lobby, the result and playing again, on slow wifi and with double taps."""

from playwright.sync_api import expect

from tests.support.browser import double_tap, look, slow
from tests.support.tables import in_step


def tap_twice(page, name, gap_ms=180):
    double_tap(page.get_by_role("button", name=name, exact=True).first, gap_ms)


def is_over(state):
    return state.outcome


def test_a_class_game_from_the_set_up_to_the_results_with_delay_and_double_taps(game_class):
    lesson = game_class(*["normal"] * 5)
    teacher = slow(lesson.laptop(f"{lesson.url}games/discover/new/", settling=True))
    alarm = teacher.locator("[name=alarm_minutes]")
    teacher.get_by_text("All options").click()
    for preset, minutes in (("quick", "15"), ("classic", "")):
        teacher.locator(f"[name=preset][value={preset}]").check()
        expect(alarm).to_have_value(minutes)
    alarm.select_option("10")
    teacher.locator("[name=preset][value=easy]").check()
    expect(alarm).to_have_value("10")
    tap_twice(teacher, "Play")
    teacher.locator("#screen[data-sends]").wait_for()
    lesson.opened(teacher.url)
    lesson.join()

    private = slow(lesson.laptop(lesson.screen("teacher"), settling=True))
    tap_twice(private, "Remove Learner 3", gap_ms=350)
    expect(teacher.locator("#plan .tag")).to_have_text([f"Learner {number}" for number in (1, 2, 4, 5)])
    double_tap(teacher.locator('[value="tables:2"]'))
    double_tap(teacher.locator("#next"))
    expect(teacher.locator("#overview section")).to_have_count(2)
    tap_twice(teacher, "Now")
    expect(teacher.locator("#alarm-rang")).to_be_visible()
    look(teacher, "tables-alarm")

    phone = slow(lesson.phone("Learner 1", settling=True))
    tables = [lesson.table(1), lesson.table(2)]
    for table in tables:
        table.fast_forward(is_over)
    lesson.server.sql("UPDATE rooms_room SET closed = opened WHERE key = ?", lesson.key)
    in_step(tables[0], phone)
    look(phone, "tables-over")
    won = phone.locator("h1").inner_text()
    tap_twice(phone, "Play again")
    expect(phone.locator(".again")).to_contain_text("Wait for your teacher")
    expect(teacher.locator("#table-1 .keen")).to_contain_text("Learner 1")
    look(phone, "tables-asked")
    look(teacher, "tables-wall-over")

    tap_twice(private, "Play again")
    expect(teacher.locator("#table-1 .won-before")).to_contain_text(won)
    look(private, "tables-private-again")
    tap_twice(teacher, "End")
    expect(teacher.locator("#results .done")).to_have_count(2)
    expect(teacher.locator("#results section")).to_have_count(3)
    look(teacher, "tables-wall-ended")

    phone.goto("/")
    look(phone, "tables-home")
    double_tap(phone.get_by_role("link", name="My last game"))
    expect(phone.locator("#results")).to_contain_text(won)
    look(phone, "tables-ended")
    phone.locator("#results a").first.click()
    expect(phone.locator("#headline")).to_have_text(won)
    look(phone, "tables-earlier-board")


def test_names_on_one_device_survive_delay_double_taps_and_going_back(game_class):
    lesson = game_class("normal")
    lesson.open("dutch", "one_device", by="Learner 1")
    phone = slow(lesson.phone("Learner 1", settling=True))
    phone.locator("#screen[data-sends]").wait_for()
    phone.get_by_label("Who is playing?").press_sequentially("Ali\nMohammed\nDawit\n", delay=90)
    names = phone.locator("#plan bdi")
    expect(names).to_have_text(["Learner 1", "Ali", "Mohammed", "Dawit"])
    tap_twice(phone, "Remove Ali", gap_ms=350)
    expect(names).to_have_text(["Learner 1", "Mohammed", "Dawit"])
    phone.get_by_label("Who is playing?").fill("Bea")
    look(phone, "tables-device-lobby")
    tap_twice(phone, "Start")
    expect(phone.locator(".board .seat-name")).to_have_text(["Learner 1", "Mohammed", "Dawit", "Bea"])

    phone.goto("/games/dutch/new/")
    look(phone, "tables-set-up-while-playing")
    tap_twice(phone, "Play")
    expect(phone.locator("#question")).to_contain_text("You are still playing")
    phone.locator("#cancel").click()
    phone.get_by_role("link", name="Go on with your game").click()
    expect(phone.locator(".board .seat-name")).to_have_count(4)
