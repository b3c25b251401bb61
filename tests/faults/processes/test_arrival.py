"""An answer counts by when it arrived, also when the database keeps it waiting."""

import asyncio
import sqlite3
from contextlib import asynccontextmanager, closing
from datetime import UTC, datetime, timedelta

import psycopg
import pytest

from tests.bench.school import school_at
from tests.support.scripted import pages
from tests.support.scripted.failure import Refused, together
from tests.support.scripted.lesson import MOVES, PLAIN_GAME, WHO_BEGINS, send_move
from tests.support.scripted.running import scripted, until
from tests.support.scripted.screen import last_arrival
from tests.support.sites import many_processes, one_process

# Together they stay under the two seconds after which an outage would give the time back.
BEFORE, AFTER = 0.9, 0.4


@pytest.fixture(params=[one_process, many_processes])
def site(request, tmp_path):
    with request.param(tmp_path) as running:
        yield running


@asynccontextmanager
async def locked(site, table):
    """Keeps answers from being written. On PostgreSQL, the timers can still write."""
    server = site.webs[0]
    if server.database_url:
        database, lock = psycopg.connect(server.database_url), f"LOCK TABLE {table} IN EXCLUSIVE MODE"
    else:
        database, lock = sqlite3.connect(server.data / "ontdek.sqlite3", timeout=20), "BEGIN IMMEDIATE"
    with closing(database):
        database.execute(lock)
        yield


def in_seconds(seconds):
    return (datetime.now(UTC) + timedelta(seconds=seconds)).isoformat(" ")


async def outcome_of(request):
    try:
        await request
    except Refused:
        return "refused"
    return "stored"


@scripted
async def test_answers_that_came_in_time_count_and_a_late_one_does_not(site):
    async with school_at(site, classes=1, class_size=8) as school:
        [teacher], (late, *in_time) = school.teachers, school.phones
        await teacher.open_quiz(school.phones, length=2, seconds=60)
        await teacher.press_next()
        await last_arrival([phone.screen for phone in school.phones], "1-asking")
        answers = {phone: phone.think(["Amsterdam"]) for phone in school.phones}
        site.sql("UPDATE live_livequiz SET deadline = ?", in_seconds(BEFORE))
        async with locked(site, "progress_answer"):
            sent = [asyncio.ensure_future(outcome_of(phone.send(answers[phone]))) for phone in in_time]
            await asyncio.sleep(BEFORE + AFTER / 2)
            sent.append(asyncio.ensure_future(outcome_of(late.send(answers[late]))))
            await asyncio.sleep(AFTER / 2)
        assert await together(sent) == ["stored"] * 7 + ["refused"]
        await last_arrival([teacher.projector], "1-revealed")
        assert site.sql("SELECT COUNT(*) FROM progress_answer WHERE counted") == [(7,)]


@scripted
async def test_the_teachers_button_waits_for_the_answers_that_came_before_it(tmp_path):
    with one_process(tmp_path) as site:
        async with school_at(site, classes=1, class_size=8) as school:
            [teacher], (_silent, *phones) = school.teachers, school.phones
            await teacher.open_quiz(school.phones, length=2)
            await teacher.press_next()
            await last_arrival([teacher.projector, *(phone.screen for phone in phones)], "1-asking")
            async with locked(site, "progress_answer"):
                sent = [
                    asyncio.ensure_future(outcome_of(phone.send(phone.think(["Ede"])))) for phone in phones
                ]
                await asyncio.sleep(BEFORE / 2)
                sent.append(asyncio.ensure_future(outcome_of(teacher.press_next())))
                await asyncio.sleep(BEFORE / 2)
            assert await together(sent) == ["stored"] * 8
            assert site.sql("SELECT COUNT(*) FROM progress_answer WHERE counted") == [(7,)]


@scripted
async def test_exam_choices_that_came_in_time_count(site):
    async with school_at(site, classes=1, class_size=5) as school:
        exams = [await phone.browser.submit("/practice/exam/", {}) for phone in school.phones]
        site.sql("UPDATE practice_round SET deadline = ?", in_seconds(BEFORE))
        async with locked(site, "practice_roundquestion"):
            sent = [
                asyncio.ensure_future(outcome_of(phone.browser.act(f"{exam}choices/1/", {"choice": 0})))
                for phone, exam in zip(school.phones, exams, strict=True)
            ]
            await asyncio.sleep(BEFORE + AFTER)
        assert await together(sent) == ["stored"] * 5
        await until(
            "the exams to end",
            lambda: not site.sql("SELECT 1 FROM practice_round WHERE finished IS NULL"),
            20,
        )
        assert site.sql("SELECT COUNT(*) FROM progress_answer") == [(5,)]


@scripted
async def test_moves_that_came_in_time_go_before_the_turn_timer(site):
    async with school_at(site, classes=3, class_size=2) as school:
        for teacher in school.teachers:
            await teacher.start_game("discover", turn_seconds=60, **PLAIN_GAME)
            while WHO_BEGINS not in teacher.projector.html:
                await teacher.projector.news()
            await send_move(teacher.projector, WHO_BEGINS)

        def on_turn():
            return [phone.screen for phone in school.phones if MOVES.search(phone.screen.html)]

        await until("a move at each table", lambda: len(on_turn()) == 3)
        screens = on_turn()
        moves = [pages.find(MOVES.pattern, screen.html, "move") for screen in screens]
        site.sql("UPDATE tables_table SET since = ?, due = ?", in_seconds(BEFORE - 60), in_seconds(BEFORE))
        async with locked(site, "tables_move"):
            sent = [
                asyncio.ensure_future(outcome_of(send_move(*pair)))
                for pair in zip(screens, moves, strict=True)
            ]
            await asyncio.sleep(BEFORE + AFTER)
        assert await together(sent) == ["stored"] * 3
        assert site.sql("SELECT COUNT(*) FROM tables_move WHERE kind = 'time_up'") == [(0,)]
