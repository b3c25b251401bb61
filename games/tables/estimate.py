"""Estimates how long a game takes: bots play it, and each step counts for what people would need."""

from functools import lru_cache
from typing import Any

from quizzes.questions.levels import Level

from ..catalogue import GAMES
from ..engine.simulation import simulate
from .pages import Chosen, Pages

GAMES_PLAYED = 30


def minutes(pages: Pages, chosen: Chosen, *, seats: int, level: str, alarm_minutes: int | None) -> int:
    options = pages.options(chosen, None, (Level(level or Level.NORMAL),) * seats, None)
    return _minutes(pages.name, options, (pages.usual_bot,) * seats, alarm_minutes)


@lru_cache(maxsize=256)
def _minutes(game: str, options: Any, players: tuple[str, ...], alarm_minutes: int | None) -> int:
    alarm_after = alarm_minutes * 60 if alarm_minutes else None
    totals = simulate(GAMES[game], options, players, games=GAMES_PLAYED, seed=0, alarm_after=alarm_after)
    return max(round(totals.seconds / totals.games / 60), 1)
