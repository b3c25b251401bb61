"""Says that something went while its page was open, and leads back to its list."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.functional import Promise

View = Callable[..., HttpResponse]


def if_gone(title: Promise | str, reason: Promise | str, *, back: str) -> Callable[[View], View]:
    """Returns a decorator that turns a 404 into a page that explains it.

    What belongs to someone else gets the very same reply, so it tells nobody what exists.
    """

    def decorate(view: View) -> View:
        @wraps(view)
        def explained(request: HttpRequest, *args: Any, **options: Any) -> HttpResponse:
            try:
                return view(request, *args, **options)
            except Http404:
                context = {"title": title, "reason": reason, "back": back}
                return render(request, "lib/staff/gone.html", context, status=404)

        return explained

    return decorate
