from celery import shared_task

from .backup import upgrade


@shared_task  # type: ignore[untyped-decorator]
def remove_old_backups() -> None:
    upgrade.remove_old_backups()
