"""Finds what learners' answers say about the questions: which nearly everyone misses, and what they type."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice
from typing import Any

from django.db import transaction
from django.db.models import Count, F, Max, Min, Q, QuerySet
from django.db.models.functions import Lower
from django.utils.translation import gettext as _

from accounts.models import Teacher
from config.lib.refusal import Refusal
from quizzes.kinds.registry import kind_named
from quizzes.questions.marking import Reason, Verdict, fold

from . import edits
from .content import content_of
from .history import Event
from .models import MAX_OPTION, MAX_RIGHT, AcceptedAnswer, DismissedAnswer, Question, QuestionText

LATEST = 100_000  # Only so many answers are read, so that the years do not slow the page.
MIN_ANSWERS, MIN_PEOPLE, MIN_TYPISTS = 10, 5, 3
MOST_RIGHT = 0.25
SHOWN, BATCH = 20, 100
PLAINLY_WRONG = {Reason.WRONG_OPTION, Reason.NEGATED, Reason.HEDGED, Reason.EMPTY}
# One learner who keeps practising is not "everyone". A guest's answers cannot be told apart.
PEOPLE = Count("learner", distinct=True) + Count("pk", filter=Q(learner=None))


def _latest_answers(questions: QuerySet[Question]) -> QuerySet[Any]:
    answers = Question.answers.field.model._default_manager  # `progress` builds on the bank.
    last = answers.aggregate(last=Max("pk"))["last"] or 0
    latest: QuerySet[Any] = answers.filter(pk__range=(last - LATEST + 1, last), counted=True)
    # With "+ 0" the database cannot prefer the index on questions, which leads through all the answers.
    latest = latest.annotate(asked=F("question") + 0)
    return latest.filter(asked__in=questions.values("pk"))


@dataclass(frozen=True)
class Missed:
    question: Question
    answers: int
    right: int


def often_missed(questions: QuerySet[Question]) -> list[Missed]:
    questions = questions.filter(status=Question.Status.PUBLISHED, known_hard=False)
    since_reworded = Q(question__reworded=None) | Q(at__gt=F("question__reworded"))
    tallies = (
        _latest_answers(questions)
        .filter(since_reworded)
        .values("asked")
        .annotate(answers=Count("pk"), rights=Count("pk", filter=Q(right=True)), people=PEOPLE)
        .filter(answers__gte=MIN_ANSWERS, people__gte=MIN_PEOPLE, rights__lte=F("answers") * MOST_RIGHT)
    )
    worst = sorted(tallies, key=lambda row: (row["rights"] / row["answers"], -row["answers"], row["asked"]))
    found = _with_texts([row["asked"] for row in worst[:SHOWN]])
    return [Missed(found[row["asked"]], row["answers"], row["rights"]) for row in worst[:SHOWN]]


@dataclass(frozen=True)
class Typed:
    question: Question
    text: str
    people: int  # None of them, if it is here because a teacher accepts it.


def often_typed(questions: QuerySet[Question]) -> list[Typed]:
    """Returns typed answers that may deserve to count.

    Those that teachers count in their own classes come first.
    """
    questions = questions.filter(status=Question.Status.PUBLISHED)
    by_teachers = AcceptedAnswer.objects.filter(question__in=questions.filter(owner=None)).order_by("-pk")
    typed = (
        _latest_answers(questions)
        .filter(is_typed=True, right=False)
        .values("asked", lower=Lower("given"))
        .annotate(people=PEOPLE, text=Max("given"), first=Min("pk"))
        .filter(people__gte=MIN_TYPISTS)
        .order_by("-people", "first")
    )
    rows = [(pk, text, 0) for pk, text in by_teachers.values_list("question", "text")]
    rows += typed.values_list("asked", "text", "people")
    return list(islice(_still_open(rows), SHOWN))


def _still_open(rows: list[tuple[int, str, int]]) -> Iterator[Typed]:
    seen = {(pk, fold(text)) for pk, text in DismissedAnswer.objects.values_list("question", "text")}
    for start in range(0, len(rows), BATCH):
        batch = rows[start : start + BATCH]
        found = _with_texts([pk for pk, _text, _people in batch])
        for pk, text, people in batch:
            if (pk, fold(text)) not in seen and len(text) <= MAX_OPTION and _would_gain(found[pk], text):
                seen.add((pk, fold(text)))
                yield Typed(found[pk], text, people)


def _with_texts(question_ids: list[int]) -> dict[int, Question]:
    return Question.objects.prefetch_related("texts").in_bulk(question_ids)


def _would_gain(question: Question, typed: str) -> list[QuestionText]:
    """Returns the languages in which it does not count yet. An answer does not record its own."""
    kind = kind_named(question.kind)
    marks = [(text, kind.mark(text.as_question(), typed)) for text in question.texts.all()]
    if any(mark.reason in PLAINLY_WRONG for _text, mark in marks):
        return []
    return [text for text, mark in marks if mark.verdict is not Verdict.RIGHT]


def check_open(question: Question, typed: str) -> None:
    """Refuses an answer that counts already, or is plainly wrong.

    Someone else may have let the answer count since the list was drawn.
    """
    if not _would_gain(question, typed):
        raise Refusal(_("“%(answer)s” counts already, or is plainly wrong.") % {"answer": typed})


@transaction.atomic
def let_count(*, question: Question, typed: str, by: Teacher) -> None:
    """Lets a typed answer count from now on, for every class. Answers that were given keep their marks."""
    question = edits.locked(question)
    check_open(question, typed)
    content = content_of(question)
    for text in _would_gain(question, typed):
        if len(text.right) >= MAX_RIGHT:
            raise Refusal(_("A question has at most %(limit)d right answers.") % {"limit": MAX_RIGHT})
        content["texts"][text.language]["right"] = [*text.right, typed]
    edits.rewrite(question=question, content=content, event=Event.EDITED, by=by)
