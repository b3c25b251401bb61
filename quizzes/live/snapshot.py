"""Holds one reading of a quiz, shared by all the screens of a push. Each part is read when first needed."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from datetime import datetime
from functools import cached_property
from typing import Any, NamedTuple

from django.db.models import Q, QuerySet

from accounts.prepared import rows_of
from quizzes.kinds.contract import Tap
from quizzes.kinds.registry import DEFAULT_KIND, all_kinds
from quizzes.questions.levels import Level
from quizzes.rooms.frames import Clock
from quizzes.rooms.models import Room
from quizzes.rooms.people import Person

from . import results
from .models import LiveQuiz, Phase, QuizAnswer, QuizQuestion
from .players import Player, Team, players_of, teams_of
from .results import Given


class Said(NamedTuple):
    """Holds an answer with nothing of its mark."""

    text: str
    agreed: bool | None
    parts: tuple[str, ...] = ()


class Snapshot:
    def __init__(self, room: Room, quiz: LiveQuiz, people: list[Person]) -> None:
        self.room, self.quiz, self.people = room, quiz, people
        self.person = {person.id: person for person in people}
        self.players: Sequence[Player] = players_of(self.quiz, people)
        self.player = {player.id: player for player in self.players}
        self.team: dict[int | None, Team] = {team.id: team for team in teams_of(self.quiz, people)}

    def player_for(self, person: Person) -> Player:
        return self.team.get(person.team, person) if self.quiz.shares_answers else person

    @cached_property
    def clocks(self) -> tuple[Clock, ...]:
        """Returns the class's clocks. They tell nothing of anyone's extra time."""
        return self._clocks(None if self.quiz.overtime else self.quiz.deadline)

    @cached_property
    def longer_clocks(self) -> tuple[Clock, ...]:
        """Returns the clocks of someone with extra time."""
        to_come = self.quiz.phase == Phase.ASKING and not self.quiz.overtime
        deadline = self.quiz.deadline
        return self._clocks(deadline + self.quiz.extra_time if deadline and to_come else deadline)

    def _clocks(self, deadline: datetime | None) -> tuple[Clock, ...]:
        ends = {"step": deadline, "quiz": self.quiz.ends_at}
        return tuple(Clock(name, end, self.quiz.paused_at) for name, end in ends.items() if end)

    @cached_property
    def round(self) -> list[QuizQuestion]:
        return _questions(self.quiz.pk, self.quiz.round[0], self.quiz.round[-1])

    @cached_property
    def question(self) -> QuizQuestion:
        return self.round[self.quiz.round.index(self.quiz.number)]

    @cached_property
    def revealed_questions(self) -> list[QuizQuestion]:
        return list(self.quiz.questions.filter(revealed=True).select_related("category"))

    @cached_property
    def said(self) -> dict[int, dict[int, Said]]:
        """Returns the answers of this round, by the question's number and then by player id."""
        said: dict[int, dict[int, Said]] = {question.number: {} for question in self.round}
        for question in self.round:
            for player_id, given, agreed, parts in _said_to(question.pk, player=self.quiz.player_field):
                if player_id in self.player:
                    said[question.number][player_id] = Said(given, agreed, tuple(parts))
        return said

    @cached_property
    def own_replies(self) -> dict[int, Said]:
        return self.said[self.quiz.number]

    @cached_property
    def given(self) -> list[Given]:
        """Returns the marked answers to the question just revealed or, at the end, to all, whoever has left
        since.
        """
        number = None if self.quiz.phase == Phase.ENDED else self.quiz.number
        return results.answers_given(self.quiz, number)

    @cached_property
    def answers_due(self) -> int:
        return results.answers_due(self.quiz, self.players, self.given)

    @cached_property
    def given_by(self) -> dict[int, dict[int, Given]]:
        """Returns the marked answers, by player id and then by the question's number."""
        by_player: dict[int, dict[int, Given]] = defaultdict(dict)
        for given in self.given:
            by_player[given.player_id][given.number] = given
        return by_player

    @cached_property
    def scores(self) -> Counter[int]:
        return results.scores(self.quiz)

    @cached_property
    def team_scores(self) -> Counter[int]:
        return results.team_scores(self.quiz)

    @cached_property
    def playing_teams(self) -> list[Team]:
        return [team for team in self.team.values() if team.plays]

    @cached_property
    def podium(self) -> list[results.Placed]:
        players: Sequence[Player] = self.playing_teams if self.quiz.teams else self.people
        points = self.team_scores if self.quiz.teams else self.scores
        if not self.quiz.shares_answers:
            # Someone who gave no answer would count as last, and let the real last onto the podium.
            players = [player for player in players if player.id in points]
        return results.podium(players, points)

    @cached_property
    def places(self) -> dict[int | None, int]:
        """Returns the places on the podium: by team where there are teams, and otherwise by participant."""
        return {player.id: placed.place for placed in self.podium for player in placed.people}

    @cached_property
    def wall_level(self) -> Level | None:
        """Returns the level at which the projector asks.

        It is the hardest that anyone has, since an easier one would give them a clue. With None it shows the
        question alone, since someone has to type.
        """
        levels = {Level.NORMAL} | {person.level for person in self.people}
        hardest = (
            Level(self.quiz.team_level) if self.quiz.shares_answers else max(levels, key=list(Level).index)
        )
        level = self.question.posed.level_for(hardest)
        return None if self.question.posed.prompt(level).is_typed else level

    @cached_property
    def asks_as_usual(self) -> bool:
        """Says whether every question is read, and answered as the lobby explains."""
        others = [name for name in all_kinds() if name != DEFAULT_KIND]
        unusual = Q(copy__kind__in=others) | Q(copy__exact=True) | Q(copy__listening=True)
        return not self.quiz.questions.filter(unusual).exists()

    @cached_property
    def taps(self) -> list[Tap]:
        """Lists what the teacher taps for a team with no phone. With none, it writes on paper."""
        if self.wall_level is None or self.quiz.is_pub_quiz:
            return []
        return self.question.posed.prompt(self.wall_level).taps


@rows_of
def _questions(quiz_id: int, first: int, last: int) -> QuerySet[QuizQuestion]:
    questions = QuizQuestion.objects.filter(quiz=quiz_id, number__gte=first, number__lte=last)
    return questions.select_related("category")


@rows_of
def _said_to(question_id: int, *, player: str) -> QuerySet[QuizAnswer, Any]:
    answers = QuizAnswer.objects.filter(question=question_id)
    return answers.values_list(player, "answer__given", "answer__agreed", "answer__parts")
