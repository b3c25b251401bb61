"""Each kind of exercise, from the editor to the report, on three phones at three levels."""

import re

from playwright.sync_api import expect

from tests.support.browser import double_tap, look, slow
from tests.support.classroom import at_step, press, submit
from tests.support.files import png, recording

TYPED = {
    "Gaps": "Ik [heb] koorts en ik [ben] moe.",
    "Word order": "Morgen | ga | ik | naar de huisarts.",
    "Match": "de bakker = brood\nde slager = vlees\nde apotheek = medicijnen\n= boeken",
    "Sort": "de: fiets, tafel, straat\nhet: huis, raam, boek",
    "Several right": "*een paspoort\n*een rijbewijs\neen bankpas\neen bibliotheekpas",
}
PAIRS = {"de bakker": "brood", "de slager": "vlees", "de apotheek": "medicijnen", "": "de sinaasappel"}
LETTER = (
    "Beste ouders,\n\nOp vrijdag 12 mei is de school dicht. De leraren hebben dan een studiedag. "
    "Op maandag begint de les weer om half negen.\n\nMet vriendelijke groet,\nde directeur"
)


def write(teacher, kind, category="Word order", **fields):
    teacher.goto("/questions/new/")
    teacher.get_by_role("link", name=kind, exact=True).click()
    for name, value in fields.items():
        box = teacher.locator(f"[name=nl-{name}]")
        box.evaluate("(box) => box.closest('details')?.setAttribute('open', '')")
        box.fill(value)
    teacher.locator("[name=category]").select_option(label=category)
    expect(teacher.locator("#preview .bank-screen")).to_have_count(3)


def save(teacher):
    press(teacher, "Save")
    teacher.wait_for_url(re.compile(r"/questions/\d+/$"))
    return teacher.url.split("/")[-2]


def start(lesson, ids, **options):
    submit(lesson.teacher, "/saved-quizzes/", {"name": f"Les {ids[0]}"})
    [(quiz,)] = lesson.sql("SELECT max(id) FROM bank_savedquiz")
    for pk in ids:
        submit(lesson.teacher, f"/questions/{pk}/save/", {"quiz": quiz})
    lesson.open_quiz(saved_quiz=quiz, **options)
    return quiz


def tap(phone, *words):
    for word in words:
        phone.locator(".chip:not(.slot, .room *)", has_text=re.compile(rf"^\s*{word}\.?\s*$", re.I)).click()


def do_gaps(phone, right):
    words = ["heb", "ben" if right else "is"]
    if phone.locator("input.typed").count():
        phone.locator("input.typed").first.fill(words[0])
        phone.keyboard.press("Enter")
        phone.keyboard.type(words[1])
    else:
        tap(phone, *words)
    assert phone.locator(".gap").evaluate_all("(gaps) => gaps.map((gap) => gap.dataset.word)") == words


def do_order(phone, right):
    rest = ["ga", "ik"] if right else ["ik", "ga"]
    tap(phone, *([] if phone.locator(".placed").count() else ["morgen"]), *rest, "naar de huisarts")


def do_match(phone, right):
    words = [
        PAIRS["".join(row.locator("> bdi").all_inner_texts())] for row in phone.locator(".pairs > *").all()
    ]
    tap(phone, *(words if right else [words[1], words[0], *words[2:]]))


def do_sort(phone, right):
    for number, row in enumerate(phone.locator("[data-row]").all()):
        is_de = row.get_attribute("aria-label") in ("fiets", "tafel", "straat")
        row.get_by_label("de" if is_de == (right or number > 0) else "het", exact=True).click()


def do_several(phone, right):
    wanted = ("een paspoort", "een rijbewijs" if right else "een bankpas")
    for row in phone.locator("[data-row]").all():
        is_wanted = row.locator("bdi").inner_text() in wanted
        if row.locator("[type=radio]").count():
            row.locator("[type=radio]").nth(0 if is_wanted else 1).click()
        elif is_wanted:
            row.locator("label").click()


