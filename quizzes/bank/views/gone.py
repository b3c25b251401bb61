"""Says that something went while its page was open, and leads back to its list."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.functional import Promise
from django.utils.translation import gettext_lazy as _

View = Callable[..., HttpResponse]


def if_gone(title: Promise | str, reason: Promise | str, *, back: str) -> Callable[[View], View]:
    """What belongs to someone else gets the very same reply, so it tells nobody what exists."""

    def decorate(view: View) -> View:
        @wraps(view)
        def explained(request: HttpRequest, *args: Any, **options: Any) -> HttpResponse:
            try:
                return view(request, *args, **options)
            except Http404:
                context = {"title": title, "reason": reason, "back": back}
                return render(request, "bank/staff/gone.html", context, status=404)

        return explained

    return decorate


DELETED_OR_MOVED = _("It was deleted, or it is in another bank now. Nothing was changed.")

if_question_gone = if_gone(_("This question is no longer here"), DELETED_OR_MOVED, back="bank")
if_category_gone = if_gone(_("This category is no longer here"), DELETED_OR_MOVED, back="categories")
if_quiz_gone = if_gone(_("This saved quiz is no longer here"), DELETED_OR_MOVED, back="saved_quizzes")
if_offer_gone = if_gone(
    _("This question is no longer on offer."),
    _("The teacher took it back, or another admin has decided. Nothing was changed."),
    back="bank_queue",
)
if_leaver_gone = if_gone(
    _("There is nothing to hand over"),
    _("This teacher can sign in again, or was deleted. Nothing was changed."),
    back="bank_queue",
)
