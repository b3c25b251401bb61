"""Lets a learner or a guest join a room."""

import re
from itertools import count

from django.db import transaction
from django.utils.translation import gettext as _

from accounts import limits
from accounts.models import Learner
from accounts.names import clean_name, same_name
from config.lib.refusal import Refusal

from . import departures, presence
from .activities import activity_of
from .hub import announce
from .models import Participant, Room

NUMBERED = re.compile(r" \(\d+\)$")


class MaybeBack(Exception):
    """Says that a guest with this name has left, so this may be them, in another browser.

    Its text is their name.
    """


def lock_participants(room_id: int) -> None:
    """Locks a room's participants.

    Until the transaction ends, nobody else joins, or takes a name or a team. Answers are not held up.
    """
    Room.objects.select_for_update(no_key=True).values("pk").get(pk=room_id)


@transaction.atomic
def join_as_learner(*, room: Room, learner: Learner, name: str | None = None) -> Participant:
    lock_participants(room.pk)
    participant = room.participants.filter(learner=learner).first()
    if participant and not participant.removed:
        return participant
    _check_door(room, as_guest=learner.classroom != room.classroom)
    participant = participant or Participant(room=room, learner=learner)
    if name is not None:
        participant.own_name = free_name(room, clean_name(name))
    else:
        participant.own_name = own_name_for(room, learner, participant.own_name)
    participant.removed, participant.present_until = False, presence.until()
    participant.save()
    return _welcome(room, participant)


@transaction.atomic
def join_as_guest(*, room: Room, guest_key: str, name: str, is_back: bool | None = None) -> Participant:
    """Lets a guest join. `is_back` answers `MaybeBack`."""
    lock_participants(room.pk)
    if participant := room.participants.filter(guest_key=guest_key).first():
        return participant
    name = clean_name(name)
    participant = None if is_back is False else _absent_namesake(room, name)
    if participant and is_back is None:
        raise MaybeBack(participant.own_name)
    if participant is None:
        _check_door(room, as_guest=True)
        participant = Participant(room=room, own_name=free_name(room, name))
    participant.guest_key, participant.present_until = guest_key, presence.until()
    participant.save()
    departures.note_return(participant.pk)
    return _welcome(room, participant)


def _welcome(room: Room, participant: Participant) -> Participant:
    if follow := activity_of(room).participant_joined:
        follow(participant)
    announce(room.pk, calmly=True)
    return participant


def free_name(room: Room, name: str, but: Participant | None = None) -> str:
    """Returns a name that nobody in the room has.

    The second Ali is "Ali (2)". Nobody is told that their name is taken.
    """
    rows = room.participants.filter(removed=False).values_list("pk", "own_name", "learner__name")
    taken = {(own or usual).casefold() for pk, own, usual in rows if but is None or pk != but.pk}
    names = (name if number == 1 else f"{name} ({number})" for number in count(1))
    return next(free for free in names if free.casefold() not in taken)


def own_name_for(room: Room, learner: Learner, wanted: str = "") -> str:
    """Returns a name for this room, or nothing while no guest has taken the learner's usual one."""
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


def _absent_namesake(room: Room, name: str) -> Participant | None:
    if room.closed:
        return None
    guests = Participant.objects.filter(room=room, learner=None).admitted().order_by("pk")
    # "Ali (2)" comes back as "Ali".
    namesakes = (
        participant
        for participant in guests
        if same_name(participant.own_name, name) or same_name(NUMBERED.sub("", participant.own_name), name)
    )
    return next(filter(departures.has_left, namesakes), None)
