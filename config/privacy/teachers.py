"""Deletes a teacher's account."""

from django.db import transaction
from django.db.models import QuerySet
from django.utils.translation import gettext as _

from accounts.models import Classroom, Teacher
from accounts.permissions import may_manage_school
from config.lib.refusal import Refusal
from quizzes.bank import offers
from quizzes.rooms.models import Participant

from . import erasure


def sole_classes(teacher: Teacher) -> QuerySet[Classroom]:
    others = Teacher.objects.filter(is_active=True).exclude(pk=teacher.pk)
    return teacher.classrooms.exclude(pk__in=Classroom.objects.filter(teachers__in=others))


def why_not(*, teacher: Teacher, by: Teacher) -> str:
    if teacher == by and sole_classes(teacher).exists():
        return _("You are the only teacher of these classes. First delete them, or add a co-teacher.")
    admins = Teacher.objects.admins().filter(is_active=True)
    if may_manage_school(teacher) and not admins.exclude(pk=teacher.pk).exists():
        return _("This is the only admin. First make another teacher an admin.")
    return ""


@transaction.atomic
def delete_teacher(*, teacher: Teacher, by: Teacher) -> None:
    """Deletes a teacher.

    Learners lose nothing: a class with no other teacher goes to the admin who does this.
    """
    # Or two admins who delete each other at once would leave none.
    list(Teacher.objects.admins().select_for_update().order_by("pk"))
    if reason := why_not(teacher=teacher, by=by):
        raise Refusal(reason)
    by.classrooms.add(*sole_classes(teacher))
    offers.hand_over(leaver=teacher, heir=None, by=by)
    as_player = Participant.objects.filter(
        room__classroom__in=Classroom.objects.taught_by(teacher), learner=None, own_name=teacher.name
    )
    erasure.make_nameless(Participant.objects.filter(pk__in=list(as_player.values_list("pk", flat=True))))
    teacher.delete()
