"""Keeps the questions of one passage together: they are listed in order, and an edit holds for them all."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

from django.db.models import QuerySet

from quizzes.questions.selection import keeping_together

from .models import Question

Row = tuple[int, str, int | None]  # A question, its `passage_key`, and the question that it stands in for.


def groups_of(rows: Iterable[Row]) -> dict[int, list[int]]:
    """Returns for each question with a passage all the questions of that passage, as they were written."""
    groups: dict[str, list[int]] = defaultdict(list)
    for pk, key, _replaces in sorted({row for row in rows if row[1]}, key=lambda row: row[2] or row[0]):
        groups[key].append(pk)
    return {pk: group for group in groups.values() for pk in group}


def in_passage_order(question_ids: Sequence[int]) -> list[int]:
    rows = Question.objects.filter(pk__in=question_ids).values_list("pk", "passage_key", "replaces")
    return keeping_together(question_ids, groups_of(rows), len(question_ids))


def sharing_with(question: Question) -> QuerySet[Question]:
    """Returns the other questions in its bank that have its passage."""
    others = Question.objects.filter(owner=question.owner_id, passage_key=question.passage_key)
    return others.exclude(pk=question.pk) if question.passage_key else others.none()
