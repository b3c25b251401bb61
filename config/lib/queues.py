"""Lets a view declare how its requests wait their turn. The server reads this before Django is called."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Any, TypeVar

from django.urls import Resolver404, resolve

View = TypeVar("View", bound=Callable[..., Any])

LONGEST_PATH = 200  # No route is longer, and the cache must stay small.


@dataclass(frozen=True)
class Queue:
    is_answer: bool = False
    is_stream: bool = False
    guessed: str = ""


def answer_queue(view: View) -> View:
    """Marks a view that phones call by the hundred. Its requests get threads of their own."""
    return _declare(view, is_answer=True)


def event_stream(view: View) -> View:
    """Marks a view whose response stays open. Only so many may be open, in all and for each screen."""
    return _declare(view, is_stream=True)


def slow_down_guessing(secret: str) -> Callable[[View], View]:
    """Marks a view that checks a secret, and answers only a right try with a redirect.

    POSTs from one address that try the same sort of secret go one at a time.
    """
    return lambda view: _declare(view, guessed=secret)


@lru_cache(maxsize=4096)
def _queue_at(path: str) -> Queue:
    try:
        return getattr(resolve(path).func, "queue", Queue())
    except Resolver404:
        return Queue()


def queue_of(path: str) -> Queue:
    return _queue_at(path) if len(path) <= LONGEST_PATH else Queue()


def _declare(view: View, **fields: Any) -> View:
    vars(view)["queue"] = replace(getattr(view, "queue", Queue()), **fields)
    return view
