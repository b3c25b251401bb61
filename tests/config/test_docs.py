"""The docs' links and paths lead somewhere, and so do the source's mentions of a doc."""

import re
from pathlib import Path

import pytest

from tests.support.server import CHECKOUT

PAGES = [CHECKOUT / "README.md", *sorted((CHECKOUT / "docs").rglob("*.md"))]
FOLDERS = ("accounts", "config", "games", "quizzes", "templates", "tests")


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text(), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(CHECKOUT)))
def test_links_and_paths_lead_somewhere(page):
    broken, text = [], page.read_text()
    for path, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", text):
        target = page.parent / path if path else page
        if not target.exists() or (anchor and anchor not in anchors(target)):
            broken.append(f"{path}#{anchor}")
    paths = re.findall(rf"`((?:{'|'.join(FOLDERS)})/[a-z_./]*)`", text)
    assert broken + [path for path in paths if not (CHECKOUT / path).exists()] == []


def test_the_source_names_only_docs_that_exist():
    files = [path for folder in FOLDERS for path in (CHECKOUT / folder).rglob("*")]
    texts = (path.read_text() for path in files if path.suffix in (".py", ".js", ".env", ".html"))
    named = {Path(doc) for text in texts for doc in re.findall(r"docs/[\w/-]+\.md", text)}
    assert named
    assert [doc for doc in named if not (CHECKOUT / doc).exists()] == []
