"""Holds a learner's reply, its judgement, and the reasons for which one is turned down."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Protocol

from quizzes.formats.messages import gettext_noop
from quizzes.questions.levels import Level
from quizzes.questions.marking import MAX_TYPED

YES, NO, DONT_KNOW = "yes", "no", "unknown"
MAX_PARTS = 50


class FormData(Protocol):
    def getlist(self, key: str) -> list[str]: ...


@dataclass(frozen=True)
class Reply:
    """Holds what a learner sent, before any kind has looked at it."""

    choice: str = ""  # The button that they tapped: yes, no, an option's place, or unknown.
    typed: str = ""
    parts: tuple[str, ...] = ()  # For a kind whose answer has several, in the order of the form.

    @classmethod
    def from_form(cls, data: FormData) -> "Reply":
        """Reads the fields `choice`, `typed` and `part`, which are all that an answer's form may send."""
        choice, typed = (next(reversed(data.getlist(name)), "") for name in ("choice", "typed"))
        return cls(choice, typed, tuple(data.getlist("part")))


@dataclass(frozen=True)
class Judged:
    """Holds a reply with its mark, as `progress` stores it."""

    level: Level
    given: str  # The reply as people read it. Empty for "I don't know".
    right: bool
    choices: int = 0  # A blind guess is right once in so many times. 0 where it cannot be guessed.
    agreed: bool | None = None  # For yes or no: whether they called the offered option right.
    slip: bool = False
    doubtful: bool = False
    is_typed: bool = False  # Whether `given` is in their own words, which are private and can be overruled.
    parts: tuple[str, ...] = ()


class NotAReply(ValueError):
    """Says why a reply cannot be judged. The learner is asked again."""

    message = gettext_noop("That is not one of the options.")

    def worded(self, translate: Callable[[str], str] = str) -> str:
        return translate(self.message) % {"limit": MAX_TYPED}


class NoSuchOption(NotAReply): ...


class NothingTyped(NotAReply):
    message = gettext_noop("Type an answer first.")


class TooLong(NotAReply):
    message = gettext_noop("An answer has at most %(limit)d characters.")


def tidied(reply: Reply) -> Reply:
    """Returns the reply with single spaces and no NUL, or raises `NotAReply` if it is past a limit."""
    if len(reply.parts) > MAX_PARTS:
        raise NoSuchOption
    if any(len(text) > MAX_TYPED for text in (reply.typed, *reply.parts)):
        raise TooLong
    typed, *parts = (" ".join(text.replace("\0", " ").split()) for text in (reply.typed, *reply.parts))
    return Reply(reply.choice, typed, tuple(parts))
