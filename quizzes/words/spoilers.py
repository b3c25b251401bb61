"""Decides which words of a question can be explained without giving its answer away.

The rules see the options as a set, and never which one is right. So neither help nor the lack of it points
at an option, and it is the same at every level and in every language. Options themselves get no help.
"""

import re
from collections.abc import Collection
from functools import lru_cache

from quizzes.kinds.question import Question
from quizzes.questions.marking.normal_form import plain, tokens

from .glossary import Found

ASKS_FOR_A_MEANING = re.compile(
    r"\b(beteken|bedoel|synoniem|tegenovergestelde|tegendeel|afkorting|ander woord|andere naam|hoe zeg je"
    r"|hoe vertaal|vertaling|omschrijving|in het (engels|arabisch|turks|oekraiens|perzisch|tigrinya)"
    r"|wat houdt\b.*\bin\b|waar sta(at|an)\b.*\bvoor\b)"
)
ASKS_FOR_A_FORM = re.compile(
    r"__|\.{3}|\b(lidwoord|de (of )?het|het (of )?de|meervoud|verleden tijd|voltooid|vorm\b)|de/het"
)
QUOTED = re.compile(r"‘.*?’(?!\w)|“.*?”|„.*?”|\".*?\"|(?<!\w)'.*?'(?!\w)")
SENTENCE = re.compile(r"[^.?!:]+")
# They say nothing of a subject. The English ones stand in translations and in accepted answers.
EMPTY_WORDS = frozenset(
    """
    aan al alle alles als bij bijvoorbeeld daar dan dat de deze die dingen dit door een elk elke en er het
    hier hij hem hen hoe hun iemand iets ik in je jij jou jouw maar me mee men mensen met na naar nog nu
    of om ook op over te tot u uit van veel voor waar waarbij waarmee waarom waarop waarvoor wanneer wat
    we wel welk welke wie ze zich zij zo zoals ben bent dient doe doen doet ga gaan gaat gebeurt gebruik
    gebruikt heb hebben hebt heeft is kan komt krijg krijgen krijgt kun kunnen kunt laat laten maakt maken
    staat was waren word worden wordt zijn
    a an and at for on or the to you your
    """.split()  # noqa: SIM905
)
SHORTEST_PART = 3


def harmless(found: Collection[Found], text: str, options: Collection[str]) -> list[Found]:
    if ASKS_FOR_A_MEANING.search(plain(text)):
        return []
    # What the question says itself, its help cannot give away.
    offered = frozenset().union(*map(_stems, options)) - _stems(text)
    spoilers = {
        hit.entry
        for hit in found
        if _is_the_subject(hit, text)
        or any(_overlap(_stems(entry.tells) - _stems(text), offered) for entry in hit.entries)
    }
    return [hit for hit in found if hit.entry not in spoilers]


def tests_a_form(question: Question) -> bool:
    """Says whether a word's article, plural or verb forms may be what is asked."""
    if question.exact or question.parts or ASKS_FOR_A_FORM.search(plain(question.text)):
        return True
    options = {plain(option) for option in (*question.right, *question.wrong)}
    return any(re.sub(r"\bde\b", "het", option) in options - {option} for option in options)


def _is_the_subject(word: Found, text: str) -> bool:
    """Says whether the word is quoted, or the question is about nothing else: "Wat doet een huisarts?" """
    if any(quote.start() < word.start < quote.end() for quote in QUOTED.finditer(text)):
        return True
    sentence = next(sentence for sentence in SENTENCE.finditer(text) if sentence.end() > word.start)
    is_asked = text[sentence.end() : sentence.end() + 1] != "."
    return is_asked and not _stems(f"{text[sentence.start() : word.start]} {text[word.end : sentence.end()]}")


def _overlap(told: Collection[str], offered: Collection[str]) -> bool:
    """Says whether two words share a stem.

    Dutch glues words together, so "huur" also meets "huurcommissie".
    """
    return any(_is_part(*sorted((word, other), key=len)) for word in told for other in offered)


def _is_part(short: str, long: str) -> bool:
    if len(short) == SHORTEST_PART:
        return long.startswith(short) or long.endswith(short)
    return short in long if len(short) > SHORTEST_PART else short == long


@lru_cache(maxsize=4096)
def _stems(text: str) -> frozenset[str]:
    return frozenset(_stem(word) for word in tokens(plain(text)) if word not in EMPTY_WORDS)


def _stem(word: str) -> str:
    """Returns a word's stem.

    It is rough, since a false likeness only costs a word its help in one question.
    """
    stem = re.sub(r"(?<=...)(tjes?|jes?|en|e|s|t)$", "", word)
    stem = re.sub(r"([a-z])\1", r"\1", stem)  # wetten, wet; betalen, betaalt
    return stem.translate(str.maketrans("zv", "sf"))  # huizen, huis
