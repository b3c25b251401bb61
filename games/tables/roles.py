"""Decides who may act for whom at a table."""

from dataclasses import dataclass
from typing import Any

from django.db.models import QuerySet

from accounts.prepared import rows_of
from quizzes.rooms.people import Person

from ..engine.game import HOST
from .catalogue import PAGES
from .models import GameRoom, Seat, Table, Way


@dataclass(frozen=True)
class OccupiedSeat:
    seat: Seat
    members: tuple[Person, ...]
    removed: tuple[int, ...] = ()  # The participants who sat here until they were removed from the room.

    @property
    def is_attended(self) -> bool:
        return any(member.present for member in self.members)

    @property
    def is_away(self) -> bool:
        return not self.seat.bot and not self.is_attended

    @property
    def fewer_options(self) -> bool:
        """Says whether this screen shows one option fewer.

        Only for someone who has a seat and a screen to themselves, or the others would notice.
        """
        return len(self.members) == 1 and not self.seat.name and self.members[0].fewer_options

    def has(self, participant_id: int | None) -> bool:
        return any(member.id == participant_id for member in self.members)


def sittings(tables: list[Table], people: list[Person]) -> dict[int, list[OccupiedSeat]]:
    """Returns the seats of some tables in one room with their people, by table id.

    Someone who was removed from the room is at no seat.
    """
    person = {person.id: person for person in people}
    members: dict[int, list[Person]] = {}
    removed: dict[int, list[int]] = {}
    by_table: dict[int, list[OccupiedSeat]] = {table.pk: [] for table in tables}
    if not tables:
        return by_table
    between = (tables[0].game_room_id, min(by_table), max(by_table))
    for seat_id, participant_id in _members(*between):
        if participant_id in person:
            members.setdefault(seat_id, []).append(person[participant_id])
        else:
            removed.setdefault(seat_id, []).append(participant_id)
    for seat in _seats(*between):
        if seat.table_id in by_table:
            sitting = OccupiedSeat(seat, tuple(members.get(seat.pk, ())), tuple(removed.get(seat.pk, ())))
            by_table[seat.table_id].append(sitting)
    return by_table


@rows_of
def _seats(game_id: int, first_table: int, last_table: int) -> QuerySet[Seat]:
    return Seat.objects.filter(table__game_room=game_id, table__gte=first_table, table__lte=last_table)


@rows_of
def _members(game_id: int, first_table: int, last_table: int) -> QuerySet[Any]:
    tables = {"seat__table__gte": first_table, "seat__table__lte": last_table}
    rows: QuerySet[Any] = Seat.members.through.objects.filter(seat__table__game_room=game_id, **tables)
    return rows.order_by("pk").values_list("seat", "participant")


def runs_the_room(game: GameRoom, people: list[Person], participant_id: int | None) -> bool:
    """Says whether they run the room: a teacher (no id), the learner who opened it, or whoever is
    left after.
    """
    if participant_id is None or participant_id == game.host_id:
        return True
    return not game.room.for_class and _stands_in_for_the_host(game, people, participant_id)


def roles(
    game: GameRoom, people: list[Person], seats: list[OccupiedSeat], participant_id: int | None
) -> tuple[int, ...]:
    """Returns the seats that someone plays, and `HOST` if they host this table."""
    own = tuple(
        sitting.seat.number for sitting in seats if sitting.has(participant_id) and not sitting.seat.bot
    )
    # A teacher cannot be at every table, so one with no leader has a host of its own too.
    hosts = runs_the_room(game, people, participant_id) or (
        not PAGES[game.game].is_led(game.chosen)
        and _stands_in_for_the_host(
            game, [member for sitting in seats for member in sitting.members], participant_id
        )
    )
    return (*own, HOST) if hosts else own


def may_overrule(game: GameRoom, table: Table, participant_id: int | None) -> bool:
    """Says whether a table's host may change the last typed answer's mark.

    In a class's game only the teacher may. Among classmates on their own phones, nobody marks themselves.
    """
    if participant_id is None or game.way != Way.PHONES:
        return True
    if game.room.for_class:
        return False
    answerer = table.log.filter(kind="typed").values_list("seat", flat=True).last()
    return answerer is None or not table.seats.filter(number=answerer, members=participant_id).exists()


def _stands_in_for_the_host(game: GameRoom, people: list[Person], participant_id: int | None) -> bool:
    present = [person.id for person in people if person.present]
    return game.host_id not in present and present[:1] == [participant_id]
