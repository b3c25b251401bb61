"""Serves the page for someone who practised with no class, and has now signed in with a card.

On a shared tablet it may be another.
"""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from accounts import learner_session
from accounts.models import Learner
from accounts.rates import limit_picture_tries
from accounts.views.sign_in import ask_pictures

from .. import guests
from ..access import for_learners
from ..confirmations import confirm_bringing, confirm_leaving_behind


@limit_picture_tries
@for_learners
def bring_progress(request: HttpRequest, learner: Learner) -> HttpResponse:
    earlier = learner_session.earlier_self(request)
    if earlier is None or not guests.has_progress(earlier):
        return redirect(learner_session.forget_earlier_self(request))
    if "no" in request.POST:
        confirm_leaving_behind(request, earlier)
        return redirect(learner_session.forget_earlier_self(request))

    def bring() -> str:
        guests.bring_progress(earlier=earlier, learner=learner)
        return learner_session.forget_earlier_self(request)

    # An account ends with this, so leaving it signed in is not consent enough.
    if not earlier.is_guest and ("pictures" in request.POST or "pictures" in request.GET):
        return ask_pictures(request, earlier, then=bring)
    if request.method == "POST":
        confirm_bringing(request, earlier=earlier, learner=learner)
        return redirect(bring() if earlier.is_guest else f"{request.path}?pictures")
    return render(request, "practice/bring_progress.html", {"earlier": earlier})
