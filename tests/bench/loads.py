"""What the rest of a school does beside a quiz. Each gives figures: name, value, unit and target."""

import asyncio
import io
import re
import urllib.request
from collections import defaultdict
from contextlib import suppress
from math import ceil
from random import Random
from time import perf_counter

import psutil
from PIL import Image

from quizzes.formats import cells
from tests.support.scripted import pages
from tests.support.scripted.client import CSRF_COOKIE, Browser
from tests.support.scripted.failure import Failure, Refused, together, waiting_for
from tests.support.scripted.lesson import PLAIN_GAME, send_move
from tests.support.scripted.phone import Phone

from .importing import rows

# Moves that keep a game going. A wrong banish or a call would end it early.
MOVE = re.compile(r'name="move" value="(-?\d+:(?:first|begin|choose|go_on|peek|draw|discard|decline)[:\d]*)"')
TABLE = re.compile(r'action="([^"]+/move/)')


def percentile(values, share):
    return sorted(values)[ceil(len(values) * share) - 1]


async def timed(work):
    began = perf_counter()
    await work
    return perf_counter() - began


def office(teacher):
    """Another tab of the same teacher."""
    browser = Browser([int(teacher.browser.host.rpartition(":")[2])], owner="The office", language="en")
    browser.cookies |= teacher.browser.cookies
    return browser


async def importing(browser, count):
    async def work():
        preview = await browser.submit("/import/", {"text": cells.to_csv(rows(count)).decode()})
        await browser.visit(preview)
        if f"{count} questions were imported" not in await browser.visit(
            await browser.submit(preview, {"confirm": 1})
        ):
            raise Failure("The import did not come in.")

    return [("takes", await timed(work()), "s", None)]


async def exporting(browser):
    return [("takes", await timed(browser.download("/export/?format=xlsx")), "s", None)]


async def undoing(browser):
    undo = pages.find(r'action="([^"]+/undo/)"', await browser.visit("/import/"), "import")
    return [("takes", await timed(browser.submit(undo, {})), "s", None)]


async def deleting(browser, teacher):
    return [("takes", await timed(browser.submit(f"{teacher.classroom}delete/", {})), "s", None)]


async def printing(teachers):
    async def sheets(teacher):
        return [
            await timed(teacher.browser.visit(f"{teacher.classroom}progress/print/")) for _time in range(3)
        ]

    return [("longest_wait", max(map(max, await together(map(sheets, teachers)))), "s", None)]


async def practising(phones):
    async def start(phone):
        await phone.browser.visit(await phone.browser.submit("/practice/", {}))

    waits = await together(timed(start(phone)) for phone in phones)
    return [("median_wait", percentile(waits, 0.5), "s", None), ("longest_wait", max(waits), "s", 4)]


async def signing_in(site, teachers, within):
    """Each types the code on the projector, taps their name and their pictures, and joins."""
    for teacher in teachers:
        await teacher.open_quiz([], length=1)
    known = {
        name: (pk, pictures)
        for name, pk, pictures in site.sql("SELECT name, id, picture_password FROM accounts_learner")
    }
    codes, luck, phones = dict(site.sql("SELECT key, code FROM rooms_room")), Random(1), []

    async def sign_in(phone, teacher):
        browser, (pk, pictures) = phone.browser, known[phone.name]
        await browser.visit("/")
        await browser.visit(await browser.submit("/join/", {"code": codes[teacher.key]}))
        await browser.visit(await browser.submit(f"{teacher.room}sign-in/", {}))
        await browser.visit(f"/sign-in/{pk}/")
        await browser.visit(await browser.submit(f"/sign-in/{pk}/", {"pictures": pictures}))
        await phone.join(teacher.room)
        await phone.screen.arrival_of("0-lobby")

    async def come(number, teacher):
        phones.append(phone := Phone(site.ports, number))
        await asyncio.sleep(luck.uniform(0, within))
        return await timed(sign_in(phone, teacher))

    try:
        waits = await together(
            come(phone.number, teacher) for teacher in teachers for phone in teacher.phones
        )
    finally:
        await together(phone.screen.close() for phone in phones)
    return [("median_wait", percentile(waits, 0.5), "s", None), ("longest_wait", max(waits), "s", 3)]


async def open_discover(teachers):
    """Gives the screens of each table of three."""
    tables = defaultdict(list)
    for teacher in teachers:
        await teacher.start_game("discover", wishes=["tables:3"], **PLAIN_GAME)
        for phone in teacher.phones:
            tables[await _table_on(phone.screen)].append(phone.screen)
    return list(tables.values())


async def open_dutch(phones):
    for phone in phones:
        form = {"way": "alone", "opponents": 2, "bot": "sharp", "pause": 3}
        await phone.screen.open(await phone.browser.submit("/games/dutch/new/", form))
        await _table_on(phone.screen)
    return [[phone.screen] for phone in phones]


async def _table_on(screen):
    async with waiting_for(f"a board for {screen.browser.owner}"):
        while not (found := TABLE.search(screen.html)):
            await screen.news()
    return found[1]


async def playing(site, tables, seconds, quiz_costs):
    """`quiz_costs` is the share of a core that the quiz takes when it is alone."""
    luck, shows, ends = Random(1), [], perf_counter() + seconds

    async def play(screens):
        while perf_counter() + (thinking := luck.uniform(1, 3)) < ends:
            await asyncio.sleep(thinking)
            if offers := [(screen, found[1]) for screen in screens if (found := MOVE.search(screen.html))]:
                (screen, move), sent = offers[0], perf_counter()
                with suppress(Refused):  # A bot or the clock was first.
                    html = screen.html
                    await send_move(screen, move)
                    await screen.change_from(html)
                    shows.append(perf_counter() - sent)

    def count():
        return site.sql("SELECT COUNT(*) FROM tables_move")[0][0], site.processor_seconds()

    before = await asyncio.to_thread(count)
    took = await timed(together(map(play, tables)))
    moves, used = (now - was for now, was in zip(await asyncio.to_thread(count), before, strict=True))
    return [
        ("moves_a_second", moves / took, "", None),
        ("processor_for_a_move", (used - quiz_costs * took) / moves * 1000, "ms", 12),
        ("move_shows.p99", percentile(shows, 0.99) * 1000, "ms", 300),
    ]


async def uploading(site, browser, side):
    def upload(data):
        head = b'--cut\r\nContent-Disposition: form-data; name="upload"; filename="a.png"\r\n\r\n'
        headers = {
            "Content-Type": "multipart/form-data; boundary=cut",
            "Cookie": "; ".join(map("=".join, browser.cookies.items())),
            "X-CSRFToken": browser.cookies[CSRF_COOKIE],
        }
        request = urllib.request.Request(
            f"http://{browser.host}/questions/picture/", head + data + b"\r\n--cut--\r\n", headers
        )
        urllib.request.build_opener(urllib.request.ProxyHandler({})).open(request, timeout=60).close()

    def png(colour):
        Image.new("RGB", (side, side), colour).save(file := io.BytesIO(), "PNG")
        return file.getvalue()

    pictures = [await asyncio.to_thread(png, colour) for colour in ("red", "white", "blue")]
    uploads, most = asyncio.ensure_future(together(asyncio.to_thread(upload, data) for data in pictures)), 0
    server = psutil.Process(site.webs[0].process.pid)
    while not uploads.done():
        most = max(most, server.memory_info().rss)
        await asyncio.sleep(0.005)
    await uploads
    return [("memory", most / 10**6, "MB", 500)]
