"""Keeps the typed answers that teachers accepted for good."""

from collections import defaultdict

from accounts.models import Classroom, Teacher
from quizzes.questions.marking import fold

from .models import AcceptedAnswer


def accepted_in(classroom: Classroom, language: str) -> dict[int, list[str]]:
    """Returns what this class's teachers accepted, by question id."""
    by_question = defaultdict(list)
    for answer in AcceptedAnswer.objects.filter(teacher__classrooms=classroom, language=language):
        by_question[answer.question_id].append(answer.text)
    return by_question


def accept(*, question_id: int, language: str, text: str, teacher: Teacher) -> None:
    AcceptedAnswer.objects.get_or_create(
        question_id=question_id, language=language, text=text, teacher=teacher
    )


def withdraw(*, question_id: int, language: str, text: str, teacher: Teacher) -> None:
    for answer in AcceptedAnswer.objects.filter(question_id=question_id, language=language, teacher=teacher):
        if fold(answer.text) == fold(text):
            answer.delete()
