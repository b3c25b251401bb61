from celery import shared_task

from . import once


@shared_task  # type: ignore[untyped-decorator]
def forget_old_submissions() -> None:
    once.forget_old_submissions()
