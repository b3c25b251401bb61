"""Finds the words of a pasted text that are worth learning."""

from typing import NamedTuple

from quizzes.formats.word_lists import MAX_WORD
from quizzes.formats.words import is_common
from quizzes.words.editions import glossary
from quizzes.words.glossary import WORD
from quizzes.words.help_links import worth_help
from quizzes.words.models import Word
from quizzes.words.spoilers import EMPTY_WORDS

SHORTEST, HARD_FROM = 4, 7  # Letters, of a word that the dictionary lacks.
MOST = 500


class Candidate(NamedTuple):
    spelling: str
    word: Word | None  # None if the dictionary lacks it.
    is_hard: bool


def candidates(text: str) -> list[Candidate]:
    """Returns each word once, in the order of the text. What has a capital inside a sentence is a name."""
    known = {at for hit in glossary().find(text) for at in range(hit.start, hit.end)}
    hits = worth_help(glossary(), text)
    words = Word.objects.in_bulk([hit.entry.id for hit in hits])
    found = [
        (hit.start, Candidate(word.name, word, not hit.entry.is_basic))
        for hit in hits
        if (word := words.get(hit.entry.id))
    ]
    for token in WORD.finditer(text):
        spelling = token[0].lower()
        opens_a_sentence = text[max(token.start() - 5, 0) : token.start()].rstrip(" ")[-1:] in ".?!\n"
        if (
            token.start() not in known
            and SHORTEST <= len(spelling) <= MAX_WORD
            and spelling.replace("-", "").replace("'", "").isalpha()
            and (token[0] == spelling or opens_a_sentence)
            and not (spelling in EMPTY_WORDS or is_common(spelling))
        ):
            found.append((token.start(), Candidate(spelling, None, len(spelling) >= HARD_FROM)))
    return list(dict.fromkeys(candidate for _start, candidate in sorted(found, key=lambda row: row[0])))[
        :MOST
    ]
