"""What the question components get: all that may be seen before the reveal, and never the right answer."""

from dataclasses import dataclass
from string import ascii_uppercase

from django.utils import translation
from django.utils.translation import gettext as _

from quizzes.questions.asking import Level, Posed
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

    @property
    def offered_aloud(self) -> str:
        """All in the question's language, so that one voice can say it."""
        with translation.override(self.language):
            prompt = _("Is this the answer?")
        return f"{prompt} {self.offered}"


def show(posed: Posed, language: str, level: Level | None = None, *, word_help: bool = True) -> Shown:
    """With no level, it is the question alone."""
    question, level = posed.question, level and posed.level_for(level)
    return Shown(
        text=question.text,
        language=language,
        spoken=question.spoken,
        picture=question.picture,
        picture_alt=question.picture_alt,
        word_help=word_help,
        pieces=in_question(question, language) if word_help else [Piece(question.text)],
        level=level,
        offered=posed.offered if level is Level.EASY else "",
        options=list(zip(ascii_uppercase, posed.options, strict=False)) if level is Level.NORMAL else [],
    )
