"""Holds what the question components get: all that may be seen before the reveal, and never the
right answer.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from string import ascii_uppercase
from typing import Any, NamedTuple

from django.utils import translation
from django.utils.translation import gettext as _

from quizzes.kinds.contract import Prompt, Tap
from quizzes.kinds.question import Posed, Question
from quizzes.kinds.registry import DEFAULT_KIND
from quizzes.questions.levels import Level
from quizzes.questions.marking import MAX_TYPED, fold
from quizzes.speech.sound_ids import id_of
from quizzes.words.help_links import Piece, in_passage, in_question


class Paragraph(NamedTuple):
    text: str
    pieces: list[Piece]
    sound_id: str = ""  # In place of the text, where hearing it is fair and reading it is not.


@dataclass(frozen=True)
class Shown:
    text: str  # Empty for a question that is only heard.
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
    passage: Sequence[Paragraph] = ()
    is_heard: bool = False  # Its passage, and what is said, may not be read.
    sound_id: str = ""  # By which the server says it, where a browser may not have the words.
    recording: str = ""
    transcript: str = ""  # What is said, for who may read that, where it is not the text.
    meanings: Mapping[str, str] = field(default_factory=dict)  # Of the right answer, after the reveal.

    @property
    def has_one_box(self) -> bool:
        return self.is_typed and "rows" not in self.parts

    @property
    def templates(self) -> dict[str, str]:
        return {name: f"kinds/{self.kind}/{name}.html" for name in ("answer", "clue", "projector", "paper")}

    @property
    def offered_aloud(self) -> str:
        """Returns the offer in the question's language, so that one voice can say it all."""
        with translation.override(self.language):
            prompt = _("Is this the answer?")
        return f"{prompt} {self.offered}"


def show(
    posed: Posed,
    language: str,
    level: Level | None = None,
    *,
    word_help: bool = True,
    as_text: bool = False,
    for_all: bool = False,
) -> Shown:
    """Returns what templates get of a question. With no level, it is the question alone.

    `as_text` lets a listening question be read: after the reveal, or by a learner who cannot hear.
    `for_all` words it for a screen that learners at other levels see too.
    """
    level = level and posed.level_for(level)
    question = posed.question.rules.as_asked_at(posed, None if for_all else level, as_text=as_text)
    prompt = posed.prompt(level) if level else Prompt()
    is_heard = question.listening and not as_text
    text = question.readable if is_heard else question.text
    is_secret = is_heard and bool(question.sound or question.says_its_answer)
    said = question.heard if question.listening else question.spoken
    return Shown(
        text=text,
        language=language,
        spoken="" if is_secret or said == text else said,
        picture=question.picture,
        picture_alt=question.picture_alt,
        word_help=word_help,
        pieces=in_question(question, language) if word_help and text else [Piece(text)],
        level=level,
        offered=prompt.offered,
        options=list(zip(ascii_uppercase, prompt.options, strict=False)),
        kind=question.kind,
        is_typed=prompt.is_typed,
        taps=prompt.taps,
        parts=prompt.parts,
        passage=_heard_paragraphs(question, language)
        if is_heard
        else _paragraphs(question, language, word_help),
        is_heard=is_heard,
        sound_id=id_of(said, language) if is_secret and not question.sound else "",
        recording=question.sound,
        meanings=question.rules.meanings(question) if as_text and not level else {},
        transcript=said if level and question.listening and as_text and said != text else "",
    )


def _heard_paragraphs(question: Question, language: str) -> list[Paragraph]:
    paragraphs = [] if question.sound else _paragraphs(question, language, word_help=False)
    if not any(fold(answer) in fold(question.passage) for answer in question.right):
        return paragraphs
    return [Paragraph("", [], id_of(paragraph.text, language)) for paragraph in paragraphs]


def _paragraphs(question: Question, language: str, word_help: bool) -> list[Paragraph]:
    if not question.passage:
        return []
    texts = question.passage.split("\n\n")
    pieces = in_passage(question, language) if word_help else [[Piece(text)] for text in texts]
    return list(map(Paragraph, texts, pieces))
