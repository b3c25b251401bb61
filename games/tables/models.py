import secrets

from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from accounts.models import Level
from accounts.names import MAX_NAME
from quizzes.progress.models import Answer
from quizzes.rooms.models import Participant, Room

from ..engine import game as engine

KIND = "game"


class Way(models.TextChoices):
    PHONES = "phones", _("Everyone on their own phone")
    ONE_DEVICE = "one_device", _("One device, passed round")
    ALONE = "alone", _("Alone, against bots")


class Pace(models.IntegerChoices):
    """Says how long the bots wait, as a percentage."""

    SLOW = 160, _("Slow")
    CALM = 100, _("Calm")
    FAST = 25, _("Fast")


class GameRoomQuerySet(models.QuerySet["GameRoom"]):
    def locked(self, **which: object) -> "GameRoom":
        """Returns the game with the one lock of a room and its tables, which every change takes first.

        With a lock for each table, two that ended at once would each leave the room open for the other.
        """
        return self.select_for_update(of=["self"], no_key=True).get(**which)


class GameRoom(models.Model):
    """Holds a room where a game is played, at one table or at many."""

    room = models.OneToOneField(Room, models.CASCADE, primary_key=True, related_name="game")
    game = models.CharField(max_length=20)
    way = models.CharField(max_length=20, choices=Way)
    host = models.ForeignKey(Participant, models.SET_NULL, null=True, related_name="+")  # None: a teacher.
    chosen = models.JSONField()  # The game's own options, as its form gave them.
    level = models.CharField(
        max_length=10, choices=Level, blank=True
    )  # For all seats, in place of their own.
    turn_seconds = models.PositiveSmallIntegerField(null=True)
    alarm_minutes = models.PositiveSmallIntegerField(null=True)
    pace = models.PositiveSmallIntegerField(choices=Pace, default=Pace.CALM)

    # The lobby's wishes, from which `seating` makes the tables.
    table_size = models.PositiveSmallIntegerField(null=True)  # 0: one table. None: whatever suits the group.
    teams = models.PositiveSmallIntegerField(default=0)
    team_of = models.JSONField(default=dict)  # By participant id.
    bots = models.JSONField(default=list)
    names = models.JSONField(default=list)  # Of those who share one device: [name, level].

    started = models.BooleanField(default=False)
    ended = models.BooleanField(default=False)

    objects = GameRoomQuerySet.as_manager()

    def __str__(self) -> str:
        return f"{self.game} in room {self.pk}"

    @property
    def is_on_teachers_device(self) -> bool:
        return self.host is not None and self.host.learner_id is None


def new_seed() -> int:
    return secrets.randbits(63)


class TableQuerySet(models.QuerySet["Table"]):
    def current(self) -> "TableQuerySet":
        return self.filter(replaced=False).defer("material")

    def playing(self) -> "TableQuerySet":
        return self.current().filter(finished=False)

    def rung(self) -> "TableQuerySet":
        """Gives the tables where the alarm has rung, which nothing undoes."""
        return self.filter(log__kind=engine.ALARM.kind)


class Table(models.Model):
    """Holds one game: a seed, a rules version and a log of moves. Its state is a replay."""

    game_room = models.ForeignKey(GameRoom, models.CASCADE, related_name="tables")
    number = models.PositiveSmallIntegerField()
    seed = models.BigIntegerField(default=new_seed)
    rules_version = models.PositiveSmallIntegerField()
    levels = models.JSONField()  # As the seats began.
    first = models.PositiveSmallIntegerField(null=True)
    material = models.JSONField(default=dict)  # The table's own copy of what it needs, such as questions.

    moves = models.PositiveIntegerField(default=0)
    since = models.DateTimeField(default=timezone.now)  # When the wait in progress began.
    moved = models.DateTimeField(default=timezone.now)
    due = models.DateTimeField(null=True)  # When a bot or the clock moves next.
    alarm_at = models.DateTimeField(null=True)  # None again once it has rung.
    asleep = models.BooleanField(default=False)  # Nobody is there, so the bots and the timer wait.
    finished = models.BooleanField(default=False)
    replaced = models.BooleanField(default=False)  # By its rematch.

    objects = TableQuerySet.as_manager()

    class Meta:
        ordering = ["number", "pk"]

    def __str__(self) -> str:
        return f"Table {self.number}"


class Seat(models.Model):
    table = models.ForeignKey(Table, models.CASCADE, related_name="seats")
    number = models.PositiveSmallIntegerField()
    members = models.ManyToManyField(Participant, related_name="seats")
    name = models.CharField(max_length=MAX_NAME, blank=True)  # Only for someone who shares a device.
    team = models.PositiveSmallIntegerField(null=True)
    level = models.CharField(max_length=10, choices=Level)
    bot = models.CharField(max_length=20, blank=True)  # With members: it stands in for them.
    wants_rematch = models.BooleanField(default=False, db_default=False)

    class Meta:
        ordering = ["number"]
        constraints = [models.UniqueConstraint(fields=["table", "number"], name="one_seat_a_number")]

    def __str__(self) -> str:
        return f"Seat {self.number}"


class Move(models.Model):
    table = models.ForeignKey(Table, models.CASCADE, related_name="log", db_index=False)
    number = models.PositiveIntegerField()
    step = models.PositiveIntegerField()
    seat = models.SmallIntegerField()  # Or the host, or the clock.
    kind = models.CharField(max_length=20)
    args = models.JSONField(default=list)
    text = models.TextField(blank=True)
    glimpse = models.TextField(blank=True)  # What the reply showed, in case that is lost on the way.
    answer = models.ForeignKey(Answer, models.SET_NULL, null=True, related_name="+")
    at = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["number"]
        constraints = [models.UniqueConstraint(fields=["table", "number"], name="one_move_a_number")]

    def __str__(self) -> str:
        return self.kind

    @property
    def played(self) -> tuple[int, engine.Move]:
        return self.seat, engine.Move(self.kind, tuple(self.args), self.text)
