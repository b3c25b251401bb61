import logging

from celery import shared_task
from django.db import close_old_connections

from config.lib import downtime

from . import completion, guests
from .models import Round

BATCH_SIZE = 20  # The worker also runs the timers of live quizzes, which must not wait behind this.

log = logging.getLogger(__name__)


@shared_task  # type: ignore[untyped-decorator]
def close_overdue() -> None:
    """Hands in the exams and the homework whose time is up, also when nobody is looking."""
    if not downtime.clocks_run():
        return
    for round_ in Round.objects.overdue().order_by("deadline")[:BATCH_SIZE]:
        try:
            completion.caught_up(round_)
        except Exception:
            log.exception("Could not hand in round %d.", round_.pk)
            close_old_connections()


@shared_task  # type: ignore[untyped-decorator]
def clear_guests() -> None:
    if guests.clear_some(BATCH_SIZE):
        clear_guests.apply_async(countdown=1)
