"""Reads from the site's HTML what a person would read from the screen."""

import re
from html import unescape

from .failure import Failure

Marks = list[bool | None]  # One for each question: right, wrong, or no answer.


def find_all(pattern: str, html: str, what: str) -> list[str]:
    if found := re.findall(pattern, html, re.DOTALL):
        return [unescape(item) for item in found]
    raise Failure(f"The page shows no {what}.")


def find(pattern: str, html: str, what: str) -> str:
    return find_all(pattern, html, what)[0]


def options_in(question: str) -> list[str]:
    buttons = re.findall(r'<button class="button option".*?>([^<]+)</span></button>', question, re.DOTALL)
    return [unescape(text) for text in buttons]


def marks_in(report: str) -> dict[str, Marks]:
    """By the learner's name."""
    marks = {}
    for row in find_all(r'<th scope="row">(.*?)</tr>', report, "row of answers"):
        _level, _right, _points, *cells = find_all(r"<td[^>]*>(.*?)</td>", row, "answers")
        marks[find(r"<bdi>(.*?)</bdi>", row, "name")] = [_mark(cell) for cell in cells]
    return marks


def _mark(cell: str) -> bool | None:
    return True if "is-right" in cell else False if "is-wrong" in cell else None
