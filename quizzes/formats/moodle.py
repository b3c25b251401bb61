"""Holds what GIFT and Moodle XML share: answers with weights, and categories as paths."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from .contract import Entry
from .exercises import several
from .limits import MAX_OPTIONS, MAX_RIGHT
from .markup import Plain
from .messages import Note, Skip, Unusable
from .words import FALSE, TRUE, tidy

FULL = 99.9
_PRAISE = re.compile(
    r"^((that'?s|that is|dat is|heel|very) )?(correct|right|good|yes|well done|goed( zo)?|juist|ja|klopt)"
    r"[.!;,] *",
    re.IGNORECASE,
)
_ROOT = re.compile(r"\s*(\$\w+\$(/|$))?(top(/(?!/)|$))?((default for|standaard voor) [^/]*)?", re.IGNORECASE)


class Weighted(NamedTuple):
    answer: Plain
    weight: float
    feedback: str = ""


def category_name(path: str) -> str:
    """Returns the last part of a category's path. Moodle doubles a slash that belongs to a name."""
    parts = _ROOT.sub("", path, count=1).replace("//", "\0").split("/")
    return next(filter(None, (tidy(part.replace("\0", "/")) for part in reversed(parts))), "")


def category_path(name: str) -> str:
    return f"$course$/top/{name.replace('/', '//')}"


def check_answers(count: int) -> None:
    """Refuses too many answers, before any of them is read."""
    if count > 2 * MAX_RIGHT:
        raise Unusable(Skip.MANY_OPTIONS(count=count, limit=MAX_OPTIONS))


def choice(question: Plain, answers: Sequence[Weighted], explanation: str) -> Entry:
    answers = [
        answer for answer in answers if answer.weight > 0 or any(answer.answer)
    ]  # Moodle offers spare ones.
    earning = [answer for answer in answers if answer.weight > 0]
    right = [answer for answer in earning if answer.weight >= FULL] or earning
    if len({answer.answer.text for answer in right}) > 1:
        if len(right) == len(answers) or len(answers) < several.FEWEST_OPTIONS:
            raise Unusable(Skip.MANY_RIGHT())
        return several_right(question, answers, explanation)
    entry = _entry(question, [answer.answer.text for answer in right[:1]], answers, explanation)
    entry.options = tuple(answer.answer.text for answer in answers)
    if any(answer.answer.pictures for answer in answers):
        entry.notes.append(Note.MORE_PICTURES())
    return entry


def several_right(question: Plain, answers: Sequence[Weighted], explanation: str) -> Entry:
    typed = several.typed_as((tidy(answer.answer.text), answer.weight > 0) for answer in answers)
    return exercise(question, "several", typed, explanation, answers)


def exercise(
    question: Plain, kind: str, typed: str, explanation: str, answers: Sequence[Weighted] = ()
) -> Entry:
    entry = _entry(question, [answer.answer.text for answer in answers], answers, explanation)
    if any(not answer.answer.text for answer in answers):
        raise Unusable(Skip.BLANK_OPTION())
    entry.kind, entry.exercise, entry.right = kind, typed or " ", ()
    return entry


def true_false(question: Plain, is_true: bool, explanation: str, feedback: Sequence[str]) -> Entry:
    """Builds a true-or-false question. `feedback` is for a wrong reply and for a right one."""
    right, wrong = (TRUE, FALSE) if is_true else (FALSE, TRUE)
    for_wrong, for_right = [*feedback, "", ""][:2]
    answers = [Weighted(Plain(right, [], []), 100, for_right), Weighted(Plain(wrong, [], []), 0, for_wrong)]
    return choice(question, answers if is_true else answers[::-1], explanation)


def short_answer(question: Plain, answers: Sequence[Weighted], explanation: str) -> Entry:
    patterns = [answer.answer.text for answer in answers if answer.weight >= FULL]
    trimmed = [re.sub(r"^\*|(?<!\\)\*$", "", pattern) for pattern in patterns]
    right = [text.replace("\\*", "*") for text in trimmed if text and not re.search(r"(?<!\\)\*", text)]
    if any(patterns) and not right:
        raise Unusable(Skip.WILDCARD())
    entry = _entry(question, right, answers, explanation)
    if any(re.search(r"(?<!\\)\*", pattern) for pattern in patterns):
        entry.notes.append(Note.WILDCARD())
    return entry


def without_wildcards(answer: str) -> str:
    return answer.replace("*", "\\*")


def numerical(question: Plain, answers: Sequence[tuple[Weighted, str]], explanation: str) -> Entry:
    """Builds a question whose answer is a number. Each answer comes with its tolerance."""
    for answer, tolerance in answers:
        if answer.weight >= FULL and (tolerance.strip(" 0.,") or ".." in answer.answer.text):
            raise Unusable(Skip.RANGE())
    entry = short_answer(question, [answer for answer, _tolerance in answers], explanation)
    entry.right = tuple(re.sub(r"\.0{4,}$", "", number) for number in entry.right)  # As a database keeps them
    return entry


def _entry(question: Plain, right: list[str], answers: Sequence[Weighted], explanation: str) -> Entry:
    notes = [*question.notes, *(note for answer in answers for note in answer.answer.notes)]
    if any(0 < answer.weight < FULL and answer.answer.text not in right for answer in answers):
        notes.append(Note.PART_CREDIT())
    feedback = [answer.feedback for answer in answers if answer.feedback]
    if not explanation:
        # Everyone sees the explanation, so "Well done!" will not do.
        said = next((answer.feedback for answer in answers if answer.weight >= FULL), "")
        if len((reason := _PRAISE.sub("", said)).split()) > 3:
            explanation = reason
            feedback.remove(said)
    if feedback:
        notes.append(Note.FEEDBACK())
    picture, description = question.pictures[0] if question.pictures else (b"", "")
    return Entry(
        question.text, (), tuple(right), explanation, picture=picture, picture_alt=description, notes=notes
    )
