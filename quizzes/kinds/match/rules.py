"""Holds the rules of pairs: three of them, all, or all with a spare."""

from random import Random
from typing import Any

from quizzes.formats.exercises.match import FEWEST_PAIRS, picture_and_words, worded
from quizzes.questions.levels import Level

from ..contract import Part
from ..in_parts import KindInParts, Row, shuffled
from ..question import Posed, Question

EASY_PAIRS = 3


class Match(KindInParts):
    uses_once = True

    def draw(self, question: Question, luck: Random) -> dict[str, Any]:
        pairs, spares = question.parts["pairs"], question.parts["spares"]
        words = [second for _first, second in pairs] + spares
        return {"pairs": shuffled(pairs, luck), "words": shuffled(words, luck)}

    def rows(self, posed: Posed, level: Level) -> list[Row]:
        """Returns the pairs. Where the writer gave no spare, the hard level makes one of the last pair."""
        pairs, words = posed.drawn["pairs"], posed.drawn["words"]
        if level is not Level.HARD:
            pairs = pairs[:EASY_PAIRS] if level is Level.EASY else pairs
            words = [word for word in words if word in dict(pairs).values()]
        elif len(words) == len(pairs) > FEWEST_PAIRS:
            pairs = pairs[:-1]
        sides = [(*picture_and_words(first), second) for first, second in pairs]
        return [Row(label, words, [second], picture) for picture, label, second in sides]

    def worded(self, posed: Posed, level: Level, parts: list[Part]) -> str:
        return worded([(part.label, part.given) for part in parts])

    def illustrated(self, question: Question) -> list[Part]:
        sides = [(*picture_and_words(first), second) for first, second in question.parts["pairs"]]
        parts = [Part(label, second, second, True, picture) for picture, label, second in sides]
        return parts if any(part.picture for part in parts) else []


KIND = Match()
