"""Rewrites the numbers among some tokens, so that one value has one spelling."""

import re
from collections.abc import Sequence
from fractions import Fraction
from itertools import groupby

from .normal_form import is_figure
from .number_words import Number, NumberWords

_MAX_WORDS = 8
_MAX_DIGITS = 30
_ORDINAL_ENDINGS = frozenset(("e", "de", "ste", "st", "nd", "rd", "th"))
_ROMAN_NUMERALS = "i ii iii iv v vi vii viii ix x xi xii xiii xiv xv xvi"
_ROMAN = {numeral: value for value, numeral in enumerate(_ROMAN_NUMERALS.split(), start=1)}
_THOUSANDS = re.compile(r"(-?[1-9]\d{0,2}([., ])\d{3}(?:\2\d{3})*)(?:(?!\2)[.,](\d+))?")
_DECIMAL = re.compile(r"-?(?:\d\d?|[1-9]\d*)(?:[.,]\d+)?")
_CLOCK = re.compile(r"\d\d?:[0-5]\d")
_FRACTION = re.compile(r"[1-9]/(?:[2-9]|10)")


def with_numbers(tokens: Sequence[str], words: NumberWords) -> tuple[list[str], bool]:
    """Returns the tokens with each number as a figure, and whether one of them was an ordinal."""
    parts: list[str] = []
    ordinal = False
    position = 0
    while position < len(tokens):
        token = tokens[position]
        number, length = _number_at(tokens, position, words)
        if number:
            parts.append(str(number.value))
            ordinal |= number.ordinal
        elif is_figure(token):
            parts += [group.lstrip("0") or "0" if len(group) <= 2 else group for group in _groups(token)]
        else:
            parts.append(token)
        position += length
    return _join_digits(_join_spoken_signs(parts)), ordinal


def _groups(figure: str) -> list[str]:
    return re.findall(r"\d+", figure)


def _number_at(tokens: Sequence[str], position: int, words: NumberWords) -> tuple[Number | None, int]:
    token, *following = tokens[position : position + _MAX_WORDS]
    if is_figure(token):
        return _figure(token, following[0] if following else "", words)
    before = tokens[position - 1] if position else ""
    after_a_word = bool(before) and not is_figure(before) and not words.read(before)
    if token in _ROMAN and (len(token) > 1 or (after_a_word and not following)):
        return Number(Fraction(_ROMAN[token]), ordinal=True), 1
    # "Een" is far more often an article than a number.
    article = token == "een" and following and not is_figure(following[0]) and following[0] != "komma"
    if words.may_open(token):
        for length in range(len(following) + 1, 0, -1):
            if length == 1 and article and not words.read(following[0]) and not words.read(before):
                break
            if number := words.read("".join(tokens[position : position + length])):
                return number, length
    return None, 1


def _figure(figure: str, following: str, words: NumberWords) -> tuple[Number | None, int]:
    value = _value(figure)
    if value is None:
        return None, 1
    if following in _ORDINAL_ENDINGS:
        return Number(value, ordinal=True), 2
    if scale := words.scale(following):
        return Number(value * scale), 2
    if _FRACTION.fullmatch(following) and value.denominator == 1:
        return Number(value + Fraction(following)), 2
    return Number(value), 1


def _value(figure: str) -> Fraction | None:
    if len(figure) > _MAX_DIGITS:
        return None
    if grouped := _THOUSANDS.fullmatch(figure):
        return Fraction(f"{grouped[1].replace(grouped[2], '')}.{grouped[3] or 0}")
    # Dutch writes half past eight as 8.30 as well as 8:30.
    if _DECIMAL.fullmatch(figure) or _CLOCK.fullmatch(figure) or _FRACTION.fullmatch(figure):
        return Fraction(re.sub("[,:]", ".", figure))
    return None


def _join_spoken_signs(parts: Sequence[str]) -> list[str]:
    joined: list[str] = []
    for part in parts:
        if (
            part.isdecimal()
            and len(joined) > 1
            and joined[-1] in ("komma", "point")
            and joined[-2].isdecimal()
        ):
            joined[-2:] = [str(Fraction(f"{joined[-2]}.{part}"))]
        elif part[0].isdecimal() and joined in (["min"], ["minus"]):
            joined = [f"-{part}"]
        else:
            joined.append(part)
    return joined


def _join_digits(parts: Sequence[str]) -> list[str]:
    """Joins the parts of a telephone number.

    Telephone numbers come digit by digit (1-1-2), or in groups after a zero (0900 8844).
    """
    joined = []
    for whole_numbers, group in groupby(parts, str.isdecimal):
        run = list(group)
        digits = "".join(run)
        if whole_numbers and (len(digits) == len(run) >= 3 or (digits[0] == "0" and len(digits) >= 7)):
            run = [digits]
        joined += run
    return joined
