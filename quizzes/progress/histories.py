"""Reads stored answers as the pure rules want them."""

from collections.abc import Iterator
from typing import NamedTuple

from django.db.models import QuerySet

from config.lib.priority import give_way
from quizzes.questions.history import Past
from quizzes.questions.levels import Level

from .models import Answer

PRACTICE = (Answer.Source.PRACTICE, Answer.Source.HOMEWORK)
ALONE = (*PRACTICE, Answer.Source.EXAM)


class Row(NamedTuple):
    learner: int
    category: int
    alone: bool
    past: Past


def read(answers: QuerySet[Answer]) -> Iterator[Row]:
    """Yields the answers that count, the oldest first. An answer whose question was deleted stands alone."""
    fields = ("learner", "category", "pk", "question", "level", "right", "choices", "at", "source")
    rows = answers.filter(counted=True).order_by("at", "pk").values_list(*fields, "given", "agreed", "shown")
    for learner, category, pk, question, level, right, choices, at, source, given, agreed, shown in rows:
        give_way()
        mistake = "" if right or agreed is False else given  # Saying no to the right answer names no other.
        past = Past(question or -pk, Level(level), right, choices, at, source in PRACTICE, mistake, shown)
        yield Row(learner, category, source in ALONE, past)
