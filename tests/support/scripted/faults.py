"""The faults that both set-ups must survive. Each set-up's test file takes them in, so the two overlap."""

import asyncio
import socket
from asyncio import to_thread
from contextlib import ExitStack, asynccontextmanager

from tests.support.server import Server, ontdek
from tests.support.services import HOST

from .lesson import Lesson, lesson_in_play
from .running import scripted, until
from .screen import last_arrival

SECONDS = 5  # The shortest that a question or a turn can last.
CALM_DOWN = 1.5  # For what was saved just before a fault to be heard.
TASKS_AGAIN_AND_AGAIN = """
import time
from concurrent.futures import ThreadPoolExecutor
from quizzes.rooms import tasks
from quizzes.rooms.models import Room

def run(rooms, stop=time.time() + 4, tasks=tasks, time=time):
    while time.time() < stop:
        tasks.sweep()
        for room in rooms:
            tasks.catch_up(room)
        time.sleep(0.1)

gone_or_newest = [0, *Room.objects.order_by("-pk").values_list("pk", flat=True)[:4]]
list(ThreadPoolExecutor(3).map(run, [gone_or_newest] * 3))
"""


async def healthy(site):
    await until("/healthz to say ok", lambda: site.health() == {"ok"})


async def recovers(site, lesson):
    await asyncio.gather(lesson.goes_on(within=10), healthy(site))


async def assert_nothing_is_acknowledged(lesson):
    await asyncio.sleep(CALM_DOWN)
    acknowledged, unheard = lesson.acknowledged, len(lesson.unheard)
    await until("phones to try again", lambda: len(lesson.unheard) >= unheard + 3, within=30)
    assert lesson.acknowledged == acknowledged
    assert any("503" in unheard and "error" in unheard for unheard in lesson.unheard)


@asynccontextmanager
async def deadlines_pending(site, cookies):
    """A question and a turn whose time is running, with no screen open that could notice their end."""
    lesson = Lesson(site, cookies)
    try:
        await lesson.begin(seconds=SECONDS, turn_seconds=SECONDS)
        await lesson.quiz.press_next()
    finally:
        await lesson.close()
    site.sql(
        "UPDATE rooms_participant SET present_until = '2100-01-01 00:00:00'"
        " WHERE room_id = (SELECT id FROM rooms_room WHERE key = ?)",
        lesson.game.key,
    )
    yield lesson
    site.sql("UPDATE rooms_room SET closed = opened WHERE key = ?", lesson.game.key)


def quiz_step(site, lesson):
    query = "SELECT number, phase, version FROM live_livequiz JOIN rooms_room ON id = room_id WHERE key = ?"
    return site.sql(query, lesson.quiz.key)[0]


async def deadlines_are_met(site, lesson, within=10, outages=0):
    def are_met():
        return quiz_step(site, lesson)[1] != "asking" and lesson.logged_moves()[-1][2] == "time_up"

    await until("the question and the turn to end", are_met, within)
    assert quiz_step(site, lesson) == (1, "revealed", 2 + outages)  # Each change of the quiz counts.
    assert len(set(moves := lesson.logged_moves())) == len(moves)


async def waiting_answers_and_moves_count(site, cookies, away):
    """Phones answer and move inside `away`, which lasts until their time would have been up."""
    lesson = Lesson(site, cookies)
    try:
        await lesson.begin(seconds=2 * SECONDS, turn_seconds=2 * SECONDS)
        await lesson.quiz.press_next()
        await last_arrival([phone.screen for phone in lesson.quiz.phones], "1-asking")
        async with away():
            lesson.play()
            await asyncio.sleep(2 * SECONDS + 1)
        await until("the answers and a move", lambda: len(lesson.answers) >= 3 and len(lesson.moves) >= 2, 60)
        await lesson.stop()
        assert lesson.refusals == []
        assert {(phone.name, 1) for phone in lesson.quiz.phones} <= set(lesson.stored_answers(site))
        assert lesson.logged_moves()[1] == lesson.moves[1]
    finally:
        await lesson.close()
    site.sql("UPDATE rooms_room SET closed = opened WHERE key IN (?, ?)", lesson.quiz.key, lesson.game.key)


