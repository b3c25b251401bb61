"""Defines the order in which the rules apply."""

import re
from collections.abc import Callable, Sequence
from functools import partial

from .marks import Mark, Reason, Verdict
from .matches import Match, match
from .misses import distance, explain_miss
from .question_words import Wording, wording_of
from .readings import Text, read
from .sentence_words import GRAMMAR
from .sentences import mark_sentence
from .vocabulary import AND, OR

MAX_TYPED = 200

_BETWEEN_ANSWERS = re.compile(rf"[()]|(?<!\d)[,/]|[,/](?!\d)|\b(?:{'|'.join(sorted(OR | AND))})\b")


def can_be_typed(answer: str) -> bool:
    """Says whether a learner who types exactly this answer can be marked right."""
    return len(answer) <= MAX_TYPED and bool(read(answer).folded)


def mark_typed(typed: str, *, right: Sequence[str], wrong: Sequence[str] = (), question: str = "") -> Mark:
    """Marks `typed` against the answers that count (`right`) and the question's `wrong` options.

    With the text of the `question`, an answer may repeat its words.
    """
    if len(typed) > MAX_TYPED:
        return Mark(Verdict.WRONG, Reason.TOO_LONG)
    answer = read(typed)
    if not answer.folded:
        return Mark(Verdict.EMPTY, Reason.EMPTY)
    wording = wording_of(question)
    keys, options = _read_all(right), _read_all(wrong)
    accepted = _with_short_forms(keys, wording)
    alone = partial(_mark_one, keys=accepted, options=options, units=_units(keys, wording))
    return (
        alone(answer)
        or _mark_repeated(answer, alone)
        or mark_sentence(answer, accepted, options, wording, alone)
        or explain_miss(answer, keys, options)
    )


def _read_all(texts: Sequence[str]) -> list[Text]:
    return [text for text in map(read, texts) if text.folded]


def _with_short_forms(keys: Sequence[Text], question: Wording) -> list[Text]:
    """Adds the short forms of the keys.

    To "Welk museum?", "Van Gogh" says as much as "het Van Gogh Museum".
    """
    short = []
    for key in keys:
        rest = [word for word in key.tokens if word not in question.kinds]
        if len(rest) < len(key.tokens) and not (GRAMMAR | question.words).issuperset(rest):
            short.append(" ".join(rest))
    return [*keys, *_read_all(short)]


def _units(keys: Sequence[Text], question: Wording) -> set[str]:
    """Returns the units that an answer may have. Empty if no key names one."""
    units = {unit for key in keys if (unit := key.main.unit)}
    return units | question.units if units else units


def _mark_one(answer: Text, keys: Sequence[Text], options: Sequence[Text], units: set[str]) -> Mark | None:
    if any(answer.folded == key.folded for key in keys):
        return Mark(Verdict.RIGHT, Reason.SAME)
    if any(answer.folded == option.folded for option in options):
        return Mark(Verdict.WRONG, Reason.WRONG_OPTION)

    to_key, to_option = _closest(answer, keys), _closest(answer, options)
    if to_option and (not to_key or to_option < to_key):
        return Mark(Verdict.WRONG, Reason.NEARER_WRONG if to_option.slips else Reason.WRONG_OPTION)
    if not to_key or (to_key.unit_left_out and units and answer.main.unit not in (None, *units)):
        return None
    if to_key == to_option or (to_key.slips and _is_nearer_an_option(answer, keys, options)):
        return Mark(Verdict.WRONG, Reason.AMBIGUOUS, doubtful=True)
    return Mark(Verdict.RIGHT, Reason.SLIP, slip=True) if to_key.slips else Mark(Verdict.RIGHT, Reason.SAME)


def _mark_repeated(answer: Text, mark_alone: Callable[[Text], Mark | None]) -> Mark | None:
    """Marks an answer that is given twice.

    An answer given twice is no hedge, if every piece is right: Den Haag (The Hague).
    """
    pieces = _read_all(_BETWEEN_ANSWERS.split(answer.plain))
    if len(pieces) < 2:
        return None
    marks = []
    for piece in pieces:
        mark = mark_alone(piece)
        if not mark or mark.verdict is not Verdict.RIGHT:
            return None
        marks.append(mark)
    return max(marks, key=lambda mark: mark.slip)


def _closest(answer: Text, texts: Sequence[Text]) -> Match | None:
    return min(filter(None, (match(answer, text) for text in texts)), default=None)


def _is_nearer_an_option(answer: Text, keys: Sequence[Text], options: Sequence[Text]) -> bool:
    # An option too short to allow a slip can still be what the learner meant.
    to_key = min(distance(answer, key) for key in keys)
    rivals = (option for option in options if option.main.figures == answer.main.figures)
    return any(distance(answer, option) < to_key for option in rivals)
