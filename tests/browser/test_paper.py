"""The deck as a printer gets it."""

import os
import re
from pathlib import Path

from playwright.sync_api import expect

from quizzes.bank.models import FITS_EXPLANATION, FITS_OPTION, FITS_TEXT
from tests.support.classroom import press, starter_questions

CUT_OFF = "(all) => all.filter((one) => one.scrollHeight > one.clientHeight + 1).length"
BROKEN_WORDS = r"""(options) => options.flatMap(({ firstChild: text }) =>
    [...text.data.matchAll(/\p{L}+/gu)].filter(({ 0: word, index }) => {
        const range = new Range();
        range.setStart(text, index);
        range.setEnd(text, index + word.length);
        return range.getClientRects().length > 1;
    }).map(([word]) => word))"""
MIDDLES = """(cards) => cards.map((card) => {
    const [box, sheet] = [card, card.parentElement].map((one) => one.getBoundingClientRect());
    const middle = box.left + box.width / 2 - (sheet.left + sheet.width / 2);
    return [Math.round(middle), Math.round(box.top - sheet.top), card.querySelector("img")?.src];
})"""


def printed(devices, cookies):
    page = devices.laptop(storage_state=cookies)
    page.goto("/games/discover/paper/")
    press(page, "Make the deck")
    page.wait_for_load_state("networkidle")
    page.emulate_media(media="print")
    return page


def test_the_deck_prints_with_backs_that_line_up(devices, admin_cookies):
    page = printed(devices, admin_cookies)
    pdf = page.pdf(prefer_css_page_size=True)
    if folder := os.environ.get("SCREENSHOTS"):
        Path(folder, "deck.pdf").write_bytes(pdf)
    assert len(re.findall(rb"/Type /Page\b", pdf)) == page.locator(".paper").count()
    assert page.eval_on_selector_all(".fronts .paper-card, .paper", CUT_OFF) == 0
    expect(page.locator(".paper-question li", has_text="Westerscheldetunnel").first).to_be_visible()
    assert page.eval_on_selector_all(".paper-question li bdi", BROKEN_WORDS) == []

    for item in page.locator(".paper-question").all()[:8]:
        question = starter_questions()[item.locator(".asks").text_content()]
        expect(item.locator("li b")).to_have_text(question["right"][0])
        expect(item.locator(".why")).to_have_text(f"({question['explanation']})")

    # Turned over its long edge, what was left of the middle is as far right of it.
    fronts, backs = (
        page.eval_on_selector_all(f".{side} .paper-card", MIDDLES) for side in ("fronts", "backs")
    )
    for start in range(0, len(fronts), 4):
        behind = {(-across, down): art for across, down, art in backs[start : start + 4]}
        for across, down, special in fronts[start : start + 4]:
            assert special in (None, behind[across, down])
    assert sum(special is not None for _across, _down, special in fronts) == 6


def test_the_longest_questions_that_are_printed_fit_their_card(devices, admin_cookies, server):
    def words(limit):
        return ("veel lange woorden " * 30)[:limit]

    options = [f'"{letter} {words(FITS_OPTION - 2)}"' for letter in "ABCD"]
    longest = (words(FITS_TEXT), f"[{options[0]}]", f"[{','.join(options[1:])}]", words(FITS_EXPLANATION))
    server.sql(
        'UPDATE bank_questiontext SET text = ?, "right" = ?, wrong = ?, explanation = ? WHERE id % 3',
        *longest,
    )
    assert printed(devices, admin_cookies).eval_on_selector_all(".fronts .paper-card", CUT_OFF) == 0
