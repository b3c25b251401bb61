"""A real Chromium, and the devices that people bring to a lesson."""

import json
import os
import shutil
import time
from contextlib import contextmanager
from pathlib import Path

import pytest
from axe_playwright_python.base import AXE_SCRIPT
from playwright.sync_api import expect, sync_playwright

from .classroom import QuickClassroom, make_admin

# The headless shell is the same Chromium with no window around it, and a third faster.
BROWSERS = (
    "chromium-headless-shell",
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
)
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--no-first-run"]
NO_GPU = ["--disable-gpu", "--disable-software-rasterizer", "--in-process-gpu"]  # A sixth faster.
PHONE, PROJECTOR = {"width": 320, "height": 568}, {"width": 1024, "height": 768}
LEAST_ON_PROJECTOR = 1 / 48  # Of the height: 16 px at 768, and 22.5 px at 1080.
PATIENCE_MS = 20_000
WCAG = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]

expect.set_options(timeout=PATIENCE_MS)


@contextmanager
def launched_chromium():
    names = [os.environ["CHROMIUM"]] if "CHROMIUM" in os.environ else BROWSERS
    path = next(filter(None, map(shutil.which, names)), None)
    if path is None:
        pytest.skip("Needs Chromium on the PATH: apt install chromium")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=path, args=QUIET + NO_GPU)
        yield browser
        browser.close()


@pytest.fixture(scope="module")
def chromium():
    # Not for the whole run: while Playwright is open, Django refuses to use its database in this thread.
    with launched_chromium() as browser:
        yield browser


class Devices:
    """A script error, a breach of the content policy or a call to another host fails the test."""

    def __init__(self, browser, server):
        self.browser, self.server, self.contexts, self.problems = browser, server, [], []

    def phone(self, **options):
        return self._page(**{"viewport": PHONE, "is_mobile": True, "has_touch": True} | options)

    def laptop(self, **options):
        return self._page(**{"viewport": PROJECTOR} | options)

    def _page(self, **options):
        context = self.browser.new_context(**{"base_url": self.server.url, "locale": "en-GB"} | options)
        context.set_default_timeout(PATIENCE_MS)
        context.on("weberror", lambda error: self.problems.append(error.error))
        context.on(
            "console", lambda line: "Content Security" in line.text and self.problems.append(line.text)
        )
        context.on("request", lambda to: to.url.startswith(self.server.url) or self.problems.append(to.url))
        context.on("dialog", lambda dialog: dialog.accept())
        self.contexts.append(context)
        return context.new_page()

    def close(self):
        for context in self.contexts:
            context.close()
        assert self.problems == []


@pytest.fixture
def devices(chromium, server):
    devices = Devices(chromium, server)
    yield devices
    devices.close()


@pytest.fixture(scope="module")
def admin_cookies(chromium, server):
    devices = Devices(chromium, server)
    page = devices.laptop()
    make_admin(page, server)
    server.ask_only_openly()
    yield page.context.storage_state()
    devices.close()


@pytest.fixture
def new_class(devices, admin_cookies):
    """`new_class({"name": "level", …})` gives a class whose teacher is signed in on a laptop."""
    return lambda learners: QuickClassroom(devices, devices.laptop(storage_state=admin_cookies), learners)


def slow(page, delay_ms=500):
    """Delays every request of the page, as a school's wifi does."""
    session = page.context.new_cdp_session(page)
    session.send("Network.enable")
    conditions = {"offline": False, "latency": delay_ms, "downloadThroughput": -1, "uploadThroughput": -1}
    session.send("Network.emulateNetworkConditions", conditions)
    return page


def phone_with(devices, *voices, online=False, **options):
    phone = devices.phone(**options)
    script = Path(__file__).with_name("voices.js").read_text()
    phone.add_init_script(f"({script})({json.dumps(voices)}, {json.dumps(online)})")
    return phone


