"""Handles what people do at a table that has started."""

from dataclasses import replace
from datetime import timedelta

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from config.lib import priority
from config.lib.refusal import Refusal
from quizzes.rooms.models import Participant
from quizzes.rooms.people import people_in

from ..engine.game import CLOCK, HOST, TIME_UP, IllegalMove, Move, set_level
from . import bot_turns_and_timers, models, roles, seat_plan
from .models import Table, Way
from .move_log import LockedTable
from .pages import Played

RETRIED_WITHIN = timedelta(seconds=30)


class Visit(LockedTable):
    """Holds a table, and someone who wants something of it. A teacher is no participant."""

    def __init__(self, table_id: int, participant: Participant | None) -> None:
        super().__init__(table_id)
        game = self.table.game_room
        self.participant_id = participant.pk if participant else None
        self.people = people_in(game.room)
        self.seats = roles.sittings([self.table], self.people)[table_id]
        self.roles = roles.roles(game, self.people, self.seats, self.participant_id)

    def check_step(self, step: int) -> None:
        if self.table.finished or step != self.wait.step:
            raise Refusal(_("Too late: the game has moved on."))


def make_move(*, table: Table, participant: Participant | None, step: int, seat: int, move: Move) -> str:
    """Returns once the move is stored, also if it already was, with what only the mover may see."""
    bot_turns_and_timers.catch_up(table.game_room.room)
    priority.quizzes.let_go_first()
    with priority.write_in_turn():
        visit = Visit(table.pk, participant)
        if seat not in visit.roles:
            raise Refusal(_("That move is not yours to make."))
        try:
            played = _checked(visit, participant, step, seat, move)
        except Refusal:
            if _made_by_another(visit, step, move):
                return ""
            if (earlier := _same_before(visit, step, seat, move)) is None:
                raise
            return earlier.glimpse if timezone.now() - earlier.at < RETRIED_WITHIN else ""
        visit.table.asleep = False
        glimpse = visit.pages.glimpse(played)
        visit.play(seat, played.move, visit.pages.record(played), glimpse)
        return glimpse


def _checked(visit: Visit, participant: Participant | None, step: int, seat: int, move: Move) -> Played:
    visit.check_step(step)
    # On a shared device, only the owner's own seat is the owner's progress.
    is_own = participant is not None and seat != HOST and not visit.seats[seat].seat.name
    learner_id = participant.learner_id if participant and is_own else None
    helped = is_own and visit.table.game_room.way != Way.ONE_DEVICE and visit.seats[seat].fewer_options
    played = Played(
        visit.table, visit.material, visit.state, seat, move, learner_id, participant is None, helped
    )
    played = replace(played, move=visit.pages.read_move(played))
    try:
        visit.game.play(visit.state, seat, played.move)
    except IllegalMove:
        raise Refusal(_("That move is not possible now.")) from None
    return played


def _made_by_another(visit: Visit, step: int, move: Move) -> bool:
    """Says whether someone else, or the clock, has already done what this move asks for."""
    done = visit.table.log.filter(step=step, kind__in=(move.kind, TIME_UP.kind))
    return move.kind in visit.pages.common_moves and done.exists()


def _same_before(visit: Visit, step: int, seat: int, move: Move) -> models.Move | None:
    earlier, typed = visit.table.log.filter(step=step, seat=seat, kind=move.kind), " ".join(move.text.split())
    return next(
        (
            logged
            for logged in earlier
            if (logged.text == typed if logged.text else tuple(logged.args) == move.args)
        ),
        None,
    )


@transaction.atomic
def skip(*, table: Table, participant: Participant | None, step: int) -> None:
    visit = Visit(table.pk, participant)
    visit.check_step(step)
    held_up_by = visit.pages.held_up_by(visit.game.seen_by(visit.state, None), visit.wait)
    # It ends the step for everyone whom play waits for, so it must cost nobody who is there their move.
    _check_say(visit, [seat for seat in held_up_by if seat != HOST])
    visit.play(CLOCK, TIME_UP)


@transaction.atomic
def stand_in(*, table: Table, participant: Participant | None, seat: int) -> None:
    visit = Visit(table.pk, participant)
    if 0 <= seat < len(visit.seats):
        _check_say(visit, [seat])
        visit.table.seats.filter(number=seat, bot="").update(bot=visit.pages.usual_bot)
        visit.save()


def _check_say(visit: Visit, seats: list[int]) -> None:
    """Refuses someone who may not step in for these seats.

    A teacher may step in for anyone. Others may for themselves, and for who has left their table.
    """
    if visit.participant_id is None:
        return
    at_the_table = HOST in visit.roles or any(sitting.has(visit.participant_id) for sitting in visit.seats)
    if not (
        at_the_table and seats and all(visit.seats[seat].is_away or seat in visit.roles for seat in seats)
    ):
        raise Refusal(_("They are still here."))


@transaction.atomic
def sit_down(*, table: Table, participant: Participant, seat: int) -> None:
    """Takes one's own seat back from the bot or, for a latecomer, takes a bot's seat or joins someone."""
    visit = Visit(table.pk, participant)
    own = [sitting for sitting in visit.seats if sitting.has(participant.pk)]
    elsewhere = not own and Table.objects.current().filter(seats__members=participant).exists()
    if elsewhere or seat not in [sitting.seat.number for sitting in own or open_seats(visit.seats)]:
        raise Refusal(_("That seat is taken."))
    sitting = visit.seats[seat]
    sitting.seat.members.add(participant)
    visit.table.seats.filter(number=seat).update(bot="")
    _follow_levels(visit, seat)


def participant_changed(participant: Participant) -> None:
    for table_id, seat in participant.seats.filter(table__finished=False, name="").values_list(
        "table", "number"
    ):
        with transaction.atomic():
            _follow_levels(Visit(table_id, None), seat)


def _follow_levels(visit: Visit, number: int) -> None:
    """Puts each seat at the level of those who are in it now."""
    sitting = roles.sittings([visit.table], visit.people)[visit.table.pk][number]
    own_members = () if sitting.seat.name else sitting.members
    level = seat_plan.level_of(visit.table.game_room, own_members) if own_members else None
    if level and level != sitting.seat.level and not visit.table.finished:
        visit.table.seats.filter(number=number).update(level=level)
        visit.play(CLOCK, set_level(number, level))
    else:
        visit.save()


def open_seats(seats: list[roles.OccupiedSeat]) -> list[roles.OccupiedSeat]:
    """Returns the seats with nobody in them. If there are none, a latecomer makes a team with someone."""
    return [sitting for sitting in seats if not sitting.members] or seats
