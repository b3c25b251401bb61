"""The finished games of a room. They are drawn as for the projector, so anyone in the room may see them."""

from typing import Any

from django.utils.safestring import SafeString
from django.utils.translation import get_language

from quizzes.rooms.frames import Screen, Viewer
from quizzes.rooms.people import Person

from .. import roles
from ..models import GameRoom
from .sights import AtTable


class Results:
    def __init__(self, game: GameRoom, people: list[Person]) -> None:
        tables = list(game.tables.filter(finished=True).defer("material"))
        seats = roles.sittings(tables, people)
        self.tables = [AtTable(game, table, seats[table.pk], people) for table in tables]
        self.viewer = Viewer(Screen.PROJECTOR, get_language())

    def summaries(self) -> list[dict[str, Any]]:
        """Gives each table's games in the order of play. One that was stopped shows how it stood."""
        several = len({at.table.number for at in self.tables}) > 1
        return [
            {
                "table": at.table,
                "several": several,
                "is_over": at.is_over,
                "html": at.html(self.viewer, "summary"),
            }
            for at in self.tables
        ]

    def board(self, table_id: str) -> SafeString | None:
        wanted = (at for at in self.tables if at.is_over and str(at.table.pk) == table_id)
        return next((at.html(self.viewer, "board") for at in wanted), None)
