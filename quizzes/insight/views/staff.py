"""Serves the teacher's pages about progress."""

from typing import Any

from django.contrib.auth.decorators import login_required
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render

from accounts.access import visible_classroom, visible_learner
from accounts.models import Classroom, Learner, Level
from quizzes.bank.models import Category
from quizzes.progress import figures

from ..difficulties import IN_A_LESSON, hardest, hardest_for_each
from ..journey import journeys
from ..periods import Period, period_of

ON_A_SHEET = 5


@login_required
def class_progress(request: HttpRequest, pk: int) -> HttpResponse:
    classroom, period = visible_classroom(request, pk), period_of(request)
    heat_map = figures.heat_map(classroom, period.since)
    learners = [profile.learner for profile, _figures in heat_map.rows]
    hard = hardest(classroom, learners, IN_A_LESSON, since=period.since)
    context = {"classroom": classroom, "period": period, "heat_map": heat_map, "hard": hard}
    return render(request, "insight/staff/class.html", context)


@login_required
def category_progress(request: HttpRequest, pk: int, category_pk: int) -> HttpResponse:
    classroom, period = visible_classroom(request, pk), period_of(request)
    heat_map = figures.heat_map(classroom)
    category = next((column for column in heat_map.categories if column.pk == category_pk), None)
    if category is None:
        raise Http404
    learners = [profile.learner for profile, _figures in heat_map.rows]
    context = {
        "classroom": classroom,
        "period": period,
        "category": category,
        "rows": [
            (profile.learner, profile.of(category)) for profile in figures.profiles(learners, period.since)
        ],
        "hard": hardest(classroom, learners, IN_A_LESSON, category=category, since=period.since),
    }
    return render(request, "insight/staff/category.html", context)


@login_required
def learner_progress(request: HttpRequest, pk: int) -> HttpResponse:
    learner, period = visible_learner(request, pk), period_of(request)
    classroom = learner.membership.classroom
    [profile] = figures.profiles([learner])
    context = {
        "classroom": classroom,
        "period": period,
        "advice": profile.better_level and Level(profile.better_level),
        "sheet": _sheets(classroom, {learner: figures.bars(learner, period.since)}, period)[0],
    }
    return render(request, "insight/staff/learner.html", context)


@login_required
def progress_sheets(request: HttpRequest, pk: int) -> HttpResponse:
    classroom, period = visible_classroom(request, pk), period_of(request)
    heat_map = figures.heat_map(classroom, period.since)
    bars = {
        profile.learner: list(zip(heat_map.categories, row, strict=True)) for profile, row in heat_map.rows
    }
    sheets = _sheets(classroom, bars, period)
    return render(
        request, "insight/staff/sheets.html", {"classroom": classroom, "period": period, "sheets": sheets}
    )


def _sheets(
    classroom: Classroom, bars: dict[Learner, list[tuple[Category, Any]]], period: Period
) -> list[dict[str, Any]]:
    journey_of = journeys(list(bars), classroom)
    hard_for = hardest_for_each(classroom, list(bars), ON_A_SHEET, since=period.since)
    return [
        {"learner": learner, "bars": own, "journey": journey_of[learner.pk], "hard": hard_for[learner.pk]}
        for learner, own in bars.items()
    ]
