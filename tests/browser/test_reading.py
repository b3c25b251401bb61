"""Help for learners with little Dutch or little reading: languages, speakers and hard words."""

import json
import shutil

import pytest
from playwright.sync_api import expect

from tests.support.browser import barriers, double_tap, look, phone_with, slow, x_of
from tests.support.classroom import at_step, press

TEXT = "Je werkgever belt de gemeente om 9 uur. Wie neemt meestal op?"
SPOKEN = TEXT.replace("9", "negen")
RIGHT, WRONG = (
    "een ambtenaar",
    ["de arbeidsongeschiktheidsverzekering", "de buurvrouw van nummer 12", "niemand"],
)
EXPLANATION = "Een ambtenaar werkt voor de overheid. Maak eerst een afspraak."
# Safari's sound is "interrupted" by a call, until the page resumes it.
AS_IN_SAFARI = """
    navigator.audioSession = { type: "auto" };
    let state = "running", plays = 0;
    window.takeACall = () => { state = "interrupted"; };
    window.AudioContext = class extends AudioContext {
        get state() { return state; }
        resume() { state = "running"; return super.resume(); }
        createBufferSource() {
            document.documentElement.dataset.plays = ++plays;
            return super.createBufferSource();
        }
    };
"""


@pytest.fixture(scope="module", autouse=True)
def one_question(server, admin_cookies):
    server.sql("UPDATE bank_question SET picture_id = NULL")
    server.sql(
        'UPDATE bank_questiontext SET text = ?, spoken = ?, "right" = ?, wrong = ?, explanation = ?',
        *(TEXT, SPOKEN, json.dumps([RIGHT]), json.dumps(WRONG), EXPLANATION),
    )


def asked(new_class, phones):
    lesson = new_class({f"Learner {level}": level for level in phones})
    lesson.open_quiz(length=1)
    for level, phone in phones.items():
        lesson.join(f"Learner {level}", phone)
    lesson.next("1-asking")
    for phone in phones.values():
        at_step(phone, "1-asking")
    return lesson


def last_said(phone, count):
    while len(said := phone.evaluate("said")) < count and phone.locator(".speaking").count():
        phone.wait_for_timeout(20)
    assert len(said) == count
    return said[-1]


def test_speakers_read_in_a_dutch_voice_mark_their_place_and_answer_nothing(devices, new_class):
    phone = phone_with(devices, "en-US", "nl-BE", "nl_NL")
    lesson = asked(new_class, {"normal": phone})
    options = phone.locator("button.option [lang]").all_text_contents()
    assert phone.evaluate("said") == []
    expect(phone.locator("#spoken[aria-live]")).to_have_text(TEXT)

    press(phone, "Listen")
    assert last_said(phone, 1) == {"text": SPOKEN, "voice": "nl_NL", "rate": 0.95}
    expect(phone.locator(".being-read")).to_have_text(TEXT)
    phone.evaluate("finish()")
    assert last_said(phone, 2)["text"] == options[0]
    phone.evaluate("reachWord(0)")
    assert phone.evaluate("[...CSS.highlights.get('being-read')].map(String)") == options[0].split()[:1]
    look(phone, "reading-aloud")

    # A push leaves the voice and its mark alone.
    press(lesson.teacher, "Pause")
    expect(phone.locator("button.option").first).to_be_disabled()
    expect(phone.locator(".being-read")).to_have_text(options[0])
    lesson.teacher.get_by_role("button", name="Go on").click()
    expect(phone.locator("button.option").first).to_be_enabled()

    press(phone, "Slowly")
    assert last_said(phone, 3)["rate"] == 0.6
    phone.get_by_role("button", name="Listen: C").focus()
    phone.keyboard.press("Enter")
    assert last_said(phone, 4) == {"text": options[2], "voice": "nl_NL", "rate": 0.6}
    press(phone, "Listen: C")
    expect(phone.locator(".being-read")).to_have_count(0)

    lesson.next("1-revealed")
    expect(phone.get_by_text("No answer")).to_be_visible()
    expect(phone.locator("#spoken[aria-live]")).to_have_text(f"This is the answer The right answer: {RIGHT}")
    phone.locator(".explanation .speak").click()
    assert last_said(phone, 5)["text"] == EXPLANATION
    look(phone, "reading-explanation")
    look(lesson.teacher, "reading-projector")


