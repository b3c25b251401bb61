"""Long work, as a teacher meets it."""

import psutil
import pytest
from playwright.sync_api import expect

from quizzes.formats import cells, files
from tests.bench.importing import rows
from tests.support.browser import Devices, double_tap, look
from tests.support.classroom import QuickClassroom, make_admin, press
from tests.support.rigging import until
from tests.support.sites import many_processes, one_process

ROWS = 1500
IMPORTED = "SELECT COUNT(*) FROM bank_question JOIN exchange_arrival ON question_id = id WHERE is_pending = ?"


@pytest.fixture
def opened(chromium, tmp_path, request):
    """Gives a site of its own, and its admin's laptop."""
    with getattr(request, "param", one_process)(tmp_path) as site:
        devices = Devices(chromium, site.webs[0])
        make_admin(page := devices.laptop(), site.webs[0])
        yield site, devices, page
        devices.close()


def preview(page, count=ROWS):
    page.goto("/import/")
    file = {"name": "kaart.csv", "mimeType": "text/csv", "buffer": cells.to_csv(rows(count))}
    page.locator("[name=file]").set_input_files(file)
    press(page, "Show the preview")
    expect(page.locator("#counts")).to_contain_text(f"{count} new questions")


@pytest.mark.parametrize("opened", [one_process, many_processes], indirect=True)
def test_a_large_file_is_imported_exported_and_undone_with_tabs_closed_between(opened):
    site, _devices, page = opened
    preview(page)
    double_tap(page.get_by_role("button", name=f"Import {ROWS} questions"))
    expect(page.get_by_role("progressbar")).to_be_visible()
    page.goto("/")
    until("the import", lambda: site.sql("SELECT 1 FROM lib_job WHERE outcome IS NULL") == [])
    page.reload()
    look(page, "job-on-the-start-page")
    page.get_by_role("link", name="Importing “kaart.csv”").click()
    expect(page.locator("main")).to_contain_text(f"{ROWS} questions were imported.")
    assert site.sql(IMPORTED, False) == [(ROWS,)]

    page.goto("/export/")
    page.get_by_label("CSV").check()
    press(page, "Download")
    with page.expect_download() as download:
        page.locator("#job a.main").click()
    look(page, "job-with-a-file")
    texts = {entry.text for entry in files.read(download.value.path().read_bytes()).entries}
    assert {row[0] for row in list(rows(ROWS))[1:]} <= texts

    page.goto("/import/")
    press(page, "Undo")
    page.locator("#confirm").click()
    expect(page.locator("main")).to_contain_text(f"{ROWS} questions were removed.")
    page.goto("/")
    expect(page.locator("main")).not_to_contain_text("kaart.csv")


def test_an_import_is_unseen_until_it_is_whole_and_goes_on_after_a_restart(opened):
    site, _devices, page = opened
    [server] = site.webs
    preview(page, 4000)
    press(page, "Import 4000 questions")
    until("the first questions", lambda: site.sql(IMPORTED, True) != [(0,)])
    for child in psutil.Process(server.process.pid).children():
        child.kill()
    page.set_viewport_size({"width": 320, "height": 568})
    look(page, "job-under-way")
    job = page.url
    page.goto("/questions/?q=plaats+van+de+kaart")
    expect(page.locator("main")).not_to_contain_text("van de kaart van Nederland")
    page.goto("/categories/")
    expect(page.locator("main")).not_to_contain_text("Les 1")
    server.kill()
    for table, column in (
        ("lib_job", "held_until"),
        ("exchange_import", "at"),
    ):  # To spare the test the wait.
        site.sql(f"UPDATE {table} SET {column} = '2020-01-01 00:00:00'")
    server.start()
    until("the import", lambda: site.sql("SELECT 1 FROM lib_job WHERE outcome IS NULL") == [])
    page.goto(job)
    expect(page.locator("main")).to_contain_text("4000 questions were imported.")
    assert (site.sql(IMPORTED, False), site.sql(IMPORTED, True)) == ([(4000,)], [(0,)])


def test_a_large_file_that_cannot_be_read_says_why(opened):
    _site, _devices, page = opened
    page.goto("/import/")
    page.locator("[name=file]").set_input_files(
        {"name": "a.pdf", "mimeType": "", "buffer": b"%PDF-" * 50_000}
    )
    press(page, "Show the preview")
    expect(page.get_by_role("alert")).to_contain_text("PDF")
    assert page.url.endswith("/import/")


def test_a_large_class_is_printed_and_then_deleted_with_its_sheets(opened):
    site, devices, page = opened
    lesson = QuickClassroom(devices, page, {f"Zqxvjkwq {number}": "normal" for number in range(51)})
    page.goto(lesson.url + "progress/")
    page.get_by_role("link", name="A page for each learner").click()
    expect(page.locator("main article")).to_have_count(51)
    assert site.sql("SELECT COUNT(*) > 0 FROM lib_jobchunk") == [(1,)]

    page.goto(lesson.url + "settings/")
    page.evaluate("document.querySelectorAll('main details').forEach((fold) => (fold.open = true))")
    press(page, "Delete the class")
    page.locator("#confirm").click()
    expect(page.locator("main")).to_contain_text("The class is deleted.")
    for table in ("accounts_learner", "accounts_classroom", "lib_jobchunk"):
        assert site.sql(f"SELECT COUNT(*) FROM {table}") == [(0,)], table
