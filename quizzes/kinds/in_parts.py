"""Holds what the kinds share whose answer has several parts, each of which is picked or typed."""

from abc import abstractmethod
from collections.abc import Iterable, Sequence
from dataclasses import replace
from math import perm, prod
from random import Random
from typing import Any, NamedTuple, TypeVar

from quizzes.questions.levels import Level
from quizzes.questions.marking import Mark, Verdict

from .contract import Kind, Outcome, Part, Place, Prompt, typed_part
from .question import Posed, Question
from .replies import Incomplete, NoSuchOption, Reply

Item = TypeVar("Item")


class Row(NamedTuple):
    """Describes one part. A reply gives the place of one of its options or, if it has none, own words."""

    label: str
    options: Sequence[str]
    right: Sequence[str]
    picture: str = ""


def shuffled(items: Iterable[Item], luck: Random) -> list[Item]:
    mixed = list(items)
    luck.shuffle(mixed)
    return mixed


class KindInParts(Kind):
    """Judges a reply part by part. The whole is right only if every part is."""

    places = frozenset({Place.FILE})
    uses_once = False  # The rows share their options, and each option goes in one row at most.

    @abstractmethod
    def draw(self, question: Question, luck: Random) -> dict[str, Any]:
        """Returns all the luck, as JSON."""

    @abstractmethod
    def rows(self, posed: Posed, level: Level) -> list[Row]:
        """Returns the parts that are asked at this level."""

    @abstractmethod
    def worded(self, posed: Posed, level: Level, parts: list[Part]) -> str:
        """Returns a whole reply as people read it."""

    def layout(self, posed: Posed, level: Level) -> dict[str, Any]:
        """Returns what the kind's templates need besides the rows."""
        return {}

    def pose(self, question: Question, luck: Random) -> Posed:
        return Posed(question, question.right[:1], "", self.draw(question, luck))

    def prompt(self, posed: Posed, level: Level) -> Prompt:
        rows = [row._replace(right=()) for row in self.rows(posed, level)]
        parts = {"rows": rows, "tiles": rows[0].options, "uses_once": self.uses_once}
        return Prompt(is_typed=not rows[0].options, parts=parts | self.layout(posed, level))

    def parse_reply(self, posed: Posed, level: Level, reply: Reply) -> Reply:
        rows = self.rows(posed, level)
        if reply.choice or len(reply.parts) > len(rows):
            raise NoSuchOption
        if len(reply.parts) < len(rows) or not all(reply.parts):
            raise Incomplete
        for row, given in zip(rows, reply.parts, strict=True):
            if row.options and given not in map(str, range(len(row.options))):
                raise NoSuchOption
            if not row.options and self._mark_row(posed.question, row, given).verdict is Verdict.EMPTY:
                raise Incomplete
        if self.uses_once and len(set(reply.parts)) < len(rows):
            raise NoSuchOption
        return Reply(parts=reply.parts)

    def _mark_row(self, question: Question, row: Row, typed: str) -> Mark:
        return Kind.mark(self, replace(question, right=tuple(row.right)), typed)

    def review(self, posed: Posed, level: Level, reply: Reply) -> list[Part]:
        def marked(row: Row, given: str) -> Part:
            if not row.options:
                return typed_part(row.label, given, row.right, self._mark_row(posed.question, row, given))
            chosen = row.options[int(given)]
            return Part(row.label, chosen, row.right[0], chosen in row.right, row.picture)

        return list(map(marked, self.rows(posed, level), reply.parts))

    def judge(self, posed: Posed, level: Level, reply: Reply) -> Outcome:
        parts = self.review(posed, level, reply)
        typed = zip(self.rows(posed, level), reply.parts, strict=True)
        marks = [self._mark_row(posed.question, row, given) for row, given in typed if not row.options]
        right, misses = all(part.right for part in parts), [m for m in marks if m.verdict is Verdict.WRONG]
        return Outcome(
            self.worded(posed, level, parts),
            right,
            slip=right and any(mark.slip for mark in marks),
            doubtful=bool(misses) and all(mark.doubtful for mark in misses),
        )

    def mistakes(self, posed: Posed, level: Level, reply: Reply) -> list[str]:
        wrong = [part for part in self.review(posed, level, reply) if not part.right]
        return [self.worded(posed, level, [part]) for part in wrong]

    def right_reply(self, posed: Posed, level: Level) -> Reply:
        rows = self.rows(posed, level)
        return Reply(parts=tuple(str(r.options.index(r.right[0])) if r.options else r.right[0] for r in rows))

    def guess_chance(self, posed: Posed, level: Level) -> float:
        rows = self.rows(posed, level)
        if not rows[0].options:
            return 0
        if self.uses_once:
            return 1 / perm(len(rows[0].options), len(rows))
        return prod(len(set(row.options) & set(row.right)) / len(row.options) for row in rows)
