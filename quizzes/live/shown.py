"""Tells progress which right answers a quiz has shown, where no answer of the learner's own says so."""

from collections.abc import Collection

from django.db.models import QuerySet

from quizzes.progress import records
from quizzes.rooms.models import Participant, ParticipantQuerySet

from .models import QuizAnswer, QuizQuestion


def note_revealed(quiz_id: int, numbers: Collection[int]) -> None:
    """Notes the questions that were just revealed, for those who did not answer them."""
    for question in QuizQuestion.objects.filter(quiz=quiz_id, number__in=numbers, revealed=True):
        answered = QuizAnswer.objects.filter(question=question).exclude(participant=None)
        onlookers = Participant.objects.filter(room=quiz_id).exclude(pk__in=answered.values("participant"))
        records.note_shown(learner_ids=_learners(onlookers), question_ids=[question.original_id])


def note_result(quiz_id: int, participant_id: int) -> None:
    """Notes that someone opens the result of a quiz again, since that has the right answers."""
    revealed = QuizQuestion.objects.filter(quiz=quiz_id, revealed=True)
    records.note_shown(
        learner_ids=_learners(Participant.objects.filter(pk=participant_id)),
        question_ids=revealed.values_list("original", flat=True),
    )


def _learners(participants: ParticipantQuerySet) -> QuerySet[Participant, int]:
    return participants.admitted().exclude(learner=None).values_list("learner", flat=True)
