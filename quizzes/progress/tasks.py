from celery import shared_task
from django.db.models import Q

from .digests import digest_some

A_BITE = 60  # The worker also runs the timers, which must not wait behind this.


@shared_task  # type: ignore[untyped-decorator]
def digest() -> None:
    if digest_some(Q(), A_BITE):
        digest.apply_async(countdown=0.5)
