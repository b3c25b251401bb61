"""Gives running quizzes the time back that an outage took."""

from typing import Any

from django.dispatch import receiver

from config.lib.downtime import Outage, outage_ended
from quizzes.rooms.hub import announce

from .models import LiveQuiz


@receiver(outage_ended)
def give_time_back(outage: Outage, **details: Any) -> None:
    """Moves the deadlines. The sweep sets new timers, and a paused quiz gets its time when it goes on."""
    running = LiveQuiz.objects.filter(room__closed=None, paused_at=None).exclude(deadline=None, ends_at=None)
    for quiz in running.select_for_update(no_key=True, of=["self"]).order_by("pk"):
        quiz.deadline, quiz.ends_at = outage.moved(quiz.deadline), outage.moved(quiz.ends_at)
        quiz.version += 1
        quiz.save(update_fields=["deadline", "ends_at", "version"])
        announce(quiz.pk)
