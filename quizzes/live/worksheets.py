"""Builds a quiz on paper: a sheet for each level, and one key for them all."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random
from typing import NamedTuple

from django.utils.functional import Promise
from django.utils.translation import gettext_lazy as _

from accounts import models as accounts
from quizzes.bank.display import Shown, show
from quizzes.bank.models import SavedQuiz
from quizzes.bank.selection import in_order
from quizzes.kinds.contract import Part
from quizzes.kinds.question import Posed, pose
from quizzes.kinds.replies import NO, YES
from quizzes.questions.levels import Level

from .models import LiveQuiz
from .players import as_asked


class Version(NamedTuple):
    """Describes one sheet. A sheet bears a shape and not its level, which is the teacher's to know."""

    label: Promise | str
    shape: str
    level: Level
    fewer_options: bool = False


YES_NO = {YES: _("Yes"), NO: _("No")}
VERSIONS = {
    "easy": Version(accounts.Level.EASY.label, "circle", Level.EASY),
    "normal": Version(accounts.Level.NORMAL.label, "square", Level.NORMAL),
    "fewer": Version(_("Normal, one option fewer"), "diamond", Level.NORMAL, fewer_options=True),
    "hard": Version(accounts.Level.HARD.label, "triangle", Level.HARD),
}


@dataclass(frozen=True)
class Item:
    posed: Posed
    language: str

    def shown(self, version: Version) -> Shown:
        """Returns what is printed. Only a question that the teacher made a listening one is read aloud."""
        posed, as_text = as_asked(self.posed, version.fewer_options), not self.posed.question.listening
        return show(posed, self.language, version.level, word_help=False, as_text=as_text)


@dataclass(frozen=True)
class Solution:
    shown: Shown
    answer: str
    also_right: tuple[str, ...]
    explanation: str
    ticks: list[str]  # For each version: a letter, yes or no, or nothing where the answer is written.
    illustrated: Sequence[Part] = ()
    to_read_aloud: str = ""


def of_quiz(quiz: LiveQuiz) -> list[Item]:
    return [Item(question.posed, question.language) for question in quiz.questions.all()]


def of_saved_quiz(saved: SavedQuiz, language: str) -> list[Item]:
    """Poses the questions of a saved quiz.

    The luck is the same each time, so a key that is printed later fits the sheets.
    """
    texts = in_order(audience=saved.owner, language=language, question_ids=saved.question_ids())
    return [
        Item(pose(text.as_question(), Random(f"{saved.pk}-{text.question_id}")), text.language)
        for text in texts
    ]


def key(items: list[Item]) -> list[Solution]:
    return [
        Solution(
            shown=show(item.posed, item.language, word_help=False, as_text=True),
            answer=item.posed.solution,
            also_right=item.posed.question.right[1:],
            explanation=item.posed.question.explanation,
            ticks=[_tick(item, version) for version in VERSIONS.values()],
            illustrated=item.posed.illustrated,
            to_read_aloud=item.posed.question.heard if item.posed.question.listening else "",
        )
        for item in items
    ]


def _tick(item: Item, version: Version) -> str:
    posed = as_asked(item.posed, version.fewer_options)
    right = posed.right_reply(version.level).choice
    labels = {tap.choice: tap.letter or YES_NO[tap.choice] for tap in posed.prompt(version.level).taps}
    return str(labels.get(right, ""))
