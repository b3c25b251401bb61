from collections import Counter
from datetime import UTC, datetime, timedelta

import pytest

from config.celery import app
from config.server import timers

SWEEP = "quizzes.rooms.tasks.sweep"


@pytest.mark.parametrize("jump", [-3600, -600, 0, 600])
def test_the_beat_keeps_its_pace_when_the_wall_clock_is_set(monkeypatch, settings, jump):
    seconds, sent = 0, Counter()
    start = datetime(2026, 10, 25, tzinfo=UTC)
    monkeypatch.setattr(timers, "monotonic", lambda: seconds)
    monkeypatch.setattr(app, "now", lambda: start + timedelta(seconds=seconds + (jump if seconds > 9 else 0)))
    monkeypatch.setattr(timers.Beat, "apply_entry", lambda self, entry: sent.update([entry.task]))
    beat = timers.Beat(app)
    seconds += beat.tick()
    assert sent == Counter(entry["task"] for entry in settings.CELERY_BEAT_SCHEDULE.values())
    while seconds < 60:
        seconds += beat.tick()
    assert (sent[SWEEP], sent["config.privacy.tasks.apply_retention"]) == (30, 1)


def test_tasks_expire_by_a_clock_that_has_no_summer_time():
    assert str(app.timezone) == "UTC"
