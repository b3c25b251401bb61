"""Recognises that the database or Redis is away."""

import logging
from collections.abc import Callable
from time import monotonic
from typing import TypeVar

from django.db import InterfaceError, InternalError, OperationalError
from kombu.exceptions import OperationalError as BrokerError
from redis import RedisError

T = TypeVar("T")

NO_PERMISSION = "42501"
REDIS_RESTS = 1.0

log = logging.getLogger(__name__)


def of_database(error: BaseException | None) -> BaseException | None:
    """Returns the error behind this one which says that the database is away, full or read-only, if there is
    one.
    """
    while error is not None:
        if isinstance(error, OperationalError | InterfaceError | InternalError):
            return error
        if getattr(error, "sqlstate", None) == NO_PERMISSION:
            return error
        error = error.__cause__ or error.__context__
    return None


class CircuitBreaker:
    """Stops calling Redis for a moment after it has failed.

    Redis holds nothing that matters, so nothing fails with it, and few requests wait for it.
    """

    def __init__(self) -> None:
        self.resting_until: float | None = None

    def attempt(self, use_redis: Callable[[], T], otherwise: Callable[[], T] | None = None) -> T | None:
        if self.resting_until is None or self.resting_until < monotonic():
            try:
                result = use_redis()
            except (RedisError, BrokerError) as error:
                if self.resting_until is None:
                    log.warning("Redis does not work, so screens and timers may be slow: %s", error)
                self.resting_until = monotonic() + REDIS_RESTS
            else:
                self.resting_until = None
                return result
        return otherwise() if otherwise else None


redis_breaker = CircuitBreaker()
