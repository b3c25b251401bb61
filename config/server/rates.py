"""How often one person may ask for what is costly."""

from collections.abc import Callable
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from accounts import counters, limits
from accounts.learner_session import current_learner

OPEN_A_ROOM = {"new_quiz", "next_lesson", "new_game", "new_class_game"}
DOWNLOAD = {"download_my_data", "download_learner_data"}
TRY_PICTURES = {"choose_pictures", "bring_progress", "delete_my_data"}


class Middleware:
    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        return self.get_response(request)

    def process_view(self, request: HttpRequest, *view: Any) -> HttpResponse | None:
        if limited := _limit_on(request):
            name, rate = limited
            if counters.count(f"{name}:{_who(request)}", rate) > rate.times:
                return render(request, "429.html", status=429)
        return None


def _limit_on(request: HttpRequest) -> tuple[str, limits.Rate] | None:
    route = request.resolver_match and request.resolver_match.url_name
    if route in DOWNLOAD:
        return "downloads", limits.DOWNLOADS
    if request.method != "POST":
        return None
    if route in OPEN_A_ROOM:
        return "rooms", limits.NEW_ROOMS
    if route in TRY_PICTURES:  # A right try gives the browser a new name, so only wrong ones add up.
        return "pictures", limits.WRONG_PICTURES_PER_BROWSER
    if request.FILES:
        return "uploads", limits.UPLOADS
    return None


def _who(request: HttpRequest) -> str:
    if request.user.is_authenticated:
        return f"teacher:{request.user.pk}"
    learner = current_learner(request)
    return f"learner:{learner.pk}" if learner else f"browser:{counters.browser_of(request)}"
