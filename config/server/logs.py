"""Formats and filters the log. A log may be mailed around, so it holds no way in."""

import logging
import re
from time import monotonic

from redis import RedisError

from config.lib import outages

SECRETS = [
    # A part of a path that is as long and as mixed as a key or a token, on whichever route.
    re.compile(r"(/)(?=[\w-]*[A-Z0-9])[\w-]{12,}(?![\w./-]*\.py)"),
    re.compile(r"(://[^\s/:@]*:)[^\s@]+(?=@)"),  # A password in a URL.
    re.compile(r"^(DETAIL:  ).*", re.MULTILINE),  # PostgreSQL quotes the row that it refuses.
]
OUTAGE_EVERY = 10.0


class RedactingFormatter(logging.Formatter):
    def __init__(self) -> None:
        super().__init__("{asctime} {levelname} {name}: {message}", style="{")

    def format(self, record: logging.LogRecord) -> str:
        text = super().format(record)
        # Django logs the path of a request that fails. Its route says as much, and holds no token.
        request = getattr(record, "request", None)
        if request is not None and (match := getattr(request, "resolver_match", None)) and match.kwargs:
            text = text.replace(request.path, f"/{match.route}")
        for secret in SECRETS:
            text = secret.sub(r"\1…", text)
        return text


class OutageFilter(logging.Filter):
    """Shortens what is logged during an outage.

    While the database or Redis is away, much fails. One line now and then says it all.
    """

    def __init__(self) -> None:
        super().__init__()
        self.quiet_until: dict[str, float] = {}

    def filter(self, record: logging.LogRecord) -> bool:
        if record.getMessage().startswith("Service Unavailable"):
            return False  # Django's own line for each 503.
        raised = record.exc_info[1] if record.exc_info else None
        part, error = "The database", outages.of_database(raised)
        if isinstance(raised, RedisError):
            part, error = "Redis", raised
        if error is None:
            return True
        if monotonic() < self.quiet_until.get(part, 0):
            return False
        self.quiet_until[part] = monotonic() + OUTAGE_EVERY
        record.msg, record.args = "%s does not work: %s", (part, str(error).partition("\n")[0])
        record.exc_info = record.exc_text = None
        return True
