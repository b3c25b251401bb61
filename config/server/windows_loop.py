"""Provides the event loop for Windows.

asyncio's own closes the listening socket when one phone drops out while it connects (CPython's issue 93821).
Its other loop does not, but stops at 512 sockets.
"""

import asyncio
import socket
import sys
from collections.abc import Awaitable, Callable
from typing import Any

RETRY_AFTER = 0.01


def retried(
    accept: Callable[[socket.socket], Awaitable[Any]], listener: socket.socket
) -> asyncio.Future[Any]:
    """Gives the next connection that succeeds. It fails only when the listener is closed."""

    async def next_connection() -> Any:
        while True:
            try:
                return await accept(listener)
            except OSError:
                if listener.fileno() == -1:
                    raise
                await asyncio.sleep(RETRY_AFTER)

    return asyncio.ensure_future(next_connection())


if sys.platform == "win32":

    class Proactor(asyncio.IocpProactor):
        def accept(self, listener: socket.socket) -> asyncio.Future[Any]:
            return retried(super().accept, listener)

    def new_loop() -> asyncio.AbstractEventLoop:
        return asyncio.ProactorEventLoop(Proactor())
