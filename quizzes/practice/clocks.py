"""Gives exams and homework the time back that an outage took."""

from datetime import timedelta
from typing import Any

from django.db.models import Q
from django.dispatch import receiver

from config.lib.downtime import Outage, outage_ended

from .models import Homework, Round, school_day


@receiver(outage_ended)
def give_time_back(outage: Outage, **details: Any) -> None:
    running = Round.objects.open().filter(deadline__gte=outage.began)
    for round_ in running.select_for_update(no_key=True).order_by("pk"):
        assert round_.deadline
        deadline = outage.moved(round_.deadline)
        round_.given_back += (deadline - round_.deadline) // timedelta(milliseconds=1)
        round_.deadline = deadline
        round_.save(update_fields=["deadline", "given_back"])


@receiver(outage_ended)
def extend_homework(outage: Outage, **details: Any) -> None:
    """Moves the due date of homework after an outage.

    Only an outage on the last day counts, or a laptop that is off each night would move every date.
    """
    last_day = Q(due_on__range=(school_day(outage.began), school_day(outage.ended)))
    for homework in Homework.objects.filter(last_day | Q(extended_to__gte=outage.began)).order_by("pk"):
        unchanged = Homework.objects.filter(pk=homework.pk, due_on=homework.due_on)
        unchanged.update(extended_to=outage.moved(homework.late_from))
