"""Slows down guessing from one address, without shutting out the class that shares it.

Tries from an address go one at a time, in the order of arrival. A right one makes way at once. So does a
wrong one, until the address has used up its free misses: then it holds the lane for half a second.
"""

import asyncio
from dataclasses import dataclass, field
from http import HTTPStatus
from ipaddress import IPv6Address, IPv6Network
from time import monotonic

from accounts.limits import FREE_MISSES_PER_ADDRESS, MISSES_A_SECOND, WAITING_PER_ADDRESS
from config.lib.queues import queue_of
from quizzes.rooms.stream import Message

from .refusals import Refused

SWEEP_ABOVE = 1000


def network_of(address: str) -> str:
    """Returns the network that counts as one client. Whoever has one IPv6 address has its whole /64."""
    try:
        parsed = IPv6Address(address)
    except ValueError:
        return address
    return str(parsed.ipv4_mapped or IPv6Network((int(parsed), 64), strict=False))


@dataclass
class GuessQueue:
    turn: asyncio.Lock = field(default_factory=asyncio.Lock)
    waiting: int = 0
    paid_off: float = 0.0  # When the misses so far are forgotten.

    @property
    def pause(self) -> float:
        return self.paid_off - monotonic() - FREE_MISSES_PER_ADDRESS / MISSES_A_SECOND

    @property
    def is_slowed(self) -> bool:
        return self.pause > -1 / MISSES_A_SECOND

    @property
    def is_idle(self) -> bool:
        return not self.waiting and not self.turn.locked() and self.paid_off < monotonic()

    async def enter(self) -> None:
        self._refuse_a_flood()
        self.waiting += 1
        try:
            await self.turn.acquire()
        finally:
            self.waiting -= 1
        try:
            self._refuse_a_flood()  # It may have queued before the misses began.
        except Refused:
            self.turn.release()
            raise

    def leave(self, *, missed: bool) -> None:
        if missed:
            self.paid_off = max(self.paid_off, monotonic()) + 1 / MISSES_A_SECOND
        asyncio.get_running_loop().call_later(max(self.pause, 0), self.turn.release)

    def _refuse_a_flood(self) -> None:
        if self.waiting >= WAITING_PER_ADDRESS and self.is_slowed:
            raise Refused(HTTPStatus.TOO_MANY_REQUESTS)


class GuessQueues:
    def __init__(self) -> None:
        self.lanes: dict[tuple[str, str], GuessQueue] = {}
        self.sweep_above = SWEEP_ABOVE

    def of(self, scope: Message) -> GuessQueue | None:
        if scope["method"] != "POST" or not (guessed := queue_of(scope["path"]).guessed):
            return None
        if len(self.lanes) > self.sweep_above:
            self.lanes = {key: lane for key, lane in self.lanes.items() if not lane.is_idle}
            self.sweep_above = SWEEP_ABOVE + 2 * len(self.lanes)
        address = network_of((scope["client"] or [""])[0])
        return self.lanes.setdefault((address, guessed), GuessQueue())
