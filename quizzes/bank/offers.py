"""Moves a question from a teacher's bank to another: by an offer, or when its owner leaves."""

from django.db import transaction
from django.db.models import QuerySet
from django.utils.translation import gettext as _

from accounts.models import Teacher
from accounts.permissions import may_edit_school_bank
from config.lib.refusal import Refusal

from . import edits, history
from .content import content_of, stamp_of
from .history import Event
from .models import Category, Question, Revision

Offer, Status = Question.Offer, Question.Status


@transaction.atomic
def offer(*, questions: QuerySet[Question], by: Teacher) -> int:
    offered = questions.filter(owner=by).exclude(offer=Offer.WAITING).exclude(status=Status.RETIRED)
    history.mention(question_ids=edits.lock_all(offered), event=Event.OFFERED, by=by)
    return offered.update(offer=Offer.WAITING)


def withdraw(*, question: Question) -> None:
    Question.objects.filter(pk=question.pk).update(offer="")


def offer_stamp(question: Question) -> str:
    """Returns a hash of an offer.

    An admin compares an offered copy with its original, so a change to either makes their page stale.
    """
    original = question.replaces if question.offer == Offer.WAITING else None
    return stamp_of(question) + (stamp_of(original) if original else "")


def check_offer(question: Question, stamp: str | None) -> None:
    if question.offer != Offer.WAITING:
        raise Refusal(_("This question is no longer on offer."))
    if stamp not in (None, offer_stamp(question)):
        raise edits.Conflict


def _on_offer(question: Question, stamp: str | None) -> Question:
    question = edits.locked(question)
    question.replaces = Question.objects.select_for_update().filter(pk=question.replaces_id or 0).first()
    check_offer(question, stamp)
    return question


def was_taken_from(teacher: Teacher, question_id: int) -> bool:
    """Says whether the school has taken this question from this teacher.

    An admin may approve an offer while its author has the question open.
    """
    offered = Revision.objects.filter(question__pk=question_id, event=Event.OFFERED, by=teacher)
    return not may_edit_school_bank(teacher) and offered.filter(question__owner=None).exists()


@transaction.atomic
def approve(*, question: Question, stamp: str | None, category: Category, by: Teacher) -> None:
    """Takes an offer. The question itself becomes the school's, with its answers and its history."""
    question = _on_offer(question, stamp)
    if category.owner_id:
        raise Refusal(_("Choose one of the school's categories for “%(question)s”.") % {"question": question})
    history.mention(question_ids=[question.pk], event=Event.APPROVED, by=by)
    Question.objects.filter(pk=question.pk).update(
        owner=None, offer="", replaces=None, category=category, status=Status.PUBLISHED
    )


@transaction.atomic
def approve_as_correction(*, question: Question, stamp: str | None, by: Teacher) -> None:
    """Takes an offered copy as a correction.

    The original takes the copy's content, and so keeps every class's progress. The copy retires.
    """
    question = _on_offer(question, stamp)
    if (original := question.replaces) is None:
        raise Refusal(_("This question was deleted."))
    edits.rewrite(question=original, content=content_of(question), event=Event.EDITED, by=question.owner)
    edits.set_status(questions=Question.objects.filter(pk=original.pk), status=Status.PUBLISHED, by=by)
    history.mention(question_ids=[original.pk, question.pk], event=Event.APPROVED, by=by)
    Question.objects.filter(pk=question.pk).update(offer="", status=Status.RETIRED)


@transaction.atomic
def decline(*, question: Question, note: str, by: Teacher, stamp: str | None = None) -> None:
    question = _on_offer(question, stamp)
    history.mention(question_ids=[question.pk], event=Event.DECLINED, by=by, note=note)
    Question.objects.filter(pk=question.pk).update(offer=Offer.DECLINED)


@transaction.atomic
def hand_over(*, leaver: Teacher, heir: Teacher | None, by: Teacher) -> None:
    """Gives a leaver's bank to a colleague or to the school.

    The school gets them as drafts, since nobody has approved them for every class.
    """
    questions = leaver.questions.all()
    history.mention(question_ids=edits.lock_all(questions), event=Event.HANDED_OVER, by=by)
    if heir is None:
        questions.filter(status=Status.PUBLISHED).update(status=Status.DRAFT)
        questions.update(replaces=None, offer="")
    questions.update(owner=heir)
    leaver.categories.update(owner=heir)
    leaver.saved_quizzes.update(owner=heir or by)
