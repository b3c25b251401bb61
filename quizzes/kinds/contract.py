"""Defines what a kind of question must do. Nothing outside its folder knows how it does that."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from random import Random
from string import ascii_uppercase
from typing import Any, NamedTuple

from quizzes.questions.levels import Level
from quizzes.questions.marking import Mark, mark_typed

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


class Kind(ABC):
    """Holds the rules of one kind of question. A method's `level` is always one that `level_for` gave."""

    places: frozenset[Place] = frozenset()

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

    def mark(self, question: Question, typed: str) -> Mark:
        """Marks an answer in a learner's own words."""
        return mark_typed(typed, right=question.right, wrong=question.wrong, question=question.text)

    def with_one_option_fewer(self, posed: Posed) -> Posed:
        """Returns the question as a learner with that help gets it."""
        return posed

    def with_at_most(self, question: Question, options: int, luck: Random) -> Question:
        """Returns the question with no more options than the mock exam has."""
        return question
