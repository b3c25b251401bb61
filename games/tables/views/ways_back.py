"""Holds the ways back to a room: its results, and a game on the teacher's own device."""

from django.contrib.auth.decorators import login_required
from django.contrib.auth.views import redirect_to_login
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.views.decorators.http import require_GET

from quizzes.rooms.access import guest_key, hosted_room, own_participant
from quizzes.rooms.people import people_in

from .. import lobby
from ..catalogue import PAGES
from ..models import GameRoom
from ..screens.results import Results


@require_GET
def results(request: HttpRequest, key: str) -> HttpResponse:
    """Lists the room's finished games. With `?table=ID` it shows how that game's board ended."""
    seat = None if "teacher" in request.GET else own_participant(request, key)
    if seat is None and not request.user.is_authenticated:
        return redirect_to_login(request.get_full_path()) if "teacher" in request.GET else redirect("join")
    game = get_object_or_404(GameRoom, room=seat.room if seat else hosted_room(request, key))
    finished = Results(game, people_in(game.room))
    context = {
        "pages": PAGES[game.game],
        "results": finished.summaries(seat.pk if seat else None),
        "board": finished.board(request.GET.get("table", "")),
        "back": reverse("screen", args=[key, "play" if seat else "teacher"]),
        "room": game.room,
        "viewer_teaches": seat is None,
    }
    return render(request, "tables/results.html", context)


@login_required
def resume(request: HttpRequest, key: str) -> HttpResponse:
    """Goes on with a game on this device.

    The game belongs to one browser's session, so another device or a new sign-in takes it over.
    """
    game = get_object_or_404(GameRoom, room=hosted_room(request, key))
    if not game.is_on_teachers_device:
        raise Http404
    if request.method == "POST":
        lobby.move_to_device(game, guest_key(request))
    if own_participant(request, key):
        return redirect("screen", key, "play")
    return render(request, "tables/resume.html", {"pages": PAGES[game.game], "room": game.room})
