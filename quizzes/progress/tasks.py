from celery import shared_task
from django.db.models import Q

from .digests import digest_some

BATCH_SIZE = 60  # The worker also runs the timers, which must not wait behind this.


@shared_task  # type: ignore[untyped-decorator]
def digest() -> None:
    if digest_some(Q(), BATCH_SIZE):
        digest.apply_async(countdown=0.5)
