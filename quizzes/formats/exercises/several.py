"""Reads an option on each line, with a * before each right one."""

from collections.abc import Iterable

from ..limits import MAX_OPTION, MAX_PARTS
from ..messages import Skip, Unusable
from ..options import unmarked
from .notation import Exercise, check_distinct, check_number, escaped, lines_in, part

FEWEST_OPTIONS = 3


def read(typed: str) -> Exercise:
    marked = [(line, unmarked(line.strip())) for line in lines_in(typed)]
    options = [(part(bare or line, MAX_OPTION), bool(bare)) for line, bare in marked]
    check_number(options, FEWEST_OPTIONS, MAX_PARTS, Skip.OPTION_COUNT)
    if len({is_right for _option, is_right in options}) < 2:
        raise Unusable(Skip.STARS())
    check_distinct(option for option, _is_right in options)
    right = worded(option for option, is_right in options if is_right)
    return Exercise((right,), {"options": [list(option) for option in options]})


def worded(options: Iterable[str]) -> str:
    return "\n".join(options)


def typed_as(options: Iterable[tuple[str, bool]]) -> str:
    return "\n".join("*" * is_right + escaped(option, "*[") for option, is_right in options)


def write(exercise: Exercise) -> str:
    return typed_as(exercise.parts["options"])
