"""Adds a file's questions to a bank, all or none, and takes them out again."""

from contextlib import suppress
from datetime import timedelta
from typing import NamedTuple

from django.contrib.contenttypes.models import ContentType
from django.db import transaction
from django.db.models import ForeignObjectRel, ProtectedError, Q, QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.models import Teacher
from accounts.permissions import may_edit_school_bank
from config.lib.refusal import Refusal
from quizzes.bank import edits
from quizzes.bank.content import fill
from quizzes.bank.models import Category, Question, QuestionText, Revision, new_uid
from quizzes.formats.contract import Entry, Reading
from quizzes.formats.words import tidy

from . import import_plan
from .categories import CategoryResolver
from .entries import content_from, fingerprint_of
from .models import MAX_NAME, Arrival, Import, Upload
from .pictures import Stored, store_all

UPLOADS_LAST, UPLOADS_EACH = timedelta(days=1), 5
BATCH = 1000


def keep_upload(*, data: bytes, name: str, by: Teacher) -> Upload:
    """Raises `Unreadable` for a file that is not worth a preview."""
    pictures = store_all(import_plan.read(data, name))
    older = Upload.objects.filter(by=by).order_by("-pk").values_list("pk", flat=True)[UPLOADS_EACH - 1 :]
    stale = Q(at__lt=timezone.now() - UPLOADS_LAST) | Q(pk__in=list(older))
    Upload.objects.filter(stale).delete()
    return Upload.objects.create(by=by, name=tidy(name)[-MAX_NAME:], data=data, pictures=pictures)


def _wait_for_other_imports() -> None:
    """Lets imports take turns.

    Two at once would each miss the other's questions. Any one row will do as the lock.
    """
    ContentType.objects.select_for_update().get(pk=ContentType.objects.get_for_model(Import).pk)


@transaction.atomic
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
) -> Import | None:
    """Imports the new questions, and returns None if there were none.

    The reading then lists as skipped what the bank had already.
    """
    _wait_for_other_imports()
    plan = import_plan.plan(reading=reading, owner=owner, pictures=pictures)
    if not plan.count:
        return None
    for entry in reading.entries:
        if as_drafts and entry.status == Question.Status.PUBLISHED:
            entry.status = Question.Status.DRAFT
    resolver = CategoryResolver(owner=owner, chosen=category, otherwise=otherwise)
    categories = [resolver.for_entry(entries[0]) for entries in (*plan.new, *plan.returning.values())]
    Category.objects.bulk_create(resolver.new)
    batch = Import.objects.create(
        name=tidy(name)[-MAX_NAME:],
        by=by,
        owner=owner,
        count=plan.count,
        category=categories[0] if len(set(categories)) == 1 else None,
    )
    batch.new_categories.set(resolver.new)
    taken = set(Question.objects.values_list("uid", flat=True))
    for start in range(0, len(plan.new), BATCH):
        questions = plan.new[start : start + BATCH]
        shelved = list(zip(questions, categories[start : start + BATCH], strict=False))
        _add(batch, shelved, plan.pictures, taken)
    for (pk, entries), shelf in zip(plan.returning.items(), categories[len(plan.new) :], strict=True):
        _bring_back(batch, pk, entries, shelf, plan.pictures)
    return batch


def _add(batch: Import, new: list[tuple[list[Entry], Category]], pictures: Stored, taken: set[str]) -> None:
    questions, texts = [], []
    for entries, category in new:
        first = entries[0]
        uid = first.id if first.id and first.id not in taken else new_uid()
        taken.add(uid)
        questions.append(Question(uid=uid, category=category, owner=batch.owner, status=first.status))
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
    return Import.objects.filter(
        Q(owner=teacher) | Q(owner=None) if may_edit_school_bank(teacher) else Q(owner=teacher)
    )


def questions_of(batch: Import) -> QuerySet[Question]:
    """Gives those that are still in the bank that they were imported into."""
    return Question.objects.filter(pk__in=batch.arrivals.values("question"), owner=batch.owner)


class Undone(NamedTuple):
    deleted: int
    retired: int


@transaction.atomic
def undo_import(*, batch: Import, by: Teacher) -> Undone:
    """Takes an import's questions out of the bank.

    A question that was asked, edited or picked is retired. One that went to another bank stays there.
    """
    _wait_for_other_imports()
    if not Import.objects.filter(pk=batch.pk, is_undone=False).update(is_undone=True):
        raise Refusal(_("This import was undone already."))
    questions = questions_of(batch)
    count = len(edits.lock_all(questions))
    _rows, deleted = questions.exclude(_in_use()).only("pk").delete()
    edits.set_status(questions=questions, status=Question.Status.RETIRED, by=by)
    for category in batch.new_categories.all():
        with suppress(ProtectedError):
            category.delete()
    gone = deleted.get(Question._meta.label, 0)
    return Undone(gone, count - gone)


def _in_use() -> Q:
    """Returns a filter for the questions in use.

    Whatever points to a question, in any app, is worth keeping it for.
    """
    used = Q()
    for relation in Question._meta.get_fields(include_hidden=True):
        if isinstance(relation, ForeignObjectRel) and relation.related_model not in (QuestionText, Arrival):
            column = relation.field.name
            rows = relation.field.model._base_manager.filter(**{f"{column}__isnull": False})
            used |= Q(pk__in=rows.values(column))
    return used
