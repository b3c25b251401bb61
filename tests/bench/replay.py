"""Plays a step again on the baseline, straight after the real site, so that both meet the same machine."""

import json
import socket
import subprocess
import sys
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from pathlib import Path
from time import perf_counter

from tests.support.scripted.client import HOST, Browser, Response
from tests.support.scripted.failure import together
from tests.support.scripted.phone import Answer, Phone
from tests.support.scripted.screen import Screen, last_arrival


class Replay:
    def __init__(self, port: int, phones: Sequence[Phone]) -> None:
        self.phones, self.teacher = phones, Browser([port], owner="The baseline's teacher", language="en")
        self.twins = [
            Screen(Browser([port], owner=phone.name, language=phone.browser.language)) for phone in phones
        ]
        for twin, phone in zip(self.twins, phones, strict=True):
            twin.browser.cookies = phone.browser.cookies

    async def record(self, reply: Response) -> None:
        """Takes over the frame that each phone has now, and this reply for every request."""
        frames = {str(place): phone.screen.data.decode() for place, phone in enumerate(self.phones)}
        headers = {name: value for name, value in reply.headers.items() if name != "date"}
        await self.teacher.act(
            "/record/", json.dumps({"frames": frames, "headers": headers, "reply": reply.text})
        )

    async def push(self, step: str) -> float:
        began = perf_counter()
        await self.teacher.act("/push/", {"action": "next", "step": step})
        return await last_arrival(self.twins, step) - began

    async def answer(self, answers: Sequence[Answer]) -> float:
        began = perf_counter()
        await together(
            twin.browser.act(answer.path, answer.form)
            for twin, answer in zip(self.twins, answers, strict=True)
        )
        return perf_counter() - began


@asynccontextmanager
async def baseline_for(phones: Sequence[Phone]) -> AsyncIterator[Replay]:
    with socket.create_server((HOST, 0), backlog=2048) as listener:
        command = [sys.executable, "-P", Path(__file__).with_name("baseline.py"), str(listener.fileno())]
        process = subprocess.Popen(command, pass_fds=[listener.fileno()])
        replay = Replay(listener.getsockname()[1], phones)
    try:
        for place, twin in enumerate(replay.twins):
            await twin.listen(f"/{place}/")
        await last_arrival(replay.twins, "listening")
        yield replay
    finally:
        replay.teacher.close()
        await together(twin.close() for twin in replay.twins)
        process.kill()
        process.wait()
