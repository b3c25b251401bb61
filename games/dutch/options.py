"""Holds the ways to play."""

from collections.abc import Collection
from dataclasses import dataclass

from quizzes.questions.levels import Level

from ..engine.game import BadOptions

MAX_PAUSE = 30


@dataclass(frozen=True)
class Options:
    same_rank: bool = False  # Rule 7 (banishing).
    pause: int = 3  # The seconds of a banishing window in which the next player must wait.
    levels: tuple[Level, ...] = ()  # For each seat. Normal, if there are none.
    first: int | None = 0  # None: drawn by lot.
    newcomers: int = 0  # So many seats, from seat 0 on, get the prepared deal and its tips.
    one_device: bool = False  # The newcomers read a tip together, so one tap counts for all.


def check(options: Options, seats: int) -> None:
    if not 0 <= options.pause <= MAX_PAUSE:
        raise BadOptions(f"The next player waits 0 to {MAX_PAUSE} seconds, not {options.pause}.")
    if len(options.levels) not in (0, seats):
        raise BadOptions(f"Give a level for each of the {seats} seats, or none.")
    if options.first is not None and not 0 <= options.first < seats:
        raise BadOptions(f"There is no seat {options.first} to begin.")
    if not 0 <= options.newcomers <= seats or (options.newcomers and options.first != 0):
        raise BadOptions("Newcomers sit in the first seats, and the first of them begins.")


OPTION_NAMES = ("same-rank",)


def read_options(names: Collection[str], seats: int) -> Options:
    for given in names:
        if given.replace("_", "-") not in OPTION_NAMES:
            raise BadOptions(f"There is no option {given!r}. Choose from: {', '.join(OPTION_NAMES)}.")
    return Options(same_rank=bool(names))
