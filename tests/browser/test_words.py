"""From a paste to three phones, a learner who cannot read, and the rest of what one list gives."""

import re

from playwright.sync_api import expect

from tests.support.browser import double_tap, look, phone_with, slow
from tests.support.classroom import at_step, press, submit
from tests.support.files import png, recording
from tests.support.vocabulary import TEN

DUTCH_VOICE = "nl-NL"


def picture_of(lesson, name):
    [(digest,)] = lesson.sql("SELECT picture FROM words_word WHERE term = ?", name.split()[-1])
    return digest


def heard(phone):
    """The word that the phone said by itself."""
    phone.wait_for_function("() => said.length > 0")
    return phone.evaluate("said.splice(0).pop().text")


def pasted(lesson, text):
    return submit(lesson.teacher, lesson.url + "words/", {"text": text})


def test_ten_bare_words_are_on_three_phones_at_three_levels_in_four_clicks(new_class):
    lesson = new_class({"Learner 1": "easy", "Learner 2": "normal", "Learner 3": "hard"})
    teacher = lesson.teacher
    teacher.set_viewport_size({"width": 1920, "height": 1080})
    easy = lesson.scan("Learner 1", phone_with(lesson.devices, DUTCH_VOICE))
    normal, hard = lesson.scan("Learner 2"), lesson.scan("Learner 3")
    teacher.goto(lesson.url)

    teacher.get_by_label("Class", exact=True).get_by_role("link", name="Words").click()  # 1
    teacher.get_by_label("Paste your words").fill(TEN)
    look(teacher, "words-tab")
    press(teacher, "Make the list")  # 2
    expect(teacher.locator(".listed-words img")).to_have_count(10)
    expect(teacher.locator(".listed-words")).to_contain_text("het raam")
    look(teacher, "words-list")
    press(teacher, "Live quiz")  # 3
    at_step(teacher, "0-lobby")
    for phone in (easy, normal, hard):
        phone.locator("[data-polls] button").click()
        at_step(phone, "0-lobby")

    for number in range(1, 5):
        lesson.next(f"{number}-asking")  # 4
        for phone in (easy, normal, hard):
            at_step(phone, f"{number}-asking")
        name = heard(easy)
        article, term = name.split()
        expect(teacher.locator(".stage-main img")).to_have_count(0)
        assert not re.search(rf"\b{term}\b", hard.locator("#screen").inner_html())
        for label, page in (("easy", easy), ("normal", normal), ("hard", hard), ("wall", teacher)):
            look(page, f"words-{number}-{label}")
        easy.locator(f".picture-options img[src*='{picture_of(lesson, name)}']").click()
        right = article if normal.locator(".yes-no").count() else name
        normal.get_by_role("button", name=right, exact=True).click()
        hard.locator("input.typed").fill(term)
        hard.keyboard.press("Enter")
        expect(hard.get_by_text("Type “de” or “het” before the word.")).to_be_visible()
        hard.locator("input.typed").fill(f"{'de' if article == 'het' else 'het'} {term}")
        hard.keyboard.press("Enter")
        at_step(teacher, f"{number}-revealed")
        for phone, verdict in ((easy, "right"), (normal, "right"), (hard, "wrong")):
            expect(phone.locator("[data-verdict]")).to_have_attribute("data-verdict", verdict)
        expect(teacher.locator("#how-many-right")).to_contain_text("2 of 3")
        easy.evaluate("said.length = 0")
    look(teacher, "words-revealed-wall")
    look(hard, "words-revealed-hard")

    teacher.goto(lesson.url + "words/")
    expect(teacher.locator("#hard-words li")).to_have_count(4)
    look(teacher, "words-tab-hard")
    double_tap(teacher.get_by_role("button", name="Make a list of these"))
    expect(teacher.locator(".listed-words li")).to_have_count(4)
    assert lesson.sql("SELECT count(*) FROM vocabulary_wordlist WHERE name LIKE 'Hard words%'") == [(1,)]


def test_a_learner_on_arabic_finishes_an_easy_round_by_sound_and_pictures_alone(new_class):
    lesson = new_class({"مريم": "easy"})
    path = pasted(lesson, TEN).partition("?")[0]
    submit(lesson.teacher, path + "give/", {"classroom": lesson.url.split("/")[-2], "show": ""})
    phone = lesson.scan("مريم", phone_with(lesson.devices, DUTCH_VOICE, locale="ar"))
    look(phone, "words-home-ar")
    phone.locator(".tiles a:has(.icon-book-a)").click()
    look(phone, "words-mine-empty-ar")
    pictures = []
    phone.on("request", lambda request: "/pictures/" in request.url and pictures.append(request.url))
    phone.locator("#class-lists a").click()
    assert heard(phone) == "de koorts"
    phone.locator(".word-card:visible summary").click()
    expect(phone.locator(".word-card:visible .meaning")).to_contain_text(re.compile("[\u0600-\u06ff]"))
    look(phone, "words-card-ar")
    assert picture_of(lesson, "raam") not in "".join(pictures)
    phone.locator("[data-turn='1']").click()
    assert heard(phone) == "de fiets"
    phone.reload()
    expect(phone.locator("#place")).to_have_text("2 / 10")

    slow(phone, 200).locator("[data-before-end]").click()
    phone.wait_for_url("**/rounds/**")
    for number in range(10):
        name = heard(phone)
        assert name not in phone.locator("main").inner_text()
        if number == 0:
            look(phone, "words-easy-ar")
        double_tap(phone.locator(f".picture-options img[src*='{picture_of(lesson, name)}']"))
        expect(phone.locator("[data-verdict]")).to_have_attribute("data-verdict", "right")
        expect(phone.locator(".review .meaning p")).to_have_attribute("lang", "ar")
        if number == 0:
            look(phone, "words-feedback-ar")
        expect(phone.locator(".shield")).to_have_count(0)
        phone.evaluate("said.length = 0")
        phone.locator("[data-next]").click()
    expect(phone.locator("#result")).to_contain_text("10")
    phone.goto("/words/mine/")
    expect(phone.locator("#known summary")).to_contain_text("8")  # Two cards were seen just before.
    look(phone, "words-mine-ar")
    phone.locator("[name=search]").fill("دراجة")
    phone.keyboard.press("Enter")
    phone.wait_for_url("**/look-up/**")
    look(phone, "words-look-up-ar")
    phone.get_by_role("link", name=re.compile("^de fiets ")).click()
    look(phone, "words-word-ar")
    phone.goto("/words/themes/food/")
    look(phone, "words-theme-ar")


