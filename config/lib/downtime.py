"""Gives the clocks back the time during which the site or its database was away.

Every web process writes a heartbeat to the database. A gap in it means that nobody could be heard, so the
loss of one process among several is no outage. The first process that is back sends `outage_ended`.
"""

import logging
import threading
import time
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import overload

from django.db import close_old_connections, transaction
from django.dispatch import Signal
from django.utils import timezone

from .models import Heartbeat

BEAT_EVERY = timedelta(seconds=0.5)
SHORTEST_OUTAGE = timedelta(seconds=2)
TIME_TO_RECONNECT = timedelta(seconds=5)  # A phone sends what waited every second or two.

# It is sent once for each outage, with `outage`, in the transaction that ends it.
outage_ended = Signal()

log = logging.getLogger(__name__)
_last_beat: datetime | None = None  # This process's own. A process that serves no pages has none.


@dataclass(frozen=True)
class Outage:
    began: datetime
    ended: datetime

    @property
    def length(self) -> timedelta:
        return self.ended - self.began

    @overload
    def moved(self, deadline: datetime) -> datetime: ...
    @overload
    def moved(self, deadline: None) -> None: ...
    def moved(self, deadline: datetime | None) -> datetime | None:
        """Gives the deadline with the lost time added, and with room for the answers that waited."""
        if deadline is None or deadline < self.began:
            return deadline
        return max(deadline + self.length, self.ended + TIME_TO_RECONNECT)


def beat() -> None:
    global _last_beat
    with transaction.atomic():
        rows = Heartbeat.objects.select_for_update()
        heartbeat, _new = rows.get_or_create(pk=1, defaults={"at": timezone.now()})
        now = timezone.now()
        if now - heartbeat.at >= SHORTEST_OUTAGE:
            outage_ended.send(Outage, outage=Outage(heartbeat.at, now))
        rows.update(at=now)
    _last_beat = now


def clocks_run() -> bool:
    """Says whether deadlines may be enforced now. Ask it before enforcing one.

    A web process first ends the outage, if there was one. A worker cannot, and waits for a web process.
    """
    if _last_beat is None:
        return not Heartbeat.objects.filter(at__lt=timezone.now() - 2 * BEAT_EVERY).exists()
    end_outage()
    return True


def end_outage() -> None:
    """Gives lost time back now, and not at the next beat. It costs no query while all is well."""
    if _last_beat is not None and timezone.now() - _last_beat >= SHORTEST_OUTAGE:
        beat()


def serves_pages() -> bool:
    """Says whether this is a web process, and not a command."""
    return _last_beat is not None


def site_is_up() -> bool:
    return Heartbeat.objects.filter(at__gt=timezone.now() - SHORTEST_OUTAGE).exists()


def start_heartbeat() -> None:
    """Starts the heartbeat by which outages are measured. A web process calls this just before it listens."""
    beat()
    threading.Thread(target=_keep_beating, name="heartbeat", daemon=True).start()


def _keep_beating() -> None:
    while True:
        time.sleep(BEAT_EVERY.total_seconds())
        try:
            close_old_connections()
            beat()
        except Exception:
            log.exception("Could not write the heartbeat.")
