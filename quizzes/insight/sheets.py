"""Builds reports as the rows of a spreadsheet, in the teacher's language."""

from collections import defaultdict
from collections.abc import Iterator
from datetime import datetime

from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.models import Classroom, Level
from quizzes.formats.cells import Cell
from quizzes.live.models import LiveQuiz, QuizAnswer
from quizzes.live.reports import players_in_report
from quizzes.progress.figures import heat_map
from quizzes.questions.mastery import Mastery

Rows = Iterator[list[Cell]]


def progress_rows(classroom: Classroom, since: datetime | None, period_label: str = "") -> Rows:
    """Gives the heat map, with the whole class last. Programs read it, so new columns go at the end."""
    table = heat_map(classroom, since)
    first = (_("%(category)s: mastery in percent"), _("%(category)s: answers"))
    last = (_("%(category)s: right"), _("%(category)s: too few answers to be sure"))
    names = [_("All categories"), *table.categories]
    yield [
        *(_("Learner"), _("Level"), _("Last practised")),
        *(column % {"category": name} for columns in (first, last) for name in names for column in columns),
        *(_("Period"), _("First day"), _("Last day")),
    ]
    when = [period_label, _day(since), _day(timezone.now())]
    for profile, figures in table.rows:
        who = [profile.learner.name, str(profile.learner.level.label), _day(profile.practised)]
        yield [*who, *_cells([profile.overall, *figures]), *when]
    if table.rows:
        yield [_("Whole class"), None, None, *_cells([table.overall, *table.whole_class]), *when]


def _cells(figures: list[Mastery]) -> Iterator[Cell]:
    for figure in figures:
        yield from (figure.percent if figure.answers else None, figure.answers)
    for figure in figures:
        yield from (figure.right, int(figure.thin)) if figure.answers else (None, None)


def _day(moment: datetime | None) -> str | None:
    return timezone.localdate(moment).isoformat() if moment else None


def quiz_rows(quiz: LiveQuiz) -> Rows:
    """Returns a row for each answer, which is what a spreadsheet can sort, filter and add up."""
    yield [
        *(_("Name"), _("Number"), _("Category"), _("Question"), _("Right answer")),
        *(_("Level"), _("Answer"), _("Right"), _("Points")),
    ]
    questions = quiz.questions.filter(revealed=True).select_related("category").in_bulk()
    by_player = defaultdict(list)
    for given in QuizAnswer.objects.filter(question__in=questions).select_related("answer"):
        by_player[given.team if quiz.shares_answers else given.participant_id].append(given)
    for person in players_in_report(quiz):
        for given in sorted(by_player[person.id], key=lambda answer: questions[answer.question_id].number):
            question, answer = questions[given.question_id], given.answer
            said = {True: _("Yes: %(answer)s"), False: _("No: %(answer)s"), None: "%(answer)s"}[answer.agreed]
            yield [
                *(person.name, question.number, str(question.category), question.text, question.posed.answer),
                str(Level(answer.level).label),
                said % {"answer": answer.given} if answer.given else _("I don't know"),
                *(int(answer.right), given.points),
            ]
