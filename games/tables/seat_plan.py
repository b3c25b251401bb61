"""Decides who sits where. The lobby shows this plan as it stands, and starting carries it out."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil
from zlib import crc32

from quizzes.questions.levels import Level
from quizzes.rooms.people import Person

from ..engine.game import LEVELS, MAX_SEATS, MIN_SEATS
from .catalogue import PAGES
from .models import GameRoom, Way

TABLE_SIZES = (2, 3, 4, 5, 6)
USUAL_SIZE, MOST_AT_ONE_TABLE = 4, 6


@dataclass(frozen=True)
class Planned:
    level: Level
    members: tuple[Person, ...] = ()
    name: str = ""
    team: int | None = None
    bot: str = ""
    wish: int | None = None  # Its place among the lobby's bots or names, by which it can be taken away.

    @property
    def occupants(self) -> int:
        """Returns a number for who sits here. A button carries it, since seats shift as people come."""
        return crc32(repr((self.name, [member.id for member in self.members])).encode()) % 10**9


def plan(game: GameRoom, people: list[Person]) -> list[list[Planned]]:
    pages = PAGES[game.game]
    leader = game.host_id if pages.is_led(game.chosen) else None
    players = [person for person in people if person.id != leader and not person.long_gone]
    if game.way == Way.ONE_DEVICE:
        # A learner plays on their own device. A teacher lends theirs.
        own = [_seat_of(game, person) for person in players if person.card_number]
        tables = [
            own + [Planned(Level(level), name=name, wish=n) for n, (name, level) in enumerate(game.names)]
        ]
    elif teams := number_of_teams(game, len(players)):
        tables = [
            [
                _seat_of(game, *members, team=n)
                for n, members in _teams(game, players, teams).items()
                if members
            ]
        ]
    else:
        size = table_size(game, len(players))
        count = ceil(len(players) / size) if size and players else 1
        tables = [[_seat_of(game, person) for person in players[n::count]] for n in range(count)]
    # A question that a bot misses at a higher level would pass on with its options.
    bot_level = Level.EASY if game.level == Level.EASY else Level.NORMAL
    bots = [Planned(bot_level, bot=bot, wish=n) for n, bot in enumerate(game.bots)]
    filler = [Planned(bot_level, bot=pages.usual_bot)]
    tables = [(seats + bots)[:MAX_SEATS] for seats in tables]
    return [seats + filler * (MIN_SEATS - len(seats)) if seats else seats for seats in tables]


def table_size(game: GameRoom, players: int) -> int:
    """Returns the number of people at a table, or 0 if all share one. A leader can lead only one."""
    if game.teams or PAGES[game.game].is_led(game.chosen):
        return 0
    if game.table_size is None:
        return USUAL_SIZE if players > MOST_AT_ONE_TABLE else 0
    return game.table_size


def number_of_teams(game: GameRoom, players: int) -> int:
    too_many = players > MAX_SEATS and not table_size(game, players)
    return game.teams or (min(ceil(players / USUAL_SIZE), MAX_SEATS) if too_many else 0)


def _teams(game: GameRoom, players: list[Person], count: int) -> dict[int, list[Person]]:
    teams: dict[int, list[Person]] = {number: [] for number in range(1, count + 1)}
    for person in sorted(players, key=lambda person: game.team_of.get(str(person.id)) not in teams):
        wished = game.team_of.get(str(person.id))
        (teams[wished] if wished in teams else min(teams.values(), key=len)).append(person)
    return teams


def level_of(game: GameRoom, members: Sequence[Person]) -> Level:
    """Returns the level of a seat. A team plays at the level of its weakest member."""
    levels = (
        Level(game.level) if game.level and not member.level_set_here else member.level for member in members
    )
    return min(levels, key=LEVELS.index)


def _seat_of(game: GameRoom, *members: Person, team: int | None = None) -> Planned:
    return Planned(level_of(game, members), members, team=team)
