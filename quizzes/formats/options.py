"""Describes how people letter their options, mark the right one, and name it."""

import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from .words import loose, tidy, truth, yes_or_no

LETTERS = "abcdefghij"
TICKS = "✓✔✅☑☒"
_WORD = r"[(\[](?:correct|right|juist|goed)(?:e? (?:answer|antwoord))?[)\]]"
_MARK = re.compile(
    rf"\A(?:\*(?!\*)|[{TICKS}]\ufe0f?|\[[xX]\])\s*+(?P<after>[^*]+)\*?\Z"
    rf"|\A(?P<before>[^*]+?)(?:\*\*?|\(\*\)|[{TICKS}]\ufe0f?|{_WORD}|(?:<-+|←) ?(?:correct|juist|goed))\Z"
    rf"|\A\*\*(?P<bold>[^*]++)\*\*(?: ?[{TICKS}]\ufe0f?)?\Z",
    re.IGNORECASE,
)
_LABELLED = re.compile(r"\(?([a-j])(?:[.):]| ?[-–—] )\s*+(.+)", re.IGNORECASE | re.DOTALL)
_INLINE = re.compile(r"(?<!\S)\*?\(?([a-jA-J])([.)])\s")
_PREFIX = r"(?:option|optie|answer|antwoord|choice|keuze|opt|ans|alternative)[ _]?"
_NAME = re.compile(
    rf"(?P<prefix>{_PREFIX})?[(\[]?(?:(?P<letter>[a-j])|(?P<number>\d{{1,2}})(?:[.,]0+)?(?:e\+0+)?)[.)\]]?,?"
)
_NAME_AND_TEXT = re.compile(r"\(?([a-j]|[1-9](?=[.):] | -))(?:[.):]| ?- | ) ?(.+)")
_BETWEEN = r"\s*+(?:[,;/&+|]|\b(?:and|en|or|of)\b)\s*+"


class Name(NamedTuple):
    """Holds an answer that reads like the letter or the number of an option."""

    place: int  # A is 1.
    is_letter: bool
    is_certain: bool  # It says "option 2", and not just "2".


def unmarked(option: str) -> str | None:
    """Returns the option without its star or tick. None if it has none."""
    found = _MARK.search(option) if len(option) < 1000 else None
    return (found["after"] or found["before"] or found["bold"]).strip() if found else None


def place_of(letter: str) -> int:
    return LETTERS.index(letter.lower()) + 1


def as_name(answer: str) -> Name | None:
    if len(answer) > 20 or not (found := _NAME.fullmatch(loose(answer))):
        return None
    place = place_of(found["letter"]) if found["letter"] else int(found["number"])
    return Name(place, bool(found["letter"]), bool(found["prefix"]))


def labelled(text: str) -> tuple[int, str] | None:
    """Returns “B) Utrecht” as its place and its text."""
    found = _LABELLED.fullmatch(text)
    return (place_of(found[1]), found[2]) if found and found[1].isascii() else None


def by_text(answer: str, options: Mapping[int, str]) -> int | None:
    """Returns the place of the option that the answer spells out. The closest kind of likeness decides."""
    for likeness in (str, loose, _number, truth):
        if (wanted := likeness(answer)) not in (None, ""):
            matches = {option: place for place, option in options.items() if likeness(option) == wanted}
            if matches:
                return matches.popitem()[1] if len(matches) == 1 else None
    if len(options) == 2 and as_name(answer) in (None, Name(6, True, False), Name(10, True, False)):
        sides = {yes_or_no(option): place for place, option in options.items()}
        if sides.keys() == {True, False} and len(answer) == 1:  # T for True
            return sides.get(yes_or_no(answer))
    if both := _NAME_AND_TEXT.fullmatch(loose(answer)):
        place = place_of(both[1]) if both[1].isalpha() else int(both[1])
        if (option := loose(options.get(place, ""))) and both[2] in (option, f"({option})"):
            return place
    return None


def _number(text: str) -> str | None:
    found = re.fullmatch(r"(-?\d+)(?:[.,](\d{1,2}))?", text)
    return f"{found[1]}.{(found[2] or '').rstrip('0')}" if found else None


def names_several(answer: str, options: Mapping[int, str]) -> bool:
    if len(answer) > 2000:
        return False
    # Excel reads "1,3" as a number, and may show it with a point.
    if re.fullmatch(r"[A-F]{2,5}|[a-f]( [a-f])+|[A-F]( [A-F])+|[1-6]([. ][1-6])+", answer):
        return True
    parts = [part for part in re.split(_BETWEEN, answer.strip("[]")) if part]
    return len(parts) > 1 and all(
        ((name := as_name(part)) and name.place <= max(options, default=0)) or by_text(part, options)
        for part in parts
    )


def names_a_speaker(answer: str, question: str) -> bool:
    """Says whether an answer such as B is one of the people in a dialogue above the question."""
    *above, last = question.split("\n")
    return not labelled(last) and any(line.startswith(f"{answer}:") for line in above)


def split_inline(line: str) -> list[str]:
    """Returns what stands before the first of several lettered options on one line, and then each of them."""
    run: list[re.Match[str]] = []
    for label in _INLINE.finditer(line[:3000]):
        if run and ord(label[1]) == ord(run[-1][1]) + 1 and label[2] == run[-1][2]:
            run.append(label)
        elif not run and (label.start() == 0 or label[1] in "aA"):
            run = [label]
    if len(run) < 2:
        return [line]
    starts = [0, *(label.start() for label in run)]
    return [line[start:end].strip() for start, end in zip(starts, [*starts[1:], None], strict=True)]


def listed(cell: str) -> list[str]:
    """Splits a cell that holds several answers."""
    if cell[:1] + cell[-1:] in ("[]", "{}"):
        quoted = re.findall(r'"((?:[^"\\]|\\.)*+)"|\'((?:[^\'\\]|\\.)*+)\'', cell)
        if quoted := quoted[1::2] if re.match(r"\{ ?.\w. ?:", cell) else quoted:  # {"A": "Ede", "B": "Epe"}
            return [tidy(re.sub(r"\\([\"'\\])", r"\1", double or single)) for double, single in quoted]
        cell = cell[1:-1]
    separator = next((sign for sign in ("\n", "|", ";") if sign in cell), None)
    parts = cell.split(separator) if separator else split_inline(cell)
    if len(parts) == 1 and " " in cell and cell.endswith((".", "?", "!")) and cell[0].isupper():
        return [
            tidy(part) for part in re.split(r"(?<=[.?!]),| / ", cell)
        ]  # A sentence has commas of its own.
    parts = parts if len(parts) > 1 else re.split(r", | / |,(?!\d)", cell)
    if len(parts) == 1 and cell.count(",") > 1 and not re.fullmatch(r"\D*\d{1,3}(,\d{3})+\D*", cell):
        parts = cell.split(",")
    return [tidy(part) for part in parts if part.strip()]


def without_letters(options: Sequence[str]) -> list[str]:
    """Drops "A.", "B." and so on, where every option starts with its own."""
    found = [labelled(option) for option in options]
    if len(found) > 1 and all(item and item[0] == place for place, item in enumerate(found, 1)):
        return [item[1] for item in found if item]
    return list(options)
