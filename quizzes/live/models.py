from datetime import datetime, timedelta

from django.db import models
from django.urls import reverse

from accounts.models import EXTRA_TIME_FACTOR, Classroom, Level
from quizzes.bank.models import QuestionCopy
from quizzes.progress.models import Answer
from quizzes.questions import scores
from quizzes.rooms.models import Participant, Room

KIND = "quiz"


class Phase(models.TextChoices):
    LOBBY = "lobby"
    ASKING = "asking"
    REVEALED = "revealed"
    ENDED = "ended"


class Teaming(models.TextChoices):
    """Says who makes the teams."""

    CHOSEN = "chosen"
    ASSIGNED = "assigned"
    BALANCED = "balanced"


class Devices(models.TextChoices):
    EACH = "each"
    TEAM = "team"
    NONE = "none"


class LiveQuiz(models.Model):
    room = models.OneToOneField(Room, models.CASCADE, primary_key=True, related_name="quiz")
    language = models.CharField(max_length=10)
    length = models.PositiveSmallIntegerField()
    seconds = models.PositiveSmallIntegerField(null=True, blank=True)
    total_seconds = models.PositiveIntegerField(null=True, blank=True)
    moves_by_itself = models.BooleanField(default=False)
    speed_bonus = models.BooleanField(default=False)
    teams = models.PositiveSmallIntegerField(default=0)  # They are numbered from 1.
    teaming = models.CharField(max_length=10, choices=Teaming, default=Teaming.CHOSEN)
    devices = models.CharField(max_length=10, choices=Devices, default=Devices.EACH)
    team_level = models.CharField(max_length=10, choices=Level, default=Level.NORMAL)  # Of a shared answer.
    round_ends = models.JSONField(default=list, blank=True)  # In a pub quiz, each round's last question.

    phase = models.CharField(max_length=10, choices=Phase, default=Phase.LOBBY)
    number = models.PositiveSmallIntegerField(default=0)
    version = models.PositiveIntegerField(default=0)  # Goes up with every change of the fields around it.
    deadline = models.DateTimeField(null=True, blank=True)  # Of this step.
    ends_at = models.DateTimeField(null=True, blank=True)  # Of the whole quiz.
    paused_at = models.DateTimeField(null=True, blank=True)
    overtime = models.BooleanField(
        default=False
    )  # The class's time is up, and `deadline` is the extra time's.

    def __str__(self) -> str:
        return f"Quiz {self.pk}, {self.step}"

    def get_absolute_url(self) -> str:
        return reverse("quiz_report", args=[self.room.key])

    @property
    def classroom(self) -> Classroom:
        assert self.room.classroom  # Only a game can do without.
        return self.room.classroom

    @property
    def step(self) -> str:
        """Returns what an action names, so that one meant for an earlier step changes nothing."""
        return f"{self.number}-{self.phase}"

    @property
    def next_deadline(self) -> datetime | None:
        return None if self.paused_at else min(filter(None, [self.deadline, self.ends_at]), default=None)

    @property
    def is_pub_quiz(self) -> bool:
        return bool(self.round_ends)

    @property
    def no_phones(self) -> bool:
        return self.devices == Devices.NONE

    @property
    def shares_answers(self) -> bool:
        """Says whether a team gives one answer. If so a player is a team, and otherwise a participant."""
        return self.devices != Devices.EACH

    @property
    def player_field(self) -> str:
        """Returns the field of `QuizAnswer` that holds a player's id."""
        return "team" if self.shares_answers else "participant"

    def round_of(self, number: int) -> range:
        """Returns the questions that are open together. Outside a pub quiz, that is one."""
        if not self.is_pub_quiz or number == 0:
            return range(number, number + 1)
        first = 1 + max((end for end in self.round_ends if end < number), default=0)
        return range(first, 1 + min(end for end in self.round_ends if end >= number))

    @property
    def round(self) -> range:
        return self.round_of(self.number)

    @property
    def round_number(self) -> int:
        return 1 + sum(end < self.number for end in self.round_ends)

    @property
    def at_end_of_round(self) -> bool:
        return self.number == self.round[-1]

    @property
    def extra_time(self) -> timedelta:
        """Returns what a learner with extra time gets on top."""
        return timedelta(seconds=(self.seconds or 0) * len(self.round) * (EXTRA_TIME_FACTOR - 1))

    def points(self, *, right: bool, choices: int, time_left: float) -> int:
        # Teams that share an answer are all at one level, so there is no luck to make up for.
        if self.shares_answers and not self.speed_bonus:
            return int(right)
        return scores.points(right=right, choices=choices, time_left=time_left)


class QuizQuestion(QuestionCopy):
    quiz = models.ForeignKey(LiveQuiz, models.CASCADE, related_name="questions")
    number = models.PositiveSmallIntegerField()
    language = models.CharField(max_length=10)  # The quiz's, unless a saved question lacks it.
    revealed = models.BooleanField(default=False)  # A skipped question never is, and does not count.

    class Meta:
        ordering = ["number"]
        constraints = [models.UniqueConstraint(fields=["quiz", "number"], name="one_question_a_number")]


class QuizAnswer(models.Model):
    """Holds what only the quiz needs to know of an answer. The answer itself is in `progress`."""

    answer = models.OneToOneField(Answer, models.CASCADE, primary_key=True, related_name="in_quiz")
    question = models.ForeignKey(QuizQuestion, models.CASCADE, related_name="answers", db_index=False)
    # None for an answer that a team shares, which is nobody's own.
    participant = models.ForeignKey(Participant, models.CASCADE, null=True, related_name="quiz_answers")
    team = models.PositiveSmallIntegerField(null=True, blank=True)  # As it was then.
    by_teacher = models.BooleanField(default=False)
    time_left = models.FloatField()  # The share that earns a speed bonus.
    points = models.PositiveSmallIntegerField()
    slip = models.BooleanField(default=False)
    doubtful = models.BooleanField(default=False)  # As it was marked, before any overruling.
    overruled = models.BooleanField(default=False)
    on_projector = models.BooleanField(default=False)  # The teacher chose to show these words to the class.

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["question", "participant"], name="one_answer_a_question"),
            models.UniqueConstraint(
                fields=["question", "team"], condition=models.Q(participant=None), name="one_answer_a_team"
            ),
        ]

    def __str__(self) -> str:
        return str(self.answer)
