"""Builds a question as learners would get it at each level, saved or not."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from random import Random

from django.utils.translation import gettext as _

from accounts.models import Level as Named
from quizzes.kinds.contract import Part
from quizzes.kinds.question import Posed, judge, pose
from quizzes.kinds.replies import Judged, NotAReply, Reply
from quizzes.questions.levels import Level
from quizzes.speech import server_voice

from .display import Shown, show
from .models import FITS_EXPLANATION, FITS_OPTION, FITS_TEXT, QuestionText


@dataclass(frozen=True)
class Screen:
    level: Level
    label: str
    shown: Shown
    judged: Judged | None
    parts: Sequence[Part] = ()


@dataclass(frozen=True)
class Preview:
    text: QuestionText
    screens: list[Screen]
    advice: list[str]

    @cached_property
    def posed(self) -> Posed:
        return _posed(self.text)


def preview(text: QuestionText, tried: dict[str, Reply] | None = None) -> Preview:
    """Returns a question at each level. `tried` has the author's own reply, by level."""
    posed = _posed(text)
    screens = [_screen(posed, text.language, level, (tried or {}).get(level)) for level in Level]
    return Preview(text, screens, list(_advice(text, posed)))


def _posed(text: QuestionText) -> Posed:
    return pose(text.as_question(), Random(0))  # The options must not jump about as the author types.


def _screen(posed: Posed, language: str, level: Level, reply: Reply | None) -> Screen:
    judged = _judged(posed, level, reply)
    parts = posed.review(judged.level, judged.given, judged.parts) if judged and not judged.right else []
    return Screen(
        level, str(Named(level).label), show(posed, language, level, word_help=False), judged, parts
    )


def _judged(posed: Posed, level: Level, reply: Reply | None) -> Judged | None:
    try:
        return judge(posed, level, reply) if reply else None
    except NotAReply:
        return None


def _advice(text: QuestionText, posed: Posed) -> Iterator[str]:
    question = posed.question
    longest_option = max(len(line) for option in posed.options for line in option.split("\n"))
    for message, length, limit in (
        (_("A question of over %d characters may not fit a projector."), len(text.text), FITS_TEXT),
        (_("An option of over %d characters may not fit."), longest_option, FITS_OPTION),
        (_("An explanation of over %d characters may not fit."), len(text.explanation), FITS_EXPLANATION),
    ):
        if length > limit:
            yield message % limit
    if (
        question.listening
        and question.says_its_answer
        and not (question.sound or server_voice.is_installed())
    ):
        yield _("This server has no voice, so learners cannot hear this question. Add your own recording.")
    is_typed = posed.answer and posed.prompt(Level.HARD).is_typed
    judged = _judged(posed, Level.HARD, posed.right_reply(Level.HARD))
    if is_typed and not (judged and judged.right):
        yield _("The right answer would not count when typed. Mark that the question needs its options.")
