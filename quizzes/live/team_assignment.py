"""Decides who is in which team. Every change is made with the room's participants locked."""

from functools import partial
from secrets import SystemRandom
from statistics import median

from django.db import transaction
from django.utils.translation import gettext as _

from accounts.models import Learner
from config.lib.refusal import Refusal
from quizzes.progress import figures
from quizzes.rooms.admission import lock_participants, own_name_for
from quizzes.rooms.hub import announce
from quizzes.rooms.models import Participant

from .models import LiveQuiz, Phase, Teaming


def may_choose(quiz: LiveQuiz, team: int | None) -> bool:
    """Says whether they may choose a team. Once they play in one, that would show them another's sheet."""
    if not quiz.teams or quiz.no_phones or quiz.phase == Phase.ENDED:
        return False
    return quiz.teaming == Teaming.CHOSEN if quiz.phase == Phase.LOBBY else team is None


@transaction.atomic
def choose_team(*, participant: Participant, team: int) -> None:
    lock_participants(participant.room_id)
    participant.refresh_from_db(fields=["team"])
    quiz = LiveQuiz.objects.get(room=participant.room_id)
    if team == participant.team:
        return
    if not may_choose(quiz, participant.team) or not 1 <= team <= quiz.teams:
        raise Refusal(_("Ask your teacher for another team."))
    Participant.objects.filter(pk=participant.pk).update(team=team)
    announce(quiz.pk, calmly=True)


def place_late_arrival(participant: Participant) -> None:
    quiz = LiveQuiz.objects.get(room=participant.room_id)
    if quiz.phase != Phase.LOBBY and quiz.teaming != Teaming.CHOSEN:
        place_the_rest(quiz)


@transaction.atomic
def place_the_rest(quiz: LiveQuiz) -> None:
    """Puts everyone with no team in one.

    Each goes to the smallest team, and of those to the weakest. The strongest go first.
    """
    if not quiz.teams:
        return
    lock_participants(quiz.pk)
    participants = list(Participant.objects.filter(room=quiz.pk).admitted().select_related("learner"))
    rest = [participant for participant in participants if participant.team is None]
    if not rest:
        return
    strength = (
        _strengths(participants) if quiz.teaming == Teaming.BALANCED else dict.fromkeys(participants, 0.0)
    )
    SystemRandom().shuffle(rest)
    rest.sort(key=lambda participant: -strength[participant])

    def need(team: int, participant: Participant) -> tuple[int, int, float]:
        members = [other for other in participants if other.team == team]
        devices = sum(not other.no_device for other in members)
        brings_one = quiz.shares_answers and not participant.no_device
        return devices if brings_one else 0, len(members), sum(strength[other] for other in members)

    for participant in rest:
        participant.team = min(range(1, quiz.teams + 1), key=partial(need, participant=participant))
    Participant.objects.bulk_update(rest, ["team"])
    announce(quiz.pk)


@transaction.atomic
def add_the_class(quiz: LiveQuiz) -> None:
    """Makes every learner of the class a participant.

    Where a team shares a device, most of its members never join by themselves.
    """
    lock_participants(quiz.pk)
    absent = Learner.objects.of(quiz.classroom).active().exclude(participations__room=quiz.pk)
    participant = partial(Participant, room=quiz.room, no_device=True, present_until=quiz.room.opened)
    Participant.objects.bulk_create(
        participant(learner=learner, own_name=own_name_for(quiz.room, learner)) for learner in absent
    )
    place_the_rest(quiz)


@transaction.atomic
def deal_again(quiz: LiveQuiz) -> None:
    lock_participants(quiz.pk)
    Participant.objects.filter(room=quiz.pk).update(team=None)
    place_the_rest(quiz)


def _strengths(participants: list[Participant]) -> dict[Participant, float]:
    """Returns each participant's mastery. A guest, or a learner with no answers yet, counts as middling."""
    learners = [participant.learner for participant in participants if participant.learner]
    profiles = zip(learners, figures.profiles(learners), strict=True)
    known = {learner: profile.overall.percent for learner, profile in profiles if profile.overall.answers}
    middle = median(known.values() or [0])
    return {
        participant: known.get(participant.learner, middle) if participant.learner else middle
        for participant in participants
    }
