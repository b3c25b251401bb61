"""Tracks who is there.

A participant is present until a moment, which their open stream or their polling keeps moving on.
"""

from datetime import datetime, timedelta
from typing import Any

from django.db import connection, transaction
from django.db.models import QuerySet
from django.dispatch import receiver
from django.utils import timezone

from config.lib import downtime

from .models import Participant

GRACE = timedelta(seconds=15)  # Long enough for a reload or a hiccup in the wifi.


def until() -> datetime:
    return timezone.now() + GRACE


def wait_for(participants: QuerySet[Participant]) -> None:
    if not connection.features.has_select_for_update_skip_locked:
        participants.update(present_until=until())
        return
    # Two such updates could deadlock. A row that is locked belongs to someone who is being heard anyway.
    free = participants.select_for_update(skip_locked=True, no_key=True, of=["self"])
    with transaction.atomic(savepoint=False):
        Participant.objects.filter(pk__in=free.values("pk")).update(present_until=until())


@receiver(downtime.outage_ended)
def wait_for_everyone(**details: Any) -> None:
    """Counts everyone as present for a while.

    After an outage nobody has been heard for a while, and the first one back must not be "everyone".
    """
    wait_for(Participant.objects.filter(room__closed=None))
