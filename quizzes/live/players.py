"""Holds the players of a quiz.

A player is whoever gives one answer: a person, or a team that shares its answers.
"""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from accounts.alphabet import sort_key
from accounts.pictures import PICTURES
from quizzes.kinds.question import Posed
from quizzes.questions.levels import Level
from quizzes.rooms.people import Person

from .models import LiveQuiz

# A team goes by a picture, which someone who cannot read finds too, and which is the same in every language.
EMBLEMS = (
    "tulip",
    "bicycle",
    "cheese",
    "boat",
    "cat",
    "fish",
    "tree",
    "apple",
    "ball",
    "key",
    "umbrella",
    "house",
)
MAX_TEAMS = len(EMBLEMS)


@dataclass(frozen=True)
class Team:
    id: int
    members: list[Person]
    level: Level
    plays: bool  # One that nobody joined does not, unless nobody has to join.
    fewer_options = False  # Team-mates would see it.

    @property
    def picture(self) -> str:
        return EMBLEMS[self.id - 1]

    @property
    def name(self) -> str:
        return str(PICTURES[self.picture]).capitalize()

    @property
    def present(self) -> bool:
        return any(member.present for member in self.members)

    @property
    def no_device(self) -> bool:
        return not self.present

    @property
    def extra_time(self) -> bool:
        return any(member.extra_time for member in self.members)


Player = Person | Team


def teams_of(quiz: LiveQuiz, people: list[Person]) -> list[Team]:
    """Returns the teams.

    Members are in the order of their names, which says nothing of how a team was balanced.
    """
    if not quiz.teams:
        return []
    members = defaultdict(list)
    for person in sorted(people, key=lambda person: sort_key(person.name)):
        members[person.team].append(person)
    return [
        Team(number, members[number], Level(quiz.team_level), plays=quiz.no_phones or bool(members[number]))
        for number in range(1, quiz.teams + 1)
    ]


def players_of(quiz: LiveQuiz, people: list[Person]) -> Sequence[Player]:
    return [team for team in teams_of(quiz, people) if team.plays] if quiz.shares_answers else people


def as_asked(posed: Posed, fewer_options: bool) -> Posed:
    return posed.with_one_option_fewer() if fewer_options else posed
