"""Builds a question as learners would get it at each level, saved or not."""

from collections.abc import Iterator
from dataclasses import dataclass
from random import Random

from django.utils.translation import gettext as _

from accounts.models import Level as Named
from quizzes.kinds.question import Posed, judge, pose
from quizzes.kinds.replies import Judged, NotAReply, Reply
from quizzes.questions.levels import Level

from .display import Shown, show
from .models import FITS_EXPLANATION, FITS_OPTION, FITS_TEXT, QuestionText


@dataclass(frozen=True)
class Screen:
    level: Level
    label: str
    shown: Shown
    judged: Judged | None


@dataclass(frozen=True)
class Preview:
    text: QuestionText
    screens: list[Screen]
    advice: list[str]


def preview(text: QuestionText, tried: dict[str, Reply] | None = None) -> Preview:
    """Returns a question at each level. `tried` has the author's own reply, by level."""
    posed = pose(text.as_question(), Random(0))  # The options must not jump about as the author types.
    screens = [
        Screen(
            level,
            str(Named(level).label),
            show(posed, text.language, level, word_help=False),
            _judged(posed, level, (tried or {}).get(level)),
        )
        for level in Level
    ]
    return Preview(text, screens, list(_advice(text, posed)))


def _judged(posed: Posed, level: Level, reply: Reply | None) -> Judged | None:
    try:
        return judge(posed, level, reply) if reply else None
    except NotAReply:
        return None


def _advice(text: QuestionText, posed: Posed) -> Iterator[str]:
    for message, length, limit in (
        (_("A question of over %d characters may not fit a projector."), len(text.text), FITS_TEXT),
        (_("An option of over %d characters may not fit."), max(map(len, posed.options)), FITS_OPTION),
        (_("An explanation of over %d characters may not fit."), len(text.explanation), FITS_EXPLANATION),
    ):
        if length > limit:
            yield message % limit
    is_typed = posed.answer and posed.prompt(Level.HARD).is_typed
    judged = _judged(posed, Level.HARD, posed.right_reply(Level.HARD))
    if is_typed and not (judged and judged.right):
        yield _("The right answer would not count when typed. Mark that the question needs its options.")
