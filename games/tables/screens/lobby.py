"""Draws the room before it starts: the seats as they will be."""

from typing import Any

from accounts.models import Level
from quizzes.rooms.frames import Screen, Viewer, render
from quizzes.rooms.people import Person

from ...engine.game import MAX_SEATS
from .. import seat_plan
from ..catalogue import PAGES
from ..models import GameRoom, Way
from .context import Drawn, for_everyone, seat_name

TEAM_COUNTS = range(2, 7)


class Lobby:
    def __init__(self, game: GameRoom, people: list[Person]) -> None:
        self.game, self.people = game, people
        self.plan = seat_plan.plan(game, people)
        self.players = sum(len(seat.members) for seats in self.plan for seat in seats)
        self.teams = seat_plan.number_of_teams(game, self.players)

    def draw(self, viewer: Viewer) -> Drawn:
        game, context = self.game, for_everyone(self.game, self.people, viewer)
        # A phone shows its own table only, unless it is the host's.
        shown = [
            (number, self._seats(seats, viewer))
            for number, seats in enumerate(self.plan)
            if context["runs_it"]
            or any(member.id == viewer.participant_id for seat in seats for member in seat.members)
        ]
        context |= {
            "tables": shown,
            "several": len(self.plan) > 1,
            "players": self.players,
            "teams": range(1, self.teams + 1),
            "team_count": self.teams,
            "team_counts": TEAM_COUNTS,
            "table_size": 0 if self.teams else seat_plan.table_size(game, self.players),
            "table_sizes": () if PAGES[game.game].is_led(game.chosen) else seat_plan.TABLE_SIZES,
            "fits_one_table": self.players <= MAX_SEATS,
            "on_phones": game.way == Way.PHONES,
            "levels": Level.choices,
            "me": viewer.participant_id,
        }
        template = "lobby_projector" if viewer.screen is Screen.PROJECTOR else "lobby"
        return "ended" if game.ended else "lobby", render(f"tables/{template}.html", context), ()

    def _seats(self, seats: list[seat_plan.Planned], viewer: Viewer) -> list[dict[str, Any]]:
        bots = [seat for seat in seats if seat.bot]
        return [
            {
                "seat": seat,
                "name": seat_name(
                    number=number - (len(seats) - len(bots)) + 1,
                    name=seat.name,
                    team=seat.team,
                    bot=seat.bot,
                    members=[member.name for member in seat.members],
                ),
                "strength": PAGES[self.game.game].bots.get(seat.bot),
                "mine": any(member.id == viewer.participant_id for member in seat.members),
                "away": bool(seat.members) and not any(member.present for member in seat.members),
                # The level that a teacher gave a learner is not for a classmate's eyes.
                "shows_level": bool(viewer.teacher_id or self.game.level)
                or all(
                    member.level_set_here or member.id == viewer.participant_id for member in seat.members
                ),
                "next_team": seat.team and seat.team % self.teams + 1,
            }
            for number, seat in enumerate(seats)
        ]
