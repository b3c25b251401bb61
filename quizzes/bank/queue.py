"""Finds what people have put before whoever keeps a question. `findings` has what the answers say."""

from dataclasses import dataclass

from django.db.models import Count, Max, Q, QuerySet

from accounts.models import Teacher
from accounts.permissions import may_edit_school_bank

from .access import kept_by
from .content import Difference, content_of, differences
from .findings import SHOWN
from .models import Category, Question, Report, SavedQuiz, StarterRecord
from .starter import with_correction_waiting


def reports_for(teacher: Teacher) -> QuerySet[Report]:
    return Report.objects.filter(question__in=Question.objects.filter(kept_by(teacher)))


def on_offer() -> QuerySet[Question]:
    return Question.objects.filter(offer=Question.Offer.WAITING)


def waiting_for(teacher: Teacher) -> int:
    reported = reports_for(teacher).values("question").distinct().count()
    return reported + (
        on_offer().count() + with_correction_waiting().count() if may_edit_school_bank(teacher) else 0
    )


@dataclass(frozen=True)
class Reported:
    question: Question
    by_teachers: list[Report]
    learners: int  # Never their names.
    last: int  # A report that arrives after the page was drawn is not closed with the others.


def reported(teacher: Teacher) -> list[Reported]:
    rows = (
        reports_for(teacher)
        .values("question")
        .annotate(teachers=Count("teacher"), all=Count("pk"), last=Max("pk"))
        .order_by("-teachers", "-all", "last")
    )
    top = {row["question"]: row for row in rows[:SHOWN]}
    found = Question.objects.prefetch_related("texts").in_bulk(top)
    notes = list(Report.objects.filter(question__in=top).exclude(teacher=None).select_related("teacher"))
    return [
        Reported(
            found[pk],
            [report for report in notes if report.question_id == pk],
            row["all"] - row["teachers"],
            row["last"],
        )
        for pk, row in top.items()
    ]


def changes_in_copy(question: Question) -> list[Difference]:
    return list(differences(content_of(question.replaces), content_of(question))) if question.replaces else []


def changes_in_correction(question: Question) -> list[Difference]:
    record = StarterRecord.objects.filter(uid=question.uid, waiting=True).first()
    return list(differences(content_of(question), record.content)) if record else []


def leavers() -> QuerySet[Teacher]:
    """Returns the teachers who can no longer sign in, and left something behind."""
    owns = Q()
    for model in (Question, Category, SavedQuiz):
        owns |= Q(pk__in=model.objects.exclude(owner=None).order_by().values("owner"))
    return Teacher.objects.filter(owns, is_active=False)
