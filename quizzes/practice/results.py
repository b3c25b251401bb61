"""Describes how a round went. Only the first try at a question counts."""

from collections import Counter
from dataclasses import dataclass
from datetime import timedelta

from django.utils import timezone

from quizzes.bank.display import Shown, show
from quizzes.bank.models import Category
from quizzes.progress import records

from .models import Round, RoundQuestion

JUST_NOW = timedelta(minutes=2)


@dataclass(frozen=True)
class Result:
    right: int
    themes: list[tuple[Category, int, int]]  # How many were right, and out of how many.
    mistakes: list[tuple[RoundQuestion, Shown]]
    too_late: int = 0  # How many answers arrived after the end.


def result(round_: Round) -> Result:
    questions = list(round_.questions.filter(is_repeat=False).select_related("answer", "category"))
    asked = Counter(question.category for question in questions)
    right = Counter(question.category for question in questions if question.verdict == "right")
    # Practice that made way for another round has questions that were never shown.
    passed_over = (
        ("right",) if round_.is_exam or (round_.deadline and not round_.withdrawn) else ("right", "none")
    )
    return Result(
        right=right.total(),
        themes=[(category, right[category], count) for category, count in asked.items()],
        mistakes=[
            (question, show(question.posed, question.language, as_text=True))
            for question in questions
            if question.verdict not in passed_over
        ],
        too_late=sum(question.too_late for question in questions),
    )


def note_shown(round_: Round, seen: Result) -> None:
    """Tells progress that the learner reads these right answers. An answer of just now says so itself."""
    lately = timezone.now() - JUST_NOW
    explained = [question for question, _shown in seen.mistakes]
    ids = [
        question.original_id for question in explained if not question.answer or question.answer.at < lately
    ]
    records.note_shown(learner_ids=[round_.learner_id], question_ids=ids)
