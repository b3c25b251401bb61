"""Serves server-sent events, beside Django.

An ordinary view decides who may watch, and answers with a ticket in a header. This wrapper keeps the ticket
from the browser and streams in its place, holding no thread and no database connection.
"""

import asyncio
import json
import random
from collections.abc import Awaitable, Callable
from typing import Any

from django.http import HttpResponse

from .departures import note_departure
from .frames import SHUT_OUT, Screen, Viewer
from .hub import Watcher, hub

Message = dict[str, Any]
Receive = Callable[[], Awaitable[Message]]
Send = Callable[[Message], Awaitable[None]]
Application = Callable[[Message, Receive, Send], Awaitable[None]]

TICKET = "x-ontdek-ticket"
HEADERS = [
    (b"content-type", b"text/event-stream"),
    (b"cache-control", b"no-store"),
    (b"content-security-policy", b"default-src 'none'"),
    (b"x-accel-buffering", b"no"),
]
# The browser then connects again and is checked again. A phone that vanished without a word does not.
LIFETIME = (90, 120)
HANDOVER = 1.0  # The old watcher stays this long, so that the new one gets its frame with no drawing.
AS_JSON = json.JSONEncoder(ensure_ascii=False, check_circular=False).encode


def ticket(room_id: int, viewer: Viewer) -> HttpResponse:
    return HttpResponse(status=204, headers={TICKET: json.dumps([room_id, viewer._asdict()])})


def with_streams(site: Application) -> Application:
    async def application(scope: Message, receive: Receive, send: Send) -> None:
        if scope["type"] != "http" or not scope["path"].endswith("/stream/"):
            return await site(scope, receive, send)
        reply: list[Message] = []

        async def hold(message: Message) -> None:
            reply.append(message)

        await site(scope, receive, hold)
        if granted := dict(reply[0]["headers"]).get(TICKET.encode()):
            room_id, fields = json.loads(granted)
            return await _stream(
                room_id, Viewer(**fields | {"screen": Screen(fields["screen"])}), receive, send
            )
        for message in reply:
            await send(message)
        return None

    return application


async def _stream(room_id: int, viewer: Viewer, receive: Receive, send: Send) -> None:
    async def write(text: str) -> None:
        await send({"type": "http.response.body", "body": text.encode(), "more_body": True})

    await send({"type": "http.response.start", "status": 200, "headers": HEADERS})
    await write("retry: 500\n\n")
    with hub.watching(room_id, viewer) as watcher:
        listener = asyncio.create_task(_until_gone(receive, watcher))
        try:
            async with asyncio.timeout(random.uniform(*LIFETIME)):
                await _relay(watcher, write)
        except TimeoutError:
            await send({"type": "http.response.body", "body": b"retry: 1\n\n"})
            await asyncio.sleep(HANDOVER)
            return
        finally:
            listener.cancel()
    if viewer.participant_id and viewer.card_number is None and not hub.is_watching(room_id, viewer):
        await note_departure(viewer.participant_id)
    await send({"type": "http.response.body"})


async def _relay(watcher: Watcher, write: Callable[[str], Awaitable[None]]) -> None:
    sent = None
    while sent is not SHUT_OUT and await watcher.news.wait() and not watcher.over:
        watcher.news.clear()
        if watcher.latest is None or watcher.latest is sent:
            await write("event: beat\ndata:\n\n")
        else:
            sent = watcher.latest
            await write(f"data: {AS_JSON(sent.as_json())}\n\n")


async def _until_gone(receive: Receive, watcher: Watcher) -> None:
    while (await receive())["type"] != "http.disconnect":
        pass
    watcher.hang_up()
