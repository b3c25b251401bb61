"""A scripted learner."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random
from time import perf_counter

from . import pages
from .client import Browser, Form
from .failure import Failure
from .screen import Screen

LEVELS = ("easy", "normal", "hard")
LANGUAGES = ("nl", "en", "ar", "tr", "uk", "fa", "ti")


@dataclass(frozen=True)
class Answer:
    path: str
    form: Form


class Phone:
    def __init__(self, ports: Sequence[int], number: int, *, patient: bool = False) -> None:
        self.number, self.name = number, f"Learner {number}"
        self.level = LEVELS[number % len(LEVELS)]
        first, language = number // len(LANGUAGES) % len(ports), LANGUAGES[number % len(LANGUAGES)]
        self.browser = Browser(
            [*ports[first:], *ports[:first]], owner=self.name, language=language, patient=patient
        )
        self.screen = Screen(self.browser)
        self.luck = Random(number)
        self.acknowledged = 0
        self.marks: pages.Marks = []

    async def join(self, room: str, **as_guest: str) -> None:
        if as_guest:
            await self.browser.visit(room)
        self.acknowledged, self.marks = 0, []
        page = await self.screen.open(await self.browser.submit(room, as_guest))
        if pages.find(r'<html[^>]* lang="(\w+)"', page, "language") != self.browser.language:
            raise Failure(f"{self.name} did not get the page in {self.browser.language!r}.")

    def think(self, options: Sequence[str]) -> Answer:
        """Guesses. One who has to type takes one of the `options`, half the time with a letter missing."""
        html = self.screen.html
        path = pages.find(r'action="([^"]+/answer/)"', html, f"question for {self.name}")
        if 'name="typed"' not in html:
            choices = pages.find_all(r'name="choice" value="(yes|no|\d+)"', html, f"choice for {self.name}")
            return Answer(path, {"choice": self.luck.choice(choices)})
        typed = self.luck.choice(options)
        if len(typed) > 4 and self.luck.random() < 0.5:
            place = self.luck.randrange(len(typed))
            typed = typed[:place] + typed[place + 1 :]
        return Answer(path, {"typed": typed})

    async def send(self, answer: Answer) -> float:
        """Returns the moment of the acknowledgement."""
        await self.browser.act(answer.path, answer.form)
        self.acknowledged += 1
        return perf_counter()

    def read_result(self) -> None:
        verdict = pages.find(r'data-verdict="(\w+)"', self.screen.html, f"result for {self.name}")
        self.marks.append(None if verdict == "none" else verdict == "right")
