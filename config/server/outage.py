"""Answers with a 503 while the database is away, full or read-only. A phone then sends its request again."""

from collections.abc import Callable
from sys import exception
from typing import Any

from django.core.signals import got_request_exception
from django.dispatch import receiver
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.template.loader import render_to_string
from django.utils.translation import gettext as _

from config.lib import outages

from ..lib import downtime

MET_OUTAGE = "ontdek.met_outage"


@receiver(got_request_exception)
def note_outage(request: HttpRequest | None, **details: Any) -> None:
    """Notes that a request met an outage.

    Unlike `process_exception`, this also hears what goes wrong in other middleware.
    """
    if request is not None and outages.of_database(exception()):
        request.META[MET_OUTAGE] = True


class Middleware:
    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        response = self.get_response(request)
        return _unavailable(request) if MET_OUTAGE in request.META else response

    def process_view(self, request: HttpRequest, *view: Any) -> None:
        if request.method == "POST" or request.path.startswith(("/rooms/", "/rounds/")):
            downtime.end_outage()


def _unavailable(request: HttpRequest) -> HttpResponse:
    reason = _("Nothing can be saved right now. Try again in a moment.")
    if "text/html" in request.headers.get("Accept", ""):
        response = HttpResponse(render_to_string("503.html", {"reason": reason}), status=503)
    else:
        response = JsonResponse({"error": reason}, status=503)
    response["Retry-After"] = "2"
    return response
