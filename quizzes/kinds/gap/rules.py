"""Holds the rules of a sentence with gaps: two choices for each, a shared word bank, or typed."""

from dataclasses import replace
from random import Random
from typing import Any

from quizzes.formats.exercises.gap import BETWEEN, BLANK, Gap, filled, gaps_of
from quizzes.questions.levels import Level
from quizzes.questions.marking import Mark, Reason, Verdict, exact_form

from ..contract import Part, Place
from ..in_parts import KindInParts, Row, shuffled
from ..question import Posed, Question
from ..registry import DEFAULT_KIND
from ..replies import Reply
from .confusions import wrong_words

WRONG_FOR_ONE_GAP = 3  # With more gaps, each adds one wrong word to the bank.


def _gaps(question: Question) -> list[Gap]:
    """Returns the gaps, each with wrong words where any can be found."""
    gaps = gaps_of(question.right, question.parts)
    return [Gap(gap.right, wrong_words(gap, gaps, question.text)) for gap in gaps]


class Gaps(KindInParts):
    places = frozenset({Place.BOARD_GAME, Place.FILE})

    def level_for(self, question: Question, level: Level) -> Level:
        return level if all(gap.wrong for gap in _gaps(question)) else Level.HARD

    def draw(self, question: Question, luck: Random) -> dict[str, Any]:
        gaps = _gaps(question)
        each = WRONG_FOR_ONE_GAP if len(gaps) == 1 else 1
        words = [gap.right[0] for gap in gaps] + [word for gap in gaps for word in gap.wrong[:each]]
        bank: dict[str, str] = {}
        for word in words:  # "De" and "de" are one tile, which must not tell where it goes.
            bank[exact_form(word)] = max(word, bank.get(exact_form(word), word))
        return {
            "pairs": [shuffled([gap.right[0], *gap.wrong[:1]], luck) for gap in gaps],
            "bank": shuffled(bank.values(), luck),
        }

    def rows(self, posed: Posed, level: Level) -> list[Row]:
        gaps = gaps_of(posed.question.right, posed.question.parts)
        rows = []
        for number, (gap, pair) in enumerate(zip(gaps, posed.drawn["pairs"], strict=True), 1):
            options = {Level.EASY: pair, Level.NORMAL: posed.drawn["bank"], Level.HARD: []}[level]
            fitting = [word for key in gap.right for word in options if exact_form(word) == exact_form(key)]
            rows.append(Row(str(number) if len(gaps) > 1 else "", options, fitting or gap.right))
        return rows

    def layout(self, posed: Posed, level: Level) -> dict[str, Any]:
        return {"has_bank": level is Level.NORMAL and len(posed.drawn["pairs"]) > 1}

    def worded(self, posed: Posed, level: Level, parts: list[Part]) -> str:
        return BETWEEN.join(part.given for part in parts)

    def mistakes(self, posed: Posed, level: Level, reply: Reply) -> list[str]:
        wrong = [part for part in self.review(posed, level, reply) if not part.right]
        return [f"{part.label}: {exact_form(part.given)}".removeprefix(": ") for part in wrong]

    def mark(self, question: Question, typed: str) -> Mark:
        gaps, words = gaps_of(question.right, question.parts), typed.split(BETWEEN)
        if len(words) != len(gaps):
            return Mark(Verdict.EMPTY, Reason.EMPTY)
        alone = (replace(question, right=tuple(gap.right), wrong=tuple(gap.wrong)) for gap in gaps)
        marks = list(map(super().mark, alone, words))
        return next((mark for mark in marks if mark.verdict is not Verdict.RIGHT), marks[0])

    def solution(self, question: Question) -> str:
        return filled(question.text, [gap["right"][0] for gap in question.parts["gaps"]])

    def aloud(self, question: Question) -> str:
        return self.solution(question)

    def for_a_card(self, question: Question, luck: Random) -> Question:
        """Leaves one gap open, and fills in the others."""
        gaps = _gaps(question)
        chosen = luck.choice(gaps)
        return replace(
            question,
            text=filled(question.text, [BLANK if gap is chosen else gap.right[0] for gap in gaps]),
            right=tuple(chosen.right),
            wrong=tuple(chosen.wrong[:WRONG_FOR_ONE_GAP]),
            spoken="",
            kind=DEFAULT_KIND,
            parts={},
        )


KIND = Gaps()
