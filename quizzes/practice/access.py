"""Finds the learner or the round behind a request. What is not theirs does not exist."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import get_object_or_404, redirect
from django.urls import reverse

from accounts.learner_session import current_learner
from accounts.models import Learner
from config.lib.requests import is_from_script

from .completion import caught_up
from .models import Round


def for_learners(view: Callable[..., HttpResponse]) -> Callable[..., HttpResponse]:
    """Gives the view the learner, after the request."""

    @wraps(view)
    def checked(request: HttpRequest, **arguments: Any) -> HttpResponse:
        if learner := current_learner(request):
            return view(request, learner, **arguments)
        if is_from_script(request) and not request.user.is_authenticated:
            return JsonResponse({"sign_in": reverse("join")}, status=401)
        if request.method == "POST":
            raise PermissionDenied
        return redirect("join")

    return checked


def own_round(learner: Learner, pk: int, **kind: bool) -> Round:
    return caught_up(get_object_or_404(learner.rounds, pk=pk, **kind))
