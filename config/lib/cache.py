"""Holds the throttles' counters, in Redis."""

from collections.abc import Callable
from functools import partial
from typing import Any

from django.core.cache import caches
from django.core.cache.backends.redis import RedisCache

from config.lib.outages import redis_breaker


def _or_in_memory(name: str) -> Callable[..., Any]:
    def method(self: RedisCache, *args: Any, **options: Any) -> Any:
        in_redis = partial(getattr(RedisCache, name), self, *args, **options)
        return redis_breaker.attempt(
            in_redis, otherwise=partial(getattr(caches["memory"], name), *args, **options)
        )

    return method


class RedisOrMemory(RedisCache):
    """Counts in Redis.

    While Redis is away each process counts by itself, so people can sign in and guessing stays slow.
    """

    add = _or_in_memory("add")
    delete = _or_in_memory("delete")
    delete_many = _or_in_memory("delete_many")
    get = _or_in_memory("get")
    get_many = _or_in_memory("get_many")
    has_key = _or_in_memory("has_key")
    incr = _or_in_memory("incr")
    set = _or_in_memory("set")
    set_many = _or_in_memory("set_many")
    touch = _or_in_memory("touch")
