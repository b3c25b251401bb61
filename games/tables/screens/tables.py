"""Draws the room once it has started: a board for each phone, and the teacher's view of all tables."""

from collections.abc import Callable
from functools import cached_property, partial
from typing import Any

from django.db.models import Model, QuerySet

from accounts.alphabet import sort_key
from accounts.prepared import rows_of
from quizzes.rooms.frames import Part, RenderCache, Screen, Viewer, render
from quizzes.rooms.people import Person

from .. import rematches, roles
from ..catalogue import PAGES
from ..models import GameRoom, Table
from ..player_actions import open_seats
from .context import Drawn, for_everyone
from .results import Results
from .sights import AtTable

ALARMS = (5, 10, 15)


class Tables:
    def __init__(self, game: GameRoom, people: list[Person], cache: RenderCache | None = None) -> None:
        self.game, self.people, self.cache = game, people, cache or RenderCache()
        every_table = _tables_in(game.pk)
        self.replaced = {table.number: table for table in every_table if table.replaced and table.finished}
        self.tables = self._seated([table for table in every_table if not table.replaced])
        self.table_of = {
            member.id: at for at in self.tables for sitting in at.seats for member in sitting.members
        }

    def _seated(self, tables: list[Table]) -> list[AtTable]:
        seats = roles.sittings(tables, self.people)
        return [AtTable(self.game, table, seats[table.pk], self.people) for table in tables]

    @cached_property
    def _games_before(self) -> dict[int, AtTable]:
        """Gives the game that each table played last, by its number."""
        return {at.table.number: at for at in self._seated(list(self.replaced.values()))}

    @cached_property
    def _results(self) -> Results:
        return Results(self.game, self.people)

    @cached_property
    def _alarm_rang(self) -> bool:
        if not PAGES[self.game.game].has_alarm:
            return False
        playing = Table.objects.playing().filter(game_room=self.game)
        return 0 < playing.rung().count() == sum(not at.table.finished for at in self.tables)

    @cached_property
    def _may_play_again(self) -> bool:
        return not self.game.ended and not rematches.class_has_gone_on(self.game.room)

    @cached_property
    def _inputs(self) -> dict[int, object]:
        """Returns all that the screens of a table read, by its id, for the tables that can be kept.

        A move redraws the whole room, and without this would cost as much as a move at every table.
        A result reads more, and what a team sees fades with time.
        """
        room = (_values(self.game), _values(self.game.room), len(self.tables), list(self.replaced.values()))
        return {
            at.table.pk: (
                room,
                _values(at.table),
                [(_values(sat.seat), sat.members, sat.removed) for sat in at.seats],
            )
            for at in self.tables
            if not at.table.finished and all(len(sitting.members) < 2 for sitting in at.seats)
        }

    def _kept(self, at: AtTable | None, viewer: Viewer, part: str, draw: Callable[[], Part]) -> Part:
        if at is None or at.table.pk not in self._inputs:
            return draw()
        inputs = (
            self._inputs[at.table.pk],
            roles.runs_the_room(self.game, self.people, viewer.participant_id),
        )
        return self.cache.unless_changed((viewer, at.table.number, part), inputs, draw)

    def draw(self, viewer: Viewer) -> Drawn:
        own_table = self.table_of.get(viewer.participant_id or 0)
        return self._kept(own_table, viewer, "screen", partial(self._draw, viewer))

    def _draw(self, viewer: Viewer) -> Drawn:
        context = for_everyone(self.game, self.people, viewer) | {
            "several": len(self.tables) > 1,
            "alarms": ALARMS,
            "alarm_rang": viewer.teacher_id is not None and self._alarm_rang,
            "has_results": bool(self.replaced),
        }
        at = self.table_of.get(viewer.participant_id or 0)
        if self.game.ended:
            few = viewer.screen is Screen.PROJECTOR
            context["results"] = self._results.summaries(viewer.participant_id, few=few)
        if at is None and context["runs_it"] and len(self.tables) == 1:
            at = self.tables[0]
        if viewer.screen is Screen.TEACHER:
            context["people"] = sorted(self.people, key=lambda person: sort_key(person.name))
        if at:
            clocks = at.clocks(viewer)
            context |= {"at": self._about(at, viewer, "board"), "clocks": [clock.name for clock in clocks]}
            return at.step, render(f"tables/{viewer.screen}.html", context), clocks
        if not context["runs_it"]:
            return "late", render("tables/late.html", context | {"tables": self._open_seats(viewer)}), ()
        clocks = tuple({clock for at in self.tables for clock in at.clocks(viewer) if clock.name == "alarm"})[
            :1
        ]
        context |= {
            "tables": [
                self._kept(at, viewer, "summary", partial(self._about, at, viewer, "summary"))
                for at in self.tables
            ],
            "clocks": [clock.name for clock in clocks],
            "all_again": viewer.teacher_id is not None and self.game.room.closed and self._may_play_again,
        }
        return "overview", render(f"tables/{viewer.screen}.html", context), clocks

    def _about(self, at: AtTable, viewer: Viewer, part: str) -> dict[str, Any]:
        seats, is_teacher = at.seen_seats(), viewer.participant_id is None
        waited_for = [seats[number] for number in at.held_up_by if not seats[number].is_bot]
        before = self._games_before.get(at.table.number) if is_teacher and self.replaced else None
        return {
            "table": at.table,
            "won_before": before and before.winners(viewer),
            "again": at.is_over and self._may_play_again and self._rematch(at, viewer),
            "html": at.html(viewer, part),
            "control": at.url(viewer),
            "step": at.wait.step,
            "is_over": at.is_over,
            "missed": [seat for seat in waited_for if seat.away],
            "all_are_missed": all(seats[number].away for number in at.held_up_by),
            "replaceable": [seat for seat in seats if not seat.is_bot] if is_teacher else [],
            "stood_in": [
                sitting.seat.number
                for sitting in at.seats
                if sitting.seat.bot and sitting.has(viewer.participant_id)
            ],
        }

    def _rematch(self, at: AtTable, viewer: Viewer) -> dict[str, Any]:
        seen = at.seen_seats()
        keen = [sitting for sitting in at.seats if sitting.seat.wants_rematch]
        has_asked = any(sitting.has(viewer.participant_id) for sitting in keen)
        return {
            "keen": [seen[sitting.seat.number] for sitting in keen],
            "has_asked": has_asked,
            "waits_for_teacher": has_asked and rematches.concerns_the_class(self.game, at.table),
            "undecided": [seen[sitting.seat.number] for sitting in rematches.undecided(at.seats)],
        }

    def _open_seats(self, viewer: Viewer) -> list[dict[str, Any]]:
        """Returns the seats that a latecomer can take.

        An empty seat at any table goes before joining someone.
        """
        playing = [at for at in self.tables if not at.table.finished] or self.tables
        roomy = [at for at in playing if any(not sitting.members for sitting in at.seats)] or playing
        return [
            {
                "table": at.table,
                "control": at.url(viewer),
                "seats": [
                    (at.seen_seats()[sitting.seat.number], bool(sitting.members))
                    for sitting in open_seats(at.seats)
                ],
            }
            for at in roomy
        ]


@rows_of
def _tables_in(game_id: int) -> QuerySet[Table]:
    return Table.objects.filter(game_room=game_id).defer("material")


def _values(row: Model) -> list[Any]:
    return [vars(row).get(field.attname) for field in row._meta.fields if field.name != "material"]
