"""Puts the ASGI application together.

Django's views run on a small pool of threads. Only the event streams are asynchronous.
"""

import os
from concurrent.futures import Executor, ThreadPoolExecutor

from django.core.wsgi import get_wsgi_application

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")
site = get_wsgi_application()

# These need the apps loaded.
from django.db import connection  # noqa: E402

from quizzes.rooms.stream import Message, with_streams  # noqa: E402

from .lib.queues import queue_of  # noqa: E402
from .server.batches import BatchingExecutor  # noqa: E402
from .server.bridge import bridge  # noqa: E402
from .server.gate import RequestLimiter  # noqa: E402

pages = ThreadPoolExecutor(4, "page")
# Answers come by the hundred. In a queue of their own they hold up no other class's teacher, and SQLite's
# one writer is fastest when they do not fight over it.
answers = BatchingExecutor("answer") if connection.vendor == "sqlite" else ThreadPoolExecutor(3, "answer")


def threads_for(request: Message) -> Executor:
    return answers if queue_of(request["path"]).is_answer else pages


application = RequestLimiter(with_streams(bridge(site, threads_for)), pages)
