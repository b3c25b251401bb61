"""Describes a learner's past answers, and which of them tell what they know."""

from collections.abc import Iterable, Iterator
from datetime import datetime, timedelta
from typing import NamedTuple

from .levels import Level

SECOND_TRY_WITHIN = timedelta(hours=1)


class Past(NamedTuple):
    question: int
    level: Level
    right: bool
    choices: int
    at: datetime
    in_practice: bool = False
    mistake: str = ""  # The wrong answer that they believed, if there was one.
    shown: datetime | None = None  # When they last saw the right answer, other than by answering.


def first_tries(oldest_first: Iterable[Past]) -> Iterator[Past]:
    """Leaves out an answer that was just shown, wherever that was: it says little of what is known.

    A mistake in a quiz, a game or an exam always counts.
    """
    answered: dict[int, datetime] = {}
    for past in oldest_first:
        seen = max(filter(None, [answered.get(past.question), past.shown]), default=None)
        just_shown = seen is not None and past.at - seen < SECOND_TRY_WITHIN
        if not (just_shown and (past.right or past.in_practice)):
            yield past
        answered[past.question] = past.at


def latest_first_attempts(oldest_first: Iterable[Past]) -> list[Past]:
    """Returns the latest first try at each question, the newest first."""
    latest: dict[int, Past] = {}
    for past in reversed(list(first_tries(oldest_first))):
        latest.setdefault(past.question, past)
    return list(latest.values())
