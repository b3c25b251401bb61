"""Cuts a text into pieces, of which some are words with help."""

from collections.abc import Iterable
from functools import lru_cache
from secrets import token_hex
from typing import NamedTuple

from django.core.cache import cache
from django.db import transaction

from quizzes.kinds.question import Question

from .glossary import Found, Glossary
from .models import Word
from .spoilers import harmless

LANGUAGE = "nl"
MOST_IN_A_TEXT = 6  # More would be a page of links, and a heavy push.
EDITION = "words:edition"
EDITION_LASTS = 300  # For a change by a process that does not share our cache.


class Piece(NamedTuple):
    text: str
    word_id: int | None = None


def in_question(question: Question, language: str) -> list[Piece]:
    if language != LANGUAGE:
        return [Piece(question.text)]
    return list(_in_question(_glossary(), question.text, frozenset(question.right + question.wrong)))


def in_passage(question: Question, language: str) -> list[list[Piece]]:
    """Cuts each paragraph of a passage. No word has help that would give this question's answer away."""
    paragraphs = question.passage.split("\n\n")
    if language != LANGUAGE:
        return [[Piece(paragraph)] for paragraph in paragraphs]
    options = frozenset(question.right + question.wrong)
    return [list(_in_paragraph(_glossary(), paragraph, question.text, options)) for paragraph in paragraphs]


@lru_cache(maxsize=512)
def _in_paragraph(glossary: Glossary, paragraph: str, asked: str, options: frozenset[str]) -> list[Piece]:
    return _cut(paragraph, harmless(list(glossary.find(paragraph)), f"{paragraph}.\n{asked}", options))


@lru_cache(maxsize=512)  # One push shows a question at every level and in every language.
def _in_question(glossary: Glossary, text: str, options: frozenset[str]) -> list[Piece]:
    return _cut(text, harmless(list(glossary.find(text)), text, options))


def after_the_answer(text: str, language: str) -> list[Piece]:
    """Cuts an explanation or a right answer at every word with help, since nothing is left to give away."""
    return list(_in_full(_glossary(), text)) if language == LANGUAGE else [Piece(text)]


@lru_cache(maxsize=512)
def _in_full(glossary: Glossary, text: str) -> list[Piece]:
    return _cut(text, glossary.find(text))


def forget_glossary(**_signal: object) -> None:
    cache.delete(EDITION)
    # Another thread may read the old words again before the new ones are committed.
    transaction.on_commit(lambda: cache.delete(EDITION))


def _glossary() -> Glossary:
    return _read_glossary(cache.get_or_set(EDITION, token_hex, EDITION_LASTS))


@lru_cache(maxsize=1)
def _read_glossary(_edition: str) -> Glossary:
    return Glossary(word.entry for word in Word.objects.all())


def _cut(text: str, found: Iterable[Found]) -> list[Piece]:
    firsts: dict[int, Found] = {}
    for hit in found:
        firsts.setdefault(hit.entry.id, hit)
    longest = sorted(firsts.values(), key=lambda hit: hit.start - hit.end)[:MOST_IN_A_TEXT]
    pieces, done = [], 0
    for hit in sorted(longest, key=lambda hit: hit.start):
        pieces += [Piece(text[done : hit.start]), Piece(text[hit.start : hit.end], hit.entry.id)]
        done = hit.end
    return [*pieces, Piece(text[done:])]
