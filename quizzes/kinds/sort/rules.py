"""Holds the rules of sorting into groups: four things one by one, all one by one, or all at once."""

from random import Random
from typing import Any

from quizzes.formats.exercises.sort import worded
from quizzes.questions.levels import Level

from ..contract import Part
from ..in_parts import KindInParts, Row, shuffled
from ..question import Posed, Question

EASY_ITEMS = 4


def _names(question: Question) -> list[str]:
    return [name for name, _members in question.parts["groups"]]


class Sort(KindInParts):
    def draw(self, question: Question, luck: Random) -> dict[str, Any]:
        items = ([item, name] for name, members in question.parts["groups"] for item in members)
        return {"items": shuffled(items, luck)}

    def rows(self, posed: Posed, level: Level) -> list[Row]:
        items = posed.drawn["items"][: EASY_ITEMS if level is Level.EASY else None]
        return [Row(item, _names(posed.question), [name]) for item, name in items]

    def layout(self, posed: Posed, level: Level) -> dict[str, Any]:
        return {"one_by_one": level is not Level.HARD}

    def worded(self, posed: Posed, level: Level, parts: list[Part]) -> str:
        names = _names(posed.question)
        return worded((name, [part.label for part in parts if part.given == name]) for name in names)


KIND = Sort()