def test_each_new_question_and_explanation_is_read_by_itself_for_who_needs_it(server, devices, new_class):
    lesson = new_class({"Learner reads": "easy"})
    server.sql(
        "UPDATE accounts_learner SET reads_aloud = true, large_text = true WHERE name = 'Learner reads'"
    )
    lesson.open_quiz(length=1)
    phone = lesson.join("Learner reads", phone_with(devices, "nl-NL"))
    lesson.next("1-asking")
    expect(phone.locator(".being-read")).to_have_text(TEXT)
    phone.evaluate("finish()")
    assert (
        last_said(phone, 2)["text"] == f"Is dit het antwoord? {phone.locator('.offered strong').inner_text()}"
    )
    look(phone, "reading-large")
    phone.locator(".yes").click()
    expect(phone.locator(".right-answer .being-read")).to_have_text(RIGHT)
    phone.evaluate("finish()")
    assert last_said(phone, 4)["text"] == EXPLANATION


def test_a_pub_quiz_sheet_is_read_from_the_question_at_hand(server, devices, new_class):
    lesson = new_class({"Learner writes": "normal"})
    server.sql("UPDATE accounts_learner SET reads_aloud = true WHERE name = 'Learner writes'")
    lesson.open_quiz(format="Pub quiz", round_length=2, teaming="balanced")
    phone = lesson.join("Learner writes", phone_with(devices, "nl-NL"))
    lesson.next("1-asking")
    expect(phone.locator("#line-1 .being-read")).to_have_text(TEXT)


def test_with_only_an_english_voice_the_server_speaks_or_the_page_says_how_to_get_one(devices, new_class):
    if not shutil.which("espeak-ng"):
        pytest.skip("Needs espeak-ng: apt install espeak-ng")
    phone = phone_with(devices, "en-US")
    asked(new_class, {"normal": phone})
    with phone.expect_response("**/speech/") as reply:
        phone.locator(".speakable", has_text="niemand").locator(".speak").click()
    assert (reply.value.status, reply.value.headers["content-type"]) == (200, "audio/wav")
    expect(phone.locator(".being-read")).to_have_count(0)
    expect(phone.locator(".waiting, #sheet[open]")).to_have_count(0)

    phone.route("**/speech/", lambda route: route.fulfill(status=404))
    press(phone, "Listen")
    expect(phone.get_by_role("dialog")).to_contain_text("no voice")
    look(phone, "no-voice")
    assert phone.evaluate("said") == []


def test_a_listed_voice_that_sounds_wrong_makes_way_for_the_servers_also_after_a_call(devices, new_class):
    if not shutil.which("espeak-ng"):
        pytest.skip("Needs espeak-ng: apt install espeak-ng")
    phone = phone_with(devices, "nl-NL")
    phone.add_init_script(AS_IN_SAFARI)
    asked(new_class, {"normal": phone})
    speaker = phone.locator(".speakable", has_text="niemand").locator(".speak")
    doubt = phone.get_by_role("button", name="Sounds wrong?")
    expect(doubt).to_be_hidden()
    speaker.click()
    assert last_said(phone, 1)["text"] == "niemand"
    look(phone, "sounds-wrong")
    doubt.click()
    expect(phone.get_by_role("dialog")).to_contain_text("text-to-speech")
    look(phone, "voice-choice")
    with phone.expect_request("**/speech/"):
        press(phone, "Use Ontdek's voice")

    phone.reload()
    for plays in (1, 2):
        speaker.click()
        expect(phone.locator("html")).to_have_attribute("data-plays", str(plays))
        expect(phone.locator(".speaking")).to_have_count(0)
        phone.evaluate("takeACall()")
    assert phone.evaluate("[said, navigator.audioSession.type]") == [[], "playback"]

    doubt.click()
    press(phone, "Use this device's voice")
    assert last_said(phone, 1)["text"] == "niemand"


def test_an_online_voice_gets_a_sentence_at_a_time_and_never_a_long_one(devices, new_class):
    phone = phone_with(devices, "nl-NL", online=True)
    asked(new_class, {"normal": phone})
    pieces = [
        "Dit is bijv. de eerste zin, van 3.5 regel.",
        "Wie in Nederland woont of werkt moet binnen vier maanden een zorgverzekering afsluiten,",
        "ook als hij gezond is en nooit naar de huisarts gaat.",
        "Klopt dat?",
    ]
    question = phone.locator(".question")
    question.evaluate("(it, text) => { it.textContent = it.dataset.say = text; }", " ".join(pieces))
    press(phone, "Listen")
    for count, piece in enumerate(pieces, start=1):
        assert last_said(phone, count)["text"] == piece
        phone.evaluate("finish()")


@pytest.mark.parametrize("is_old", [True, False])
def test_only_an_old_browser_is_told_that_it_is_too_old(devices, is_old):
    phone = devices.phone()
    if is_old:
        phone.add_init_script("CSS.supports = () => false")
    phone.goto("/")
    expect(phone.get_by_text("This browser is too old")).to_be_visible(visible=is_old)
    if is_old:
        look(phone, "old-browser")


