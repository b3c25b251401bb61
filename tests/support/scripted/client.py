"""Just enough HTTP/1.1 to stand in for a browser, so that the load takes little CPU from the server."""

import asyncio
import re
from collections.abc import AsyncIterator, Iterator, Mapping, Sequence
from contextlib import closing, contextmanager
from dataclasses import dataclass
from itertools import cycle
from urllib.parse import urlencode, urlsplit

from .failure import Failure, Refused, Unheard, waiting_for

HOST = "127.0.0.1"
CSRF_COOKIE = "ontdek_csrf"
HTML, JSON, EVENTS = "text/html", "application/json", "text/event-stream"
RETRY_AFTER = 1.0

Form = Mapping[str, object] | str


@dataclass
class Response:
    status: int
    headers: dict[str, str]
    cookies: dict[str, str]
    text: str = ""


class Connection:
    def __init__(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        self.reader, self.writer = reader, writer

    @classmethod
    async def open(cls, port: int) -> "Connection":
        return cls(*await asyncio.open_connection(HOST, port))

    async def send(self, request: bytes) -> Response:
        """Returns when the head of the response is in. The body is still to be read."""
        self.writer.write(request)
        status, *lines = (await self.reader.readuntil(b"\r\n\r\n")).decode("latin-1").strip().split("\r\n")
        response = Response(int(status.split()[1]), {}, {})
        for line in lines:
            name, _, value = line.partition(":")
            response.headers[name.lower()] = value.strip()
            if name.lower() == "set-cookie":
                cookie, _, content = value.partition(";")[0].strip().partition("=")
                response.cookies[cookie] = content
        return response

    async def body(self, response: Response) -> AsyncIterator[bytes]:
        if response.headers.get("transfer-encoding") != "chunked":
            yield await self.reader.readexactly(int(response.headers.get("content-length", 0)))
            return
        while size := int(await self.reader.readuntil(b"\r\n"), 16):
            yield (await self.reader.readexactly(size + 2))[:-2]
        await self.reader.readexactly(2)

    def close(self) -> None:
        self.writer.close()


class Browser:
    """One person's cookies and keep-alive connection. Whatever a link says, it talks only to loopback.

    Each new connection goes to the next of the `ports`, as behind a proxy. Unless it is `patient`, as a real
    browser is, the first thing that goes wrong is a failure.
    """

    def __init__(self, ports: Sequence[int], *, owner: str, language: str, patient: bool = False) -> None:
        self.ports, self.owner, self.language, self.patient = cycle(ports), owner, language, patient
        self.host = f"{HOST}:{ports[0]}"
        self.reconnect_after = 0.5
        self.cached: set[str] = set()
        self.unheard: list[str] = []
        self.cookies: dict[str, str] = {}
        self.connection: Connection | None = None

    async def visit(self, link: str) -> str:
        """The page behind a link, after at most one redirect."""
        response = await self._request(urlsplit(link).path, None, HTML, expect=(200, 302))
        if response.status == 302:
            response = await self._request(_target(response), None, HTML, expect=(200,))
        for file in (
            set(re.findall(r'(?:href|src)="(/static/[^"#]+\.(?:css|js))"', response.text)) - self.cached
        ):
            await self._request(file, None, "*/*", expect=(200,))
            self.cached.add(file)
        return response.text

    async def download(self, address: str) -> Response:
        return await self._request(address, None, "*/*", expect=(200,))

    async def submit(self, link: str, form: Form) -> str:
        """Sends a plain form, and returns where it leads. One that comes back as a page was refused."""
        return _target(await self._request(urlsplit(link).path, form, HTML, expect=(302,)))

    async def act(self, path: str, form: Form) -> Response:
        """Sends a form as a screen's script does, and returns when it is acknowledged."""
        while True:
            try:
                return await self._request(path, form, JSON, expect=(200,))
            except Unheard as unheard:
                if not self.patient:
                    raise
                self.unheard.append(str(unheard))
                await asyncio.sleep(RETRY_AFTER)

    async def events(self, path: str) -> AsyncIterator[bytes]:
        """The data of each unnamed event, on a connection of its own, until the server ends the stream."""
        with self._explained(path), closing(await Connection.open(next(self.ports))) as connection:
            response = await connection.send(self.encode(path, None, EVENTS))
            if response.status != 200:
                raise self._failure(path, response)
            rest = b""
            async for chunk in connection.body(response):
                *events, rest = (rest + chunk).split(b"\n\n")
                for event in events:
                    if event.startswith(b"data:"):
                        yield event.removeprefix(b"data:")
                    elif event.startswith(b"retry:"):
                        self.reconnect_after = int(event.removeprefix(b"retry:")) / 1000

    def close(self) -> None:
        if self.connection:
            self.connection.close()
        self.connection = None

    async def _request(self, path: str, form: Form | None, accept: str, expect: tuple[int, ...]) -> Response:
        with self._explained(path):
            async with waiting_for(f"a response to {self.owner} from {path}"):
                connection, response = await self._send(self.encode(path, form, accept))
                body = b"".join([part async for part in connection.body(response)])
                self.close()
                self.connection = connection
        response.text = "" if "content-encoding" in response.headers else body.decode(errors="replace")
        self.cookies |= response.cookies
        if response.status not in expect:
            raise self._failure(path, response)
        return response

    async def _send(self, request: bytes) -> tuple[Connection, Response]:
        connection, self.connection = self.connection, None  # One that fails is not used again.
        if connection:
            try:
                return connection, await connection.send(request)
            except (OSError, asyncio.IncompleteReadError):
                connection.close()  # The server closes an idle one at any moment, so a browser sends again.
        connection = await Connection.open(next(self.ports))
        return connection, await connection.send(request)

    def _failure(self, path: str, response: Response) -> Failure:
        reason = response.text if response.headers.get("content-type") == JSON else ""
        kind = {409: Refused, 503: Unheard}.get(response.status, Failure)
        return kind(f"{self.owner} was refused at {path}: status {response.status} {reason}".strip())

    def encode(self, path: str, form: Form | None, accept: str) -> bytes:
        body = form if isinstance(form, str) else urlencode(form or {}, doseq=True)
        headers = {
            "Host": self.host,
            "Accept-Encoding": "gzip",
            "Accept": accept,
            "Accept-Language": self.language,
            "Cookie": "; ".join(f"{name}={value}" for name, value in self.cookies.items()),
        }
        if form is not None:
            headers |= {
                "Origin": f"http://{self.host}",
                "X-CSRFToken": self.cookies.get(CSRF_COOKIE, ""),
                "Content-Type": "application/x-www-form-urlencoded",
                "Content-Length": str(len(body)),
            }
        head = "".join(f"{name}: {value}\r\n" for name, value in headers.items() if value)
        return f"{'GET' if form is None else 'POST'} {path} HTTP/1.1\r\n{head}\r\n{body}".encode()

    @contextmanager
    def _explained(self, path: str) -> Iterator[None]:
        try:
            yield
        except (OSError, asyncio.IncompleteReadError) as error:
            raise Unheard(f"{self.owner} lost the connection at {path}: {error}.") from None


def _target(redirect: Response) -> str:
    return urlsplit(redirect.headers["location"]).path
