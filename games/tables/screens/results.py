"""Draws the finished games of a room.

They are drawn as for the projector, so anyone in the room may see them.
"""

from itertools import groupby
from typing import Any

from django.utils.safestring import SafeString
from django.utils.translation import get_language

from quizzes.rooms.frames import Screen, Viewer
from quizzes.rooms.people import Person

from .. import roles
from ..models import GameRoom
from .sights import AtTable

MOST_ON_THE_WALL = 6


class Results:
    def __init__(self, game: GameRoom, people: list[Person]) -> None:
        tables = list(game.tables.filter(finished=True).defer("material"))
        seats = roles.sittings(tables, people)
        self.tables = [AtTable(game, table, seats[table.pk], people) for table in tables]
        self.by_table = [list(games) for _number, games in groupby(self.tables, lambda at: at.table.number)]
        self.viewer = Viewer(Screen.PROJECTOR, get_language() or "")

    def summaries(self, participant_id: int | None, *, few: bool = False) -> list[dict[str, Any]]:
        """Gives each table's games in the order of play. One that was stopped shows how it stood.

        A player gets their own table only.
        With `few`, a room of many games gives only the last of each table, and a finished one if it can.
        """
        own = [games for games in self.by_table if any(seat.has(participant_id) for seat in games[-1].seats)]
        several, summaries = len(self.by_table) > 1, []
        for games in own or self.by_table:
            shown = games
            if few and len(self.tables) > MOST_ON_THE_WALL:
                shown = ([at for at in games if at.is_over] or games)[-1:]
            summaries += [
                {
                    "table": at.table,
                    "names_table": several,
                    "game": games.index(at) + 1 if len(games) > 1 or not several else None,
                    "is_over": at.is_over,
                    "html": at.html(self.viewer, "summary"),
                }
                for at in shown
            ]
        return summaries

    def board(self, table_id: str) -> SafeString | None:
        wanted = (at for at in self.tables if at.is_over and str(at.table.pk) == table_id)
        return next((at.html(self.viewer, "board") for at in wanted), None)
