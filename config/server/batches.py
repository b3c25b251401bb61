"""Provides one thread for requests that come by the hundred."""

import threading
from collections.abc import Callable
from concurrent.futures import Executor, Future
from functools import partial
from queue import SimpleQueue
from time import monotonic
from typing import Any

LONGEST_HOLD = 0.03


class BatchingExecutor(Executor):
    """Runs requests on one thread. While more are waiting it hands results over together.

    Each handover makes this thread and the event loop swap the interpreter's lock several times, which takes
    a good part of the time of a small request.
    """

    def __init__(self, name: str) -> None:
        self.waiting: SimpleQueue[tuple[Future[Any], Callable[[], Any]]] = SimpleQueue()
        threading.Thread(target=self._work, name=name, daemon=True).start()

    def submit(self, function: Callable[..., Any], /, *arguments: Any, **options: Any) -> Future[Any]:
        future: Future[Any] = Future()
        self.waiting.put((future, partial(function, *arguments, **options)))
        return future

    def _work(self) -> None:
        while True:
            handovers = [_run(*self.waiting.get())]
            until = monotonic() + LONGEST_HOLD
            while not self.waiting.empty() and monotonic() < until:
                handovers.append(_run(*self.waiting.get()))
            for hand_over in handovers:
                hand_over()


def _run(future: Future[Any], job: Callable[[], Any]) -> Callable[[], None]:
    if not future.set_running_or_notify_cancel():
        return lambda: None
    try:
        return partial(future.set_result, job())
    except Exception as error:
        return partial(future.set_exception, error)
