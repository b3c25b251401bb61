"""Decides when a question should come back, and at which level.

It is a replay of the answers to that question.
"""

from collections.abc import Sequence
from datetime import UTC, datetime
from typing import NamedTuple

from fsrs import Card, Rating, Scheduler

from .history import Past, first_tries
from .levels import Level

# A round brings its own mistakes back, so the scheduler needs no steps of minutes. A replay needs no fuzz.
# At the usual retention of 0.9, reviews crowd out new questions: see `docs/contributors/benchmark.md`.
SCHEDULER = Scheduler(
    desired_retention=0.8, learning_steps=(), relearning_steps=(), maximum_interval=365, enable_fuzzing=False
)
STAGES = list(Level)


class Plan(NamedTuple):
    due: datetime
    stage: int  # The place in `STAGES` of the level that suits it now.
    missed: bool


def plan(oldest_first: Sequence[Past]) -> Plan:
    last = oldest_first[-1]
    card, stage = Card(card_id=0, due=last.at), 0
    for past in oldest_first:
        card, _log = SCHEDULER.review_card(card, _rating(past), past.at.astimezone(UTC))
    for past in first_tries(oldest_first):
        asked = STAGES.index(past.level)
        stage = min(max(stage, asked + 1), len(STAGES) - 1) if past.right else max(min(stage, asked) - 1, 0)
    return Plan(card.due if last.right else last.at, stage, missed=not last.right)


def _rating(past: Past) -> Rating:
    if not past.right:
        return Rating.Again
    return Rating.Hard if past.choices == 2 else Rating.Good  # A yes or no may be luck.