def test_a_learner_on_arabic_taps_a_hard_word_in_a_question_that_keeps_its_direction(devices, new_class):
    phone, typist = devices.phone(locale="ar"), devices.phone(locale="ti")
    lesson = asked(new_class, {"normal": phone, "hard": typist})
    question = phone.locator(".question")
    assert question.text_content() == TEXT
    assert x_of(question, "Je") < x_of(question, "werkgever")
    expect(phone.locator("main")).to_have_css("direction", "rtl")
    expect(phone.locator(".option").first).to_have_css("direction", "ltr")
    look(phone, "asking-arabic")
    look(typist, "asking-tigrinya")

    for page, meaning in ((phone, "بلدية"), (typist, "ምምሕዳር ከተማ")):
        page.get_by_role("link", name="gemeente").focus()
        page.keyboard.press("Enter")
        expect(page.get_by_role("dialog", name="gemeente")).to_contain_text(meaning)
    look(phone, "word-arabic")
    look(typist, "word-tigrinya")
    typist.keyboard.press("Escape")
    expect(typist.get_by_role("link", name="gemeente")).to_be_focused()

    lesson.next("1-revealed")
    expect(phone.get_by_role("dialog")).to_be_hidden()
    look(phone, "revealed-arabic")


@pytest.mark.parametrize("delay_ms", [0, 500])
def test_a_double_tap_on_a_hard_word_leaves_its_help_open(devices, new_class, delay_ms):
    phone = devices.phone()
    asked(new_class, {"normal": phone})
    slow(phone, delay_ms)
    phone.evaluate("sheet.addEventListener('close', () => { window.wasClosed = true; })")
    double_tap(phone.get_by_role("link", name="gemeente"), gap_ms=300)
    expect(phone.get_by_role("dialog", name="gemeente")).to_be_visible()
    expect(phone.locator(".shield")).to_have_count(0)
    assert not phone.evaluate("window.wasClosed")
    phone.mouse.click(160, 10)
    expect(phone.get_by_role("dialog")).to_be_hidden()


def test_the_picker_is_one_tap_from_the_top_and_fetches_no_whole_font(devices):
    phone, fonts = devices.phone(locale="nl"), []
    phone.on("request", lambda request: request.url.endswith(".woff2") and fonts.append(request.url))
    phone.goto("/")
    phone.locator("header nav a").click()
    expect(phone.get_by_role("button", name="ትግርኛ")).to_be_in_viewport()
    look(phone, "picker")
    assert [url for url in fonts if "picker-" in url]
    assert [
        url for url in fonts if ("picker-" not in url and "andika-latin-" not in url) or "-ext" in url
    ] == []
    press(phone, "فارسی / دری")
    expect(phone.locator("html")).to_have_attribute("dir", "rtl")
    look(phone, "front-persian")


def test_the_site_can_be_added_to_a_home_screen(devices):
    phone = devices.phone()
    phone.goto("/")
    found = phone.context.new_cdp_session(phone).send("Page.getAppManifest")
    assert found["errors"] == []
    icons = json.loads(found["data"])["icons"]
    assert {"192x192", "512x512"} <= {icon["sizes"] for icon in icons}
    for icon in icons:
        measure = """async ([src, base]) => {
            const image = Object.assign(new Image(), { src: new URL(src, base) });
            await image.decode();
            return `${image.width}x${image.height}`;
        }"""
        assert phone.evaluate(measure, [icon["src"], found["url"]]) == icon["sizes"]


def test_an_admin_mends_a_word_by_keyboard_at_200_percent(devices, admin_cookies):
    admin = devices.laptop(
        storage_state=admin_cookies, viewport={"width": 512, "height": 384}, device_scale_factor=2
    )
    admin.goto("/")
    admin.get_by_text("More", exact=True).focus()
    admin.keyboard.press("Enter")
    look(admin, "menu")
    admin.keyboard.press("Tab")
    admin.keyboard.press("Enter")
    admin.get_by_role("link", name="Dictionary").press("Enter")
    admin.get_by_label("Word to find").fill("huisarts")
    admin.keyboard.press("Enter")
    expect(admin.get_by_role("heading", name="2 words")).to_be_visible()
    look(admin, "words")
    admin.get_by_role("link", name="huisartsenpost").press("Enter")
    admin.get_by_text("Translations", exact=True).press("Enter")
    admin.get_by_label("Türkçe").fill("nöbetçi doktor")
    look(admin, "edit-word")
    admin.keyboard.press("Enter")
    expect(admin.get_by_role("status")).to_have_text("“huisartsenpost” is saved.")


def test_looking_at_a_page_finds_a_barrier(devices):
    phone = devices.phone()
    phone.goto("/")
    phone.evaluate("document.querySelector('.brand img').removeAttribute('alt')")
    assert [found.partition(":")[0] for found in barriers(phone)] == ["image-alt"]
