"""Starts a job in a process of its own, where it takes no time from answers and timers, and runs it there."""

import logging
import os
import subprocess
import sys
import threading
from collections.abc import Sequence
from contextlib import suppress
from datetime import timedelta

from django.conf import settings
from django.contrib import messages
from django.db import DatabaseError, transaction
from django.db.models import F, QuerySet
from django.utils import timezone, translation
from django.utils.module_loading import import_string
from django.utils.translation import gettext as _

from .. import outages
from ..models import Job, JobChunk
from ..refusal import Refusal
from ..short_transactions import delete_in_turns, in_turns
from .work import Outcome

AT_ONCE, MOST_TRIES = 2, 3
HELD_FOR, REPORTS_EVERY = timedelta(seconds=20), 0.5
KEPT_FOR = timedelta(hours=24)
CHUNK_BYTES = 2**18

log = logging.getLogger(__name__)


def unfinished() -> QuerySet[Job]:
    return Job.objects.filter(outcome__isnull=True)


def start_waiting() -> None:
    """Starts the jobs that no process holds: the new ones, and those whose process has died."""
    while unfinished().filter(held_until__lte=timezone.now()).exists() and (job_id := _claim()):
        child = subprocess.Popen(
            [sys.executable, "-m", "config.cli", "run_job", str(job_id)],
            cwd=settings.PACKAGE.parent,
            env=os.environ | {"ONTDEK_DATA": str(settings.DATA)},
            stdin=subprocess.DEVNULL,
        )
        threading.Thread(target=child.wait, name="job", daemon=True).start()


@transaction.atomic
def _claim() -> int | None:
    jobs, now = list(unfinished().select_for_update()), timezone.now()
    waiting = [job for job in jobs if job.held_until <= now]
    if not waiting or len(jobs) - len(waiting) >= AT_ONCE:
        return None
    Job.objects.filter(pk=waiting[0].pk).update(held_until=now + HELD_FOR, tries=F("tries") + 1)
    return waiting[0].pk


def forget_old() -> None:
    old = Job.objects.filter(outcome__isnull=False, held_until__lt=timezone.now() - KEPT_FOR)
    delete_in_turns(JobChunk.objects.filter(job__in=old))
    old.delete()


def run(job: Job) -> None:
    """Does the work in this process, and stores what came of it."""
    ended = threading.Event()

    def progress(share: float) -> None:
        job.percent = int(share * 100)

    def keep_holding() -> None:
        while not ended.wait(REPORTS_EVERY):
            with suppress(DatabaseError):
                itself = Job.objects.filter(pk=job.pk)
                itself.update(percent=job.percent, held_until=timezone.now() + HELD_FOR)

    threading.Thread(target=keep_holding, daemon=True).start()
    try:
        with translation.override(job.language):
            failure = _("This did not work. Try again, and tell an admin if it goes wrong again.")
            try:
                work = import_string(job.function)
                if job.tries > MOST_TRIES or not hasattr(work, "is_job"):
                    raise Refusal(failure)
                outcome = work(progress, **job.arguments)
            except Refusal as refusal:
                outcome = Outcome(job.back, [(messages.ERROR, str(refusal))])
            except Exception as error:
                if outages.of_database(error):
                    raise  # It is started again when the database is back.
                log.exception("Job %d failed.", job.pk)
                outcome = Outcome(job.back, [(messages.ERROR, failure)])
        _store(job, outcome)
    finally:
        ended.set()


def _store(job: Job, outcome: Outcome) -> None:
    def write(some: Sequence[tuple[int, int]]) -> None:
        for number, start in some:
            job.chunks.create(file=number, data=outcome.files[number].data[start : start + CHUNK_BYTES])

    if not Job.objects.filter(pk=job.pk).exists():  # It was withdrawn meanwhile.
        return
    delete_in_turns(job.chunks.all())  # Of an earlier try.
    sizes = enumerate(len(file.data) for file in outcome.files)
    in_turns([(number, start) for number, size in sizes for start in range(0, size, CHUNK_BYTES)], write)
    files = [{"name": file.name, "content_type": file.content_type} for file in outcome.files]
    said = [(level, str(text)) for level, text in outcome.messages]
    stored = {"then": outcome.then, "messages": said, "files": files}
    Job.objects.filter(pk=job.pk).update(outcome=stored, percent=100, arguments={})
