"""Counts what someone did lately. The counts are in the cache: losing them costs nothing."""

from django.core.cache import cache
from django.http import HttpRequest

from .limits import Rate


def browser_of(request: HttpRequest) -> str:
    """Returns a name for this browser.

    Every POST carries this cookie. Whoever drops it meets the limit for their address.
    """
    return str(request.META.get("CSRF_COOKIE", ""))


def is_spent(key: str, rate: Rate) -> bool:
    return bool(cache.get(key, 0) >= rate.times)


def count(key: str, rate: Rate) -> int:
    if cache.add(key, 1, rate.seconds):
        return 1
    try:
        times = cache.incr(key)
    except ValueError:  # It ran out between the two calls.
        return count(key, rate)
    if times == 1:  # It ran out inside `incr`, and Redis made a new one that would last for ever.
        cache.touch(key, rate.seconds)
    return times
