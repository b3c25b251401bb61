"""Makes and reads the codes of rooms and classes. Codes are digits, since every keyboard has them."""

import secrets
import unicodedata

from django.http import HttpRequest
from django.utils.translation import gettext as _

from config.lib.refusal import Refusal

from . import counters
from .limits import WRONG_CODES_PER_BROWSER

CLASS_CODE_LENGTH = 9
MAX_TYPED = 60


def new_code(length: int) -> str:
    lowest = 10 ** (length - 1)
    return str(lowest + secrets.randbelow(9 * lowest))


def read_code(typed: str) -> str:
    """Returns the digits of any script as 0 to 9, or nothing if this is no code."""
    if len(typed) > MAX_TYPED or any(char.isalpha() for char in typed):
        return ""
    return "".join(str(unicodedata.decimal(char)) for char in typed if char.isdecimal())


def refuse_guessing(request: HttpRequest) -> None:
    if counters.is_spent(_misses_of(request), WRONG_CODES_PER_BROWSER):
        raise Refusal(_("Too many wrong codes. Wait five minutes, or scan the QR code."))


def count_miss(request: HttpRequest) -> None:
    counters.count(_misses_of(request), WRONG_CODES_PER_BROWSER)


def _misses_of(request: HttpRequest) -> str:
    return f"wrong-codes:{counters.browser_of(request)}"
