"""Too much, too many and too fast, against a real server whose memory and processor time are capped."""

import re
import select
import socket
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from http.client import HTTPConnection, HTTPResponse
from threading import Event
from urllib.parse import urlencode

import psutil
import pytest

from accounts import limits
from accounts.limits import MB
from tests.support.plain_http import Visitor
from tests.support.server import Server

MORE_MEMORY, CPU_SECONDS, PATIENCE = 300 * MB, 120, 30
FORM = {"Content-Type": "application/x-www-form-urlencoded", "Accept-Language": "en"}


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("limits"), "--demo") as running:
        process = psutil.Process(running.process.pid)
        process.rlimit(psutil.RLIMIT_DATA, (process.memory_info().data + MORE_MEMORY,) * 2)
        process.rlimit(psutil.RLIMIT_CPU, (CPU_SECONDS,) * 2)
        yield running
        assert Visitor(running).open("/healthz").status == 200


@pytest.fixture(scope="module")
def teacher(server):
    teacher = Visitor(server)
    teacher.sign_in_to_the_demo()
    return teacher


@pytest.fixture
def room(server, teacher):
    [(classroom,)] = server.sql("SELECT id FROM accounts_classroom")
    page = teacher.read(f"/classrooms/{classroom}/quizzes/new/")
    form = dict(re.findall(r'name="(\w+)" value="(\w+)"[^>]*(?:checked|required)', page))
    teacher.read(f"/classrooms/{classroom}/quizzes/new/", form | {"language": "en", "length": 4})
    server.sql("UPDATE rooms_room SET allows_guests = 1")
    [(key, code)] = server.sql("SELECT key, code FROM rooms_room WHERE closed IS NULL")
    return f"/rooms/{key}/", code


def cookies_of(visitor):
    return "; ".join(f"{cookie.name}={cookie.value}" for cookie in visitor.cookies)


def begin(server, line, **headers):
    """A request of which only the head is sent."""
    wire = socket.create_connection(("127.0.0.1", server.port), timeout=PATIENCE)
    fields = "".join(f"{name.replace('_', '-')}: {value}\r\n" for name, value in headers.items())
    wire.sendall(f"{line} HTTP/1.1\r\nHost: 127.0.0.1\r\nAccept-Language: en\r\n{fields}\r\n".encode())
    return wire


def reply_on(wire):
    reply = HTTPResponse(wire)
    reply.begin()
    return reply


def post_afresh(server, path, form, address):
    """With a made-up cookie, as a guesser does who wants to look like a new phone each time."""
    token = f"{time.monotonic_ns():x>32}"
    headers = {"Cookie": f"ontdek_csrf={token}", "X-CSRFToken": token, "X-Forwarded-For": address}
    with closing(HTTPConnection("127.0.0.1", server.port, timeout=PATIENCE)) as connection:
        connection.request("POST", path, urlencode(form), FORM | headers)
        return connection.getresponse().status


@pytest.mark.parametrize("accept", ["text/html", "*/*"])
def test_a_large_body_is_refused_before_any_of_it_is_sent(server, teacher, accept):
    for cookie, length, said in (
        ("", limits.BODY_BYTES + 1, "at most 32 kB"),
        ("ontdek_session=" + "x" * 32, 10**12, "at most 32 kB"),
        (cookies_of(teacher), limits.STAFF_BODY_BYTES + 1, "at most 32 MB"),
    ):
        with begin(server, "POST /classrooms/", Content_Length=length, Cookie=cookie, Accept=accept) as wire:
            reply = reply_on(wire)
            assert (reply.status, said in reply.read().decode()) == (413, True)
            assert "default-src 'self'" in reply.headers["Content-Security-Policy"]


def test_a_teacher_may_send_more_than_others(teacher):
    assert "Class B" in teacher.read("/classrooms/", {"name": "Class B", "more": "x" * MB})
    [pk] = teacher.server.sql("SELECT id FROM accounts_classroom WHERE name = 'Class B'")[0]
    assert "deleted" in teacher.read(f"/classrooms/{pk}/delete/", {})


