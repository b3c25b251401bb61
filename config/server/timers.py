"""Runs Celery's worker and its beat on threads: inside the web process, or in `ontdek worker`."""

import threading
from functools import partial
from time import monotonic
from typing import Any

from celery import signals
from celery.beat import EmbeddedService, ScheduleEntry, Scheduler
from celery.worker import WorkController
from celery.worker.consumer import Consumer
from django.conf import settings
from django.db import close_old_connections

from config.lib import outages
from quizzes.rooms import tasks

from ..celery import app

THREADS = 3  # A deadline does not wait for a sweep, nor for the hourly tidying.
RETRY_EVERY = 1


class Beat(Scheduler):  # type: ignore[misc]
    """Goes on while Redis is away, and starts with a round of everything: a laptop may run for one lesson.

    It counts seconds, where Celery's reads the wall clock and stands still when that is set back.
    """

    producer = None

    def setup_schedule(self) -> None:
        self.update_from_dict(settings.CELERY_BEAT_SCHEDULE)
        self.due = dict.fromkeys(self.schedule, monotonic())

    def tick(self) -> float:
        """Sends what is due, and gives the seconds until the next."""
        for name, entry in self.schedule.items():
            if self.due[name] <= monotonic():
                self.due[name] = monotonic() + entry.schedule.seconds
                self.apply_entry(entry)
        return max(min(self.due.values()) - monotonic(), 0)

    def apply_entry(self, entry: ScheduleEntry, producer: Any = None) -> None:
        # One that is not begun before the next is due is dropped, so that a slow worker gets no backlog.
        expires = entry.schedule.seconds
        outages.redis_breaker.attempt(partial(app.tasks[entry.task].apply_async, entry.args, expires=expires))


class ReconnectingConsumer(Consumer):  # type: ignore[misc]
    """Tries to reach Redis every second.

    Celery would wait ever longer for Redis, up to half a minute, and at last give up.
    """

    def ensure_connected(self, conn: Any) -> Any:
        conn.ensure_connection(interval_start=RETRY_EVERY, interval_step=0, interval_max=RETRY_EVERY)
        self.first_connection_attempt = False
        return conn


@signals.task_prerun.connect  # type: ignore[untyped-decorator]
def check_connection(task: Any, **details: Any) -> None:
    if not task.request.is_eager:
        close_old_connections()


def start() -> threading.Thread:
    """Gives the worker's thread. The threads end with the process: all they know is in the database too."""
    app.loader.import_default_modules()
    worker = WorkController(
        app=app,
        hostname="ontdek@localhost",
        consumer_cls=ReconnectingConsumer,
        pool_cls="threads",
        concurrency=THREADS,
        without_gossip=True,
        without_heartbeat=True,
        without_mingle=True,
    )
    thread = threading.Thread(target=worker.start, name="celery-worker", daemon=True)
    thread.start()
    EmbeddedService(app, thread=True, scheduler_cls=Beat).start()
    return thread


def start_beside_the_site() -> None:
    tasks.note_pulse()  # The site answers before the first sweep is done.
    start()