def test_each_kind_is_written_played_at_three_levels_and_reported(new_class):
    lesson = new_class({"Learner 1": "easy", "Learner 2": "normal", "Learner 3": "hard"})
    teacher, ids = lesson.teacher, []
    teacher.set_viewport_size({"width": 1920, "height": 1080})
    for number, (kind, typed) in enumerate(TYPED.items(), 1):
        asks = {"text": "Waarmee kun je je legitimeren?"} if kind == "Several right" else {}
        write(teacher, kind, exercise=typed, **asks)
        if kind == "Match":
            teacher.locator("#pair-picture-nl").set_input_files(
                {"name": "a.png", "mimeType": "image/png", "buffer": png("orange")}
            )
            expect(teacher.locator("[name=nl-exercise]")).to_have_value(re.compile("picture"))
            teacher.keyboard.type("de sinaasappel")
            expect(teacher.locator("#preview .solution img")).to_be_visible()
        look(teacher, f"exercises-editor-{number}")
        ids.append(save(teacher))
    teacher.set_viewport_size({"width": 1024, "height": 768})
    quiz = start(lesson, ids)
    phones = [lesson.join("Learner 1", lesson.devices.phone(locale="ar"))]
    phones += [lesson.join("Learner 2"), lesson.join("Learner 3")]

    for number, do in enumerate((do_gaps, do_order, do_match, do_sort, do_several), 1):
        lesson.next(f"{number}-asking")
        look(teacher, f"exercises-wall-{number}")
        for place, phone in enumerate(phones):
            at_step(phone, f"{number}-asking")
            look(phone, f"exercises-{number}-{place}-a")
            do(phone, right=place == 2 or (place == 1 and number > 2))
            if place == 1:  # What was tapped survives a reload, and a push.
                phone.reload()
                teacher.locator("#pause").click()
                expect(phone.locator("#paused")).to_be_visible()
                teacher.locator("#next").click()
                expect(phone.locator("#paused")).to_be_hidden()
                look(phone, f"exercises-{number}-{place}-b")
            phone.locator("[data-when-whole]").click()
        at_step(teacher, f"{number}-revealed")
        expect(phones[0].locator("[data-verdict]")).to_have_attribute("data-verdict", "partly")
        expect(phones[2].locator("[data-verdict]")).to_have_attribute("data-verdict", "right")
        look(phones[0], f"exercises-{number}-0-c")
        look(teacher, f"exercises-wall-{number}-revealed")

    lesson.next("5-ended")
    teacher.goto(lesson.room.replace("rooms", "quizzes"))
    expect(teacher.locator("tbody td:nth-child(3)")).to_have_text(["0/5", "3/5", "5/5"])
    expect(teacher.locator("#question-1 .mistakes .tag")).to_have_text(["2: is 2×"])
    expect(teacher.locator("#question-2 .mistakes .tag")).to_have_text(["morgen ik ga naar de huisarts 2×"])
    look(teacher, "exercises-report")
    teacher.goto(f"/saved-quizzes/{quiz}/worksheet/?sheet=all")
    look(teacher, "exercises-paper")


def test_a_text_stays_within_reach_and_a_recording_plays_on_a_sheet_that_saves_itself(new_class):
    lesson = new_class({"Learner 1": "normal"})
    teacher = lesson.teacher
    question = {
        "text": "Wanneer is de school dicht?",
        "answer": "op vrijdag",
        "wrong": "op maandag\nop dinsdag",
    }
    write(teacher, "Multiple choice", passage=LETTER, **question)
    ids = [save(teacher)]
    write(teacher, "Word order", exercise=TYPED["Word order"])
    teacher.locator("summary", has_text="Listening").click()
    teacher.locator("[name=listening]").check()
    teacher.locator("[name=recording]").set_input_files(
        {"name": "a.m4a", "mimeType": "audio/mp4", "buffer": recording("m4a")}
    )
    expect(teacher.locator("audio")).to_be_visible()
    ids.append(save(teacher))

    start(lesson, ids, format="Pub quiz", pub_devices="alone")
    phone = slow(lesson.join("Learner 1"))
    lesson.next("1-asking")
    expect(teacher.locator(".passage p")).to_have_count(3)
    look(teacher, "exercises-passage-wall")
    expect(phone.locator(".passage p").first).to_be_visible()
    with phone.expect_response(re.compile("/sounds/")):
        phone.locator("#line-2 [data-whole]").click()
    for word in ("Morgen", "ik"):
        double_tap(phone.locator("#line-2 [data-tile]", has_text=word))
    double_tap(phone.locator("#line-2 .slot", has_text="ik"))
    tap(phone, "ga", "ik", "naar de huisarts")
    expect(phone.locator("#written-2")).to_contain_text("Morgen ga ik naar de huisarts.")
    expect(phone.locator("#sheet")).to_be_hidden()
    phone.locator("#line-2 [data-when-whole]").scroll_into_view_if_needed()
    look(phone, "exercises-sheet")
    phone.evaluate("sessionStorage.clear()")
    phone.reload()
    expect(phone.locator("#line-2 .slot bdi")).to_have_text(["Morgen", "ga", "ik", "naar de huisarts."])


def test_practice_is_done_by_keyboard_alone(new_class):
    lesson = new_class({"Learner 1": "easy"})
    write(lesson.teacher, "Sort", category="De and het", exercise="de: fiets\nhet: huis")
    ids = [save(lesson.teacher)]
    write(lesson.teacher, "Word order", exercise="Ik | woon | hier.", passage=LETTER)
    quiz = start(lesson, [*ids, save(lesson.teacher)])
    submit(lesson.teacher, lesson.url + "homework/", {"kind": "quiz", "quiz": quiz, "language": "nl"})
    phone = lesson.scan("Learner 1")
    phone.locator("button.task").click()

    phone.locator("[data-row]:visible input").first.focus()
    for _row in range(2):
        is_het = phone.locator("[data-row]:visible").get_attribute("aria-label") == "huis"
        phone.keyboard.press("ArrowRight" if is_het else "Space")
        phone.keyboard.press("Enter")
    phone.keyboard.press("Enter")
    expect(phone.locator("[data-verdict]")).to_have_attribute("data-verdict", "right")
    phone.locator("[data-next]").press("Enter")
    look(phone, "exercises-passage-phone")
    phone.locator("[data-when-whole]").press("Enter")
    expect(phone.locator("#refusal")).to_contain_text("Finish the whole exercise first.")
    for word in ("woon", "hier"):
        phone.locator("[data-tile]", has_text=word).press("Space")
    phone.locator("[data-when-whole]").press("Enter")
    expect(phone.locator("[data-verdict]")).to_have_attribute("data-verdict", "right")
