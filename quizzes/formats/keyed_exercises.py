"""Finds the exercises whose parts have numbers and share one key: pairs to match, and gaps in a paragraph."""

import re
from itertools import takewhile

from .answer_keys import has_only_letters, items_of
from .exercises import gap, match
from .limits import MAX_PARTS
from .lines import Line, LineType
from .words import tidy

_LEFT = re.compile(r"(\d{1,2})[.)]? (.+?)(?: (?:_+ |\.{3,} |[-–] )?([a-l])[.)] (.+))?", re.IGNORECASE)
_RIGHT = re.compile(r"([a-l])[.)] (.+)", re.IGNORECASE)
_KEY = re.compile(r"(?:(?:antwoord|answer|oplossing|sleutel)[^:]{0,30}(?::|$) ?)?(.*)", re.IGNORECASE)
_NUMBERED_GAP = re.compile(r"\((\d{1,2})\) ?(?:_{2,}|\.{3,}|…+)|(?:_{2,}|\.{3,}|…+) ?\((\d{1,2})\)")
_WORTH_A_LOOK = re.compile(r"\b1 ?[-–=.:)]? ?[a-l]\b[,;.\s]+2 ?[-–=.:)]? ?[a-l]\b|\(1\)", re.IGNORECASE)
KEY_WITHIN, LONGEST = 200, 50_000


def taken_out(text: str) -> tuple[str, list[Line]]:
    """Returns the text without its pairs and with its numbered gaps filled in, and a line for each match."""
    if len(text) > LONGEST or not _WORTH_A_LOOK.search(text):
        return text, []
    lines = text.split("\n")
    _fill_gaps(lines)
    found = [line for at in range(len(lines)) if (line := _take_pairs(lines, at))]
    return "\n".join(lines), found


def _filled(lines: list[str], start: int) -> list[tuple[int, str]]:
    return [
        (at, tidy(line)) for at, line in enumerate(lines[start : start + KEY_WITHIN], start) if line.strip()
    ]


def _take_key(lines: list[str], start: int, count: int, *, letters: bool) -> list[str]:
    """Removes the first key below that has so many answers, on one line or on one each, and returns them."""
    below = _filled(lines, start)
    for place, (first, line) in enumerate(below):
        items: list[tuple[int, str]] = []
        for at, text in below[place : place + count + 1]:
            answers = _KEY.sub(r"\1", text, count=1)
            if answers and (letters != has_only_letters(answers) or not items_of(answers)):
                break
            items += items_of(answers)
            is_a_key = letters or _KEY.sub(r"\1", line, count=1) != line
            if is_a_key and [number for number, _answer in items] == list(range(1, count + 1)):
                lines[first : at + 1] = [""] * (at + 1 - first)
                return [answer for _number, answer in items]
    return []


def _fill_gaps(lines: list[str]) -> None:
    gaps = [(at, int(a or b)) for at, line in enumerate(lines) for a, b in _NUMBERED_GAP.findall(line)]
    if len(gaps) < 2 or [number for _at, number in gaps] != list(range(1, len(gaps) + 1)):
        return
    key = _take_key(lines, gaps[-1][0] + 1, len(gaps), letters=False)
    typed = (gap.typed_as(["", ""], [gap.Gap(answer.split(" / "), [])]) for answer in key)
    for at in dict(gaps) if key else ():
        lines[at] = _NUMBERED_GAP.sub(lambda _gap: next(typed), lines[at])


def _take_pairs(lines: list[str], start: int) -> Line | None:
    if not lines[start].lstrip().startswith("1"):
        return None
    below = _filled(lines, start)[: 2 * MAX_PARTS + match.MOST_SPARES]
    numbered = list(takewhile(bool, (_LEFT.fullmatch(text) for _at, text in below)))
    lefts = [
        left
        for number, left in enumerate(numbered, 1)
        if left and int(left[1]) == number and not has_only_letters(left[0])
    ]
    rights = list(
        filter(None, takewhile(bool, (_RIGHT.fullmatch(text) for _at, text in below[len(lefts) :])))
    )
    sides = {left[3].lower(): left[4] for left in lefts if left[3]} | {
        right[1].lower(): right[2] for right in rights
    }
    is_inline_choice = any(re.search(r" [a-l][.)] ", side) for side in sides.values())
    if len(lefts) < match.FEWEST_PAIRS or len(sides) < len(lefts) or is_inline_choice:
        return None
    end, kept = below[len(lefts) + len(rights) - 1][0] + 1, list(lines)
    key = [letter.lower() for letter in _take_key(lines, end, len(lefts), letters=True)]
    if not key or len(set(key) & set(sides)) < len(key):
        lines[:] = kept
        return None
    pairs = [(left[2], sides.pop(letter)) for left, letter in zip(lefts, key, strict=True)]
    above = [at for at in range(max(start - 2, 0), start) if lines[at].strip()][-1:]
    task = "".join(tidy(lines[at]) for at in above if re.fullmatch(r"\s*[A-Z]\w+ .*[.?:]\s*", lines[at]))
    first = above[0] if task else start
    lines[first:end] = [""] * (end - first)
    return Line(first + 1, task, True, LineType.EXERCISE, match.typed_as(pairs, list(sides.values())))
