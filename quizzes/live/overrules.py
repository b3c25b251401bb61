"""Gives the teacher the last word on a typed answer."""

from django.db import transaction
from django.db.models import QuerySet

from accounts.models import Teacher
from quizzes.bank import accepted
from quizzes.bank.models import AcceptedAnswer
from quizzes.progress import records
from quizzes.questions.marking import MAX_TYPED, fold
from quizzes.rooms.hub import announce

from .models import LiveQuiz, QuizAnswer


def open_to_overruling() -> QuerySet[QuizAnswer]:
    typed = QuizAnswer.objects.filter(answer__is_typed=True, question__revealed=True)
    return typed.select_related("answer", "question__quiz")


@transaction.atomic
def overrule(*, example: QuizAnswer, right: bool, for_good: bool, teacher: Teacher) -> None:
    """Changes the mark of a typed answer. Everyone who typed the same as `example` gets the same mark."""
    question, typed = example.question, example.answer.given
    for given in _like(example):
        records.correct(given.answer, right=right)
        given.points = question.quiz.points(
            right=right, choices=given.answer.choices, time_left=given.time_left
        )
        given.overruled = True
        given.save(update_fields=["points", "overruled"])
    if question.original_id and (for_good or not right) and len(typed) <= MAX_TYPED:
        remember = accepted.accept if right else accepted.withdraw
        remember(question_id=question.original_id, language=question.language, text=typed, teacher=teacher)
    announce(question.quiz_id)


def is_accepted_for_good(example: QuizAnswer, teacher: Teacher) -> bool:
    question = example.question
    if question.original_id is None:
        return False
    kept = AcceptedAnswer.objects.filter(
        question_id=question.original_id, language=question.language, teacher=teacher
    )
    return fold(example.answer.given) in {fold(answer.text) for answer in kept}


def project(*, example: QuizAnswer, shown: bool) -> None:
    """Puts these words on the projector, or takes them off. Their mark stays."""
    QuizAnswer.objects.filter(pk__in=[given.pk for given in _like(example)]).update(on_projector=shown)
    announce(example.question.quiz_id)


def project_all(quiz: LiveQuiz) -> None:
    """Shows all that was typed for the question on the projector."""
    answers = open_to_overruling().filter(question__quiz=quiz, question__number=quiz.number)
    answers.update(on_projector=True)
    announce(quiz.pk)


def _like(example: QuizAnswer) -> list[QuizAnswer]:
    answers = open_to_overruling().filter(question=example.question)
    folded = example.question.posed.question.folded
    return [given for given in answers if folded(given.answer.given) == folded(example.answer.given)]
