from celery import shared_task

from . import once
from .jobs import runner


@shared_task  # type: ignore[untyped-decorator]
def forget_old_submissions() -> None:
    once.forget_old_submissions()


@shared_task  # type: ignore[untyped-decorator]
def start_jobs() -> None:
    runner.start_waiting()


@shared_task  # type: ignore[untyped-decorator]
def forget_old_jobs() -> None:
    runner.forget_old()
