"""Draws one table, as each screen sees it. This is where a state becomes a view."""

from functools import cached_property, lru_cache
from itertools import accumulate
from typing import Any

from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import get_language

from quizzes.rooms.frames import Clock, Screen, Viewer, render
from quizzes.rooms.models import Participant
from quizzes.rooms.people import Person

from ...engine.game import HOST, Move
from .. import glimpses, roles, states
from ..catalogue import PAGES
from ..models import GameRoom, Table, Way
from ..move_log import wait_ends
from ..pages import Offer, SeenSeat, Sight, who_wins
from .context import action_url, seat_name


class AtTable:
    def __init__(
        self, game: GameRoom, table: Table, seats: list[roles.OccupiedSeat], people: list[Person]
    ) -> None:
        table.game_room, self.people = game, people
        self.game, self.table, self.seats, self.pages = game, table, seats, PAGES[game.game]
        _moves, self._state, self._material = states.replayed(table)
        self.wait = self.pages.game.waiting(self._state)
        self.is_over = self.pages.game.outcome(self._state) is not None
        self.step = f"{table.pk}-{'stopped' if table.finished and not self.is_over else self.wait.step}"

    def url(self, viewer: Viewer, name: str = "table_control") -> str:
        return action_url(viewer, name, self.game.room.key, self.table.pk)

    @cached_property
    def held_up_by(self) -> tuple[int, ...]:
        seats = self.pages.held_up_by(self.pages.game.seen_by(self._state, None), self.wait)
        return () if self.table.finished else tuple(seat for seat in seats if seat != HOST)

    def clocks(self, viewer: Viewer) -> tuple[Clock, ...]:
        """Returns the clocks of a screen. Only the learner who has extra time sees it."""
        if self.table.finished:
            return ()
        waited_for = (
            member
            for sitting in self.seats
            if sitting.seat.number in self.wait.seats
            for member in sitting.members
        )
        extra_time = any(member.extra_time and member.id == viewer.participant_id for member in waited_for)
        step = (
            None if self.table.asleep else wait_ends(self.game, self.table, self.wait, extra_time=extra_time)
        )
        return tuple(
            Clock(name, end) for name, end in (("step", step), ("alarm", self.table.alarm_at)) if end
        )

    def seen_seats(self) -> tuple[SeenSeat, ...]:
        bots_so_far = accumulate(bool(sitting.seat.bot and not sitting.members) for sitting in self.seats)
        seen = []
        for sitting, bot_number in zip(self.seats, bots_so_far, strict=True):
            seat, members = sitting.seat, [member.name for member in sitting.members]
            if self.is_over and not members and not seat.bot:
                members = [self._removed[pk] for pk in sitting.removed if pk in self._removed]
            name = seat_name(number=bot_number, name=seat.name, team=seat.team, bot=seat.bot, members=members)
            away = sitting.is_away and not self.table.finished
            seen.append(
                SeenSeat(seat.number, name, tuple(members) if seat.team else (), bool(seat.bot), away)
            )
        return tuple(seen)

    @cached_property
    def _removed(self) -> dict[int, str]:
        """Returns the names of removed participants.

        A result keeps the names of those who were removed from the room afterwards.
        """
        rows = Participant.objects.filter(room=self.game.pk, removed=True).select_related("learner")
        return {participant.pk: str(participant) for participant in rows}

    def html(self, viewer: Viewer, part: str) -> SafeString:
        stopped = self.table.finished and not self.is_over
        return _html(self.pages.name, part, get_language(), self._sight(viewer), stopped)

    def winners(self, viewer: Viewer) -> str:
        outcome = self.pages.game.outcome(self._state)
        return who_wins(self._sight(viewer), outcome.winners) if outcome else ""

    def _is_offered(self, move: Move, viewer: Viewer) -> bool:
        return move.kind != "overrule" or roles.may_overrule(self.game, self.table, viewer.participant_id)

    def _sight(self, viewer: Viewer) -> Sight:
        game = self.pages.game
        own = roles.roles(self.game, self.people, self.seats, viewer.participant_id)
        mine = tuple(seat for seat in own if seat != HOST)
        shared = self.game.way == Way.ONE_DEVICE and viewer.screen is Screen.PHONE
        leads = (
            own == (HOST,) and self.pages.is_led(self.game.chosen) and viewer.screen is not Screen.PROJECTOR
        )
        if shared:
            waited_for = tuple(seat for seat in self.held_up_by if seat in mine)
            eye = self.pages.holding_the_device(game.seen_by(self._state, None), waited_for)
        else:
            eye = mine[0] if mine else HOST if leads else None
        playing = () if self.table.finished else own
        return Sight(
            table_id=self.table.pk,
            url=self.url(viewer, "table_move"),
            wait=self.wait,
            view=game.seen_by(self._state, eye),
            seats=self.seen_seats(),
            mine=mine,
            offers=tuple(
                Offer(seat, move)
                for seat in playing
                for move in game.legal_moves(self._state, seat)
                if self._is_offered(move, viewer)
            ),
            shared=shared,
            fewer_options=not shared and any(self.seats[seat].fewer_options for seat in mine),
            leads=leads,
            on_the_wall=viewer.screen is Screen.PROJECTOR,
            earlier=self._earlier,
            chosen=self.game.chosen,
            material=self._material,
            team_glimpses=glimpses.of_team(self.table, self.seats[mine[0]]) if mine and not shared else (),
        )

    @cached_property
    def _earlier(self) -> tuple[Any, ...]:
        if not self.is_over:
            return ()
        before = self.game.tables.filter(number=self.table.number, replaced=True, pk__lt=self.table.pk)
        tables = before.defer("material")
        return tuple(self.pages.game.seen_by(states.replayed(table).state, None) for table in tables)


@lru_cache(maxsize=400)
def _html(game: str, part: str, language: str, sight: Sight, stopped: bool) -> SafeString:
    """Renders a table's screen.

    A move at one table redraws the room, and the other tables are then drawn from here.
    """
    context = PAGES[game].board(sight) | {
        "table_id": sight.table_id,
        "url": sight.url,
        "step": sight.wait.step,
        "stopped": stopped,
    }
    return mark_safe(render(f"tables/{game}/{part}.html", context))
