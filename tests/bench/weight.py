"""What a learner's phone downloads: a first page with an empty cache, and one new question."""

import json
import os
from pathlib import Path
from tempfile import TemporaryDirectory

import django

PAGE_AT_MOST, QUESTION_AT_MOST = 150, 5
QUIET_FOR_MS = 500
LINK_BYTES = 45


def figures():
    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
    django.setup()
    from tests.support.browser import Devices, launched_chromium
    from tests.support.server import Server

    with (
        TemporaryDirectory(prefix="ontdek-bench-") as folder,
        Server(Path(folder)) as server,
        launched_chromium() as chromium,
    ):
        return list(_measure(server, Devices(chromium, server)))


def _measure(server, devices):
    from django.conf import settings

    from tests.support.classroom import Classroom, make_admin

    teacher = devices.laptop()
    make_admin(teacher, server)
    _ask_only_the_heaviest(server)
    levels = {f"Learner {level}": level for level in ("easy", "normal", "hard")}
    lesson = Classroom(devices, teacher, levels)
    lesson.open_quiz(length=1)
    seats = [lesson.join(name).context for name in levels]
    lesson.next("1-asking")
    cookies = [seat.storage_state() for seat in seats]
    for seat in seats:
        seat.close()

    for language, _name in settings.LANGUAGES:
        ways_in = [("/", None), (lesson.links["Learner normal"], None), (lesson.room + "play/", cookies[1])]
        page = max(
            _download(devices.phone(locale=language, storage_state=state), url) for url, state in ways_in
        )
        yield _figure(f"weight.first_page.{language}", page, PAGE_AT_MOST)
    frames = [
        _frame(devices.phone(locale=language, storage_state=state), lesson.room)
        for language, _name in settings.LANGUAGES
        for state in cookies
    ]
    yield _figure("weight.new_question", max(frames), QUESTION_AT_MOST)


def _figure(name, size, at_most):
    return {"name": name, "value": round(size / 1000, 1), "unit": "kB", "at_most": at_most}


def _download(phone, url):
    """As Chromium counts it: compressed, with headers and redirects."""
    sizes, network = [], phone.context.new_cdp_session(phone)
    network.on("Network.loadingFinished", lambda event: sizes.append(event["encodedDataLength"]))
    network.on(
        "Network.requestWillBeSent",
        lambda event: sizes.append(event.get("redirectResponse", {}).get("encodedDataLength", 0)),
    )
    network.send("Network.enable")
    assert phone.goto(url).ok
    phone.evaluate("document.fonts.ready")
    seen = 0
    while seen != len(sizes):
        seen = len(sizes)
        phone.wait_for_timeout(QUIET_FOR_MS)
    phone.context.close()
    return sum(sizes)


def _frame(phone, room):
    """Polled, which is never smaller than pushed."""
    reply = phone.request.get(room + "play/now/")
    assert reply.json()["step"] == "1-asking"
    size = len(reply.body())
    phone.context.close()
    return size


def _ask_only_the_heaviest(server):
    from quizzes.bank.starter import read_entries
    from quizzes.words.glossary import Glossary
    from quizzes.words.starter import read_words

    glossary = Glossary(word.entry for word in read_words())

    def size(words):
        shown = [
            words["text"],
            words.get("spoken", ""),
            words.get("picture_alt", ""),
            words["right"][0],
            *words["wrong"],
        ]
        return len(json.dumps(shown)) + LINK_BYTES * len(list(glossary.find(words["text"])))

    longest = max((entry["nl"] for _category, entry in read_entries()), key=size)
    server.sql(
        "UPDATE bank_question SET needs_options = false, picture_id = (SELECT min(digest) FROM bank_picture)"
    )
    server.sql(
        'UPDATE bank_questiontext SET text = ?, spoken = ?, picture_alt = ?, "right" = ?, wrong = ?',
        *(longest["text"], longest.get("spoken", ""), longest.get("picture_alt", "")),
        *(json.dumps(longest["right"]), json.dumps(longest["wrong"])),
    )
