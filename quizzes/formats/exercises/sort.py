"""Reads a group on each line, `de: fiets, tafel`."""

import re
from collections.abc import Iterable, Sequence

from ..limits import MAX_ITEMS
from ..messages import Skip, Unusable
from .notation import Exercise, check_distinct, check_number, escaped, lines_in, part, parts, shown

FEWEST_GROUPS, MOST_GROUPS = 2, 4

Group = tuple[str, list[str]]


def read(typed: str) -> Exercise:
    groups = [_group(line) for line in lines_in(typed)]
    items = [item for _name, members in groups for item in members]
    check_number(groups, FEWEST_GROUPS, MOST_GROUPS, Skip.GROUP_COUNT)
    check_number(items, FEWEST_GROUPS, MAX_ITEMS, Skip.ITEM_COUNT)
    check_distinct(name for name, _members in groups)
    check_distinct(items)
    return Exercise((worded(groups),), {"groups": [list(group) for group in groups]})


def _group(line: str) -> Group:
    name, *rest = re.split("[:=]", line, maxsplit=1)
    members = parts(re.split(r"[;|\t،]|(?<!\d),|,(?!\d)", "".join(rest)))
    if not (members and part(name)):
        raise Unusable(Skip.NOT_A_GROUP(line=shown(line)))
    return part(name), members


def worded(groups: Iterable[Group]) -> str:
    return "\n".join(f"{name}: {', '.join(members)}" for name, members in groups if members)


def typed_as(groups: Sequence[Group]) -> str:
    return worded((escaped(name, ":="), [escaped(item, ",;|") for item in items]) for name, items in groups)


def write(exercise: Exercise) -> str:
    return typed_as(exercise.parts["groups"])
