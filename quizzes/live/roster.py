"""Keeps the teacher's list of who plays: in which team, and who has no device."""

from dataclasses import dataclass

from django.db import transaction
from django.utils.translation import gettext as _

from accounts.alphabet import sort_key
from accounts.models import Learner
from accounts.names import clean_name
from config.lib.refusal import Refusal
from quizzes.rooms.admission import check_space, free_name, lock_participants, own_name_for
from quizzes.rooms.hub import announce
from quizzes.rooms.models import Participant

from .models import LiveQuiz, Phase
from .team_assignment import place_late_arrival


@dataclass(frozen=True)
class Line:
    name: str
    learner: Learner | None
    seat: Participant | None  # The name that it was released under.

    @property
    def participant(self) -> Participant | None:
        return self.seat


def lines(quiz: LiveQuiz) -> list[Line]:
    """Returns the whole class, whether they have joined or not, and the guests."""
    participants = list(
        Participant.objects.filter(room=quiz.pk).admitted().select_related("learner__membership__classroom")
    )
    joined = {participant.learner_id for participant in participants}
    rest = [learner for learner in Learner.objects.of(quiz.classroom).active() if learner.pk not in joined]
    found = [Line(str(participant), participant.learner, participant) for participant in participants] + [
        Line(learner.name, learner, None) for learner in rest
    ]
    return sorted(found, key=lambda line: sort_key(line.name))


@transaction.atomic
def arrange(*, quiz: LiveQuiz, who: Learner | Participant, **changes: int | bool | None) -> None:
    """Sets `team` or `no_device`, and makes a learner who has not joined a participant for it."""
    _lock(quiz)
    participant = who if isinstance(who, Participant) else _participant_for(quiz, who)
    participants = Participant.objects.filter(pk=participant.pk)
    participants.update(**changes)
    # Someone who was only ever on this list is absent once the teacher takes back what they said.
    idle = participants.filter(present_until=quiz.room.opened, team=None, quiz_answers=None)
    (idle if quiz.shares_answers else idle.filter(no_device=False)).delete()
    announce(quiz.pk)


@transaction.atomic
def add_guest(*, quiz: LiveQuiz, name: str) -> None:
    _lock(quiz)
    check_space(quiz.room)
    name = clean_name(name)
    if quiz.room.participants.filter(own_name=name, no_device=True, removed=False).exists():  # A double tap.
        return
    participant = quiz.room.participants.create(
        own_name=free_name(quiz.room, name), no_device=True, present_until=quiz.room.opened
    )
    place_late_arrival(participant)
    announce(quiz.pk)


def _participant_for(quiz: LiveQuiz, learner: Learner) -> Participant:
    if participant := quiz.room.participants.filter(learner=learner, removed=False).first():
        return participant
    back = {"removed": False, "own_name": own_name_for(quiz.room, learner)}
    new = back | {"no_device": quiz.shares_answers, "present_until": quiz.room.opened}
    participant, _new = quiz.room.participants.update_or_create(
        learner=learner, defaults=back, create_defaults=new
    )
    return participant


def _lock(quiz: LiveQuiz) -> None:
    if quiz.phase == Phase.ENDED:
        raise Refusal(_("This quiz has ended."))
    lock_participants(quiz.pk)
