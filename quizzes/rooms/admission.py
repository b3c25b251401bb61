"""Taking a seat in a room."""

import re
from itertools import count

from django.db import transaction
from django.utils.translation import gettext as _

from accounts import limits
from accounts.models import Learner
from accounts.names import clean_name, same_name
from config.lib.refusal import Refusal

from . import departures, presence
from .activities import kind_of
from .hub import announce
from .models import Participant, Room

NUMBERED = re.compile(r" \(\d+\)$")


class MaybeBack(Exception):
    """A guest with this name has left, so this may be them, in another browser. Its text is their name."""


def lock_seats(room_id: int) -> None:
    """Until the transaction ends, nobody else takes a seat, a name or a team. Answers are not held up."""
    Room.objects.select_for_update(no_key=True).values("pk").get(pk=room_id)


@transaction.atomic
def join_as_learner(*, room: Room, learner: Learner, name: str | None = None) -> Participant:
    lock_seats(room.pk)
    seat = room.participants.filter(learner=learner).first()
    if seat and not seat.removed:
        return seat
    _check_door(room, as_guest=learner.classroom != room.classroom)
    seat = seat or Participant(room=room, learner=learner)
    if name is not None:
        seat.own_name = free_name(room, clean_name(name))
    else:
        seat.own_name = own_name_for(room, learner, seat.own_name)
    seat.removed, seat.present_until = False, presence.until()
    seat.save()
    return _welcome(room, seat)


@transaction.atomic
def join_as_guest(*, room: Room, guest_key: str, name: str, is_back: bool | None = None) -> Participant:
    """`is_back` answers `MaybeBack`."""
    lock_seats(room.pk)
    if seat := room.participants.filter(guest_key=guest_key).first():
        return seat
    name = clean_name(name)
    seat = None if is_back is False else _empty_seat(room, name)
    if seat and is_back is None:
        raise MaybeBack(seat.own_name)
    if seat is None:
        _check_door(room, as_guest=True)
        seat = Participant(room=room, own_name=free_name(room, name))
    seat.guest_key, seat.present_until = guest_key, presence.until()
    seat.save()
    departures.note_return(seat.pk)
    return _welcome(room, seat)


def _welcome(room: Room, seat: Participant) -> Participant:
    if follow := kind_of(room).participant_joined:
        follow(seat)
    announce(room.pk, calmly=True)
    return seat


def free_name(room: Room, name: str, but: Participant | None = None) -> str:
    """The second Ali is "Ali (2)". Nobody is told that their name is taken."""
    rows = room.participants.filter(removed=False).values_list("pk", "own_name", "learner__name")
    taken = {(own or usual).casefold() for pk, own, usual in rows if but is None or pk != but.pk}
    names = (name if number == 1 else f"{name} ({number})" for number in count(1))
    return next(free for free in names if free.casefold() not in taken)


def own_name_for(room: Room, learner: Learner, wanted: str = "") -> str:
    """Nothing while the learner can go by their usual name, which a guest may have taken first."""
    name = free_name(room, wanted or learner.name)
    return "" if name == learner.name else name


def why_shut(room: Room, *, as_guest: bool) -> str:
    if room.closed:
        return _("This has ended.")
    if room.locked:
        return _("The room is locked. Ask your teacher to open it.")
    if as_guest and not room.allows_guests:
        return _("This is only for the class. Ask the teacher to allow guests.")
    return ""


def _check_door(room: Room, *, as_guest: bool) -> None:
    if reason := why_shut(room, as_guest=as_guest):
        raise Refusal(reason)
    check_space(room)


def check_space(room: Room) -> None:
    if room.participants.count() >= limits.PARTICIPANTS_PER_ROOM:
        raise Refusal(_("The room is full."))


def _empty_seat(room: Room, name: str) -> Participant | None:
    if room.closed:
        return None
    guests = Participant.objects.filter(room=room, learner=None).seated().order_by("pk")
    # "Ali (2)" comes back as "Ali".
    namesakes = (
        seat
        for seat in guests
        if same_name(seat.own_name, name) or same_name(NUMBERED.sub("", seat.own_name), name)
    )
    return next(filter(departures.has_left, namesakes), None)
