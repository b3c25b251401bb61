"""Runs Django's views on a few threads, none of which ever waits for a phone.

A request is read whole before it gets a thread, and its response is sent after the thread is free again.
"""

import asyncio
from collections.abc import Callable, Iterable
from concurrent.futures import Executor
from contextlib import ExitStack
from contextvars import copy_context
from functools import partial
from tempfile import SpooledTemporaryFile
from typing import IO, Any, cast

from a2wsgi.wsgi import build_environ

from config.lib import arrivals, priority
from config.lib.queues import LIVE, Pool, Queue, queue_of
from quizzes.rooms.stream import Application, Message, Receive, Send

Wsgi = Callable[[Any, Any], Iterable[bytes]]

IN_MEMORY = 2**20  # A longer body waits in a temporary file.
CHUNK = 2**16
LONGEST_SILENCE = 30


def bridge(site: Wsgi, threads_for: Callable[[Message], Executor]) -> Application:
    async def application(scope: Message, receive: Receive, send: Send) -> None:
        with SpooledTemporaryFile(IN_MEMORY) as request, SpooledTemporaryFile(IN_MEMORY) as response:
            if not await _read(scope, receive, request):
                await send(
                    {"type": "http.response.start", "status": 408, "headers": [(b"connection", b"close")]}
                )
                return await send({"type": "http.response.body"})
            run = partial(_run, site, scope, request, response)
            await send(await _in_turn(run, queue_of(scope["path"]), threads_for(scope)))
            while len(chunk := response.read(CHUNK)) == CHUNK:
                await send({"type": "http.response.body", "body": chunk, "more_body": True})
            return await send({"type": "http.response.body", "body": chunk})

    return application


async def _in_turn(run: Callable[[], Message], queue: Queue, threads: Executor) -> Message:
    loop = asyncio.get_running_loop()
    if queue.pool not in LIVE:
        return await loop.run_in_executor(
            threads, priority.as_a_page()(run) if queue.pool is Pool.PAGES else run
        )
    if queue.pool is Pool.CONTROLS:
        await arrivals.wait_for_earlier(queue.subject)
    with priority.live.under_way(), ExitStack() as marks:
        if queue.pool in (Pool.ANSWERS, Pool.MOVES):
            marks.enter_context(arrivals.waiting(queue.subject))
        if queue.pool in (Pool.ANSWERS, Pool.CONTROLS):
            marks.enter_context(priority.quizzes.under_way())
        return await loop.run_in_executor(threads, copy_context().run, run)


async def _read(scope: Message, receive: Receive, body: IO[bytes]) -> bool:
    """Says whether the body came whole. `gate` has bounded its length."""
    # Django reads as much as this header says, and no body at all without it.
    length = next((int(value) for name, value in scope["headers"] if name == b"content-length"), 0)
    while body.tell() < length:
        try:
            async with asyncio.timeout(LONGEST_SILENCE):
                message = await receive()
        except TimeoutError:
            return False
        if "body" not in message:
            return False
        body.write(message["body"])
    body.seek(0)
    return True


def _run(site: Wsgi, scope: Message, request: IO[bytes], response: IO[bytes]) -> Message:
    """Writes the response's body, and gives its head."""
    head: Message = {"type": "http.response.start"}

    def start_response(status: str, headers: list[tuple[str, str]]) -> None:
        head["status"] = int(status[:3])
        head["headers"] = [
            (name.lower().encode(), value.strip().encode("latin-1")) for name, value in headers
        ]

    chunks = site(build_environ(cast(Any, scope), cast(Any, request)), start_response)
    try:
        for chunk in chunks:
            response.write(chunk)
    finally:
        cast(Any, chunks).close()
    response.seek(0)
    return head
