"""Turns a request away before its body is read, and before it gets a thread."""

import asyncio
from collections import Counter
from collections.abc import Hashable, Iterator
from concurrent.futures import Executor
from contextlib import contextmanager
from http import HTTPStatus

from django.conf import settings
from django.contrib.auth import SESSION_KEY
from django.db import DatabaseError, close_old_connections

from accounts import limits
from accounts.sessions import SessionStore
from config.lib.queues import queue_of
from quizzes.rooms.stream import Application, Message, Receive, Send

from .bridge import LONGEST_SILENCE
from .guess_limits import GuessQueue, GuessQueues
from .refusals import Refused, cookies, header, refuse

TOO_LARGE = HTTPStatus.REQUEST_ENTITY_TOO_LARGE
SMALL, LARGE = f"{limits.BODY_BYTES // limits.KB} kB", f"{limits.STAFF_BODY_BYTES // limits.MB} MB"


class ConcurrencyLimit:
    """Caps the requests under way, in total and for each client."""

    def __init__(self, in_all: int, each: int) -> None:
        self.free, self.each = in_all, each
        self.taken: Counter[Hashable] = Counter()

    @contextmanager
    def one_for(self, who: Hashable) -> Iterator[None]:
        if not self.free or self.taken[who] >= self.each:
            raise Refused(HTTPStatus.TOO_MANY_REQUESTS)
        self.free -= 1
        self.taken[who] += 1
        try:
            yield
        finally:
            self.free += 1
            self.taken[who] -= 1
            if not self.taken[who]:
                del self.taken[who]


class RequestLimiter:
    def __init__(self, site: Application, threads: Executor) -> None:
        self.site, self.threads, self.lanes = site, threads, GuessQueues()
        self.streams = ConcurrencyLimit(limits.STREAMS, limits.STREAMS_PER_SCREEN)
        self.large_bodies = ConcurrencyLimit(limits.LARGE_BODIES, limits.LARGE_BODIES_PER_TEACHER)

    async def __call__(self, scope: Message, receive: Receive, send: Send) -> None:
        try:
            await self.admit(scope, receive, send)
        except Refused as refused:
            await refuse(refused, scope, send)

    async def admit(self, scope: Message, receive: Receive, send: Send) -> None:
        length, lane = int(header(scope, b"content-length") or 0), self.lanes.of(scope)
        if length > limits.BODY_BYTES:
            teacher = None if lane else await self.teacher_behind(scope)
            if teacher is None or length > limits.STAFF_BODY_BYTES:
                raise Refused(TOO_LARGE, LARGE if teacher else SMALL)
            with self.large_bodies.one_for(teacher):
                return await self.site(scope, receive, send)
        # A try is read before its turn, or a slow sender would hold up the lane.
        if lane or header(scope, b"transfer-encoding"):
            scope, receive = await _read_whole(scope, receive)
        if lane:
            return await self.in_turn(lane, scope, receive, send)
        if queue_of(scope["path"]).is_stream:
            with self.streams.one_for((_session_key(scope), scope["path"])):
                return await self.site(scope, receive, send)
        return await self.site(scope, receive, send)

    async def in_turn(self, lane: GuessQueue, scope: Message, receive: Receive, send: Send) -> None:
        reply: list[Message] = []

        async def hold(message: Message) -> None:
            reply.append(message)

        await lane.enter()
        try:
            await self.site(scope, receive, hold)
        finally:
            lane.leave(missed=bool(reply) and reply[0]["status"] // 100 in (2, 4))
        if reply[0]["status"] == HTTPStatus.OK and lane.is_slowed:  # The page still says what was wrong.
            reply[0]["status"] = HTTPStatus.TOO_MANY_REQUESTS.value
        for message in reply:
            await send(message)

    async def teacher_behind(self, scope: Message) -> str | None:
        """Returns the teacher behind a request, only to say who may send much.

        The view still decides what they may do.
        """
        if key := _session_key(scope):
            return await asyncio.get_running_loop().run_in_executor(self.threads, _teacher_in, key)
        return None


def _session_key(scope: Message) -> str:
    return cookies(scope).get(settings.SESSION_COOKIE_NAME, "")


def _teacher_in(session_key: str) -> str | None:
    close_old_connections()
    try:
        teacher: str | None = SessionStore(session_key).get(SESSION_KEY)
    except DatabaseError:
        raise Refused(HTTPStatus.SERVICE_UNAVAILABLE) from None
    return teacher


async def _read_whole(scope: Message, receive: Receive) -> tuple[Message, Receive]:
    """Returns a small body, with the length that Django needs and that a chunked one lacks."""
    body, more = bytearray(), True
    try:
        async with asyncio.timeout(LONGEST_SILENCE):
            while more:
                message = await receive()
                if "body" not in message:  # The sender has gone.
                    raise TimeoutError
                body += message["body"]
                more = message.get("more_body", False)
                if len(body) > limits.BODY_BYTES:
                    raise Refused(TOO_LARGE, SMALL)
    except TimeoutError:
        raise Refused(HTTPStatus.REQUEST_TIMEOUT) from None
    unread = [message | {"body": bytes(body)}]

    async def again() -> Message:
        return unread.pop() if unread else await receive()

    kept = [pair for pair in scope["headers"] if pair[0] not in (b"content-length", b"transfer-encoding")]
    return scope | {"headers": [*kept, (b"content-length", b"%d" % len(body))]}, again
