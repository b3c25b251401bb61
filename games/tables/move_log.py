"""Plays and logs a move, and sets the next bot or timer. Nothing else does."""

from datetime import datetime, timedelta
from random import Random
from typing import Any, NamedTuple

from django.db.models import QuerySet
from django.utils import timezone

from accounts.models import EXTRA_TIME_FACTOR
from accounts.prepared import rows_of
from quizzes.progress.models import Answer
from quizzes.rooms.host_actions import close_room
from quizzes.rooms.hub import announce
from quizzes.rooms.tasks import wake_at

from ..engine.game import CLOCK, TIME_UP, Move, Wait
from . import states
from .catalogue import PAGES
from .models import GameRoom, Seat, Table, Way

BOT_SHARE, SHORTEST_THOUGHT, LONGEST_THOUGHT = 1 / 3, 1.5, 8.0  # Of the time that people take.
BETWEEN_MOVES = 1.2  # A card has landed by then.


class Next(NamedTuple):
    when: datetime
    seat: int
    move: Move


class LockedTable:
    """Holds a table, locked for one transaction. Two moves at the same moment take turns here."""

    def __init__(self, table_id: int) -> None:
        game_room = GameRoom.objects.locked(tables=table_id)
        self.table = game_room.tables.defer("material").get(pk=table_id)
        self.pages = PAGES[game_room.game]
        self.game = self.pages.game
        _moves, self.state, self.material = states.replayed(self.table)

    @property
    def wait(self) -> Wait:
        return self.game.waiting(self.state)

    def play(self, seat: int, move: Move, answer: Answer | None = None, glimpse: str = "") -> None:
        """Raises `IllegalMove`, having changed nothing."""
        table, before = self.table, self.wait
        self.state = self.game.play(self.state, seat, move)
        table.log.create(
            number=table.moves,
            step=before.step,
            seat=seat,
            kind=move.kind,
            args=move.args,
            text=move.text,
            answer=answer,
            glimpse=glimpse,
        )
        table.moves += 1
        table.moved = timezone.now()
        if (before.step, before.by_itself) != (self.wait.step, self.wait.by_itself):
            table.since = table.moved
        table.finished = self.game.outcome(self.state) is not None
        self.pages.after_move(table, self.material, self.state)
        self.save()

    def save(self) -> None:
        table = self.table
        upcoming = None if table.finished or table.asleep else self.next_by_itself()
        table.due = upcoming and upcoming.when
        table.save()
        announce(table.game_room_id)
        if table.due:
            wake_at(table.game_room_id, table.due)
        if table.finished and not Table.objects.playing().filter(game_room=table.game_room).exists():
            close_room(table.game_room_id)

    def next_by_itself(self) -> Next | None:
        game = self.table.game_room
        slower = (
            game.turn_seconds
            and self.table.seats.filter(
                number__in=self.wait.seats, bot="", members__learner__extra_time=True
            ).exists()
        )
        ends = wait_ends(game, self.table, self.wait, extra_time=bool(slower))
        candidates = [self._bots_move(), Next(ends, CLOCK, TIME_UP) if ends else None]
        return min(filter(None, candidates), default=None, key=lambda candidate: candidate.when)

    def _bots_move(self) -> Next | None:
        table, wait = self.table, self.wait
        bots = [(seat, bot) for seat, bot in _bots_at(table.pk) if seat in wait.seats]
        # Seeded, so that the move that set the timer is the move that is made when it fires.
        luck = Random(f"{table.seed}/{table.moves}")
        luck.shuffle(bots)
        for seat, bot in bots:
            if move := self.game.bot_move(self.state, seat, bot, luck):
                second = timedelta(seconds=table.game_room.pace / 100)
                thought = min(max(wait.seconds * BOT_SHARE, SHORTEST_THOUGHT), LONGEST_THOUGHT)
                return Next(
                    max(table.since + thought * second, table.moved + BETWEEN_MOVES * second), seat, move
                )
        return None


@rows_of
def _bots_at(table_id: int) -> QuerySet[Seat, Any]:
    return Seat.objects.filter(table=table_id).exclude(bot="").values_list("number", "bot")


def wait_ends(game: GameRoom, table: Table, wait: Wait, *, extra_time: bool) -> datetime | None:
    if wait.by_itself:
        return table.since + timedelta(seconds=wait.seconds)
    if game.turn_seconds is None or not PAGES[game.game].is_timed(wait, shared=game.way == Way.ONE_DEVICE):
        return None
    return table.since + timedelta(seconds=game.turn_seconds * (EXTRA_TIME_FACTOR if extra_time else 1))