class InBothSetUps:
    @scripted
    async def test_all_web_processes_are_down_past_the_deadlines(self, site, cookies):
        @asynccontextmanager
        async def down():
            for web in site.webs:
                web.kill()
            yield
            await asyncio.gather(*(to_thread(web.start) for web in site.webs))

        await waiting_answers_and_moves_count(site, cookies, down)

    @scripted
    async def test_the_database_cannot_be_written_past_the_deadlines(self, site, cookies, unwritable):
        @asynccontextmanager
        async def full():
            with unwritable():
                yield

        await waiting_answers_and_moves_count(site, cookies, full)

    @scripted
    async def test_a_web_process_is_killed(self, site, cookies):
        async with lesson_in_play(site, cookies) as lesson:
            site.webs[0].kill()
            if site.webs[1:]:
                await lesson.goes_on(within=10)
            await to_thread(site.webs[0].start)
            await recovers(site, lesson)

    @scripted
    async def test_a_task_runs_twice_or_late(self, site, cookies):
        web = site.webs[0]
        async with (
            lesson_in_play(site, cookies, seconds=600) as lesson,
            deadlines_pending(site, cookies) as timed,
        ):
            done = await to_thread(
                ontdek, "shell", "-c", TASKS_AGAIN_AND_AGAIN, data=web.data, **web.variables
            )
            assert (done.returncode, done.stderr) == (0, "")
            await deadlines_are_met(site, timed)
            await lesson.goes_on()

    @scripted
    async def test_phones_stop_reading_their_streams_or_sending_their_answers(self, site, cookies):
        async with lesson_in_play(site, cookies) as lesson:
            with ExitStack() as stalled:

                def send(request):
                    for port in site.ports * 6:  # More than a process has threads.
                        stuck = stalled.enter_context(socket.socket())
                        stuck.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1)
                        stuck.connect((HOST, port))
                        stuck.sendall(request)

                for phone in (lesson.quiz.phones[0], lesson.game.phones[0]):
                    send(phone.browser.encode(f"{phone.screen.path}stream/", None, "text/event-stream"))
                browser, answer = (
                    lesson.quiz.phones[0].browser,
                    f"/quizzes/{lesson.quiz.key}/questions/50/answer/",
                )
                for path in (answer, "/join/"):
                    send(browser.encode(path, {"choice": "yes"}, "application/json")[:-1])
                await lesson.goes_on(questions=2, within=20)

    @scripted
    async def test_the_database_cannot_be_written(self, site, cookies, unwritable):
        async with lesson_in_play(site, cookies) as lesson:
            await lesson.a_question_arrives()
            with unwritable():
                await assert_nothing_is_acknowledged(lesson)
                assert "The database cannot be written." in await to_thread(site.health)
            await recovers(site, lesson)

    @scripted
    async def test_a_backup_is_made_during_a_lesson_and_restore_is_refused(self, site, cookies, tmp_path):
        web, file = site.webs[0], tmp_path / "lesson.ontdek"
        async with lesson_in_play(site, cookies) as lesson:
            before = set(lesson.answers)
            made = await to_thread(ontdek, "backup", file, data=web.data, **web.variables)
            assert (made.returncode, made.stderr, lesson.unheard) == (0, "", [])
        refused = ontdek("restore", file, "--force", data=web.data, **web.variables)
        assert (refused.returncode, "is in use" in refused.stderr) == (1, True)
        lesson.check_nothing_is_lost_or_doubled()

        copy = Server(tmp_path / "copy")
        assert ontdek("restore", file, data=copy.data).returncode == 0
        assert before <= set(lesson.stored_answers(copy)) <= set(lesson.answers)
        counts = copy.sql(
            "SELECT moves, (SELECT count(*) FROM tables_move WHERE table_id = one.id) FROM tables_table one"
        )
        assert all(counted == logged for counted, logged in counts)
