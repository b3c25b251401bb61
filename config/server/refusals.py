"""Makes a refusal that needs no thread and no database."""

import json
from functools import lru_cache
from http import HTTPStatus
from types import SimpleNamespace
from typing import Any

from django.http import parse_cookie
from django.template.loader import render_to_string
from django.utils import translation
from django.utils.translation import gettext as _

from quizzes.rooms.stream import Message, Send

from .middleware import POLICY


class Refused(Exception):
    def __init__(self, status: HTTPStatus, limit: str = "") -> None:
        self.status, self.limit = status, limit


def header(scope: Message, name: bytes) -> str:
    return ";".join(value.decode("latin-1") for key, value in scope["headers"] if key == name)


def cookies(scope: Message) -> dict[str, str]:
    return parse_cookie(header(scope, b"cookie"))


async def refuse(refused: Refused, scope: Message, send: Send) -> None:
    asker: Any = SimpleNamespace(
        COOKIES=cookies(scope), META={"HTTP_ACCEPT_LANGUAGE": header(scope, b"accept-language")}
    )
    as_page = "text/html" in header(scope, b"accept")
    body = _body(translation.get_language_from_request(asker), refused.limit, as_page)
    headers = {
        "content-type": "text/html; charset=utf-8" if as_page else "application/json",
        "content-length": str(len(body)),
        "content-security-policy": POLICY,
        "cache-control": "no-store",
    }
    encoded = [(name.encode(), value.encode()) for name, value in headers.items()]
    await send({"type": "http.response.start", "status": refused.status.value, "headers": encoded})
    await send({"type": "http.response.body", "body": body})


@lru_cache(maxsize=100)
def _body(language: str, limit: str, as_page: bool) -> bytes:
    with translation.override(language):
        if limit:
            reason = _("This is too large. Send at most %(limit)s.") % {"limit": limit}
        else:
            reason = _("It is too busy now. Try again later.")
        if as_page:
            return render_to_string("limits/refused.html", {"reason": reason}).encode()
    return json.dumps({"error": reason}).encode()
