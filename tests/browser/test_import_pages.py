"""From a dropped file to the bank and back out."""

import json

import pytest
from playwright.sync_api import expect

from tests.support.browser import look

TABLE = """Toets les 3
Vraag;A;B;C;Antwoord;Uitleg;Punten
Wat is de hoofdstad van Friesland?;Sneek;Leeuwarden;Drachten;2;Het is de grootste stad van de provincie.;1
Welke steden liggen aan de Maas?;Venlo;Roermond;A en B;A en B;;1
Hoeveel keer is de zomertijd in een jaar?;3;2;1;1;;1
Welke dieren zie je in de wei?;koeien;schapen;leeuwen;A, B;;1
"""
DROP = """(text) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], "les 3.csv"));
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
}"""


@pytest.mark.parametrize("device", ["laptop", "phone"])
def test_a_dropped_file_is_previewed_imported_exported_and_undone(devices, admin_cookies, device):
    page = getattr(devices, device)(storage_state=admin_cookies)
    page.goto("/import/")
    page.get_by_text("How to type them in Word").click()
    look(page, f"import-{device}")
    page.evaluate(DROP, TABLE)
    expect(page.get_by_role("button", name="Import 2 questions")).to_be_visible()
    look(page, f"import-preview-{device}")
    page.get_by_label("“1” is right").check()
    page.get_by_label("Or a new category").fill("Les drie")
    page.keyboard.press("Enter")
    expect(page.locator("#outcome")).to_contain_text("Les drie (3)")
    page.get_by_role("button", name="Import 3 questions").click()
    expect(page.get_by_text("3 questions were imported.")).to_be_visible()
    look(page, f"import-done-{device}")

    page.goto("/export/")
    page.get_by_label("JSON").check()
    page.get_by_label("Category").select_option(label="Les drie")
    look(page, f"export-{device}")
    with page.expect_download() as download:
        page.get_by_role("button", name="Download").click()
    questions = json.loads(download.value.path().read_text(encoding="utf-8"))["questions"]
    assert [question["right"] for question in questions] == [["Leeuwarden"], ["A en B"], ["1"]]

    page.goto("/import/")
    page.get_by_role("button", name="Undo").click()
    page.locator("#confirm").click()
    expect(page.get_by_text("3 questions were removed.")).to_be_visible()


def test_a_file_that_is_too_large_is_refused_before_it_is_sent(devices, admin_cookies):
    page = devices.laptop(storage_state=admin_cookies)
    page.goto("/import/")
    page.evaluate(f"() => ({DROP})('a'.repeat(11e6))")
    expect(page.get_by_role("alert")).to_contain_text("larger than 10 MB")
    expect(page.get_by_label("Choose a file")).to_have_value("")
