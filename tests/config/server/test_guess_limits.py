import asyncio

import pytest

from accounts import limits
from config.server.guess_limits import GuessQueue, GuessQueues
from config.server.refusals import Refused
from tests.support.scripted.running import scripted


def lane_of(lanes, path, address="192.0.2.1", method="POST"):
    return lanes.of({"method": method, "path": path, "client": (address, 1)})


async def attempt(lane, missed):
    await lane.enter()
    lane.leave(missed=missed)


def test_each_thing_that_can_be_guessed_has_a_lane_for_each_network():
    lanes = GuessQueues()
    paths = ["/join/", "/sign-in/7/", "/accounts/login/"]
    assert (
        len({id(lane_of(lanes, path, address)) for path in paths for address in ("192.0.2.1", "192.0.2.2")})
        == 6
    )
    assert lane_of(lanes, "/sign-in/7/") is lane_of(lanes, "/sign-in/8/")
    assert lane_of(lanes, "/accounts/code/") is lane_of(lanes, "/accounts/login/")
    assert lane_of(lanes, "/join/", "2001:db8::1") is lane_of(lanes, "/join/", "2001:db8::2")
    assert lane_of(lanes, "/join/", "2001:db8::1") is not lane_of(lanes, "/join/", "2001:db8:0:1::1")
    assert lane_of(lanes, "/join/", "::ffff:192.0.2.1") is lane_of(lanes, "/join/")
    assert lane_of(lanes, "/join/", method="GET") is lane_of(lanes, "/classrooms/") is None


def test_idle_lanes_are_forgotten():
    lanes = GuessQueues()
    for number in range(5000):
        lane_of(lanes, "/join/", f"2001:db8:{number:x}::1")
    assert len(lanes.lanes) < 2000


@scripted
async def test_a_thousand_right_tries_at_once_all_get_a_turn():
    lane = GuessQueue()
    await asyncio.gather(*(attempt(lane, missed=False) for _phone in range(1000)))
    assert lane.pause < 0


@scripted
async def test_a_flood_of_wrong_tries_is_refused_and_not_queued():
    lane = GuessQueue()
    tries = [asyncio.create_task(attempt(lane, missed=True)) for _try in range(1000)]
    queued = 1000 - limits.FREE_MISSES_PER_ADDRESS - limits.WAITING_PER_ADDRESS - 5
    while sum(task.done() and task.exception() is not None for task in tries) < queued:
        assert (
            sum(task.done() and not task.exception() for task in tries) < limits.FREE_MISSES_PER_ADDRESS + 10
        )
        await asyncio.sleep(0.01)
    assert lane.waiting <= limits.WAITING_PER_ADDRESS + 5
    late = await asyncio.wait([asyncio.create_task(lane.enter()) for _try in range(10)], timeout=0.1)
    with pytest.raises(Refused):
        late[0].pop().result()
    for task in late[0]:
        task.exception()