def test_a_teacher_completes_a_word_ticks_a_text_and_prints(new_class):
    lesson = new_class({"Learner 1": "normal"})
    teacher = lesson.teacher
    page = pasted(lesson, f"Les 4\nde alligator\nbank\nhet fiets = bike\nde stempel\n{TEN}\nmisschien")
    teacher.goto(page)
    expect(teacher.locator("h1")).to_have_text("Les 4")
    look(teacher, "words-to-complete")
    teacher.get_by_role("link", name="Complete : de alligator").click()
    teacher.get_by_label("Find a picture").fill("krokodil")
    teacher.keyboard.press("Enter")
    teacher.locator(".offer", has_text="krokodil").click()
    teacher.get_by_label("Find a picture").fill("hamer")
    expect(teacher.locator("#offers")).to_contain_text("de hamer")
    look(teacher, "words-editor")
    teacher.reload()
    expect(teacher.locator("#chosen input")).to_be_checked()
    press(teacher, "Save")
    teacher.get_by_role("link", name="Complete : de stempel").click()
    teacher.get_by_text("Your own picture or recording").click()
    teacher.locator("[name=upload]").set_input_files(
        {"name": "a.png", "mimeType": "image/png", "buffer": png()}
    )
    sound = {"name": "a.mp3", "mimeType": "audio/mpeg", "buffer": recording()}
    teacher.locator("[name=recording]").set_input_files(sound)
    press(teacher, "Save")
    expect(teacher.get_by_role("link", name="Complete")).to_have_count(0)
    teacher.set_viewport_size({"width": 320, "height": 568})
    look(teacher, "words-list-phone")

    teacher.set_viewport_size({"width": 1920, "height": 1080})
    teacher.get_by_role("link", name="Show the cards").click()
    expect(teacher.locator("#place")).to_contain_text("1 /")
    for _card in range(2):
        teacher.keyboard.press("ArrowRight")
    teacher.locator(".word-card:visible summary").click()
    expect(teacher.locator(".word-card:visible h2")).to_have_text("de fiets")
    look(teacher, "words-card-wall")
    teacher.set_viewport_size({"width": 1024, "height": 768})
    for name in ("Cards to cut out", "Bingo", "Worksheets"):
        teacher.goto(page)
        teacher.get_by_text("On paper, in teams, and more").click()
        teacher.get_by_role("link", name=name).click()
        expect(teacher.locator("h1")).to_have_text(name)
        look(teacher, f"words-paper-{name[:5]}")

    teacher.goto(page)
    teacher.get_by_text("On paper, in teams, and more").click()
    press(teacher, "Quiz with other options")
    teacher.get_by_text("No phones").click()
    teacher.get_by_text("Options", exact=True).click()
    teacher.locator("[name=team_level]").select_option("easy")
    look(teacher, "words-quiz-options")
    press(teacher, "New quiz")
    lesson.next("1-asking")
    expect(teacher.locator(".wall-options li")).to_have_count(3)
    look(teacher, "words-wall-easy")

    teacher.goto("/word-lists/")
    text = "Volgende week komt de monteur. Hij vervangt de thermostaat en controleert de rookmelder."
    teacher.get_by_label("Paste your words").fill(text)
    press(teacher, "Make the list")
    expect(teacher.get_by_label("de rookmelder")).to_be_checked()
    expect(teacher.get_by_label("de week")).not_to_be_checked()
    teacher.get_by_label("de week").check()
    teacher.reload()
    expect(teacher.get_by_label("de week")).to_be_checked()
    look(teacher, "words-text")
    press(teacher, "Make the list")
    expect(teacher.locator(".listed-words")).to_contain_text("thermostaat")


def test_a_word_that_is_tapped_for_help_joins_my_words(new_class):
    lesson = new_class({"Learner 1": "hard"})
    path = pasted(lesson, "misschien").partition("?")[0]
    submit(lesson.teacher, path + "give/", {"classroom": lesson.url.split("/")[-2], "homework": ""})
    phone = lesson.scan("Learner 1")
    phone.locator("button.task").click()
    press(phone, "I don't know")
    link = phone.locator(".explanation a.word").first
    link.click()
    expect(phone.locator("#sheet [data-keep]")).to_be_visible()
    tapped = phone.locator("#sheet-title").inner_text()
    look(phone, "words-help")
    phone.goto("/words/mine/")
    assert phone.locator("#hard strong").all_inner_texts() == [tapped, "misschien"]
    look(phone, "words-mine")
