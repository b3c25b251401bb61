from django.db import transaction

from .models import Classroom, Learner

# Django joins a condition for every 500 answers into one query, and SQLite takes 1,000 of them.
AT_A_TIME = 10


@transaction.atomic
def delete_learner(learner: Learner) -> None:
    """Deletes a learner and all that is theirs.

    The lock comes first, or an answer that arrives meanwhile would make the deletion fail.
    """
    for locked in Learner.objects.select_for_update().filter(pk=learner.pk):
        locked.delete()


@transaction.atomic
def delete_classroom(classroom: Classroom) -> None:
    """Deletes a class and its learners. The class goes first: with its rooms gone, little is left for each
    learner.
    """
    learners = Learner.objects.select_for_update(of=["self"]).filter(membership__classroom=classroom)
    ids = list(learners.order_by("pk").values_list("pk", flat=True))
    classroom.delete()
    for start in range(0, len(ids), AT_A_TIME):
        Learner.objects.filter(pk__in=ids[start : start + AT_A_TIME]).delete()
