"""Handles what happens at a table with nobody acting: the alarm, the turn timer and the bots."""

from datetime import datetime
from typing import Any

from django.db.models import QuerySet
from django.utils import timezone

from accounts.prepared import rows_of
from config.lib import arrivals, priority
from quizzes.rooms.models import Participant, Room

from ..engine.game import ALARM, CLOCK
from .models import Table
from .move_log import LockedTable


def catch_up(room: Room) -> datetime | None:
    deadlines: list[datetime] = []
    for pk, asleep, *moments in _clocks_in(room.pk):
        is_due = any(moment and arrivals.has_passed(moment, room.key) for moment in moments)
        if is_due or (asleep and _is_attended(pk)):
            priority.quizzes.let_go_first()
            table = tick(pk)
            moments = [] if table.finished else [table.due, table.alarm_at]
        deadlines += filter(None, moments)
    return min(deadlines, default=None)


@rows_of
def _clocks_in(room_id: int) -> QuerySet[Table, Any]:
    return Table.objects.playing().filter(game_room=room_id).values_list("pk", "asleep", "due", "alarm_at")


@priority.write_in_turn()
def tick(table_id: int) -> Table:
    """Makes one move at most, so that a table that fell behind does not race to catch up."""
    running, now = LockedTable(table_id), timezone.now()
    table = running.table
    if table.finished:
        return table
    if table.alarm_at and table.alarm_at <= now:
        table.alarm_at = None
        if ALARM in running.game.legal_moves(running.state, CLOCK):
            running.play(CLOCK, ALARM)
        else:
            running.save()
    elif table.asleep == _is_attended(table_id):
        table.asleep, table.since = not table.asleep, now
        running.save()
    elif not table.asleep and (upcoming := running.next_by_itself()) and upcoming.when <= now:
        running.play(upcoming.seat, upcoming.move)
    return table


def _is_attended(table_id: int) -> bool:
    return Participant.objects.present().filter(seats__table=table_id).exists()
