"""Serves the account of someone with no class: a card of their own, which needs no e-mail address."""

from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from config.lib.confirmation import confirm
from config.lib.refusal import Refusal

from .. import addresses, classrooms, guests, learner_session
from ..models import Learner


def own_card(request: HttpRequest) -> HttpResponse:
    learner = _with_no_class(request)
    if not learner.is_guest:
        address = addresses.for_phones(request)
        link = address + reverse("card", args=[learner.card_token])
        return render(request, "accounts/own_card.html", {"link": link, "address": addresses.short(address)})
    name, problem = request.POST.get("name", ""), ""
    if request.method == "POST":
        try:
            guests.make_own_card(guest=learner, name=name)
            return redirect("own_card")
        except Refusal as refusal:
            problem = str(refusal)
    return render(request, "accounts/keep_progress.html", {"name": name, "problem": problem})


@require_POST
def renew(request: HttpRequest) -> HttpResponse:
    learner = _with_no_class(request)
    confirm(request, _("Your old card stops working. Go on?"))
    classrooms.reset_card(learner)
    learner.refresh_from_db()
    learner_session.sign_in(request, learner)
    return redirect("own_card")


def _with_no_class(request: HttpRequest) -> Learner:
    learner = learner_session.current_learner(request)
    if learner is None or learner.classroom:
        raise PermissionDenied
    return learner
