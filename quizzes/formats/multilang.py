"""Picks one language from a Moodle text.

Moodle keeps a text in several languages side by side, and shows one of them.
"""

import re

from .contract import Reading
from .messages import Note
from .words import language_code

# While GIFT is taken apart, another character stands for an escaped = or brace.
_VERSION = (
    r"<span\b(?=[^<>]*\bmultilang\b)[^<>]*\blang\W[\"']([\w-]++)[^<>]*+>((?:(?!<span\b[^<>]*multilang).)*?)</span>"
    r"|\Wmlang ([\w,-]++) ?\W((?:(?!\Wmlang).)*?)\Wmlang[^\w ]"
)
_ONE = re.compile(_VERSION, re.IGNORECASE | re.DOTALL)
_RUN = re.compile(rf"(?:{_VERSION})(?:\s*+(?:{_VERSION}))*+", re.IGNORECASE | re.DOTALL)


def in_one_language(text: str, reading: Reading) -> str:
    """Keeps the version in the chosen language, or else in the first that the bank has, or else the first."""
    wanted = [reading.choices.language, *reading.choices.languages]

    def keep_one(run: re.Match[str]) -> str:
        versions = {
            language_code(found[1] or found[3]): found[2] or found[4] or "" for found in _ONE.finditer(run[0])
        }
        if len(versions) > 1:
            reading.note(Note.ONE_LANGUAGE())
        return versions[next(language for language in (*wanted, *versions) if language in versions)]

    return _RUN.sub(keep_one, text) if "multilang" in text or "mlang" in text else text