def double_tap(locator, gap_ms=180):
    """Taps a control, and then the same spot again, whatever is there by then.

    A busy machine may send the second tap much later. So both carry the times of a real double tap.
    """
    expect(locator).to_be_enabled()
    locator.hover()  # Waits until nothing lies over it.
    box, page = locator.bounding_box(), locator.page
    spot = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2, "button": "left"}
    session, first = page.context.new_cdp_session(page), time.time()
    for count, moment in ((1, first), (2, first + gap_ms / 1000)):
        time.sleep(max(moment - time.time(), 0))
        for phase in ("mousePressed", "mouseReleased"):
            event = spot | {"type": phase, "clickCount": count, "timestamp": moment}
            session.send("Input.dispatchMouseEvent", event)


def assert_fits(page, scrolls=True):
    """Nothing sticks out sideways or is cut off, and a projector does not scroll at all."""
    page.evaluate("document.fonts.ready")
    faults = page.evaluate(Path(__file__).with_name("layout_faults.js").read_text(), scrolls)
    assert faults == []


def assert_readable_from_the_back(page, least=LEAST_ON_PROJECTOR):
    """No text on a projector's stage is smaller than this share of the screen's height."""
    small = page.evaluate(Path(__file__).with_name("small_texts.js").read_text(), least)
    assert small == []


def assert_main_button_in_view(page):
    """The button that goes on needs no scrolling."""
    hidden = page.evaluate(
        """() => [...document.querySelectorAll("main .button.main")]
            .filter((button) => button.checkVisibility()).slice(0, 1).filter((button) => {
                const { top, bottom } = button.getBoundingClientRect();
                return top < 0 || bottom > innerHeight + 1;
            }).map((button) => button.outerHTML.slice(0, 200))"""
    )
    assert hidden == []


def barriers(page):
    """What axe-core finds against WCAG 2.2 AA."""
    expect(page.locator(".shield")).to_have_count(0)  # It lies there only just after a tap.
    # `evaluate` is not bound by the page's content policy, as a script element would be.
    if not page.evaluate("'axe' in window"):
        page.evaluate(f"() => {{ {AXE_SCRIPT}\n}}")
    options = {"runOnly": WCAG, "resultTypes": ["violations"], "preload": False, "selectors": False}
    # What scrolls under a bar at the foot of the screen is half covered by chance, and is no small target.
    return page.evaluate(
        """async (options) => {
            const bars = [...document.querySelectorAll(".in-view")];
            for (const bar of bars) bar.style.position = "static";
            const { violations } = await axe.run(options);
            for (const bar of bars) bar.style.position = "";
            return violations.flatMap((rule) =>
                rule.nodes.map((node) => `${rule.id}: ${node.html.slice(0, 160)} ${node.failureSummary}`));
        }""",
        options,
    )


def look(page, name, least=LEAST_ON_PROJECTOR):
    """Checks the layout and access, and keeps a picture if SCREENSHOTS names a folder."""
    if folder := os.environ.get("SCREENSHOTS"):
        page.screenshot(path=Path(folder, f"{name}.png"), full_page=True, animations="disabled")
    is_projector = page.locator("body.projector").count() > 0
    assert_fits(page, scrolls=not is_projector)
    if is_projector:
        assert_readable_from_the_back(page, least)
    elif page.locator("body.play, [data-round]").count():
        assert_main_button_in_view(page)
    found = barriers(page)
    assert not found, "\n".join([name, *found])


def x_of(locator, word):
    """Where a word is drawn, from the left."""
    return locator.evaluate(
        """(element, word) => {
            const texts = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
            while (texts.nextNode() && !texts.currentNode.data.includes(word));
            const range = new Range(), start = texts.currentNode.data.indexOf(word);
            range.setStart(texts.currentNode, start);
            range.setEnd(texts.currentNode, start + word.length);
            return range.getBoundingClientRect().left;
        }""",
        word,
    )
