"""What differs on Windows and on a Mac. The systems themselves are stand-ins here."""

import asyncio
import socket
import sys
import tomllib
from asyncio.proactor_events import BaseProactorEventLoop
from unittest.mock import Mock

import pytest
from packaging.requirements import Requirement

from config.server import tcp_timeout, windows_loop
from config.server.http_protocol import Protocol
from tests.support.scripted.running import scripted
from tests.support.server import CHECKOUT


@scripted
@pytest.mark.parametrize("is_retried", [True, False])
async def test_a_phone_that_drops_out_while_connecting_leaves_windows_listening(is_retried):
    """Runs asyncio's own loop of accepting, which needs nothing of Windows but `accept`."""
    arrivals, settled = asyncio.Queue(), asyncio.Event()
    arrivals.put_nowait(OSError(22, "The specified network name is no longer available"))
    arrivals.put_nowait(("the next phone", ("192.0.2.1", 1)))

    async def accept(listener):
        if isinstance(arrival := await arrivals.get(), OSError):
            raise arrival
        return arrival

    loop = Mock(call_soon=asyncio.get_running_loop().call_soon, _accept_futures={}, _debug=False)
    loop.is_closed.return_value = False
    loop._make_socket_transport.side_effect = lambda *args, **options: settled.set()
    loop.call_exception_handler.side_effect = lambda details: settled.set()
    loop._proactor.accept = lambda listener: (
        windows_loop.retried(accept, listener) if is_retried else asyncio.ensure_future(accept(listener))
    )
    with socket.socket() as listener:
        BaseProactorEventLoop._start_serving(loop, Mock(), listener)
        await asyncio.wait_for(settled.wait(), 30)
        assert (listener.fileno() != -1) == is_retried
    served = [call.args[0] for call in loop._make_socket_transport.call_args_list]
    assert served == (["the next phone"] if is_retried else [])


@scripted
async def test_accepting_is_not_retried_once_the_listener_is_closed():
    (listener := socket.socket()).close()
    with pytest.raises(OSError, match="closed"):
        await windows_loop.retried(Mock(side_effect=OSError("closed")), listener)


@pytest.mark.parametrize(("platform", "option"), [("darwin", 0x80), ("win32", 5)])
def test_a_laptop_drops_a_phone_that_is_silent_for_twenty_seconds(monkeypatch, platform, option):
    connection = Mock(**{"setsockopt.side_effect": OSError("The phone is gone already.")})
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", platform)
        tcp_timeout.limit(connection)
    connection.setsockopt.assert_called_once_with(socket.IPPROTO_TCP, option, 20)


@pytest.mark.skipif(sys.platform != "linux", reason="Needs Linux")
def test_each_connection_gets_that_limit(monkeypatch):
    monkeypatch.setattr(Protocol.__base__, "connection_made", Mock())
    protocol = Protocol.__new__(Protocol)
    protocol.loop = Mock()
    with socket.socket() as connection:
        protocol.connection_made(Mock(get_extra_info={"socket": connection}.get))
        assert connection.getsockopt(socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT) == 20_000


def required(name, **machine):
    declared = tomllib.loads((CHECKOUT / "pyproject.toml").read_text())["project"]["dependencies"]
    named = [found for found in map(Requirement, declared) if found.name == name]
    return [found for found in named if not found.marker or found.marker.evaluate(machine)]


@pytest.mark.parametrize(("processor", "newest"), [("x86_64", False), ("arm64", True)])
def test_an_intel_mac_gets_a_cryptography_that_has_a_wheel(processor, newest):
    wanted = required("cryptography", sys_platform="darwin", platform_machine=processor)
    assert all("48.0.1" in found.specifier for found in wanted)
    assert all("49.0.0" in found.specifier for found in wanted) == newest


@pytest.mark.parametrize(("processor", "binary"), [("ARM64", False), ("AMD64", True)])
def test_windows_on_arm_does_without_psycopgs_binary(processor, binary):
    wanted = required("psycopg", sys_platform="win32", platform_machine=processor)
    assert any("binary" in found.extras for found in wanted) == binary
