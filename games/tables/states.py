"""Gives a table's state by replaying its log. This keeps the latest replays, and reads only the new moves."""

from collections import OrderedDict
from threading import Lock
from typing import Any, NamedTuple

from django.db.models import QuerySet

from accounts.prepared import rows_of
from quizzes.questions.levels import Level

from ..engine.replay import replay
from .catalogue import PAGES
from .models import Move, Table

KEPT = 300


class Replayed(NamedTuple):
    moves: int
    state: Any
    material: Any


_replays: OrderedDict[tuple[int, int], Replayed] = OrderedDict()
_lock = Lock()


def replayed(table: Table) -> Replayed:
    """Returns a table's state, from a cache where it can.

    Not for a transaction that has logged a move: after a rollback, the move would stay here.
    """
    key = (table.pk, table.seed)
    with _lock:
        known = _replays.get(key)
    if known is None or known.moves > table.moves:
        known = _start(table)
    if known.moves < table.moves:
        log = _moves_between(table.pk, known.moves, table.moves)
        state = replay(PAGES[table.game_room.game].game, known.state, (move.played for move in log))
        known = known._replace(moves=table.moves, state=state)
    with _lock:
        _replays[key] = known
        _replays.move_to_end(key)
        if len(_replays) > KEPT:
            _replays.popitem(last=False)
    return known


@rows_of
def _moves_between(table_id: int, first: int, end: int) -> QuerySet[Move]:
    return Move.objects.filter(table=table_id, number__gte=first, number__lt=end)


def _start(table: Table) -> Replayed:
    pages = PAGES[table.game_room.game]
    levels = tuple(map(Level, table.levels))
    options = pages.options(table.game_room.chosen, table.material, levels, table.first)
    return Replayed(0, pages.game.start(options, len(levels), table.seed), table.material)
