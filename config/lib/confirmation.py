"""Asks before a view ends, removes or replaces something.

The view decides when the request comes, since the page that sent it may be an hour old.
"""

import hashlib
from collections.abc import Callable

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render

from .requests import form_id, is_from_script, previous_page

FIELD = "confirmed"


class ConfirmationNeeded(Exception):
    def __init__(self, question: str, button: str, token: str) -> None:
        super().__init__(question)
        self.question, self.button, self.token = question, button, token


def confirm(request: HttpRequest, question: str, *, button: str = "", about: object = "") -> None:
    """Returns only if the user has said yes to this very question, about this very object.

    A program has no page and nobody to ask, so its request goes ahead.
    """
    token = hashlib.sha256(f"{about}\n{question}".encode()).hexdigest()[:20]
    if form_id(request) and token not in request.POST.getlist(FIELD):
        raise ConfirmationNeeded(str(question), str(button), token)


class Middleware:
    """Puts the question, together with all that is needed to send the form again."""

    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        return self.get_response(request)

    def process_exception(self, request: HttpRequest, needed: Exception) -> HttpResponse | None:
        if not isinstance(needed, ConfirmationNeeded):
            return None
        if is_from_script(request):
            return JsonResponse({"question": needed.question, FIELD: needed.token}, status=409)
        fields = [(name, value) for name, values in request.POST.lists() for value in values]
        context = {
            "question": needed.question,
            "button": needed.button,
            "fields": [*fields, (FIELD, needed.token)],
            "back": previous_page(request),
        }
        return render(request, "lib/confirm.html", context, status=409)
