"""Keeps the typed answers that teachers accepted for good."""

from collections import defaultdict
from typing import Any

from django.db.models import QuerySet

from accounts.models import Classroom, Teacher
from accounts.prepared import rows_of
from quizzes.questions.marking import fold

from .models import AcceptedAnswer


def accepted_in(classroom: Classroom, language: str) -> dict[int, list[str]]:
    """Returns what this class's teachers accepted, by question id."""
    by_question = defaultdict(list)
    for question_id, text in _accepted(classroom.pk, language):
        by_question[question_id].append(text)
    return by_question


@rows_of
def _accepted(classroom_id: int, language: str) -> QuerySet[AcceptedAnswer, Any]:
    accepted = AcceptedAnswer.objects.filter(teacher__classrooms=classroom_id, language=language)
    return accepted.values_list("question", "text")


def accept(*, question_id: int, language: str, text: str, teacher: Teacher) -> None:
    AcceptedAnswer.objects.get_or_create(
        question_id=question_id, language=language, text=text, teacher=teacher
    )


def withdraw(*, question_id: int, language: str, text: str, teacher: Teacher) -> None:
    for answer in AcceptedAnswer.objects.filter(question_id=question_id, language=language, teacher=teacher):
        if fold(answer.text) == fold(text):
            answer.delete()
