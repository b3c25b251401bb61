"""Serves the learners' two ways in, and everyone's way out."""

from collections.abc import Callable

from django.conf import settings
from django.contrib import auth, messages
from django.http import HttpRequest, HttpResponse
from django.middleware.csrf import rotate_token
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _

from config.lib.confirmation import confirm
from config.lib.queues import slow_down_guessing
from config.lib.refusal import Refusal

from .. import known_browsers, learner_session
from ..models import Learner
from ..pictures import LENGTH, PICTURES
from ..rates import limit_picture_tries


def card(request: HttpRequest, token: str) -> HttpResponse:
    learner = Learner.objects.active().filter(card_token=token).first()
    if learner is None:
        return render(request, "accounts/card_gone.html", status=410)
    # A teacher who tries a card is asked first, since it signs them out.
    if request.user.is_authenticated and request.method != "POST":
        return render(request, "accounts/card_confirm.html", {"learner": learner})
    return known_browsers.remember(request, redirect(learner_session.sign_in(request, learner)), learner)


def choose_name(request: HttpRequest) -> HttpResponse:
    classroom = learner_session.classroom_signing_in(request)
    if classroom is None:
        alone = learner_session.learner_signing_in(request)
        return redirect("choose_pictures", alone.pk) if alone else _code_first(request)
    context = {"classroom": classroom, "learners": Learner.objects.of(classroom).active()}
    return render(request, "accounts/choose_name.html", context)


@slow_down_guessing("pictures")
@limit_picture_tries
def choose_pictures(request: HttpRequest, pk: int) -> HttpResponse:
    if classroom := learner_session.classroom_signing_in(request):
        learner = get_object_or_404(Learner.objects.of(classroom).active(), pk=pk)
    elif (alone := learner_session.learner_signing_in(request)) and alone.pk == pk:
        learner = alone
    else:
        return _code_first(request)
    return ask_pictures(request, learner, then=lambda: learner_session.sign_in(request, learner))


def ask_pictures(
    request: HttpRequest,
    learner: Learner,
    *,
    then: Callable[[], str],
    template: str = "accounts/choose_pictures.html",
) -> HttpResponse:
    """Asks for a learner's pictures. `then` runs for the right pictures, and says where to go."""
    problem = ""
    if learner.is_blocked and known_browsers.may_skip_the_wait(request, learner):
        learner.blocked_until = None
    try:
        learner_session.refuse_while_blocked(learner)
        if request.method == "POST":
            learner_session.check_pictures(learner, request.POST.get("pictures", ""))
            return known_browsers.remember(request, redirect(then()), learner)
    except Refusal as refusal:
        problem = str(refusal)
    context = {"learner": learner, "problem": problem, "pictures": PICTURES, "places": range(LENGTH)}
    return render(request, template, context, status=429 if learner.is_blocked else 200)


def sign_out(request: HttpRequest) -> HttpResponse:
    response = redirect("home")
    if request.method == "POST":
        selves = (learner_session.current_learner(request), learner_session.earlier_self(request))
        if any(learner and learner.is_guest for learner in selves):
            confirm(request, _("You lose your progress. Sign out?"), button=_("Sign out"))
        elif "playing" in request.POST:
            confirm(request, _("Stop playing and sign out?"), button=_("Sign out"))
        auth.logout(request)
        rotate_token(request)  # It is how the browser's other tabs learn that their user has gone.
        response.delete_cookie(settings.LANGUAGE_COOKIE_NAME)
    return response


def _code_first(request: HttpRequest) -> HttpResponse:
    messages.info(request, _("First type the code of your class."))
    return redirect("join")
