"""Who needs help, what the class finds hard, and who has not practised."""

from dataclasses import dataclass
from datetime import timedelta

from django.utils import timezone

from accounts.models import Classroom, Level
from quizzes.bank.models import Category
from quizzes.progress.figures import HeatMap, Profile

from .difficulties import IN_A_LESSON, Difficulty, hardest

NEEDS_HELP_BELOW, ENOUGH_ANSWERS = 40, 8
IDLE_AFTER = timedelta(days=7)


@dataclass(frozen=True)
class Glance:
    has_answers: bool
    needing_help: list[tuple[Profile, Category]]  # With their weakest category, the neediest first.
    hard: list[Difficulty]
    idle: list[Profile]
    advice: list[tuple[Profile, Level]]


def glance(classroom: Classroom, heat_map: HeatMap) -> Glance:
    profiles, lately = [profile for profile, _figures in heat_map.rows], timezone.now() - IDLE_AFTER
    behind = [
        one
        for one in profiles
        if one.overall.answers >= ENOUGH_ANSWERS and one.overall.percent < NEEDS_HELP_BELOW
    ]
    behind.sort(key=lambda one: one.overall.percent)
    return Glance(
        has_answers=any(one.counts for one in profiles),
        needing_help=[(one, _weakest(one, heat_map.categories)) for one in behind],
        hard=hardest(classroom, [one.learner for one in profiles], IN_A_LESSON),
        idle=[one for one in profiles if one.practised is None or one.practised < lately],
        advice=[(one, Level(level)) for one in profiles if (level := one.better_level)],
    )


def _weakest(profile: Profile, categories: list[Category]) -> Category:
    """A figure that is low only because it rests on few answers is no weakness."""
    figures = [(profile.of(category), category) for category in categories if category.pk in profile.counts]
    return min(figures, key=lambda pair: (pair[0].thin, pair[0].percent, pair[0].right - pair[0].answers))[1]
