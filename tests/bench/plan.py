"""What a run measures, and the targets. These hold for the default set-up only."""

import sys
from collections.abc import Collection
from dataclasses import dataclass
from math import ceil
from time import strftime

from tests.support.sites import Site

from . import many_rooms
from .one_room import ANSWERS, QUESTION, RESULT, one_room
from .reporting import Figure, table
from .school import School, school_at

PARTS = ("room", "rooms", "memory")
TIMES_THE_BASELINE = {QUESTION: 3, ANSWERS: 15, RESULT: 3}
TIMES_300, LATENESS_MS, MEMORY_MB = 4, 250, 250
GROWTH_PERCENT = 5  # What counts as level.


@dataclass(frozen=True)
class Plan:
    sizes: tuple[int, ...] = (30, 300, 1000)
    questions: int = 5
    classes: int = 40
    class_size: int = 25
    timed_questions: int = 3
    seconds: int = 20
    quizzes: int = 50


async def measure(site: Site, plan: Plan, parts: Collection[str]) -> list[Figure]:
    classes = ceil(max(plan.sizes) / plan.class_size) if set(parts) == {"room"} else plan.classes
    figures: list[Figure] = []
    _say("signing in")
    async with school_at(site, classes=classes, class_size=plan.class_size) as school:
        for name, part in zip(PARTS, (_room, _rooms, _memory), strict=True):
            if name in parts and not (site.worker and part is _memory):
                found = [_of_set_up(site, figure) for figure in await part(school, plan)]
                print(table(found), file=sys.stderr)  # A later part may fail.
                figures += found
    return figures


def _of_set_up(site: Site, figure: Figure) -> Figure:
    if site.worker:
        return Figure(f"postgresql.{figure.name}", figure.value, figure.unit)
    return Figure(f"sqlite.{figure.name}", figure.value, figure.unit, figure.at_most)


async def _room(school: School, plan: Plan) -> list[Figure]:
    figures, times = [], {}
    for size in plan.sizes:
        _say(f"one room of {size}")
        times[size], memory = await one_room(school, size=size, questions=plan.questions)
        for name, (real, baseline) in times[size].items():
            prefix, target = f"room_of_{size}.{name}", TIMES_THE_BASELINE[name] if size == 300 else None
            figures += [
                Figure(prefix, real * 1000, "ms"),
                Figure(f"{prefix}.baseline", baseline * 1000, "ms"),
                Figure(f"{prefix}.against_baseline", real / baseline, "x", target),
            ]
            if size == 1000 and 300 in times:
                figures.append(Figure(f"{prefix}.against_300", real / times[300][name][0], "x", TIMES_300))
        figures.append(Figure(f"room_of_{size}.memory", memory, "MB", MEMORY_MB if size == 1000 else None))
    return figures


async def _rooms(school: School, plan: Plan) -> list[Figure]:
    _say(f"{plan.classes} rooms of {plan.class_size}")
    late, used = await many_rooms.timed_quizzes(school, questions=plan.timed_questions, seconds=plan.seconds)
    asked = len(school.phones) * plan.timed_questions
    prefix = f"{plan.classes}_rooms_of_{plan.class_size}"
    return [
        Figure(f"{prefix}.deadline_lateness.median", late[len(late) // 2] * 1000, "ms"),
        Figure(f"{prefix}.deadline_lateness.p99", late[ceil(len(late) * 0.99) - 1] * 1000, "ms", LATENESS_MS),
        Figure(f"{prefix}.processor_for_a_phone_and_question", used / asked * 1000, "ms"),
        Figure(f"{prefix}.memory", school.memory(), "MB", MEMORY_MB),
    ]


async def _memory(school: School, plan: Plan) -> list[Figure]:
    _say(f"{plan.quizzes} quizzes")
    memory, prefix = await many_rooms.memory_over(school, quizzes=plan.quizzes), f"{plan.quizzes}_quizzes"
    return [
        Figure(f"{prefix}.memory", max(memory), "MB", MEMORY_MB),
        Figure(f"{prefix}.memory_growth", (memory[-1] / memory[0] - 1) * 100, "%", GROWTH_PERCENT),
    ]


def _say(what: str) -> None:
    print(f"  {strftime('%X')} {what}", file=sys.stderr, flush=True)
