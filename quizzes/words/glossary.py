"""Finds the words and phrases of a list in a text."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from quizzes.questions.marking.normal_form import plain

WORD = re.compile(r"\w+(?:['’-]\w+)*")

Key = tuple[str, ...]


@dataclass(frozen=True)
class Entry:
    id: int
    keys: tuple[Key, ...]  # One for each form.
    tells: str  # All that a learner can take from its help.


@dataclass(frozen=True)
class Found:
    start: int
    end: int
    entry: Entry


def key_of(text: str) -> Key:
    return tuple(plain(word) for word in WORD.findall(text))


class Glossary:
    def __init__(self, entries: Iterable[Entry]) -> None:
        self._entries = {key: entry for entry in entries for key in entry.keys if key}
        self._longest = max(map(len, self._entries), default=0)

    def find(self, text: str) -> Iterator[Found]:
        """Finds the words with help, from left to right, and a phrase before a word in it."""
        words, key = list(WORD.finditer(text)), key_of(text)
        done = 0
        for first, word in enumerate(words):
            if word.start() < done:
                continue
            for last in reversed(range(first, min(first + self._longest, len(words)))):
                entry, end = self._entries.get(key[first : last + 1]), words[last].end()
                # Only spaces may stand inside a phrase: it does not run on into the next sentence.
                if entry and not WORD.sub("", text[word.start() : end]).strip():
                    yield Found(word.start(), end, entry)
                    done = end
                    break
