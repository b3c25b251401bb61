"""A quiz of one class, alone and then beside everything else that a school does."""

import asyncio
import sys
from dataclasses import asdict, dataclass
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter

from tests.support.scripted.failure import together
from tests.support.scripted.screen import last_arrival
from tests.support.sites import one_process

from . import history, loads
from .reporting import Figure, table
from .school import options_on, school_at

TIMES_ALONE, LONGEST_MS = 3, 250
ANSWERED_WITHIN, TIME_TO_READ = 1.0, 0.4
MOST_QUESTIONS = 100


@dataclass(frozen=True)
class Sizes:
    class_size: int = 30
    classes: int = 10  # Besides that of the quiz, and the one that is deleted.
    rows: int = 10_000
    old_quizzes: int = 150
    answers_of_printed: int = 500
    answers_of_others: int = 100
    printing: int = 4
    practising: int = 200
    tables: int = 40
    seconds: int = 20
    picture: int = 7000


def figures():
    with TemporaryDirectory(prefix="ontdek-bench-") as folder, one_process(Path(folder)) as site:
        return [asdict(figure) for figure in asyncio.run(measure(site, Sizes()))]


async def measure(site, sizes):
    async with school_at(site, classes=sizes.classes + 2, class_size=sizes.class_size) as school:
        quiz, old, *others = school.teachers
        phones, printing = [phone for teacher in others for phone in teacher.phones], others[: sizes.printing]
        answers = {_id(teacher): sizes.answers_of_others for teacher in others}
        answers |= {_id(teacher): sizes.answers_of_printed for teacher in printing}
        await asyncio.to_thread(
            history.give, site.webs[0].data, answers=answers, quizzes={_id(old): sizes.old_quizzes}
        )

        sheets = [
            await loads.timed(quiz.browser.visit(f"{printing[0].classroom}progress/print/"))
            for _time in range(3)
        ]
        beside, office = Beside(site, quiz), loads.office(quiz)
        beside.figures.append(Figure("mixed.sheets_of_one_class", median(sheets) * 1000, "ms", 400))
        try:
            await beside.alone(sizes.seconds / 2)
            await beside.load("import", lambda: loads.importing(office, sizes.rows))
            await beside.load("export", lambda: loads.exporting(office))
            await beside.load("undo", lambda: loads.undoing(office))
            await beside.load("class_deleted", lambda: loads.deleting(office, old))
            await beside.load("sheets", lambda: loads.printing(printing))
            await beside.load("practice", lambda: loads.practising(phones[: sizes.practising]))
            await beside.load("pictures", lambda: loads.uploading(site, office, sizes.picture))
            await beside.load("sign_in", lambda: loads.signing_in(site, others, sizes.seconds))

            playing = others[: max(sizes.tables * 3 // sizes.class_size, 1)]
            tables = await loads.open_discover(playing)
            await beside.load("discover", lambda: loads.playing(site, tables, sizes.seconds, beside.costs))
            for teacher in playing:
                await teacher.browser.act(f"/tables/{teacher.key}/control/", {"do": "end"})
            await together(teacher.close() for teacher in others)
            tables = await loads.open_dutch(phones[: sizes.tables])
            await beside.load("dutch", lambda: loads.playing(site, tables, sizes.seconds, beside.costs))
        finally:
            office.close()
        return beside.figures


def _id(teacher):
    return teacher.classroom.split("/")[2]


class Beside:
    """Plays the quiz for as long as a load lasts. A refused answer ends the run."""

    def __init__(self, site, teacher):
        self.site, self.teacher, self.figures, self.luck = site, teacher, [], Random(1)

    async def alone(self, seconds):
        async def rest():
            used = self.site.processor_seconds()
            await asyncio.sleep(seconds)
            self.costs = (self.site.processor_seconds() - used) / seconds

        _none, self.usual = await self._play(rest)
        for name, times in self.usual.items():
            self.figures.append(Figure(f"mixed.alone.{name}.median", median(times) * 1000, "ms"))
            self.figures.append(Figure(f"mixed.alone.{name}.longest", max(times) * 1000, "ms"))

    async def load(self, load_name, load):
        own, waits = await self._play(load)
        found = [Figure(f"mixed.{load_name}.{name}", *rest) for name, *rest in own]
        for name, times in waits.items():
            prefix, usual = f"mixed.{load_name}.{name}", median(self.usual[name])
            found.append(Figure(f"{prefix}.median_against_alone", median(times) / usual, "x", TIMES_ALONE))
            found.append(Figure(f"{prefix}.longest", max(times) * 1000, "ms", LONGEST_MS))
        print(table(found), file=sys.stderr, flush=True)  # A later load may fail.
        self.figures += found

    async def _play(self, load):
        teacher, waits = self.teacher, {"answer": [], "question": []}
        await teacher.open_quiz(teacher.phones, length=MOST_QUESTIONS)
        screens = [phone.screen for phone in teacher.phones]

        async def answer(phone, options):
            reply = phone.think(options)
            await asyncio.sleep(self.luck.uniform(0, ANSWERED_WITHIN))
            waits["answer"].append(await loads.timed(phone.send(reply)))

        work = asyncio.ensure_future(load())
        try:
            for number in range(1, MOST_QUESTIONS):
                pressed = perf_counter()
                await teacher.press_next()
                waits["question"].append(await last_arrival(screens, f"{number}-asking") - pressed)
                options = options_on(teacher.phones)
                await together(answer(phone, options) for phone in teacher.phones)
                await last_arrival([*screens, teacher.projector], f"{number}-revealed")
                await asyncio.sleep(TIME_TO_READ)
                if work.done():
                    break
            return await work, waits
        finally:
            work.cancel()
