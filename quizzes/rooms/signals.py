from typing import Any

from django.db.models import QuerySet
from django.dispatch import receiver

from accounts.models import Learner
from accounts.signals import learners_changed

from .host_actions import follow_change
from .models import Participant


@receiver(learners_changed)
def tell_their_rooms(learners: QuerySet[Learner], **details: Any) -> None:
    """Redraws the rooms in which these learners play.

    A phone must not keep the buttons of a level that the server no longer takes.
    """
    playing = Participant.objects.admitted().filter(learner__in=learners, room__closed=None)
    for participant in playing.select_related("room"):
        follow_change(participant)
