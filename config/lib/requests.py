"""Holds what a request says about the page that sent it."""

from django.http import HttpRequest
from django.urls import reverse
from django.utils.http import url_has_allowed_host_and_scheme

KEY_HEADER = "Idempotency-Key"


def is_from_script(request: HttpRequest) -> bool:
    """Says whether a page's script sent this, through `http.js`."""
    return KEY_HEADER in request.headers


def form_id(request: HttpRequest) -> str:
    """Gives what tells this form from the same one on a page that was drawn later.

    Django masks the CSRF token anew for each page, so every form has such an id with no help from its author.
    A program that sends the cookie's own value has no page, and gets an empty string.
    """
    if is_from_script(request):
        return request.headers[KEY_HEADER]
    token = request.POST.get("csrfmiddlewaretoken", "")
    return "" if token == request.META.get("CSRF_COOKIE") else token


def previous_page(request: HttpRequest) -> str:
    """Gives the address of our page that sent this request, or else that of the start page."""
    referrer = request.headers.get("Referer", "")
    return referrer if url_has_allowed_host_and_scheme(referrer, request.get_host()) else reverse("home")


def is_from_page(request: HttpRequest) -> bool:
    """Says whether someone's browser sent this from a page, and not a program."""
    return bool(form_id(request)) if request.method == "POST" else "Referer" in request.headers
