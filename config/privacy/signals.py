"""Connects erasure to the deletion of a row.

The apps below this one delete with a plain `delete()`, and cannot import what has to follow it.
"""

from typing import Any

from django.db.backends.signals import connection_created
from django.db.models import Model, QuerySet
from django.db.models.signals import pre_delete
from django.dispatch import receiver

from accounts.models import Classroom, Learner, Teacher
from quizzes.progress.models import Answer
from quizzes.rooms.models import Room

from . import erasure, traces


@receiver(connection_created)
def overwrite_what_is_deleted(connection: Any, **details: Any) -> None:
    if connection.vendor == "sqlite":
        connection.connection.execute("PRAGMA secure_delete=ON")


@receiver(pre_delete, sender=Learner)
def clear_away_learners(instance: Learner, origin: object, **details: Any) -> None:
    if vars(origin).get("_is_cleared"):  # A whole class is done at its first learner.
        return
    vars(origin)["_is_cleared"] = True
    erasure.before_deleting(
        origin if isinstance(origin, QuerySet) else Learner.objects.filter(pk=instance.pk)
    )
    traces.wipe_after_commit()


@receiver(pre_delete, sender=Room)
def drop_answers_of_nobody(instance: Room, **details: Any) -> None:
    """Deletes the answers of guests and teams along with their quiz.

    A learner's are their progress, and stay.
    """
    Answer.objects.filter(learner=None, in_quiz__question__quiz=instance.pk).delete()


@receiver(pre_delete, sender=Classroom)
@receiver(pre_delete, sender=Teacher)
def wipe_traces(sender: type[Model], instance: Model, **details: Any) -> None:
    erasure.drop_from_admin_log(sender._default_manager.filter(pk=instance.pk))
    traces.wipe_after_commit()
