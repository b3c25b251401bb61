"""Adds a file's questions to a bank, all or none, and takes them out again."""

import time
from collections.abc import Sequence
from contextlib import suppress
from datetime import timedelta
from typing import Any, NamedTuple

from django.contrib.contenttypes.models import ContentType
from django.db import transaction
from django.db.models import Exists, ForeignObjectRel, OuterRef, ProtectedError, Q, QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.models import Teacher
from accounts.permissions import may_edit_school_bank
from config.lib.refusal import Refusal
from config.lib.short_transactions import Progress, delete_in_turns, in_turns, part_of, unwatched
from quizzes.bank import edits
from quizzes.bank.content import fill
from quizzes.bank.models import Category, Question, QuestionText, Revision, new_uid
from quizzes.formats.contract import Entry, Reading
from quizzes.formats.words import tidy

from . import import_plan
from .categories import CategoryResolver
from .entries import content_from, fingerprint_of
from .models import MAX_NAME, Arrival, Import
from .pictures import Stored

ABANDONED_AFTER = timedelta(seconds=30)
LOOK_EVERY = 0.2


def under_way() -> QuerySet[Import]:
    return Import.objects.filter(count=0, at__gt=timezone.now() - ABANDONED_AFTER)


def _begin(**fields: Any) -> Import:
    """Returns a new import once no other is under way. Two at once would each miss the other's questions."""
    while True:
        with transaction.atomic():
            # Any one row will do as the lock.
            ContentType.objects.select_for_update().get(pk=ContentType.objects.get_for_model(Import).pk)
            if not under_way().exists():
                return Import.objects.create(count=0, **fields)
        time.sleep(LOOK_EVERY)


def _pending_in(batch: Import) -> QuerySet[Question]:
    return Question._base_manager.filter(pk__in=batch.arrivals.values("question"), is_pending=True)


def _discard(batch: Import, progress: Progress = unwatched) -> None:
    delete_in_turns(_pending_in(batch), progress)
    Category._base_manager.filter(pk__in=_new_category_ids(batch), is_pending=True).delete()
    batch.delete()


def _new_category_ids(batch: Import) -> list[int]:
    return list(
        Import.new_categories.through.objects.filter(**{"import": batch}).values_list("category", flat=True)
    )


def import_questions(
    *,
    reading: Reading,
    pictures: Stored,
    name: str,
    owner: Teacher | None,
    by: Teacher | None,
    category: Category | str | None,
    otherwise: str,
    as_drafts: bool = False,
    progress: Progress = unwatched,
) -> Import | None:
    """Imports the new questions, and returns None if there were none.

    They are written in short turns, unseen, and appear together. The reading then lists as skipped what the
    bank had already.
    """
    batch = _begin(name=tidy(name)[-MAX_NAME:], by=by, owner=owner)

    def still_at_work(share: float) -> None:
        Import.objects.filter(pk=batch.pk).update(at=timezone.now())
        progress(share)

    try:
        for abandoned in Import.objects.filter(count=0).exclude(pk=batch.pk):
            _discard(abandoned, part_of(still_at_work, 0, 0.05))
        plan = import_plan.plan(reading=reading, owner=owner, pictures=pictures)
        for entry in reading.entries:
            if as_drafts and entry.status == Question.Status.PUBLISHED:
                entry.status = Question.Status.DRAFT
        if plan.count:
            resolver = CategoryResolver(owner=owner, chosen=category, otherwise=otherwise)
            _carry_out(plan, batch, resolver, part_of(still_at_work, 0.05, 1))
    finally:
        if not batch.count:
            _discard(batch)
    return batch if batch.count else None


def _carry_out(plan: import_plan.Plan, batch: Import, resolver: CategoryResolver, progress: Progress) -> None:
    categories = [resolver.for_entry(entries[0]) for entries in (*plan.new, *plan.returning.values())]
    for category in resolver.new:
        category.is_pending = True
    in_turns(resolver.new, lambda some: batch.new_categories.add(*Category.objects.bulk_create(some)))
    taken = set(Question._base_manager.values_list("uid", flat=True))
    new = list(zip(plan.new, categories, strict=False))
    in_turns(new, lambda some: _add(batch, some, plan.pictures, taken), progress)
    with transaction.atomic():
        Category._base_manager.filter(pk__in=_new_category_ids(batch)).update(is_pending=False)
        _pending_in(batch).update(is_pending=False)
        for (pk, entries), category in zip(plan.returning.items(), categories[len(new) :], strict=True):
            _bring_back(batch, pk, entries, category, plan.pictures)
        only = categories[0] if len(set(categories)) == 1 else None
        Import.objects.filter(pk=batch.pk).update(count=plan.count, category=only, at=timezone.now())
    batch.refresh_from_db()


