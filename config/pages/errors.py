from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from ..lib.requests import previous_page


def stale_form(request: HttpRequest, reason: str = "") -> HttpResponse:
    return render(request, "config/stale_form.html", {"back": previous_page(request)}, status=403)
