"""Ends a round. An exam's choices become answers only now, so that nothing gives them away earlier."""

from collections.abc import Iterable

from django.db import transaction
from django.db.models import Case, Value, When
from django.utils import timezone

from config.lib import arrivals, downtime
from quizzes.kinds.question import judge
from quizzes.kinds.replies import Judged, Reply
from quizzes.progress import records
from quizzes.progress.models import Answer
from quizzes.questions.levels import Level

from .models import Round, RoundQuerySet, RoundQuestion


def finish(round_: Round) -> None:
    _end(round_, Round.objects.open())


def finish_overdue(rounds: RoundQuerySet) -> None:
    for round_ in rounds.overdue():
        caught_up(round_)


def caught_up(round_: Round) -> Round:
    is_due = round_.deadline and not round_.finished and arrivals.has_passed(round_.deadline, round_.pk)
    if is_due and downtime.clocks_run():
        _end(round_, Round.objects.overdue())  # An outage may have moved the deadline since it was read.
    return round_


@transaction.atomic
def _end(round_: Round, if_among: RoundQuerySet) -> None:
    # The timer and the learner race to get here; the filter lets one win.
    now = timezone.now()
    moment = Case(When(deadline__lte=now, then="deadline"), default=Value(now))
    if if_among.filter(pk=round_.pk).update(finished=moment) and round_.is_exam:
        chosen = round_.questions.exclude(choice="")
        record(
            round_, [(asked, judge(asked.posed, Level(asked.level), Reply(asked.choice))) for asked in chosen]
        )
    round_.refresh_from_db(fields=["finished", "deadline", "given_back"])


def record(round_: Round, judged: Iterable[tuple[RoundQuestion, Judged]]) -> None:
    answers = []
    for question, verdict in judged:
        question.answer = records.record(
            learner_id=round_.learner_id,
            question_id=question.original_id,
            category_id=question.category_id,
            judged=verdict,
            source=round_.source,
        )
        question.slip, question.doubtful = verdict.slip, verdict.doubtful
        question.save(update_fields=["answer", "slip", "doubtful"])
        answers.append(question.answer.pk)
    records.count(Answer.objects.filter(pk__in=answers))
