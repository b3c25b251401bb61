"""Gives the tables back the time that an outage took."""

from typing import Any

from config.lib.downtime import Outage

from .models import GameRoom, Table


def give_time_back(outage: Outage, **_signal: Any) -> None:
    """Moves the turn timers, the windows, the bots' waits and the alarms. The next sweep sets the timers."""
    playing = Table.objects.playing().filter(game_room__room__closed=None)
    for room_id in sorted(set(playing.values_list("game_room", flat=True))):
        for table in playing.filter(game_room=GameRoom.objects.locked(pk=room_id)):
            # Every wait is counted from `since` and `moved`, so they go as far as the first deadline does.
            later = max(outage.length, outage.moved(table.due) - table.due) if table.due else outage.length
            table.since += later
            table.moved += later
            table.due = table.due and table.due + later
            table.alarm_at = outage.moved(table.alarm_at)
            table.save(update_fields=["since", "moved", "due", "alarm_at"])
