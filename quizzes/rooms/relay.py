"""Carries announcements between processes, through Redis."""

import secrets
import time
from collections.abc import Callable
from contextlib import suppress
from functools import cache

from django.conf import settings
from redis import ConnectionPool, Redis, RedisError

from config.lib.outages import redis_breaker

RETRY_AFTER = 0.5
PING_EVERY = 2.0
THIS_PROCESS = secrets.token_hex(6)


@cache
def client() -> Redis:
    return Redis(connection_pool=ConnectionPool.from_url(settings.REDIS_URL, **settings.REDIS_OPTIONS))


def _channel() -> str:
    # Channels are common to all of a server's databases, which may hold other sites.
    return f"ontdek:{client().get_connection_kwargs().get('db', 0)}:rooms"


def tell(room_id: int, within: float) -> None:
    if settings.REDIS_URL:
        redis_breaker.attempt(lambda: client().publish(_channel(), f"{THIS_PROCESS} {room_id} {within}"))


def listen(on_news: Callable[[int, float], None], on_gap: Callable[[], None]) -> None:
    """Passes on what other processes announce, and never returns.

    `on_gap` is called whenever news may have been missed.
    """
    while True:
        with suppress(RedisError, OSError):
            _listen_until_lost(on_news, on_gap)
        time.sleep(RETRY_AFTER)


def _listen_until_lost(on_news: Callable[[int, float], None], on_gap: Callable[[], None]) -> None:
    with client().pubsub() as subscription:
        subscription.subscribe(_channel())
        pinged = False
        while True:
            message = subscription.get_message(timeout=PING_EVERY)
            if message is None:
                if pinged:  # A host that vanishes closes no connection.
                    return
                subscription.ping()
            elif message["type"] == "subscribe":
                on_gap()
            elif message["type"] == "message":
                sender, room_id, within = message["data"].decode().split()
                if sender != THIS_PROCESS:
                    on_news(int(room_id), float(within))
            pinged = message is None
