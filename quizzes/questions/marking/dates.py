"""Rewrites a date as its day, its Dutch month and, if it has one, its year."""

import re
from collections.abc import Sequence

from .normal_form import is_figure
from .vocabulary import MONTHS

_MONTH_NAMES = tuple(dict.fromkeys(MONTHS.values()))
_DAY_FIRST = re.compile(r"\D*(?P<day>\d\d?) ?[-/. ] ?(?P<month>\d\d?)(?: ?[-/. ] ?(?P<year>\d{4}))?\W*")
_YEAR_FIRST = re.compile(r"\D*(?P<year>\d{4})[-/.](?P<month>\d\d?)[-/.](?P<day>\d\d?)\W*")


def named_date(parts: Sequence[str]) -> tuple[str, ...] | None:
    """Reads "27th of April", "april 27 1967", "May 1945" and "May"."""
    words = [part for part in parts if not is_figure(part) and part not in ("of", "van")]
    figures = [part for part in parts if is_figure(part)]
    if len(words) != 1 or words[0] not in MONTHS:
        return None
    days = [figure for figure in figures if len(figure) <= 2]
    years = [figure for figure in figures if len(figure) > 2]
    return (*days, MONTHS[words[0]], *years)


def numeric_date(plain_text: str) -> tuple[str, ...] | None:
    """Reads "27-4", "27.04.1967" and "1967-04-27". The month comes first only where it must: "4/27"."""
    found = _DAY_FIRST.fullmatch(plain_text) or _YEAR_FIRST.fullmatch(plain_text)
    if not found:
        return None
    day, month = int(found["day"]), int(found["month"])
    if month > 12:
        day, month = month, day
    if not (1 <= day <= 31 and 1 <= month <= 12):
        return None
    date = (str(day), _MONTH_NAMES[month - 1])
    return (*date, found["year"]) if found["year"] else date
