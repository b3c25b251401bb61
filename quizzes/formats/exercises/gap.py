"""Reads `Ik [heb ~heeft] koorts en ik [kan / mag] weg.` A / parts right words, a ~ starts a wrong one."""

import re
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from quizzes.questions.marking import GAP, can_be_typed

from ..limits import MAX_OPTIONS, MAX_PARTS, MAX_RIGHT, MAX_TEXT
from ..messages import Skip, Unusable
from ..words import tidy_lines
from .notation import Exercise, check_distinct, check_number, escaped, hidden, parts, shown

BLANK = "_____"
BETWEEN = " … "  # Between the words of an answer with several gaps.

_BRACKETS = re.compile(r"\[([^\[\]]*)\]")
_OR = re.compile(r"\||(?<!\d)/|/(?!\d)")


class Gap(NamedTuple):
    right: list[str]
    wrong: list[str]


def read(typed: str) -> Exercise:
    pieces = _BRACKETS.split(hidden(typed).replace("][", "] ["))
    around = pieces[::2]
    if any(GAP.search(piece) or re.search(r"[\[\]]", piece) for piece in around):
        raise Unusable(Skip.BRACKETS())
    gaps = [_gap(inside) for inside in pieces[1::2]]
    check_number(gaps, 1, MAX_PARTS, Skip.GAP_COUNT)
    text = tidy_lines(shown(BLANK.join(around)))
    if len(text) > MAX_TEXT:
        raise Unusable(Skip.LONG_TEXT(count=len(text), limit=MAX_TEXT))
    right = gaps[0].right if len(gaps) == 1 else [BETWEEN.join(gap.right[0] for gap in gaps)]
    return Exercise(tuple(right), {"gaps": [gap._asdict() for gap in gaps]}, text)


def _gap(inside: str) -> Gap:
    first, *others = inside.split("~")
    gap = Gap(list(dict.fromkeys(parts(_OR.split(first)))), parts(others))
    if not gap.right:
        raise Unusable(Skip.BRACKETS())
    if not can_be_typed(gap.right[0]):
        raise Unusable(Skip.CANNOT_TYPE_GAP(answer=gap.right[0]))
    if len(gap.right) > MAX_RIGHT:
        raise Unusable(Skip.MANY_ACCEPTED(count=len(gap.right), limit=MAX_RIGHT))
    if len(gap.wrong) >= MAX_OPTIONS:
        raise Unusable(Skip.MANY_OPTIONS(count=len(gap.wrong) + 1, limit=MAX_OPTIONS))
    for right in gap.right:
        check_distinct([right, *gap.wrong])
    return gap


def gaps_of(right: Sequence[str], stored: Mapping[str, Any]) -> list[Gap]:
    """Returns the gaps, with the words of any whole answers that a teacher let count since."""
    gaps = [Gap(list(gap["right"]), list(gap["wrong"])) for gap in stored["gaps"]]
    for answer in right[1:]:
        if len(words := answer.split(BETWEEN)) == len(gaps):
            for gap, word in zip(gaps, words, strict=True):
                if word not in gap.right + gap.wrong:
                    gap.right.append(word)
    return gaps


def filled(text: str, words: Sequence[str]) -> str:
    """Returns the text with one of these words in each gap."""
    supply = iter(words)
    return GAP.sub(lambda _gap: next(supply), text)


def typed_as(around: Sequence[str], gaps: Sequence[Gap]) -> str:
    """Writes the gaps between the stretches of text `around` them."""

    def inside(gap: Gap) -> str:
        right, wrong = ([escaped(word, "[]/|~") for word in words] for words in gap)
        return " ~".join([" / ".join(right), *wrong])

    written = [f"[{inside(gap)}]" for gap in gaps]
    return "".join(escaped(text, "[]") + gap for text, gap in zip(around, [*written, ""], strict=True))


def write(exercise: Exercise) -> str:
    return typed_as(GAP.split(exercise.text), gaps_of(exercise.right, exercise.parts))
