"""The default set-up: one `ontdek serve` on SQLite."""

import asyncio

import pytest

from config.lib.downtime import SHORTEST_OUTAGE
from tests.support.scripted import faults
from tests.support.scripted.running import run, scripted
from tests.support.scripted.teacher import sign_up
from tests.support.sites import one_process


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    with one_process(tmp_path_factory.mktemp("site"), may_log="The database does not work: disk I/O") as site:
        yield site


@pytest.fixture(scope="module")
def cookies(site):
    return run(sign_up(site.ports, site.set_up_link))


@pytest.fixture
def unwritable(site):
    return site.webs[0].disk_full


class TestFaults(faults.InBothSetUps):
    @scripted
    async def test_the_server_and_its_worker_are_killed_with_deadlines_pending(self, site, cookies):
        async with faults.deadlines_pending(site, cookies) as timed:
            site.webs[0].kill()
            assert faults.quiz_step(site, timed)[1] == "asking"
            await asyncio.sleep(SHORTEST_OUTAGE.total_seconds())
            await asyncio.to_thread(site.webs[0].start)
            await faults.deadlines_are_met(site, timed, within=20, outages=1)
