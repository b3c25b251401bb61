"""Holds what views share in answering htmx. `static/js/swaps.js` is the browser's side."""

from collections.abc import Callable

from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import redirect, render
from django_htmx.http import HttpResponseClientRedirect

View = Callable[[HttpRequest], HttpResponse]


def is_htmx(request: HttpRequest) -> bool:
    return bool(getattr(request, "htmx", False))


def saved_in_place(request: HttpRequest, page: str) -> HttpResponse:
    """Answers a form that saves at each change: with its tick, or with its page if there is no script."""
    return render(request, "components/staff/saved.html") if is_htmx(request) else redirect(page)


def whole_page_redirects(get_response: View) -> View:
    """Makes a redirect move the whole page. htmx would put the other page inside this one."""

    def middleware(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        if is_htmx(request) and isinstance(response, HttpResponseRedirect):
            moved = HttpResponseClientRedirect(response.url)
            moved.cookies = response.cookies
            return moved
        return response

    return middleware
