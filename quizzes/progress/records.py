"""Writes answers. Nothing else does."""

from collections.abc import Iterable

from django.db.models import Exists, OuterRef, QuerySet, Subquery
from django.utils import timezone

from accounts.models import Learner
from accounts.prepared import insert
from quizzes.kinds.replies import Judged

from .models import Answer, Bookmark, ShownAnswer


def record(
    *,
    learner_id: int | None,
    question_id: int | None,
    category_id: int,
    judged: Judged,
    source: Answer.Source,
) -> Answer:
    answer = Answer(
        learner_id=learner_id,
        question_id=question_id,
        category_id=category_id,
        source=source,
        level=judged.level,
        given=judged.given,
        agreed=judged.agreed,
        parts=list(judged.parts),
        is_typed=judged.is_typed,
        choices=judged.choices,
        right=judged.right,
        at=timezone.now(),
    )
    return insert(answer)


def count(answers: QuerySet[Answer]) -> None:
    """Lets answers count toward progress, now that the learners may know how they did."""
    before = ShownAnswer.objects.filter(
        learner=OuterRef("learner"), question=OuterRef("question"), at__lte=OuterRef("at")
    )
    answers.filter(counted=False).update(counted=True, shown=Subquery(before.values("at")))


def note_shown(*, learner_ids: Iterable[int], question_ids: Iterable[int | None]) -> None:
    """Notes that these learners see these right answers now, so that repeating them is no mastery."""
    now, questions = timezone.now(), sorted(set(filter(None, question_ids)))
    rows = [
        ShownAnswer(learner_id=learner, question_id=question, at=now)
        for learner in sorted(set(learner_ids))
        for question in questions
    ]
    ShownAnswer.objects.bulk_create(
        rows, update_conflicts=True, unique_fields=["learner", "question"], update_fields=["at"]
    )


def bookmark(*, learner: Learner, question_id: int) -> None:
    """Brings a question into the learner's next practice. They have just seen its answer."""
    Bookmark.objects.update_or_create(
        learner=learner, question_id=question_id, defaults={"at": timezone.now()}
    )
    note_shown(learner_ids=[learner.pk], question_ids=[question_id])


def correct(answer: Answer, *, right: bool) -> None:
    answer.right, answer.digested = right, False
    answer.save(update_fields=["right", "digested"])


def hand_over(*, giver: Learner, receiver: Learner) -> None:
    """Moves the answers of someone who practised with no class, and then signs in with the card of one."""
    giver.answers.update(learner=receiver, digested=False)
    giver.bookmarks.exclude(question__in=receiver.bookmarks.values("question")).update(learner=receiver)
    own = ShownAnswer.objects.filter(learner=receiver)
    given = ShownAnswer.objects.filter(learner=giver)
    own.filter(Exists(given.filter(question=OuterRef("question"), at__gt=OuterRef("at")))).delete()
    given.exclude(question__in=own.values("question")).update(learner=receiver)
