"""Handles what a room's screens send. A button's value names the action and its numbers, as in `sit:2`."""

import re
from collections.abc import Callable
from functools import partial, wraps
from typing import Any

from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from config.lib.once import idempotent
from config.lib.queues import control_queue, move_queue
from config.lib.refusal import Refusal
from quizzes.questions.levels import Level
from quizzes.rooms import host_actions
from quizzes.rooms.access import hosted_room, own_participant
from quizzes.rooms.models import Participant
from quizzes.rooms.people import people_in
from quizzes.rooms.views.replies import done, refused

from ...engine.game import MAX_SEATS, Move
from .. import lifecycle, lobby, player_actions, rematches, roles, seat_plan
from ..catalogue import PAGES
from ..forms import MAX_ALARM
from ..models import GameRoom, Table, Way
from . import confirmations

NUMBER = re.compile(r"-?[0-9]{1,9}")
MAX_PARTS = 12


class Unreadable(Exception):
    """Says that no screen of ours sends this. It is another thing than a move that the rules forbid."""


def _parts(request: HttpRequest, field: str) -> list[Any]:
    parts = request.POST.get(field, "").split(":", MAX_PARTS)
    return [int(part) if NUMBER.fullmatch(part) else part for part in parts]


def _step(request: HttpRequest) -> int:
    match _parts(request, "step"):
        case [int(step)]:
            return step
    raise Unreadable


def action(view: Callable[..., str | None]) -> Callable[..., HttpResponse]:
    """Finds the game and who is asking (None for a teacher), and answers for the view."""

    @require_POST
    @wraps(view)
    def answer(request: HttpRequest, key: str, **more: int) -> HttpResponse:
        # A teacher may also play in this browser, so their other screens say which they are.
        participant = None if "teacher" in request.GET else own_participant(request, key)
        game = get_object_or_404(
            GameRoom, room=participant.room if participant else hosted_room(request, key)
        )
        screen = reverse("screen", args=[key, "play" if participant else "teacher"])
        try:
            glimpse = view(request, game, participant, **more)
        except Refusal as refusal:
            return refused(request, screen, str(refusal), 409)
        except Unreadable:
            return refused(request, screen, _("There is no such action."), 400)
        return done(request, screen, **{"glimpse": glimpse} if glimpse else {})

    return answer


@move_queue
@idempotent
@action
def move(request: HttpRequest, game: GameRoom, who: Participant | None, pk: int) -> str:
    table = get_object_or_404(game.tables.defer("material"), pk=pk)
    match _parts(request, "move"):
        case [int(seat), str(kind), *args] if kind.isidentifier() and all(
            isinstance(arg, int) for arg in args
        ):
            if kind == "overrule" and who and not roles.may_overrule(game, table, who.pk):
                raise Refusal(_("That move is not yours to make."))
            sent = Move(kind, tuple(args), request.POST.get("typed", ""))
            return player_actions.make_move(
                table=table, participant=who, step=_step(request), seat=seat, move=sent
            )
    raise Unreadable


@control_queue
@action
def table_control(request: HttpRequest, game: GameRoom, who: Participant | None, pk: int) -> None:
    table = get_object_or_404(Table.objects.filter(game_room=game).defer("material"), pk=pk)
    match _parts(request, "do"):
        case ["skip"]:
            player_actions.skip(table=table, participant=who, step=_step(request))
        case ["stand_in", int(seat)]:
            if who is None:
                confirmations.before_standing_in(request, game, table, seat)
            player_actions.stand_in(table=table, participant=who, seat=seat)
        case ["sit", int(seat)] if who:
            player_actions.sit_down(table=table, participant=who, seat=seat)
        case ["rematch"] if who and table.seats.filter(members=who).exists():
            rematches.ask(table, who)
        case (["rematch"] | ["rematch", "now"]) as parts:
            if who and not roles.runs_the_room(game, people_in(game.room), who.pk):
                raise PermissionDenied
            if "now" in parts:
                confirmations.before_dealing(request, game, table)
            rematches.deal(table)
        case _:
            raise Unreadable


@control_queue
@action
def room_control(request: HttpRequest, game: GameRoom, who: Participant | None) -> None:
    parts, room = _parts(request, "do"), game.room
    is_own_team = who is not None and parts[:2] == ["team", who.pk]
    if who and not is_own_team and not roles.runs_the_room(game, people_in(room), who.pk):
        raise PermissionDenied
    match parts:
        case ["start"]:
            if name := request.POST.get("name", "").strip():
                lobby.update_lobby(
                    room, partial(lobby.add_last_name, typed=name, by_teacher=request.user.is_authenticated)
                )
            lifecycle.start(room)
        case ["end"]:
            confirmations.before_ending(request, game)
            lifecycle.end(room)
        case ["rematch"] if who is None:
            rematches.deal_all(game)
        case ["alarm", "off"]:
            lifecycle.set_alarm(room, None)
        case ["alarm", int(minutes)] if 0 <= minutes <= MAX_ALARM and PAGES[game.game].has_alarm:
            if minutes == 0:
                confirmations.before_ringing(request, game)
            lifecycle.set_alarm(room, minutes)
        case ["remove", int(pk)] if pk != game.host_id:
            participant = get_object_or_404(room.participants, pk=pk)
            if not participant.removed:
                confirmations.before_removing(request, str(participant), about=pk)
                host_actions.remove_participant(participant)
        case _:
            lobby.update_lobby(room, _lobby_change(request, game, parts))


def _lobby_change(request: HttpRequest, game: GameRoom, parts: list[Any]) -> Callable[[GameRoom], None]:
    match parts:
        case ["tables", int(size)] if size in (0, *seat_plan.TABLE_SIZES):
            return partial(lobby.arrange, table_size=size)
        case ["teams", int(teams)] if 2 <= teams <= MAX_SEATS:
            return partial(lobby.arrange, teams=teams)
        case ["team", int(pk), int(team)]:
            return partial(lobby.move_to_team, participant_id=pk, team=team)
        case ["level", int(table), int(seat), str(level)] if level in list(Level):
            return partial(lobby.set_level, table=table, seat=seat, level=Level(level))
        case ["level", int(table), int(seat), str(level), int(occupants)] if level in list(Level):
            return partial(lobby.set_level, table=table, seat=seat, level=Level(level), occupants=occupants)
        case ["add_bot", str(bot)] if bot in PAGES[game.game].bots:
            return partial(lobby.add_bot, bot=bot)
        case ["drop_bot", int(place)]:
            return lambda wished: lobby.take_away(wished.bots, place)
        case ["add_name"] if game.way == Way.ONE_DEVICE:
            return partial(
                lobby.add_name, typed=request.POST.get("name", ""), by_teacher=request.user.is_authenticated
            )
        case ["drop_name", int(place)]:
            return partial(_drop_name, request, place)
    raise Unreadable


def _drop_name(request: HttpRequest, place: int, game: GameRoom) -> None:
    """Asks under the room's lock, so that the name in the question is the name that goes."""
    for name, _level in game.names[place : place + 1]:
        confirmations.before_removing(request, name, about=game.pk)
    lobby.take_away(game.names, place)
