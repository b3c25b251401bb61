"""Drops a connection whose phone no longer answers.

A phone that walks out of the wifi closes nothing, and would count as present.
"""

import socket
import sys
from contextlib import suppress

SECONDS = 20
# Each system's option and its value. Python has a name for Linux's only, and only there.
OPTIONS = {
    "linux": (18, SECONDS * 1000),  # TCP_USER_TIMEOUT
    "darwin": (0x80, SECONDS),  # TCP_RXT_CONNDROPTIME
    "win32": (5, SECONDS),  # TCP_MAXRT
}


def limit(connection: socket.socket) -> None:
    if option := OPTIONS.get(sys.platform):
        with suppress(OSError):  # The phone may be gone already.
            connection.setsockopt(socket.IPPROTO_TCP, *option)
