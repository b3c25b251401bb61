"""Reads and writes each kind of exercise as a teacher types it. The editor and every file format use this."""

import re
from collections.abc import Mapping, Sequence
from typing import Any, Protocol

from ..limits import MAX_EXERCISE
from ..messages import Skip, Unusable
from . import gap, match, order, several, sort
from .notation import Exercise


class Notation(Protocol):
    """Describes a module of this package. `read` raises `Unusable`, and `write` gives what it reads back."""

    def read(self, typed: str) -> Exercise: ...

    def write(self, exercise: Exercise) -> str: ...


NOTATIONS: dict[str, Notation] = {
    "gap": gap,
    "order": order,
    "match": match,
    "sort": sort,
    "several": several,
}

# Brackets that hold a tick, the whole line, the points or a missing picture.
_REMARK = re.compile(
    r"^\W*\[\w\]|^\[[^\[\]]*\]$|\[(\d+ ?(p|pts?|punt(en)?|points?)\.?|afbeelding|plaatje|foto|image)\]", re.I
)
# The question of an exercise whose writer gave none. Another language gets the Dutch one.
_INSTRUCTIONS = {
    "order": {"nl": "Maak een goede zin.", "en": "Make a correct sentence."},
    "match": {"nl": "Wat hoort bij elkaar?", "en": "What goes together?"},
    "sort": {"nl": "Wat hoort bij welke groep?", "en": "What goes in which group?"},
}


def read(kind: str, typed: str, *, text: str = "", language: str = "nl") -> Exercise:
    """Returns the exercise with its question: a gap's own sentence, or `text`, or else the usual one."""
    if len(typed) > MAX_EXERCISE:
        raise Unusable(Skip.LONG_TEXT(count=len(typed), limit=MAX_EXERCISE))
    exercise, usual = NOTATIONS[kind].read(typed), _INSTRUCTIONS.get(kind, {"nl": ""})
    return exercise._replace(text=exercise.text or text or usual.get(language, usual["nl"]))


def kind_of(line: str) -> str:
    """Returns the kind of exercise that a line with no other answer is, if its signs tell."""
    if "\n" in line and " = " in line:
        return "match"
    if re.search(r"\[[^\w\[\]]*+\w[^\[\]]*+\]", line) and not _REMARK.search(line):
        return "gap"
    return "order" if line.count(" | ") > 1 else ""


def write(kind: str, *, text: str, right: Sequence[str], parts: Mapping[str, Any]) -> str:
    return NOTATIONS[kind].write(Exercise(tuple(right), dict(parts), text))
