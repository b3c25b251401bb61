"""Finds the games that someone may want to go back to."""

from datetime import timedelta

from django.db.models import Q, QuerySet
from django.utils import timezone

from accounts.models import Classroom, Learner

from . import states
from .catalogue import PAGES
from .models import GameRoom, Table

JUST_ENDED = timedelta(days=1)
MOST_AT_HOME, MOST_IN_CLASS = 3, 40


def last_played_out(tables: QuerySet[Table]) -> Table | None:
    """Gives the latest of these tables that came to its own end. One that was stopped has no outcome."""
    finished = tables.filter(finished=True, moves__gt=0).select_related("game_room").defer("material")
    for table in finished.order_by("-pk"):
        if PAGES[table.game_room.game].game.outcome(states.replayed(table).state):
            return table
    return None


def running_for(learner: Learner) -> QuerySet[GameRoom]:
    """Leaves out the game of their own class, which has a banner."""
    of_their_class = Q(room__for_class=True, room__classroom=learner.classroom)
    return _of_learner(learner).filter(room__closed=None).exclude(of_their_class).order_by("-pk")


def ended_for(learner: Learner) -> list[GameRoom]:
    """Gives the games that have just ended, or else the last one."""
    latest = list(_ended(_of_learner(learner))[:MOST_AT_HOME])
    return [game for game in latest if has_just_ended(game)] or latest[:1]


def running_in(classroom: Classroom) -> QuerySet[GameRoom]:
    """Leaves out the game of the whole class, which has a banner."""
    return _of_class(classroom).filter(room__closed=None, room__for_class=False).order_by("pk")


def ended_in(classroom: Classroom) -> list[GameRoom]:
    """Gives the teachers' games, and those that learners opened and that have just ended."""
    wanted = Q(host__learner=None) | Q(room__closed__gt=timezone.now() - JUST_ENDED)
    return list(_ended(_of_class(classroom).filter(wanted))[:MOST_IN_CLASS])


def has_just_ended(game: GameRoom) -> bool:
    return game.room.closed is not None and game.room.closed > timezone.now() - JUST_ENDED


def _of_learner(learner: Learner) -> QuerySet[GameRoom]:
    games = GameRoom.objects.select_related("room")
    return games.filter(room__participants__learner=learner, room__participants__removed=False)


def _of_class(classroom: Classroom) -> QuerySet[GameRoom]:
    return GameRoom.objects.filter(room__classroom=classroom).select_related("room", "host__learner")


def _ended(games: QuerySet[GameRoom]) -> QuerySet[GameRoom]:
    return games.filter(started=True).exclude(room__closed=None).order_by("-room__closed")
