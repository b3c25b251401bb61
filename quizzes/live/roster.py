"""The teacher's list of who plays: in which team, and who has no device."""

from dataclasses import dataclass

from django.db import transaction
from django.utils.translation import gettext as _

from accounts.alphabet import sort_key
from accounts.models import Learner
from accounts.names import clean_name
from config.lib.refusal import Refusal
from quizzes.rooms.admission import check_space, free_name, lock_seats, own_name_for
from quizzes.rooms.hub import announce
from quizzes.rooms.models import Participant

from .models import LiveQuiz, Phase
from .team_assignment import place_late_arrival


@dataclass(frozen=True)
class Line:
    name: str
    learner: Learner | None
    seat: Participant | None


def lines(quiz: LiveQuiz) -> list[Line]:
    """The whole class, whether they have joined or not, and the guests."""
    seats = list(
        Participant.objects.filter(room=quiz.pk).seated().select_related("learner__membership__classroom")
    )
    seated = {seat.learner_id for seat in seats}
    rest = [one for one in Learner.objects.of(quiz.classroom).active() if one.pk not in seated]
    found = [Line(str(seat), seat.learner, seat) for seat in seats] + [
        Line(one.name, one, None) for one in rest
    ]
    return sorted(found, key=lambda line: sort_key(line.name))


@transaction.atomic
def arrange(*, quiz: LiveQuiz, who: Learner | Participant, **changes: int | bool | None) -> None:
    """Sets `team` or `no_device`, and gives a learner who has not joined a seat for it."""
    _lock(quiz)
    seat = who if isinstance(who, Participant) else _seat_of(quiz, who)
    seats = Participant.objects.filter(pk=seat.pk)
    seats.update(**changes)
    # Someone who was only ever on this list is absent once the teacher takes back what they said.
    idle = seats.filter(present_until=quiz.room.opened, team=None, quiz_answers=None)
    (idle if quiz.shares_answers else idle.filter(no_device=False)).delete()
    announce(quiz.pk)


@transaction.atomic
def add_guest(*, quiz: LiveQuiz, name: str) -> None:
    _lock(quiz)
    check_space(quiz.room)
    name = clean_name(name)
    if quiz.room.participants.filter(own_name=name, no_device=True, removed=False).exists():  # A double tap.
        return
    seat = quiz.room.participants.create(
        own_name=free_name(quiz.room, name), no_device=True, present_until=quiz.room.opened
    )
    place_late_arrival(seat)
    announce(quiz.pk)


def _seat_of(quiz: LiveQuiz, learner: Learner) -> Participant:
    if seat := quiz.room.participants.filter(learner=learner, removed=False).first():
        return seat
    back = {"removed": False, "own_name": own_name_for(quiz.room, learner)}
    new = back | {"no_device": quiz.shares_answers, "present_until": quiz.room.opened}
    seat, _new = quiz.room.participants.update_or_create(learner=learner, defaults=back, create_defaults=new)
    return seat


def _lock(quiz: LiveQuiz) -> None:
    if quiz.phase == Phase.ENDED:
        raise Refusal(_("This quiz has ended."))
    lock_seats(quiz.pk)
