"""Turns Moodle's cloze and matching into our exercises and back, for GIFT and Moodle XML alike."""

import re
from collections import defaultdict
from collections.abc import Sequence

from quizzes.questions.marking import GAP

from . import moodle
from .contract import Entry
from .exercises import gap, match, sort
from .markup import Plain, unescaped
from .messages import Note, Skip, Unusable
from .moodle import FULL, Weighted
from .words import tidy

CLOZE = re.compile(r"\{\d*+:([A-Z_]++):((?:\\.|[^\\{}])*+)\}")
_TYPES = re.compile("SHORTANSWER(_C)?|SAC?|MWC?|MULTICHOICE(_[VHS]{1,2})?|MC[VHS]{0,2}|NUMERICAL|NM")
_ANSWER = re.compile(r"\s*+(=|%(-?\d{1,3}(?:[.,]\d*+)?)%)?((?:\\.|&#|[^\\#])*+)(?:#(.*))?", re.DOTALL)


def cloze(question: Plain, explanation: str) -> Entry:
    """Builds the gaps of a text with embedded answers, such as `Ik {1:MC:=heb~heeft} koorts.`"""
    pieces = CLOZE.split(question.text)
    if len(pieces) == 1 or not all(map(_TYPES.fullmatch, pieces[1::3])):
        raise Unusable(Skip.GAPS())
    gaps = [_embedded(kind, inside) for kind, inside in zip(pieces[1::3], pieces[2::3], strict=True)]
    return with_gaps(question, pieces[::3], gaps, explanation)


def _embedded(kind: str, inside: str) -> list[Weighted]:
    answers = []
    for written in filter(str.strip, re.split(r"(?<!\\)~", inside)):
        found = _ANSWER.match(written)
        assert found
        text = re.sub(r"\\([^*])", r"\1", unescaped(found[3])).strip()
        if kind.startswith("N"):
            text, _, tolerance = text.partition(":")
            if tolerance.strip(" 0.,") and found[1]:
                raise Unusable(Skip.RANGE())
        weight = float(found[2].replace(",", ".")) if found[2] else 100 * bool(found[1])
        answers.append(Weighted(Plain(text, [], []), weight, found[4] or ""))
    return answers


def with_gaps(
    question: Plain, around: Sequence[str], gaps: Sequence[list[Weighted]], explanation: str
) -> Entry:
    """Builds gaps between the stretches of text `around` them. Answers with no credit are the wrong words."""
    words = []
    for answers in gaps:
        right = moodle.short_answer(question, answers, "").right
        wrong = [answer.answer.text for answer in answers if answer.weight < FULL]
        if not right:
            raise Unusable(Skip.NO_RIGHT())
        words.append(gap.Gap(list(right), [word.replace("\\*", "*") for word in wrong if word.strip("*")]))
    entry = moodle.exercise(
        question, "gap", gap.typed_as([GAP.sub("…", text) for text in around], words), explanation
    )
    if any(answer.feedback for answers in gaps for answer in answers):
        entry.notes.append(Note.FEEDBACK())
    return entry


def matching(
    question: Plain, pairs: Sequence[tuple[Plain, Plain]], explanation: str, kind: str = ""
) -> Entry:
    """Builds pairs or, where several things have the same answer, groups to sort them into."""
    if any(side.pictures or side.notes for pair in pairs for side in pair):
        raise Unusable(Skip.PAIR_PICTURE())
    texts = [(tidy(first.text), tidy(second.text)) for first, second in pairs]
    groups: dict[str, list[str]] = defaultdict(list)
    for first, second in texts:
        groups[second] += [first] if first else []
    if kind == "sort" or any(len(members) > 1 for members in groups.values()):
        return moodle.exercise(question, "sort", sort.typed_as(list(groups.items())), explanation)
    whole, spares = [pair for pair in texts if pair[0]], [second for first, second in texts if not first]
    return moodle.exercise(question, "match", match.typed_as(whole, spares[: match.MOST_SPARES]), explanation)


def pairs_of(entry: Entry) -> list[tuple[str, str]]:
    """Returns an exercise of pairs or of groups as Moodle matches it. A spare has nothing before it."""
    if entry.kind == "sort":
        return [(item, name) for name, items in entry.parts["groups"] for item in items]
    return [*map(tuple, entry.parts["pairs"]), *(("", spare) for spare in entry.parts["spares"])]


def weights_of(entry: Entry) -> list[tuple[str, str]]:
    """Returns each of several options with its share of the points, which Moodle wants to add up to 100."""
    options = entry.parts["options"]
    share = f"{100 / sum(is_right for _option, is_right in options):.5f}".rstrip("0").rstrip(".")
    return [(option, share if is_right else "-100") for option, is_right in options]


def as_cloze(entry: Entry) -> str:
    def embedded(words: gap.Gap) -> str:
        right, wrong = ([re.sub(r'[\\{}#~/"*]', r"\\\g<0>", word) for word in some] for some in words)
        return "{1:SHORTANSWER:" + "~".join([*(f"={w}" for w in right), *(f"%0%{w}" for w in wrong)]) + "}"

    return gap.filled(entry.text, list(map(embedded, gap.gaps_of(entry.right, entry.parts))))
