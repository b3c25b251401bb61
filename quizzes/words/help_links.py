"""Cuts a text into pieces, of which some are words with help."""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from quizzes.kinds.question import Question

from .editions import EDITION as EDITION
from .editions import EDITION_LASTS as EDITION_LASTS
from .editions import forget_glossary as forget_glossary
from .editions import glossary as current_glossary
from .glossary import Found, Glossary, key_of
from .models import LANGUAGE as LANGUAGE
from .spoilers import EMPTY_WORDS, harmless, tests_a_form

MOST_IN_A_TEXT = 6  # More would be a page of links, and a heavy push.
BASIC_UP_TO = 4  # Words of level A1 get a link only while there are fewer.
NO_HELP = {"small", "number"}  # At level A1.


class Piece(NamedTuple):
    text: str
    word_id: int | None = None
    also: tuple[int, ...] = ()  # The other senses that fit.
    is_bare: bool = False  # Its article and forms may be what is asked.


def in_question(question: Question, language: str) -> list[Piece]:
    if language != LANGUAGE:
        return [Piece(question.text)]
    return list(_in_question(current_glossary(), question.text, "", *_about(question)))


def in_passage(question: Question, language: str) -> list[list[Piece]]:
    """Cuts each paragraph of a passage. No word has help that would give this question's answer away."""
    paragraphs = question.passage.split("\n\n")
    if language != LANGUAGE:
        return [[Piece(paragraph)] for paragraph in paragraphs]
    glossary, asked = current_glossary(), f".\n{question.text}"
    return [list(_in_question(glossary, paragraph, asked, *_about(question))) for paragraph in paragraphs]


def _about(question: Question) -> tuple[frozenset[str], bool]:
    return frozenset(question.right + question.wrong), tests_a_form(question)


@lru_cache(maxsize=1024)  # One push shows a question at every level and in every language.
def _in_question(
    glossary: Glossary, text: str, after: str, options: frozenset[str], is_bare: bool
) -> list[Piece]:
    return _cut(text, harmless(worth_help(glossary, text), text + after, options), is_bare)


def after_the_answer(text: str, language: str) -> list[Piece]:
    """Cuts an explanation or a right answer at every word with help, since nothing is left to give away."""
    return list(_in_full(current_glossary(), text)) if language == LANGUAGE else [Piece(text)]


@lru_cache(maxsize=512)
def _in_full(glossary: Glossary, text: str) -> list[Piece]:
    return _cut(text, worth_help(glossary, text))


def worth_help(glossary: Glossary, text: str) -> list[Found]:
    """Finds the words that say something of a subject."""
    return [
        hit
        for hit in glossary.find(text)
        if not EMPTY_WORDS.issuperset(key_of(text[hit.start : hit.end]))
        and not all(entry.is_basic and entry.word_class in NO_HELP for entry in hit.entries)
    ]


def _cut(text: str, found: Iterable[Found], is_bare: bool = False) -> list[Piece]:
    firsts: dict[int, Found] = {}
    for hit in found:
        firsts.setdefault(hit.entry.id, hit)
    hardest = sorted(firsts.values(), key=lambda hit: (hit.entry.is_basic, hit.start - hit.end))
    chosen = hardest[:BASIC_UP_TO] + [
        hit for hit in hardest[BASIC_UP_TO:MOST_IN_A_TEXT] if not hit.entry.is_basic
    ]
    pieces, done = [], 0
    for hit in sorted(chosen, key=lambda hit: hit.start):
        also = tuple(entry.id for entry in hit.others)
        pieces += [
            Piece(text[done : hit.start]),
            Piece(text[hit.start : hit.end], hit.entry.id, also, is_bare),
        ]
        done = hit.end
    return [*pieces, Piece(text[done:])]
