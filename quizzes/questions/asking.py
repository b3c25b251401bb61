"""A question, how it is asked at each level, and how a reply to it is judged."""

from dataclasses import asdict, dataclass, replace
from enum import StrEnum
from random import Random
from typing import Any

from .marking import MAX_TYPED, Verdict, mark_typed

YES, NO, DONT_KNOW = "yes", "no", "unknown"


class Level(StrEnum):
    EASY = "easy"
    NORMAL = "normal"
    HARD = "hard"


@dataclass(frozen=True)
class Question:
    """One question in one language."""

    text: str
    right: tuple[str, ...]  # The main answer, then the others that count when typed.
    wrong: tuple[str, ...]  # None for a short answer, which everyone types.
    explanation: str = ""
    needs_options: bool = False
    fixed_place: int | None = None  # The right option's, where the order matters ("All of the above").
    spoken: str = ""
    picture: str = ""
    picture_alt: str = ""

    def level_for(self, level: Level) -> Level:
        """The nearest level at which this question can be asked."""
        if not self.wrong:
            return Level.HARD
        if self.fixed_place is not None or (level is Level.HARD and self.needs_options):
            return Level.NORMAL
        # Two options are as easy as yes or no, and clearer than "Is 'false' the answer?"
        return Level.NORMAL if level is Level.EASY and len(self.wrong) == 1 else level


@dataclass(frozen=True)
class Posed:
    """A question with its luck drawn, so that everyone gets the same one."""

    question: Question
    options: tuple[str, ...]
    offered: str  # The one option that the easy level is asked about.

    @property
    def answer(self) -> str:
        return self.question.right[0]

    def level_for(self, level: Level) -> Level:
        return self.question.level_for(level)

    def with_one_option_fewer(self) -> "Posed":
        """Which one goes does not depend on the shuffle, so the right one's place stays a matter of luck."""
        if len(self.question.wrong) < 2 or self.question.fixed_place is not None:
            return self
        gone = self.question.wrong[-1]
        return replace(self, options=tuple(option for option in self.options if option != gone))

    def as_json(self) -> dict[str, Any]:
        """The copy that a quiz, a table or a round keeps."""
        return asdict(self.question) | {"options": self.options, "offered": self.offered}

    @classmethod
    def from_json(cls, copy: dict[str, Any]) -> "Posed":
        fields: dict[str, Any] = {k: tuple(v) if isinstance(v, list) else v for k, v in copy.items()}
        options, offered = fields.pop("options"), fields.pop("offered")
        return cls(Question(**fields), options, offered)


def pose(question: Question, luck: Random) -> Posed:
    options = list(question.wrong)
    options.insert(question.fixed_place or 0, question.right[0])
    if question.fixed_place is None:
        luck.shuffle(options)
    # Half the time, and not one in four, or always saying "no" would be a way to win.
    offered = question.right[0] if luck.random() < 0.5 or not question.wrong else luck.choice(question.wrong)
    return Posed(question, tuple(options), offered)


@dataclass(frozen=True)
class Reply:
    """As it came from the learner: a choice (yes, no, an option's place, or unknown), or typed text."""

    choice: str = ""
    typed: str = ""


@dataclass(frozen=True)
class Judged:
    level: Level
    given: str  # The option chosen or offered, or the text typed. Empty for "I don't know".
    right: bool
    choices: int = 0  # How many replies there were to guess from. None when typed.
    agreed: bool | None = None  # At the easy level: whether they called the offered option right.
    slip: bool = False
    doubtful: bool = False


class NotAReply(ValueError):
    """The learner is asked again."""


class NoSuchOption(NotAReply): ...


class NothingTyped(NotAReply): ...


class TooLong(NotAReply): ...


def judge(posed: Posed, level: Level, reply: Reply) -> Judged:
    level = posed.level_for(level)
    if reply.choice == DONT_KNOW:
        return Judged(level, given="", right=False)
    if level is Level.EASY and reply.choice in (YES, NO):
        agreed = reply.choice == YES
        return Judged(level, posed.offered, agreed == (posed.offered == posed.answer), 2, agreed)
    by_place = {str(place): option for place, option in enumerate(posed.options)}
    if level is Level.NORMAL and reply.choice in by_place:
        chosen = by_place[reply.choice]
        return Judged(level, chosen, chosen == posed.answer, len(posed.options))
    if level is Level.HARD and not reply.choice:
        return _judge_typed(posed.question, reply.typed)
    raise NoSuchOption


def _judge_typed(question: Question, typed: str) -> Judged:
    if len(typed) > MAX_TYPED:
        raise TooLong
    typed = " ".join(typed.replace("\0", " ").split())
    mark = mark_typed(typed, right=question.right, wrong=question.wrong, question=question.text)
    if mark.verdict is Verdict.EMPTY:
        raise NothingTyped
    return Judged(Level.HARD, typed, mark.verdict is Verdict.RIGHT, slip=mark.slip, doubtful=mark.doubtful)
