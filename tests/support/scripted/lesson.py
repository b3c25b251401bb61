"""A quiz and a game of Discover that scripted people keep playing, whatever happens to the site."""

import asyncio
import re
from collections import Counter
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress

from . import pages
from .failure import Refused, together, waiting_for
from .phone import Phone
from .screen import Screen, last_arrival
from .teacher import Teacher

# At the easy level "I don't know" gives the questioner a card, and the game would end before the test.
PLAIN_GAME = {"no_specials": "on", "rounds": 12, "level": "normal"}
# Both may press "go on", and one would be too late.
MOVES = re.compile(r'name="move" value="(0:go_on|\d+:(?:begin|dont_know)[:\d]*)"')
WHO_BEGINS = "-1:first:0"
THINKING = 0.25
QUESTIONS = 100


async def send_move(screen: Screen, move: str) -> tuple[int, int, str]:
    """Gives its step, seat and kind."""
    path = pages.find(r'action="([^"]+/move/[^"]*)"', screen.html, "board")
    step = int(pages.find(r'name="step" value="(\d+)"', screen.html, "step"))
    await screen.browser.act(path, {"step": step, "move": move})
    seat, kind, *_args = move.split(":")
    return step, int(seat), kind


class Lesson:
    def __init__(self, site, cookies: dict[str, str]) -> None:
        self.site = site
        self.quiz, self.game = (Teacher(site.ports, cookies, patient=True) for _class in range(2))
        self.answers: list[tuple[str, int]] = []  # Those acknowledged: the learner and the question.
        self.moves: list[tuple[int, int, str]] = []  # Likewise: the step, the seat and the kind.
        self.refusals: list[str] = []
        self.stopping = False
        self._players: list[asyncio.Future[None]] = []

    async def begin(self, *, seconds: int | str = "", **game: object) -> None:
        phones = [Phone(self.site.ports, number, patient=True) for number in range(5)]
        await self.quiz.make_classroom(phones[:3])
        await self.game.make_classroom(phones[3:])
        await self.quiz.open_quiz(self.quiz.phones, length=QUESTIONS, seconds=seconds)
        await self.game.start_game("discover", **PLAIN_GAME | game)
        async with waiting_for("the game to start"):
            while WHO_BEGINS not in self.game.projector.html:
                await self.game.projector.news()
        self.moves.append(await send_move(self.game.projector, WHO_BEGINS))

    def play(self) -> None:
        jobs = [
            self._at_each_step(self.quiz.projector, self._lead),
            *(self._at_each_step(phone.screen, self._answer, phone) for phone in self.quiz.phones),
            *(self._at_each_step(phone.screen, self._move, phone) for phone in self.game.phones),
        ]
        self._players = list(map(asyncio.ensure_future, jobs))

    async def _at_each_step(self, screen: Screen, act: Callable[..., Awaitable[None]], *phone: Phone) -> None:
        done = ""
        while not self.stopping:
            await asyncio.sleep(THINKING)
            if screen.step != done:
                done = screen.step
                try:
                    await act(*phone)
                except Refused as refusal:
                    self.refusals.append(str(refusal))

    async def _lead(self) -> None:
        if self.quiz.projector.step.endswith(("lobby", "revealed")):
            await self.quiz.press_next()

    async def _answer(self, phone: Phone) -> None:
        if phone.screen.step.endswith("asking"):
            number = int(phone.screen.step.partition("-")[0])
            await phone.send(phone.think(["Amsterdam"]))
            self.answers.append((phone.name, number))

    async def _move(self, phone: Phone) -> None:
        if offer := MOVES.search(phone.screen.html):
            self.moves.append(await send_move(phone.screen, offer[1]))

    @property
    def acknowledged(self) -> int:
        return len(self.answers) + len(self.moves)

    @property
    def unheard(self) -> list[str]:
        return [
            unheard
            for who in (self.quiz, *self.quiz.phones, *self.game.phones)
            for unheard in who.browser.unheard
        ]

    async def goes_on(self, *, within: float = 10, questions: int = 1) -> None:
        """Until every phone has answered a question that is new, and both players have had a turn."""
        asked = max((number for _name, number in self.answers), default=0)
        answers, moves = {(phone.name, asked + questions) for phone in self.quiz.phones}, len(self.moves)

        def behind() -> str:
            for player in self._players:
                if player.done():
                    player.result()
            if not answers <= set(self.answers):
                steps = [phone.screen.step for phone in self.quiz.phones]
                return f"the quiz to go on from {steps} {self.refusals}"
            if not {seat for _step, seat, _kind in self.moves[moves:]} >= {0, 1}:
                offers = [
                    re.findall(r'name="move" value="(.*?)"', phone.screen.html) for phone in self.game.phones
                ]
                return f"the game to go on from {offers} {self.refusals}"
            return ""

        async with waiting_for(behind, within):
            while behind():
                await asyncio.sleep(0.05)

    async def a_question_arrives(self) -> None:
        """So that a phone has something to send. Between a step's saving and its push, none has."""
        screens = [phone.screen for phone in self.quiz.phones]
        number = max(int(screen.step.partition("-")[0]) for screen in screens)
        await last_arrival(screens, f"{number + 1}-asking")

    async def stop(self) -> None:
        """Whatever is on its way is heard first."""
        self.stopping = True
        async with waiting_for("the last answers and moves"):
            await together(self._players)

    def check_nothing_is_lost_or_doubled(self) -> None:
        assert Counter(self.stored_answers(self.site)) == Counter(self.answers)
        assert Counter(move for move in self.logged_moves() if move[2] != "time_up") == Counter(self.moves)

    def stored_answers(self, database) -> list[tuple[str, int]]:
        return database.sql(
            "SELECT learner.name, question.number FROM progress_answer answer"
            " JOIN accounts_learner learner ON learner.id = answer.learner_id"
            " JOIN rooms_participant seat ON seat.learner_id = learner.id"
            " JOIN rooms_room room ON room.id = seat.room_id"
            " LEFT JOIN live_quizanswer given ON given.answer_id = answer.id"
            " LEFT JOIN live_quizquestion question ON question.id = given.question_id WHERE room.key = ?",
            self.quiz.key,
        )

    def logged_moves(self) -> list[tuple[int, int, str]]:
        return self.site.sql(
            "SELECT move.step, move.seat, move.kind FROM tables_move move"
            " JOIN tables_table played ON played.id = move.table_id"
            " JOIN rooms_room room ON room.id = played.game_room_id WHERE room.key = ? ORDER BY move.number",
            self.game.key,
        )

    async def close(self) -> None:
        for player in self._players:
            player.cancel()
        with suppress(asyncio.CancelledError):
            await together([self.quiz.close(), self.game.close()])


@asynccontextmanager
async def lesson_in_play(site, cookies: dict[str, str], **options: object) -> AsyncIterator[Lesson]:
    """At its end, the database must hold exactly what was acknowledged, and nobody was refused."""
    lesson = Lesson(site, cookies)
    try:
        await lesson.begin(**options)
        lesson.play()
        await lesson.goes_on(within=60)
        yield lesson
        await lesson.stop()
        lesson.check_nothing_is_lost_or_doubled()
        assert lesson.refusals == []
    finally:
        await lesson.close()
