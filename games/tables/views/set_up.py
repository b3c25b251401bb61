"""Serves the set-up page, for a teacher or a learner, and the rules."""

from typing import Any

from django import forms
from django.contrib.auth.views import redirect_to_login
from django.core.exceptions import PermissionDenied
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import NoReverseMatch, reverse

from accounts.access import own_classroom, teacher_of
from accounts.forms import posted
from accounts.learner_session import current_learner
from accounts.models import Classroom, Learner
from accounts.rates import limit_new_rooms
from config.lib.refusal import refusal_in
from quizzes.bank.selection import Audience
from quizzes.rooms.access import confirm_ending, guest_key
from quizzes.rooms.models import Participant

from .. import estimate, history, lobby
from ..catalogue import PAGES
from ..forms import TableForm
from ..models import Table, Way
from ..pages import Chosen, Pages
from . import confirmations

ESTIMATED_SEATS = (4, 6)


@limit_new_rooms
def for_class(request: HttpRequest, pk: int, game: str) -> HttpResponse:
    if not request.user.is_authenticated:
        return redirect_to_login(request.path)
    classroom = own_classroom(request, pk)
    # A teacher who plays on this device does so as its one participant.
    plays = request.POST.get("way", Way.PHONES) != Way.PHONES
    host = Participant(guest_key=guest_key(request), own_name=teacher_of(request).name) if plays else None
    return _set_up(request, _pages(game), classroom, host, Way.PHONES)


@limit_new_rooms
def for_learner(request: HttpRequest, game: str) -> HttpResponse:
    learner = current_learner(request)
    if learner is None and request.method == "POST":
        raise PermissionDenied  # Their session has ended, and the middleware leads them back to the form.
    if learner is None:
        return redirect("join")
    return _set_up(request, _pages(game), learner.classroom, Participant(learner=learner), Way.ALONE)


def _set_up(
    request: HttpRequest, pages: Pages, classroom: Classroom | None, host: Participant | None, way: Way
) -> HttpResponse:
    preset = request.POST.get("preset") or _usual_preset(pages, current_learner(request))
    initial = {"way": way} | (pages.presets[preset].values if preset in pages.presets else {})
    table = TableForm(posted(request), pages=pages, has_class=classroom is not None, initial=initial)
    own = _own_form(request, pages, posted(request), classroom, initial)
    if _are_valid(pages, table, own):
        if host:
            confirmations.before_new_game(request, host)
        elif classroom:
            confirm_ending(request, classroom)
        with refusal_in(own):
            game = lobby.open_game(
                classroom=classroom, host=host, chosen=own.cleaned_data, **table.settings()
            )
            return redirect("screen", game.room.key, "play" if host else "projector")
    context = {
        "pages": pages,
        "classroom": classroom,
        "table": table,
        "own": own,
        "preset": preset,
        "running": host and lobby.games_left_by(host),
        "preset_values": {name: preset.values for name, preset in pages.presets.items()},
    }
    return render(request, "tables/set_up.html", context)


def _own_form(
    request: HttpRequest, pages: Pages, data: Any, audience: Audience, initial: Chosen | None = None
) -> forms.Form:
    if request.user.is_authenticated:
        return pages.teachers_form(data, audience, teacher_of(request), initial)
    return pages.form(data, audience, initial)


def _usual_preset(pages: Pages, learner: Learner | None) -> str:
    played = Table.objects.filter(game_room__game=pages.name, seats__members__learner=learner)
    if learner and pages.first_preset and not history.last_played_out(played):
        return pages.first_preset
    return next(iter(pages.presets), "")


def how_long(request: HttpRequest, game: str) -> HttpResponse:
    """Returns the line under the set-up form: about how long it takes, or why it cannot be played."""
    learner = current_learner(request)
    audience = learner.classroom if learner else teacher_of(request)
    pages = _pages(game)
    table, own = TableForm(request.GET, pages=pages), _own_form(request, pages, request.GET, audience)
    context: dict[str, Any] = {"own": own}
    if _are_valid(pages, table, own):
        settings = table.settings()
        sizes = (len(settings["bots"]) + 1,) if settings["way"] == Way.ALONE else ESTIMATED_SEATS
        about = {"level": settings["level"], "alarm_minutes": settings.get("alarm_minutes")}
        context["lengths"] = [(n, estimate.minutes(pages, own.cleaned_data, seats=n, **about)) for n in sizes]
    return render(request, "tables/how_long.html", context)


def _are_valid(pages: Pages, table: TableForm, own: forms.Form) -> bool:
    if not all([table.is_valid(), own.is_valid()]):
        return False
    if reason := pages.why_not(own.cleaned_data, table.cleaned_data["way"]):
        own.add_error(None, reason)
    return not reason


def rules(request: HttpRequest, game: str) -> HttpResponse:
    """Shows a game's rules.

    For someone who comes from a table it leads back there, since a new game would end that one.
    """
    try:
        back = reverse("screen", args=[request.GET.get("room"), request.GET.get("screen")])
    except NoReverseMatch:
        back = ""
    context = {"pages": _pages(game), "rules": f"tables/{game}/rules.html", "back": back}
    return render(request, "tables/rules.html", context)


def _pages(game: str) -> Pages:
    if game not in PAGES:
        raise Http404
    return PAGES[game]
