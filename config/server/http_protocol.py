"""Limits the size and the time of a request's headers.

uvicorn's fast parser would wait for a request's headers for ever, and keep them however long they get.
"""

import asyncio

from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

from accounts.limits import HEAD_BYTES, HEAD_SECONDS

from . import tcp_timeout

TOO_LONG = (
    b"HTTP/1.1 431 Request Header Fields Too Large\r\ncontent-type: text/plain\r\nconnection: close\r\n\r\n"
    b"The address and the headers are too long.\n"
)


class Protocol(HttpToolsProtocol):
    unfinished = 0  # Bytes since the parser last handed anything on.
    patience: asyncio.TimerHandle

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        tcp_timeout.limit(transport.get_extra_info("socket"))
        self.patience = self.loop.call_later(HEAD_SECONDS, transport.close)

    def connection_lost(self, exc: Exception | None) -> None:
        self.patience.cancel()
        super().connection_lost(exc)

    def data_received(self, data: bytes) -> None:
        self.unfinished += len(data)
        super().data_received(data)
        if self.unfinished > HEAD_BYTES and not self.transport.is_closing():
            self.transport.write(TOO_LONG)
            self.transport.close()

    def on_message_begin(self) -> None:
        if self.patience.cancelled():
            self.patience = self.loop.call_later(HEAD_SECONDS, self.transport.close)
        super().on_message_begin()

    def on_headers_complete(self) -> None:
        self.unfinished = 0
        self.patience.cancel()
        super().on_headers_complete()

    def on_body(self, body: bytes) -> None:
        self.unfinished = 0
        super().on_body(body)
