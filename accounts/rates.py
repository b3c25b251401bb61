"""Limits how often one person may ask for what is costly. A view declares its own limit."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from . import counters, limits
from .learner_session import current_learner

View = Callable[..., HttpResponse]


def rate_limit(name: str, rate: limits.Rate, *, only_posts: bool = True) -> Callable[[View], View]:
    """Returns a decorator. All the views under it share one count for each person."""

    def decorate(view: View) -> View:
        @wraps(view)
        def limited(request: HttpRequest, *args: Any, **options: Any) -> HttpResponse:
            counts = request.method == "POST" or not only_posts
            refused = count_or_refuse(request, name, rate) if counts else None
            return refused or view(request, *args, **options)

        return limited

    return decorate


limit_new_rooms = rate_limit("rooms", limits.NEW_ROOMS)
limit_downloads = rate_limit("downloads", limits.DOWNLOADS, only_posts=False)
# A right try gives the browser a new name, so only wrong ones add up.
limit_picture_tries = rate_limit("pictures", limits.WRONG_PICTURES_PER_BROWSER)


def count_or_refuse(request: HttpRequest, name: str, rate: limits.Rate) -> HttpResponse | None:
    if counters.count(f"{name}:{_who(request)}", rate) > rate.times:
        return render(request, "429.html", status=429)
    return None


def _who(request: HttpRequest) -> str:
    if request.user.is_authenticated:
        return f"teacher:{request.user.pk}"
    learner = current_learner(request)
    return f"learner:{learner.pk}" if learner else f"browser:{counters.browser_of(request)}"
