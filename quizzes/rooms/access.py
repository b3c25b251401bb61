"""Finds the room or the participant behind a request, and asks before ending or removing one."""

import secrets

from django.db.models import QuerySet
from django.http import HttpRequest
from django.shortcuts import get_object_or_404
from django.utils.translation import gettext as _

from accounts.access import teacher_of
from accounts.learner_session import current_learner
from accounts.models import Classroom
from accounts.prepared import first_of
from config.lib.confirmation import confirm

from .activities import title_of
from .models import Participant, Room, RoomQuerySet

GUEST = "guest"


def hosted_room(request: HttpRequest, key: str) -> Room:
    rooms = Room.objects.select_related("classroom")
    return get_object_or_404(rooms, key=key, classroom__in=Classroom.objects.taught_by(teacher_of(request)))


def confirm_ending(request: HttpRequest, classroom: Classroom) -> None:
    """Asks before a room is opened for the whole class, since that ends the one that is open."""
    if room := Room.objects.calling(classroom).last():
        question = _("The class is still playing: %(title)s. End that, and start something new?")
        confirm(request, question % {"title": title_of(room)}, button=_("End it and go on"), about=room.pk)


def confirm_removal(request: HttpRequest, participant: Participant) -> None:
    if not participant.removed:
        question = _("Remove %(name)s? Their answers stay. They can join again, unless you lock the room.")
        confirm(request, question % {"name": participant}, button=_("Remove"), about=participant.pk)


def guest_key(request: HttpRequest) -> str:
    return str(request.session.setdefault(GUEST, secrets.token_urlsafe(16)))


def own_participant(request: HttpRequest, key: str) -> Participant | None:
    if learner := current_learner(request):
        return _participant(key, learner.pk, of_guest=False)
    if GUEST in request.session:
        return _participant(key, request.session[GUEST], of_guest=True)
    return None


def recent_rooms(request: HttpRequest) -> RoomQuerySet:
    """Returns the rooms that run or have just ended, and in which this learner or guest has a place."""
    participants = Participant.objects.admitted()
    if learner := current_learner(request):
        participants = participants.filter(learner=learner)
    elif GUEST in request.session:
        participants = participants.filter(guest_key=request.session[GUEST])
    else:
        participants = participants.none()
    return Room.objects.recent().filter(pk__in=participants.values("room"))


@first_of
def _participant(key: str, whose: int | str, *, of_guest: bool) -> QuerySet[Participant]:
    participants = Participant.objects.select_related("room").filter(room__key=key, removed=False)
    return participants.filter(**{"guest_key" if of_guest else "learner": whose})
