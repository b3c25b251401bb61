"""Writes a number or a date in a workbook, as the sheet shows it."""

import re
from datetime import date, datetime, time, timedelta
from decimal import ROUND_HALF_UP, Decimal
from fractions import Fraction

from .words import FALSE, TRUE

_MONTHS = {
    "nl": "januari februari maart april mei juni juli augustus september oktober november december",
    "en": "January February March April May June July August September October November December",
}
_DAYS = {
    "nl": "maandag dinsdag woensdag donderdag vrijdag zaterdag zondag",
    "en": "Monday Tuesday Wednesday Thursday Friday Saturday Sunday",
}
# These stand for "as this computer writes a date", and not for what they spell.
_LOCAL = {"mm-dd-yy": "d-m-yyyy", "m/d/yy h:mm": "d-m-yyyy h:mm"}
_LITERAL = r'"[^"]*"|\\.|[_*].|\[[^\]]*\]'


def shown(value: object, pattern: str, language: str) -> str:
    """Returns a cell's value as text.

    A workbook does not say whose computer shows it, so the language of its questions decides.
    """
    if isinstance(value, bool):
        return TRUE if value else FALSE
    if isinstance(value, int | float):
        return _number(value, pattern, language)
    if isinstance(value, timedelta):
        minutes, seconds = divmod(round(value.total_seconds()), 60)
        return f"{minutes // 60}:{minutes % 60:02}" + (f":{seconds:02}" if seconds else "")
    if isinstance(value, time):
        return _moment(datetime.combine(date.min, value), pattern, language)
    if isinstance(value, date):
        moment = value if isinstance(value, datetime) else datetime.combine(value, time.min)
        return _moment(moment, pattern, language)
    return str(value)


def _literal(token: str) -> str:
    if token.startswith("["):
        return token[2:-1].partition("-")[0] if token.startswith("[$") else ""
    return "" if token[0] in "_*" else token[1:] if token[0] == "\\" else token.strip('"')


def _number(value: float, pattern: str, language: str) -> str:
    signs = str.maketrans(".,", ",.") if language == "nl" else {}
    tokens = re.findall(rf"{_LITERAL}|[#0?][#0?,.]*|.", pattern.partition(";")[0])
    digits = [token for token in tokens if token[0] in "#0?"]
    if not abs(value) < 1e15 or "E" in tokens or not digits or (len(digits) > 1 and "/" not in tokens):
        return (str(value) if isinstance(value, int) else f"{value:.15g}").translate(signs)
    if "/" in tokens:
        whole, part = divmod(Fraction(abs(value)).limit_denominator(100), 1)
        return "-" * (value < 0) + (" ".join(str(piece) for piece in (whole, part) if piece) or "0")
    whole_digits, _, decimals = digits[0].partition(".")
    exact = abs(Decimal(repr(value))) * (100 if "%" in tokens else 1)
    rounded = exact.quantize(Decimal(10) ** -min(len(decimals), 10), ROUND_HALF_UP)
    before, _, after = format(rounded, ",f" if "," in whole_digits else "f").partition(".")
    after = after.rstrip("0").ljust(decimals.count("0"), "0")
    number = (before.zfill(whole_digits.count("0")) + (f".{after}" if after else "")).translate(signs)
    return "-" * (value < 0) + "".join(number if token == digits[0] else _literal(token) for token in tokens)


def _moment(moment: datetime, pattern: str, language: str) -> str:
    pattern = _LOCAL.get(pattern, pattern).partition(";")[0]
    if pattern.upper().startswith(("[$-F800]", "[$-X-SYSDATE]")):
        pattern = "dddd d mmmm yyyy"
    if re.search(r"\[\$-(0?[48]13|nl)", pattern):
        language = "nl"
    elif re.search(r"\[\$-(0?[48]09|en)", pattern):
        language = "en"
    if moment.time() == time.min and "d" in pattern.lower():  # A program gave a date the look of a timestamp.
        pattern = re.sub(r"(\\? |T)h.*", "", pattern, flags=re.IGNORECASE)
    month = _MONTHS.get(language, _MONTHS["en"]).split()[moment.month - 1]
    day = _DAYS.get(language, _DAYS["en"]).split()[moment.weekday()]
    hour = (moment.hour - 1) % 12 + 1 if "am/pm" in pattern.lower() else moment.hour
    words = {"mmm": "mrt" if month == "maart" else month[:3], "mmmm": month, "ddd": day[:3], "dddd": day}
    words |= {
        "yy": f"{moment.year % 100:02}",
        "yyyy": f"{moment.year}",
        "am/pm": "AM" if moment.hour < 12 else "PM",
    }
    numbers = {"d": moment.day, "m": moment.month, "h": hour, "s": moment.second}
    tokens = re.findall(rf"{_LITERAL}|am/pm|y+|m+|d+|h+|s+|.", pattern, re.IGNORECASE)
    parts = []
    for place, token in enumerate(tokens):
        code = token.lower()
        around = "".join(tokens[max(place - 2, 0) : place + 3]).lower()
        if code in words:
            parts.append(words[code])
        elif code[0] in numbers:
            is_minute = code[0] == "m" and ("h" in around or "s" in around)
            parts.append(str(moment.minute if is_minute else numbers[code[0]]).zfill(min(len(code), 2)))
        else:
            parts.append(_literal(token))
    return "".join(parts)
