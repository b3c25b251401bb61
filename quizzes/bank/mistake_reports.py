"""Tells whoever keeps a question that it may have a mistake."""

import hashlib
from datetime import timedelta
from typing import Any

from django.db.models import Q, QuerySet
from django.utils import timezone

from accounts.models import Classroom, Learner, Teacher

from .access import visible
from .models import Question, Report

Reporter = Teacher | Learner | str  # A guest is known by the key in their session.

PER_HOUR = 30
GUESTS_PER_HOUR = 300  # All together, since a guest can come back as another.


class TooMany(Exception): ...


def reportable(who: Reporter) -> QuerySet[Question]:
    """Returns what they can have been asked: in their own class, or in a room that they joined."""
    classrooms = Classroom.objects.order_by()
    if isinstance(who, Teacher):
        theirs = classrooms.taught_by(who)
    elif isinstance(who, Learner):
        joined = classrooms.filter(rooms__participants__learner=who)
        theirs = classrooms.filter(Q(memberships__learner=who) | Q(pk__in=joined))
    else:
        theirs = classrooms.filter(rooms__participants__guest_key=who, rooms__participants__removed=False)
        if not who or not theirs.exists():
            return Question.objects.none()
    asked = Q(owner=None) | Q(owner__in=Teacher.objects.filter(classrooms__in=theirs).order_by())
    asked &= ~Q(status=Question.Status.DRAFT)
    return Question.objects.filter(asked | Q(pk__in=visible(who)) if isinstance(who, Teacher) else asked)


def guest_digest(key: str) -> str:
    """Returns a hash of a guest's key. The key itself would let someone act as the guest."""
    return hashlib.sha256(key.encode()).hexdigest()[:32]


def report(*, question: Question, who: Reporter, note: str = "") -> None:
    """Stores a report. A second report by the same person adds nothing, or their note."""
    by: dict[str, Any]
    if isinstance(who, str):
        by = {"guest": guest_digest(who)}
    else:
        by = {"teacher": who} if isinstance(who, Teacher) else {"learner": who}
    recent = Report.objects.filter(at__gt=timezone.now() - timedelta(hours=1))
    if recent.filter(**by).exclude(question=question).count() >= PER_HOUR:
        raise TooMany
    if "guest" in by and recent.exclude(guest=None).count() >= GUESTS_PER_HOUR:
        raise TooMany
    Report.objects.update_or_create(question=question, **by, defaults={"note": note} if note else {})
