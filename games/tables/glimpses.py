"""Lets those who share a seat, each on their own phone, see the looks that any of them takes."""

from datetime import timedelta

from django.utils import timezone

from .models import Table
from .roles import OccupiedSeat

SHARED_FOR = timedelta(seconds=6)  # A phone that polls gets a frame in this time.


def of_team(table: Table, sitting: OccupiedSeat) -> tuple[str, ...]:
    """Returns the look that a team shares.

    Someone who has a seat to themselves gets a look only in the reply to their move.
    """
    lately = timezone.now() - SHARED_FOR
    if len(sitting.members) < 2 or table.moved < lately:
        return ()
    looks = table.log.filter(seat=sitting.seat.number, at__gte=lately).exclude(glimpse="")
    return tuple(looks.values_list("glimpse", flat=True))
