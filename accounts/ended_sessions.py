"""Leads someone whose session has ended through signing in, and back to the page that they were on."""

from collections.abc import Callable
from typing import Any
from urllib.parse import urlsplit

from django.conf import settings
from django.contrib import messages
from django.contrib.auth.views import redirect_to_login
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, resolve_url
from django.utils.translation import gettext as _

from config.lib.once import mark_not_taken
from config.lib.requests import form_id, is_from_script, previous_page

from .learner_session import current_learner


class Middleware:
    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        response = self.get_response(request)
        if response.status_code == 405 and request.method == "GET" and _wants_a_page(request):
            return redirect("home")  # The address of a form, from the browser's history or an old link.
        if (request.method == "POST" or is_from_script(request)) and _asks_to_sign_in(response):
            if request.method == "POST":
                _explain(request)
            page = urlsplit(previous_page(request))._replace(scheme="", netloc="")
            sign_in = redirect_to_login(page.geturl())
            return JsonResponse({"sign_in": sign_in.url}, status=401) if is_from_script(request) else sign_in
        return response

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        """Sends a refused form back to its page, which knows whether a teacher or a learner must sign in."""
        if not isinstance(error, PermissionDenied) or is_from_script(request) or not form_id(request):
            return None
        if request.user.is_authenticated or current_learner(request):
            return None
        _explain(request)
        return redirect(previous_page(request))


def _wants_a_page(request: HttpRequest) -> bool:
    return "text/html" in request.headers.get("Accept", "")


def _asks_to_sign_in(response: HttpResponse) -> bool:
    target = urlsplit(response.get("Location", ""))
    return bool(target.query) and target.path == resolve_url(settings.LOGIN_URL)


def _explain(request: HttpRequest) -> None:
    mark_not_taken(request)
    message = _("You were signed out, so this was not saved. Sign in and try again.")
    waiting: Any = messages.get_messages(request)
    if message not in map(str, waiting):  # Several requests of one page may meet the ended session.
        messages.warning(request, message)
    waiting.used = False
