import asyncio
import json

from quizzes.rooms import screens, stream
from quizzes.rooms.frames import Frame, Screen, Viewer
from quizzes.rooms.hub import hub
from tests.support.scripted.running import scripted, until


@scripted
async def test_a_phone_that_stops_reading_gets_the_present_and_no_queue(monkeypatch):
    step, reads, sent = [0], asyncio.Event(), {"slow": [], "quick": []}
    monkeypatch.setattr(
        screens, "read", lambda room, drawer: lambda who: dict.fromkeys(who, Frame(step[0], ""))
    )
    monkeypatch.setattr(screens, "rehearse", lambda *arguments: None)

    def watch(name):
        async def send(message):
            if message.get("body", b"").startswith(b"data: "):
                sent[name].append(json.loads(message["body"][6:])["step"])
                if name == "slow":
                    await reads.wait()

        return asyncio.create_task(stream._stream(1, Viewer(Screen.PHONE, name), asyncio.Event().wait, send))

    async def arrives(name):
        async with asyncio.timeout(30):
            while step[0] not in sent[name]:
                await asyncio.sleep(0.001)

    phones = [watch(name) for name in sent]
    for step[0] in range(20):
        hub.announce(1, 0)
        await arrives("quick")
    reads.set()
    await arrives("slow")
    for phone in phones:
        phone.cancel()
    assert sent == {"slow": [0, 19], "quick": list(range(20))}


@scripted
async def test_a_stream_that_is_renewed_gets_the_present_at_once_with_no_drawing(monkeypatch):
    readings, sent = [], asyncio.Queue()

    def read(room, drawer):
        readings.append(room)
        return lambda who: dict.fromkeys(who, Frame("now", ""))

    monkeypatch.setattr(screens, "read", read)
    monkeypatch.setattr(screens, "rehearse", lambda *arguments: None)
    monkeypatch.setattr(stream, "HANDOVER", 60)
    monkeypatch.setattr("quizzes.rooms.hub.HEARTBEAT", 60)

    async def watch(lifetime, last):
        monkeypatch.setattr(stream, "LIFETIME", (lifetime, lifetime))
        task = asyncio.create_task(
            stream._stream(2, Viewer(Screen.PHONE, "nl"), asyncio.Event().wait, sent.put)
        )
        async with asyncio.timeout(30):
            while not (message := await sent.get()).get("body", b"").startswith(last):
                pass
        return task, message

    old, last = await watch(0.01, last=b"retry: 1\n")
    assert not last.get("more_body")
    await until("the first drawing", lambda: all(watcher.latest for watcher in hub.channels[2].watchers), 30)
    new, _frame = await watch(60, last=b'data: {"step": "now"')
    for task in (old, new):
        task.cancel()
    assert readings == [2]
