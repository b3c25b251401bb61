"""Holds a learner's reply, its judgement, and the reasons for which one is turned down."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Protocol

from quizzes.formats.messages import gettext_noop
from quizzes.questions.levels import Level
from quizzes.questions.marking import MAX_TYPED

YES, NO, DONT_KNOW = "yes", "no", "unknown"
MAX_PARTS = 50

_NUMBERED_PART = re.compile(r"part-([0-9]{1,2})")


class FormData(Protocol):
    def __iter__(self) -> Iterator[str]: ...

    def getlist(self, key: str) -> list[str]: ...


@dataclass(frozen=True)
class Reply:
    """Holds what a learner sent, before any kind has looked at it."""

    choice: str = ""  # The button that they tapped: yes, no, an option's place, or unknown.
    typed: str = ""
    parts: tuple[str, ...] = ()  # For a kind whose answer has several, in the order of the form.

    @classmethod
    def from_form(cls, data: FormData) -> "Reply":
        """Reads `choice`, `typed` and `part`, which are all that an answer's form may send.

        Parts that may be left open, as radio buttons are, go by number: `part-0`, `part-1` and so on.
        """

        def last(name: str) -> str:
            return next(reversed(data.getlist(name)), "")

        numbers = [int(found[1]) for found in map(_NUMBERED_PART.fullmatch, data) if found]
        numbered = [last(f"part-{number}") for number in range(max(numbers, default=-1) + 1)]
        return cls(last("choice"), last("typed"), tuple(numbered or data.getlist("part")))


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


class NoArticle(NotAReply):
    message = gettext_noop("Type “de” or “het” before the word.")


class Incomplete(NotAReply):
    message = gettext_noop("Finish the whole exercise first.")


class OtherNumber(NotAReply):
    message = gettext_noop("Choose as many answers as it says.")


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
