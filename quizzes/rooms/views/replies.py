"""Answers an action: briefly to a screen's script, and with a page to a plain form."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect
from django.utils.translation import gettext

from config.lib.refusal import Refusal
from quizzes.kinds.replies import NotAReply


def _wants_json(request: HttpRequest) -> bool:
    return "text/html" not in request.META.get("HTTP_ACCEPT", "")


def done(request: HttpRequest, then: str, **for_this_screen: str) -> HttpResponse:
    return JsonResponse({"saved": True, **for_this_screen}) if _wants_json(request) else redirect(then)


def refused(request: HttpRequest, then: str, reason: str, status: int) -> HttpResponse:
    if _wants_json(request):
        return JsonResponse({"error": reason}, status=status)
    messages.error(request, reason)
    return redirect(then)


def answer_refused(request: HttpRequest, then: str, problem: Refusal | NotAReply) -> HttpResponse:
    """Says 409 if no answer is taken now, and 400 if this one cannot be judged and another may follow."""
    if isinstance(problem, Refusal):
        return refused(request, then, str(problem), 409)
    return refused(request, then, problem.worded(gettext), 400)