def _add(
    batch: Import, new: Sequence[tuple[list[Entry], Category]], pictures: Stored, taken: set[str]
) -> None:
    questions, texts = [], []
    for entries, category in new:
        first = entries[0]
        uid = first.id if first.id and first.id not in taken else new_uid()
        taken.add(uid)
        questions.append(
            Question(uid=uid, category=category, owner=batch.owner, status=first.status, is_pending=True)
        )
        texts += fill(questions[-1], content_from(entries, pictures))
    Question.objects.bulk_create(questions)
    QuestionText.objects.bulk_create(texts)
    Arrival.objects.bulk_create(
        Arrival(question_id=question.pk, batch_id=batch.pk, fingerprints=_fingerprints(entries))
        for question, (entries, _category) in zip(questions, new, strict=True)
    )


def _bring_back(batch: Import, pk: int, entries: list[Entry], category: Category, pictures: Stored) -> None:
    """Publishes a question again that an undo retired.

    The question gets the content that the preview showed. What it had before stays in its history.
    """
    itself, content = Question.objects.filter(pk=pk), content_from(entries, pictures)
    question = edits.locked(Question(pk=pk))
    edits.rewrite(question=question, content=content, event=Revision.Event.EDITED, by=batch.by)
    edits.move(questions=itself, category=category, by=batch.by)
    edits.set_status(questions=itself, status=entries[0].status, by=batch.by)
    Arrival.objects.filter(question=pk).update(batch=batch, fingerprints=_fingerprints(entries))


def _fingerprints(entries: list[Entry]) -> str:
    return " ".join(map(fingerprint_of, entries))


def imports_of(teacher: Teacher) -> QuerySet[Import]:
    return Import.objects.exclude(count=0).filter(
        Q(owner=teacher) | Q(owner=None) if may_edit_school_bank(teacher) else Q(owner=teacher)
    )


def questions_of(batch: Import) -> QuerySet[Question]:
    """Gives those that are still in the bank that they were imported into."""
    return Question.objects.filter(pk__in=batch.arrivals.values("question"), owner=batch.owner)


class Undone(NamedTuple):
    deleted: int
    retired: int


def undo_import(*, batch: Import, by: Teacher, progress: Progress = unwatched) -> Undone:
    """Takes an import's questions out of sight at once, and then out of the bank in short turns.

    A question that was asked, edited or picked is retired. One that went to another bank stays there.
    """
    with transaction.atomic():
        if Import.objects.filter(pk=batch.pk, is_undone=False).update(is_undone=True):
            questions_of(batch).update(is_pending=True)
        elif not _pending_in(batch).exists():  # Otherwise its process died, and this one finishes it.
            raise Refusal(_("This import was undone already."))
    count = _pending_in(batch).count() + questions_of(batch).count()

    def retire(some: Sequence[int]) -> None:
        Question._base_manager.filter(pk__in=some).update(is_pending=False)
        edits.set_status(
            questions=Question.objects.filter(pk__in=some), status=Question.Status.RETIRED, by=by
        )

    in_turns(list(_pending_in(batch).filter(_in_use()).values_list("pk", flat=True)), retire)
    delete_in_turns(_pending_in(batch), progress)
    for category in batch.new_categories.all():
        with suppress(ProtectedError), transaction.atomic():
            category.delete()
    retired = questions_of(batch).count()
    return Undone(count - retired, retired)


def _in_use() -> Q:
    """Returns a filter for the questions in use.

    Whatever points to a question, in any app, is worth keeping it for.
    """
    used = Q()
    for relation in Question._meta.get_fields(include_hidden=True):
        if isinstance(relation, ForeignObjectRel) and relation.related_model not in (QuestionText, Arrival):
            used |= Q(
                Exists(relation.field.model._base_manager.filter(**{relation.field.name: OuterRef("pk")}))
            )
    return used
