from celery import shared_task

from . import unused_files


@shared_task  # type: ignore[untyped-decorator]
def clear_unused_pictures() -> None:
    unused_files.clear_unused()
