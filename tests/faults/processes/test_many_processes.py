"""Two web processes and a worker, on PostgreSQL and Redis. Each phone's connections go to both in turn."""

import asyncio
import signal
from asyncio import to_thread
from contextlib import contextmanager

import pytest
import redis

from config.lib.downtime import SHORTEST_OUTAGE
from tests.support.scripted import faults
from tests.support.scripted.client import Browser
from tests.support.scripted.lesson import Lesson, lesson_in_play
from tests.support.scripted.running import run, scripted, until
from tests.support.scripted.teacher import sign_up
from tests.support.server import ontdek
from tests.support.sites import many_processes

EXPECTED = "The database does not work|Redis does not work|Connection to broker lost|Redis BRPOP got no reply"


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    with many_processes(tmp_path_factory.mktemp("site"), may_log=EXPECTED) as site:
        yield site
        assert not any("not-for-the-log" in process.log.read_text() for process in site.processes)


@pytest.fixture(scope="module")
def cookies(site):
    return run(sign_up(site.ports, site.set_up_link))


@pytest.fixture
def unwritable(site):
    @contextmanager
    def read_only():
        site.postgresql.set_read_only(True)
        try:
            yield
        finally:
            site.postgresql.set_read_only(False)

    return read_only


def subscribers(site):
    with redis.Redis.from_url(site.redis.url) as client:
        return client.pubsub_numsub("ontdek:0:rooms")[0][1]


def test_processes_that_start_at_once_share_one_key_and_one_starter_bank(site):
    assert len({(process.data / "secret-key").read_text() for process in site.processes}) == 1
    [(questions, different)] = site.sql("SELECT count(*), count(DISTINCT uid) FROM bank_question")
    assert questions == different > 0


@scripted
async def test_a_lesson_and_a_table_are_played_across_the_processes(site, cookies):
    async with lesson_in_play(site, cookies) as lesson:
        await lesson.goes_on(questions=8, within=30)  # On heartbeats alone it would take a minute.
    assert lesson.unheard == []


@scripted
async def test_wrong_codes_are_counted_over_all_processes_and_also_while_redis_is_away(site):
    async def guess(times, ports):
        browser = Browser(ports, owner="A guesser", language="en")
        await browser.visit("/join/")
        for _guess in range(times):
            browser.close()
            page = (await browser.act("/join/", {"code": "000000"})).text
        browser.close()
        return page

    assert "Too many wrong codes" not in await guess(10, site.ports)
    assert "Too many wrong codes" in await guess(11, site.ports)
    site.redis.crash()
    try:
        assert "Too many wrong codes" in await guess(11, site.ports[:1])
    finally:
        site.redis.start()
    await faults.healthy(site)


def test_restore_is_refused_while_another_machine_uses_the_database(site, tmp_path):
    variables, file = site.webs[0].variables, tmp_path / "site.ontdek"
    assert ontdek("backup", file, data=tmp_path / "data", **variables).returncode == 0
    assert (
        "database is in use" in ontdek("restore", file, "--force", data=tmp_path / "data", **variables).stderr
    )


class TestFaults(faults.InBothSetUps):
    @scripted
    async def test_the_loss_of_one_web_process_gives_no_time_back(self, site, cookies):
        deadline = "SELECT deadline FROM live_livequiz JOIN rooms_room ON id = room_id WHERE key = ?"
        lesson = Lesson(site, cookies)
        try:
            await lesson.begin(seconds=600)
            await lesson.quiz.press_next()
        finally:
            await lesson.close()
        before = site.sql(deadline, lesson.quiz.key)
        site.webs[0].kill()
        await asyncio.sleep(2 * SHORTEST_OUTAGE.total_seconds())
        await to_thread(site.webs[0].start)
        assert site.sql(deadline, lesson.quiz.key) == before != [(None,)]

    @scripted
    async def test_the_worker_is_killed_with_deadlines_pending(self, site, cookies):
        async with lesson_in_play(site, cookies) as lesson, faults.deadlines_pending(site, cookies) as timed:
            site.worker.kill()
            await until(
                "/healthz to miss the timers", lambda: site.health() == {"The timers are not running."}, 20
            )
            assert faults.quiz_step(site, timed)[1] == "asking"
            await to_thread(site.worker.start)
            await asyncio.gather(faults.deadlines_are_met(site, timed), faults.recovers(site, lesson))

    @scripted
    async def test_redis_is_stopped_and_comes_back_empty(self, site, cookies):
        async with lesson_in_play(site, cookies) as lesson, faults.deadlines_pending(site, cookies) as timed:
            site.redis.crash()
            try:
                assert "Redis does not work." in await to_thread(site.health)
                await lesson.goes_on(within=40)  # On heartbeats.
            finally:
                site.redis.start()
            await asyncio.gather(
                until("both processes to listen again", lambda: subscribers(site) == 2),
                faults.deadlines_are_met(site, timed),
                faults.recovers(site, lesson),
            )
        assert lesson.unheard == []

    @scripted
    async def test_redis_hangs(self, site, cookies):
        async with lesson_in_play(site, cookies) as lesson:
            site.redis.process.send_signal(signal.SIGSTOP)
            try:
                await lesson.goes_on(within=40)
            finally:
                site.redis.process.send_signal(signal.SIGCONT)
            await faults.recovers(site, lesson)

    @scripted
    async def test_postgresql_crashes_and_restarts(self, site, cookies):
        async with lesson_in_play(site, cookies) as lesson:
            await lesson.a_question_arrives()
            site.postgresql.crash()
            try:
                await faults.assert_nothing_is_acknowledged(lesson)
                assert "The database does not answer." in await to_thread(site.health)
            finally:
                await to_thread(site.postgresql.start)
            await faults.recovers(site, lesson)


def test_each_process_stops_cleanly_when_asked(site):
    for process in site.processes:
        process.process.terminate()
    assert {process.process.wait(30) for process in site.processes} <= {0, -signal.SIGTERM}
