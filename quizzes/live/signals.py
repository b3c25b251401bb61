from typing import Any

from django.db.models.signals import pre_delete
from django.dispatch import receiver

from quizzes.progress.models import Answer

from .models import LiveQuiz


@receiver(pre_delete, sender=LiveQuiz)
def delete_answers_of_guests(instance: LiveQuiz, **details: Any) -> None:
    """Deletes the answers that belong to no learner.

    A learner's answers outlive the quiz, as progress. A guest's belong to nothing else.
    """
    Answer.objects.filter(learner=None, in_quiz__question__quiz=instance).delete()
