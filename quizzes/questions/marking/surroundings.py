"""Tells whether the words around an answer leave it the answer.

A word is harmless if the rules or the question know it. An unknown word may be a second guess ("Utrecht
Leiden") or make another answer ("middelbare school"), so it passes only where grammar rules that out.
"""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from .normal_form import is_figure
from .number_words import AS_SPELT
from .question_words import Wording
from .sentence_words import (
    AUXILIARIES,
    BEFORE_ENGLISH_OF,
    COPULAS,
    DETAILS,
    DETERMINERS,
    GRAMMAR,
    LIGHT_WORDS,
    NEARBY,
    REASONS,
    REFUSED,
    SUBJECTS,
)
from .vocabulary import AND, LEAD_INS, MONTHS, NEGATIONS, OR, UNITS

ANSWER = "*"  # Stands for the words that give the answer. No token reads like it.
_NO_WORD = ""


@dataclass(frozen=True)
class Surroundings:
    words: Sequence[str]  # The sentence, with `ANSWER` in it at least once.
    question: Wording
    key_words: Collection[str]
    option_words: Collection[str]  # Those that only wrong options have.
    has_commas: bool  # Then a preposition may open a second guess: "op het hoofd, op de tafel".

    def are_harmless(self) -> bool:
        return all(self._is_harmless(place) for place, word in enumerate(self.words) if word != ANSWER)

    def _at(self, place: int) -> str:
        return self.words[place] if 0 <= place < len(self.words) else _NO_WORD

    def _is_harmless(self, place: int) -> bool:
        word = self.words[place]
        if word in OR or word in AND:
            return self._joins_no_guess(place)
        if word in REFUSED:
            return self._repeats_the_question(place)
        if word in NEARBY and ANSWER in self.words[place:]:
            return (word, self._at(place + 1)) in self.question.pairs and self._at(place + 1) != ANSWER
        if word in GRAMMAR or self.question.has(word):
            return True
        if word in self.option_words or is_figure(word) or word in MONTHS or AS_SPELT.read(word):
            return False
        if word in LIGHT_WORDS or word in self.key_words:
            return True
        return word not in UNITS and (
            self._is_a_verb(place)
            or self._is_a_detail(place)
            or self._is_what_the_answer_is(place)
            or not REASONS.isdisjoint(self.words[self.words.index(ANSWER) : place])
        )

    def _joins_no_guess(self, place: int) -> bool:
        before, word, after = self._at(place - 1), self.words[place], self._at(place + 1)
        if word == "of" and (before in BEFORE_ENGLISH_OF or after in ("the", "course")):
            return True
        following = next((other for other in self.words[place + 1 :] if other not in GRAMMAR), _NO_WORD)
        if before == following == ANSWER:
            return True
        return (before, word) in self.question.pairs and (word, after) in self.question.pairs

    def _repeats_the_question(self, place: int) -> bool:
        """Says whether the words only repeat the question.

        The question's own "niet" denies nothing: "De auto mag niet mee", to "Wat mag niet mee?".
        """
        before, word, after = self._at(place - 1), self.words[place], self._at(place + 1)
        if (word, after) in self.question.pairs and after not in LEAD_INS | DETERMINERS:
            return True
        if word in NEGATIONS and (before not in AUXILIARIES or ANSWER in self.words[place:]):
            return False
        return (before, word) in self.question.pairs

    def _is_a_verb(self, place: int) -> bool:
        before, word, after = self._at(place - 1), self.words[place], self._at(place + 1)
        if before in SUBJECTS:  # "Je" also means "your".
            return before != "je" or word.endswith("t")
        if word.endswith(("t", "en", "de", "te", "s", "ed")) and after in DETERMINERS | SUBJECTS | {"it"}:
            return before == ANSWER or before not in GRAMMAR | {_NO_WORD}
        if (before, after) == (ANSWER, _NO_WORD) and word.endswith("ed"):
            return True
        closes = after == _NO_WORD and (word.endswith("en") or word.startswith(("ge", "be", "ver")))
        return closes and not AUXILIARIES.isdisjoint(self.words[:place])

    def _is_a_detail(self, place: int) -> bool:
        """Says whether the words add a detail, as in "roti met kip" and "de eigenaar van het huis"."""
        has_determiner = self._at(place - 1) in DETERMINERS
        opening = self._at(place - 1 - has_determiner)
        opens_a_detail = opening in DETAILS or (has_determiner and opening == "van")
        follows_the_answer = ANSWER not in self.words[place:]
        return opens_a_detail and follows_the_answer and not self.has_commas

    def _is_what_the_answer_is(self, place: int) -> bool:
        """Says whether the words name what the answer is, as in "Texel is een eiland"."""
        solid = [word for word in self.words[place + 1 :] if word not in DETERMINERS]
        if self._at(place - 1) not in DETERMINERS:
            return False
        if solid[1:2] == [ANSWER] and solid[0] in COPULAS:
            return True
        return self._at(place - 2) in COPULAS and self._at(place - 3) == ANSWER
