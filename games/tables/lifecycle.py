"""Starts and ends the tables of a room, and sets their alarm."""

from datetime import datetime, timedelta
from typing import Any

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from config.lib.refusal import Refusal
from quizzes.questions.levels import Level
from quizzes.rooms import presence
from quizzes.rooms.host_actions import close_room, reopen_room
from quizzes.rooms.hub import announce
from quizzes.rooms.models import Participant, Room
from quizzes.rooms.people import people_in
from quizzes.rooms.tasks import wake_at

from . import roles, seat_plan
from .catalogue import PAGES
from .models import GameRoom, Table, Way
from .move_log import LockedTable
from .seat_plan import Planned


@transaction.atomic
def start(room: Room) -> None:
    game = GameRoom.objects.locked(room=room)
    if game.started or game.ended:
        return
    tables = seat_plan.plan(game, people_in(game.room))
    if all(seat.bot for seats in tables for seat in seats):
        raise Refusal(_("Nobody has joined yet."))
    game.started = True
    game.save()
    for number, seats in enumerate(tables, start=1):
        material = PAGES[game.game].first_material(
            game.chosen,
            game.room.classroom,
            people=sum(not seat.bot for seat in seats),
            shared=game.way == Way.ONE_DEVICE,
        )
        _lay(game, number, seats, material, _in_minutes(game.alarm_minutes), first=0)


def deal_again(game: GameRoom, table: Table, sittings: list[roles.OccupiedSeat]) -> None:
    """Lays a new table for the same seats. The caller holds the room's lock."""
    Table.objects.filter(pk=table.pk).update(replaced=True)
    seats = [_again(game, sitting) for sitting in sittings]
    of_the_class = Table.objects.playing().filter(game_room=game).exclude(alarm_at=None).first()
    alarm_at = of_the_class.alarm_at if of_the_class else _in_minutes(game.alarm_minutes)
    reopen_room(game.pk)
    material = PAGES[game.game].material(game.chosen, game.room.classroom)
    _lay(game, table.number, seats, material, alarm_at, first=((table.first or 0) + 1) % len(seats))


def _again(game: GameRoom, sitting: roles.OccupiedSeat) -> Planned:
    """Plans a seat for the next game. A bot that stood in gives the seat back to whoever has returned."""
    seat = sitting.seat
    is_back = sitting.is_attended or seat.wants_rematch
    bot = ("" if is_back else seat.bot) if sitting.members else seat.bot or PAGES[game.game].usual_bot
    return Planned(Level(seat.level), sitting.members, seat.name, seat.team, bot)


def _lay(
    game: GameRoom, number: int, seats: list[Planned], material: Any, alarm_at: datetime | None, first: int
) -> None:
    pages = PAGES[game.game]
    has_company = sum(not seat.bot for seat in seats) > 1
    table = game.tables.create(
        number=number,
        rules_version=pages.game.rules_version,
        levels=[seat.level for seat in seats],
        first=None if has_company and pages.asks_who_begins(game.chosen) else first,
        material=material,
        alarm_at=alarm_at,
    )
    for place, planned in enumerate(seats):
        seat = table.seats.create(
            number=place, name=planned.name, team=planned.team, level=planned.level, bot=planned.bot
        )
        on_the_device = game.way == Way.ONE_DEVICE and planned.name and game.host_id
        seat.members.set([on_the_device] if on_the_device else [member.id for member in planned.members])
    presence.wait_for(Participant.objects.filter(seats__table=table))
    LockedTable(table.pk).save()
    if alarm_at:
        wake_at(game.pk, alarm_at)


@transaction.atomic
def set_alarm(room: Room, minutes: int | None) -> None:
    """Sets one alarm for all the tables. With 0 it rings now, and with None it is off."""
    moment = _in_minutes(minutes)
    playing = Table.objects.playing().filter(game_room=GameRoom.objects.locked(room=room))
    is_set = playing.exclude(pk__in=playing.rung().values("pk")).update(alarm_at=moment)
    if not is_set and minutes != 0 and playing.exists():
        raise Refusal(_("The alarm has already rung. This is the last turn."))
    announce(room.pk)
    if moment:
        wake_at(room.pk, moment)


@transaction.atomic
def end(room: Room) -> None:
    GameRoom.objects.filter(room=room).update(ended=True)
    Table.objects.playing().filter(game_room=room.pk).update(finished=True, due=None, alarm_at=None)
    close_room(room.pk)
    announce(room.pk)


def _in_minutes(minutes: int | None) -> datetime | None:
    return None if minutes is None else timezone.now() + timedelta(minutes=minutes)
