"""Reads a list of answers that stands apart from its questions: `1b 2a`, or `1. woon 2. drinkt`."""

import re
from dataclasses import dataclass, field

from .lines import HEADING, Line, LineType

_LETTER = re.compile(r"(?:vraag |question )?(\d{1,5}) ?[.):=–-]* ?([a-j])\b[.)]?[,;]? ?", re.IGNORECASE)


@dataclass
class Key:
    """Holds the answers to one exercise, by the numbers of its questions."""

    heading: str = ""  # The number or letter of the exercise, if the key names it.
    answers: dict[int, str] = field(default_factory=dict)


def has_only_letters(text: str) -> bool:
    return bool(text) and not _LETTER.sub("", text)


def read_keys(lines: list[Line], at: int, exercises: int) -> tuple[list[Key], int]:
    """Returns the keys, for at most so many exercises, that start at this line, and where they end."""
    keys, end = [Key()], at + 1
    for place in range(at, len(lines)):
        line = lines[place]
        text = line.text if line.kind is LineType.KEY else line.raw
        named = HEADING.match(text)
        items = items_of(text[named.end() :].lstrip(" :.–-") if named else text)
        if text and not (items or named):
            break
        if keys[-1].answers and (named or (items and items[0][0] in keys[-1].answers)):
            if len(keys) == exercises:
                break
            keys.append(Key())
        keys[-1].heading = named[1] if named else keys[-1].heading
        if items and _is_a_question(lines, place):
            break
        keys[-1].answers |= dict(items)
        end = place + 1 if items else end
    return [key for key in keys if key.answers], end


def _is_a_question(lines: list[Line], place: int) -> bool:
    below = lines[place + 1 : place + 2]
    return "__" in lines[place].raw or any(line.kind is LineType.OPTION and line.place == 1 for line in below)


def items_of(text: str) -> list[tuple[int, str]]:
    if has_only_letters(text):
        return [(int(number), letter) for number, letter in _LETTER.findall(text)]
    if not (
        first := re.match(r"(?:vraag |question )?(\d{1,5})( ?[.):=]| [–-]|) (?=\S)", text, re.IGNORECASE)
    ):
        return []
    # Only the next number starts an answer, since an answer may hold a number of its own.
    items, number, rest = [], int(first[1]), text[first.end() : 10_000]
    while found := re.search(rf"[,;]? (?:[-–|/] )?{number + 1}{re.escape(first[2])} (?=\S)", rest):
        items.append((number, rest[: found.start()]))
        number, rest = number + 1, rest[found.end() :]
    # A lone number with no sign after it may as well open a sentence.
    return [*items, (number, rest.rstrip(",;"))] if items or first[2] or " " not in rest else []
