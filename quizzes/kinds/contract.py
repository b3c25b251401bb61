"""Defines what a kind of question must do. Nothing outside its folder knows how it does that."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from random import Random
from string import ascii_uppercase
from typing import Any, NamedTuple

from quizzes.questions.levels import Level
from quizzes.questions.marking import Change, Mark, Verdict, changes, mark_exactly, mark_typed, nearest

from .question import Posed, Question
from .replies import NO, YES, Reply


class Place(StrEnum):
    """Names where a kind may choose to go. Every kind goes in quizzes, in practice and on worksheets."""

    EXAM = "exam"
    BOARD_GAME = "board_game"
    FILE = "file"


class Tap(NamedTuple):
    """Describes a button that gives a whole answer."""

    choice: str
    letter: str = ""  # Yes and no have none.


@dataclass(frozen=True)
class Prompt:
    """Holds all that a browser gets of the ways to answer. It never tells which one is right."""

    options: tuple[str, ...] = ()  # They pick one, by its place.
    offered: str = ""  # They say yes or no to it.
    is_typed: bool = False  # They answer in their own words: in one box, unless there are `parts`.
    parts: Mapping[str, Any] = field(default_factory=dict)  # Whatever else the kind's templates need.

    @property
    def taps(self) -> list[Tap]:
        """Lists the buttons, where one tap is a whole answer. Otherwise it is written, and marked later."""
        if self.offered:
            return [Tap(YES), Tap(NO)]
        return [Tap(str(place), ascii_uppercase[place]) for place in range(len(self.options))]


class Outcome(NamedTuple):
    """Holds a kind's verdict on one reply. `Judged` explains the fields."""

    given: str
    right: bool
    agreed: bool | None = None
    slip: bool = False
    doubtful: bool = False


class Part(NamedTuple):
    """Holds one marked part of an answer, for the feedback."""

    label: str  # What the part asks, such as the number of a gap or the first word of a pair.
    given: str
    answer: str
    right: bool
    picture: str = ""
    changes: Sequence[Change] = ()  # For own words: where `given` differs from `answer`.
    is_tick: bool = False  # It was ticked or left open, which people read as yes or no.


def is_partly_right(parts: Sequence[Part]) -> bool:
    return any(part.right for part in parts)


def typed_part(label: str, typed: str, right: Sequence[str], mark: Mark) -> Part:
    key = nearest(typed, right)
    return Part(label, typed, key, mark.verdict is Verdict.RIGHT, changes=changes(typed, key))


class Kind(ABC):
    """Holds the rules of one kind of question. A method's `level` is always one that `level_for` gave."""

    places: frozenset[Place] = frozenset()
    # Whether people write it in the editor. Otherwise the product makes it from something else, it is asked
    # only by its id, and it stays out of the bank's lists.
    is_written = True

    def level_for(self, question: Question, level: Level) -> Level:
        """Returns the nearest level at which this question can be asked."""
        return level

    @abstractmethod
    def pose(self, question: Question, luck: Random) -> Posed:
        """Draws all the luck, for every level at once."""

    @abstractmethod
    def prompt(self, posed: Posed, level: Level) -> Prompt:
        """Returns what a learner is shown to answer with."""

    @abstractmethod
    def parse_reply(self, posed: Posed, level: Level, reply: Reply) -> Reply:
        """Returns the fields of the reply that count at this level, or raises `NotAReply`."""

    @abstractmethod
    def judge(self, posed: Posed, level: Level, reply: Reply) -> Outcome:
        """Marks a reply that `parse_reply` returned."""

    @abstractmethod
    def right_reply(self, posed: Posed, level: Level) -> Reply:
        """Returns a reply that is judged right."""

    @abstractmethod
    def guess_chance(self, posed: Posed, level: Level) -> float:
        """Returns how likely a blind guess is to be right. Points and mastery correct for it."""

    def as_asked_at(self, posed: Posed, level: Level | None, *, as_text: bool) -> Question:
        """Returns the text, picture and sound by which it is asked, where these differ by level.

        With no level it is for all levels at once. `as_text` is as in `bank.display.show`.
        """
        return posed.question

    def mark(self, question: Question, typed: str) -> Mark:
        """Marks an answer in a learner's own words."""
        if question.exact:
            return mark_exactly(typed, right=question.right, question=question.text)
        return mark_typed(typed, right=question.right, wrong=question.wrong, question=question.text)

    def review(self, posed: Posed, level: Level, reply: Reply) -> list[Part]:
        """Returns which parts of a stored reply were right. An answer that has no parts may give none."""
        return []

    def mistakes(self, posed: Posed, level: Level, reply: Reply) -> list[str]:
        """Names what went wrong in a stored reply, in the same words for all who made that mistake."""
        return []

    def solution(self, question: Question) -> str:
        """Returns the right answer as it is shown after the reveal."""
        return question.right[0]

    def illustrated(self, question: Question) -> list[Part]:
        """Returns the solution in parts, where it has pictures."""
        return []

    def meanings(self, question: Question) -> Mapping[str, str]:
        """Returns what the right answer means, by language, to show beside it."""
        return {}

    def aloud(self, question: Question) -> str:
        """Returns what is heard of a listening question, unless it has a spoken form."""
        return question.text

    def for_a_card(self, question: Question, luck: Random) -> Question:
        """Returns the question as multiple choice. Only a kind that goes in the board game is asked."""
        return question

    def with_one_option_fewer(self, posed: Posed) -> Posed:
        """Returns the question as a learner with that help gets it."""
        return posed

    def with_at_most(self, question: Question, options: int, luck: Random) -> Question:
        """Returns the question with no more options than the mock exam has."""
        return question
