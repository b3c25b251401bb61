from collections.abc import Iterator

from django.conf import settings
from django.db import Error
from django.http import HttpRequest, HttpResponse
from django.utils import timezone
from redis import RedisError

from quizzes.rooms import relay, tasks

from ..models import Site


def healthz(request: HttpRequest) -> HttpResponse:
    troubles = "".join(f"{trouble}\n" for trouble in _troubles())
    return HttpResponse(troubles or "ok\n", status=503 if troubles else 200, content_type="text/plain")


def _troubles() -> Iterator[str]:
    trouble = "The database does not answer."
    try:
        Site.objects.exists()
        trouble = "The database cannot be written."
        Site.objects.update(checked=timezone.now())
    except Error:
        yield trouble
    if settings.REDIS_URL:
        try:
            relay.client().set("healthz", 1, ex=1)  # A Redis that is full still answers a ping.
        except RedisError:
            yield "Redis does not work."
    if not tasks.have_pulse():
        yield "The timers are not running."
