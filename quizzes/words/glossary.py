"""Finds the words and phrases of a list in a text, each in the sense that its sentence has."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from quizzes.questions.marking.normal_form import plain

WORD = re.compile(r"\w+(?:['’-]\w+)*")
BEFORE_A_NOUN = {"de", "het", "een", "geen", "mijn", "jouw", "uw", "onze", "hun", "elke", "elk", "per"}
BESIDE_A_VERB = {"ik", "jij", "u", "hij", "zij", "ze", "wij", "we", "jullie"}

Key = tuple[str, ...]


@dataclass(frozen=True)
class Entry:
    id: int
    keys: tuple[Key, ...]  # One for each form, the word itself first.
    tells: str  # All that a learner can take from its help.
    word_class: str = ""
    is_basic: bool = False
    cues: str = ""  # Words that point at this sense.


@dataclass(frozen=True)
class Found:
    start: int
    end: int
    entry: Entry
    others: tuple[Entry, ...] = ()  # The senses that fit as well.

    @property
    def entries(self) -> tuple[Entry, ...]:
        return (self.entry, *self.others)


def key_of(text: str) -> Key:
    return tuple(plain(word) for word in WORD.findall(text))


class Glossary:
    def __init__(self, entries: Iterable[Entry]) -> None:
        self._entries: dict[Key, list[Entry]] = defaultdict(list)
        for entry in entries:
            for key in filter(None, entry.keys):
                self._entries[key].append(entry)
        self._longest = max(map(len, self._entries), default=0)

    def entries_of(self, key: Key) -> list[Entry]:
        """Returns the words that have this form. Those of which it is the word itself come first."""
        return sorted(self._entries.get(key, []), key=lambda entry: entry.keys[0] != key)

    def find(self, text: str) -> Iterator[Found]:
        """Finds the words with help, from left to right, and a phrase before a word in it."""
        words, key = list(WORD.finditer(text)), key_of(text)
        done = 0
        for first, word in enumerate(words):
            if word.start() < done:
                continue
            for last in reversed(range(first, min(first + self._longest, len(words)))):
                entries, end = self.entries_of(key[first : last + 1]), words[last].end()
                # Only spaces may stand inside a phrase: it does not run on into the next sentence.
                if entries and not WORD.sub("", text[word.start() : end]).strip():
                    entry, *others = _fitting(entries, text[: word.start()], text[end:])
                    yield Found(word.start(), end, entry, tuple(others))
                    done = end
                    break


def _fitting(entries: Sequence[Entry], before: str, after: str) -> Sequence[Entry]:
    """Returns the senses that the words around it leave open."""
    if len(entries) == 1:
        return entries
    left, right = key_of(re.split("[.?!]", before)[-1]), key_of(re.split("[.?!]", after)[0])
    wanted = None
    if BEFORE_A_NOUN.intersection(left[-1:]):
        wanted = "noun"
    elif BESIDE_A_VERB.intersection(left[-1:] + right[:1]) or right[:1] == ("je",):
        wanted = "verb"
    entries = [entry for entry in entries if entry.word_class == wanted] or entries
    around = (*left, *right)
    cued = [
        entry for entry in entries if any(_is_cue(word, cue) for cue in key_of(entry.cues) for word in around)
    ]
    return cued or entries


def _is_cue(word: str, cue: str) -> bool:
    return word == cue or (len(cue) > 3 and word.startswith(cue))