def test_a_teacher_sends_only_a_few_large_bodies_at_a_time(server, teacher):
    with ExitStack() as held:
        wires = [
            held.enter_context(
                begin(server, "POST /classrooms/", Content_Length=MB, Cookie=cookies_of(teacher))
            )
            for _try in range(limits.LARGE_BODIES_PER_TEACHER + 1)
        ]
        [refused] = select.select(wires, [], [], PATIENCE)[0]
        assert reply_on(refused).status == 429


def test_a_chunked_body_works_up_to_the_limit_and_is_never_kept_beyond_it(server):
    token = "a" * 32
    headers = FORM | {"Cookie": f"ontdek_csrf={token}", "X-CSRFToken": token}
    with closing(HTTPConnection("127.0.0.1", server.port, timeout=PATIENCE)) as connection:
        connection.request("POST", "/join/", iter([b"code=", b"111111111"]), headers)
        assert "does not work" in connection.getresponse().read().decode()
        connection.request(
            "POST", "/language/", (b"x" * MB for _megabyte in range(MORE_MEMORY // MB + 50)), headers
        )
        assert connection.getresponse().status == 413


def test_a_static_file_has_the_content_policy_too(server):
    assert (
        "default-src 'self'" in Visitor(server).open("/static/icons.svg").headers["Content-Security-Policy"]
    )


def test_endless_headers_are_cut_off(server):
    with socket.create_connection(("127.0.0.1", server.port), timeout=PATIENCE) as wire:
        wire.sendall(b"GET / HTTP/1.1\r\nX-Long: " + b"x" * limits.HEAD_BYTES)
        assert reply_on(wire).status == 431


def test_one_browser_holds_only_so_many_streams_and_gets_a_place_back(server, teacher, room):
    def open_stream():
        return begin(server, f"GET {room[0]}teacher/stream/", Cookie=cookies_of(teacher))

    def status():
        with open_stream() as wire:
            return reply_on(wire).status

    with ExitStack() as held:
        wires = [held.enter_context(open_stream()) for _stream in range(limits.STREAMS_PER_SCREEN)]
        assert {reply_on(wire).status for wire in wires} == {200}
        assert status() == 429
    assert any(time.sleep(0.1) or status() == 200 for _try in range(50))


def test_the_stream_of_a_removed_participant_ends(server, teacher, room):
    guest = Visitor(server)
    guest.read(room[0])
    guest.read(room[0], {"name": "Tulip"})
    [(seat,)] = server.sql("SELECT id FROM rooms_participant WHERE own_name = 'Tulip'")
    with begin(server, f"GET {room[0]}play/stream/", Cookie=cookies_of(guest)) as wire:
        stream = reply_on(wire)
        while b"Tulip" not in stream.readline():
            assert not stream.isclosed()
        teacher.read(f"{room[0]}participants/{seat}/remove/", {})
        began = time.monotonic()
        stream.read()
        assert time.monotonic() - began < PATIENCE  # By itself a stream ends after 90 seconds.
    with begin(server, f"GET {room[0]}play/stream/", Cookie=cookies_of(guest)) as wire:
        assert reply_on(wire).status == 403


def test_a_guesser_is_slowed_down_while_the_class_at_their_address_gets_in(server, room):
    address, enough, guesses = "192.0.2.1", Event(), []

    def guess():
        while not enough.is_set():
            guesses.append(post_afresh(server, "/join/", {"code": "111111111"}, address))

    with ThreadPoolExecutor(34) as threads:
        began = time.monotonic()
        guessers = [threads.submit(guess) for _try in range(4)]
        try:
            while len(guesses) < limits.FREE_MISSES_PER_ADDRESS + 10 and not guessers[0].done():
                time.sleep(0.1)
            phones = threads.map(
                lambda _try: post_afresh(server, "/join/", {"code": room[1]}, address), range(30)
            )
            assert list(phones) == [302] * 30
        finally:
            enough.set()
    allowed = limits.FREE_MISSES_PER_ADDRESS + limits.MISSES_A_SECOND * (time.monotonic() - began) + 1
    assert (guesses[0], guesses[-1]) == (200, 429)
    assert limits.FREE_MISSES_PER_ADDRESS < len(guesses) <= allowed
