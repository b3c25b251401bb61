"""Holds what the question components get: all that may be seen before the reveal, and never the
right answer.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from string import ascii_uppercase
from typing import Any

from django.utils import translation
from django.utils.translation import gettext as _

from quizzes.kinds.contract import Prompt, Tap
from quizzes.kinds.question import Posed
from quizzes.kinds.registry import DEFAULT_KIND
from quizzes.questions.levels import Level
from quizzes.questions.marking import MAX_TYPED
from quizzes.words.help_links import Piece, in_question


@dataclass(frozen=True)
class Shown:
    text: str
    language: str
    spoken: str
    picture: str
    picture_alt: str
    word_help: bool
    pieces: list[Piece]  # The text, cut at the words that have help.
    level: Level | None
    offered: str
    options: list[tuple[str, str]]  # With their letters.
    max_typed: int = MAX_TYPED
    kind: str = DEFAULT_KIND
    is_typed: bool = False
    taps: Sequence[Tap] = ()
    parts: Mapping[str, Any] = field(default_factory=dict)

    @property
    def has_one_box(self) -> bool:
        return self.is_typed and not self.parts

    @property
    def templates(self) -> dict[str, str]:
        return {name: f"kinds/{self.kind}/{name}.html" for name in ("answer", "projector", "paper")}

    @property
    def offered_aloud(self) -> str:
        """Returns the offer in the question's language, so that one voice can say it all."""
        with translation.override(self.language):
            prompt = _("Is this the answer?")
        return f"{prompt} {self.offered}"


def show(posed: Posed, language: str, level: Level | None = None, *, word_help: bool = True) -> Shown:
    """Returns what templates get of a question. With no level, it is the question alone."""
    question, level = posed.question, level and posed.level_for(level)
    prompt = posed.prompt(level) if level else Prompt()
    return Shown(
        text=question.text,
        language=language,
        spoken=question.spoken,
        picture=question.picture,
        picture_alt=question.picture_alt,
        word_help=word_help,
        pieces=in_question(question, language) if word_help else [Piece(question.text)],
        level=level,
        offered=prompt.offered,
        options=list(zip(ascii_uppercase, prompt.options, strict=False)),
        kind=question.kind,
        is_typed=prompt.is_typed,
        taps=prompt.taps,
        parts=prompt.parts,
    )
