"""Holds the ways to play. A number is that of the rule in `docs/teachers/discover-rules.md`."""

from collections.abc import Collection
from dataclasses import dataclass, fields
from enum import Enum
from itertools import product
from typing import Any, NamedTuple

from quizzes.questions.levels import Level

from ..engine.game import BadOptions

FULL_PILE, SMALLEST_PILE = 48, 16
MAX_ROUNDS, USUAL_ROUNDS = 12, 2


@dataclass(frozen=True)
class Rules:
    leader: bool = False  # Rule 3 (questioner).
    answerer_picks_on_yellow: bool = False  # Rule 10 (yellow).
    first_hand_up: bool = False  # Rule 17 (first hand up).
    rounds: int = 0  # Rule 19 (rounds per category), for each category
    no_specials: bool = False  # Rule 20 (no specials).
    two_alike: bool = False  # Rule 21 (two alike).
    free_yellow: bool = False  # Rule 22 (free yellow).
    stealing_white: bool = False  # Rule 23 (stealing white).
    roll_twice: bool = False  # Rule 25 (roll twice).
    extra_easy: bool = False  # Rule 27 (extra easy).
    streak: bool = False  # Rule 29 (streak).
    prediction: bool = False  # Rule 30 (prediction).
    listening: bool = False

    @property
    def has_leader(self) -> bool:
        return self.leader or self.first_hand_up

    @property
    def has_die(self) -> bool:
        return not (self.rounds or self.extra_easy)


RULE_NAMES = tuple(field.name for field in fields(Rules))


class Why(Enum):
    NO_DIE = "the first is played with no die"
    NO_TURNS = "with the first, no seat has a turn of its own"
    FIXED_QUESTIONS = "the first fixes which questions are asked, and how many"
    NO_QUESTION = "with the first, yellow asks no question"


class Clash(NamedTuple):
    first: str
    second: str
    why: Why


ABOUT_THE_DIE = ("answerer_picks_on_yellow", "free_yellow", "stealing_white", "roll_twice")
ABOUT_OWN_TURNS = (*ABOUT_THE_DIE, "two_alike", "extra_easy", "streak", "prediction")
CLASHES = (
    *(Clash(*pair, Why.NO_DIE) for pair in product(("rounds", "extra_easy"), ABOUT_THE_DIE)),
    *(Clash("first_hand_up", name, Why.NO_TURNS) for name in ABOUT_OWN_TURNS),
    *(Clash("rounds", name, Why.FIXED_QUESTIONS) for name in ("extra_easy", "streak")),
    Clash("free_yellow", "answerer_picks_on_yellow", Why.NO_QUESTION),
)


def clashes(rules: Rules) -> list[Clash]:
    return [clash for clash in CLASHES if getattr(rules, clash.first) and getattr(rules, clash.second)]


class Key(NamedTuple):
    """Holds all that the rules need to know of a question. Its words stay with the table."""

    options: int  # With only the right one, every seat types.
    right: int
    needs_options: bool = False
    can_be_offered: bool = True


@dataclass(frozen=True)
class Options:
    rules: Rules = Rules()
    levels: tuple[Level, ...] = ()  # For each seat. Normal, if there are none.
    cards: int = FULL_PILE
    keys: tuple[tuple[Key, ...], ...] = ()  # By card, then colour. A simulation has none, and draws them.
    first: int | None = None  # None: the table is asked.
    # Rule 24 (alarm). Without it, a game ends with no turn if the alarm rings before anyone begins.
    always_a_first_turn: bool = False


def check(options: Options) -> None:
    for first, second, why in clashes(options.rules):
        raise BadOptions(f"{_spelt(first)} and {_spelt(second)} exclude each other: {why.value}.")
    if options.cards % 4 or not SMALLEST_PILE <= options.cards <= FULL_PILE:
        raise BadOptions(f"The pile has {SMALLEST_PILE} to {FULL_PILE} cards, as many of each piece.")


def _spelt(name: str) -> str:
    return name.replace("_", "-")


LEVEL_NAMES = {
    "true-or-false": Level.EASY,
    "easy": Level.EASY,
    "open-questions": Level.HARD,
    "hard": Level.HARD,
}
# The alarm is the clock's move, which any game of Discover accepts.
OPTION_NAMES = (*map(_spelt, RULE_NAMES), *LEVEL_NAMES, "alarm")


def read_options(names: Collection[str], seats: int) -> Options:
    rules: dict[str, Any] = {}
    levels = set()
    for given in names:
        name, _equals, value = _spelt(given).partition("=")
        if name not in OPTION_NAMES or (value and name != "rounds"):
            raise BadOptions(f"There is no option {given!r}. Choose from: {', '.join(OPTION_NAMES)}.")
        if name in LEVEL_NAMES:
            levels.add(LEVEL_NAMES[name])
        elif name != "alarm":
            rules[name.replace("-", "_")] = _rounds(value) if name == "rounds" else True
    if len(levels) > 1:
        raise BadOptions("true-or-false and open-questions exclude each other: a seat has one level.")
    options = Options(Rules(**rules), levels=tuple(levels) * seats)
    check(options)
    return options


def _rounds(value: str) -> int:
    if value and value not in map(str, range(1, MAX_ROUNDS + 1)):
        raise BadOptions(f"Give 1 to {MAX_ROUNDS} rounds, as in rounds=3.")
    return int(value or USUAL_ROUNDS)
