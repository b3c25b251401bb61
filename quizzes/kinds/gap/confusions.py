"""Finds wrong words for a gap whose writer gave none. Forms that are often both right are never paired."""

import re
from collections.abc import Sequence

from quizzes.formats.exercises.gap import Gap
from quizzes.questions.marking import exact_form

# Each word is offered beside the others of its line, the nearest first.
_FAMILIES = """
    de het
    deze dit
    die dat
    ons onze
    niet geen
    ben is bent zijn
    heb heeft hebben
    hebt heb hebben
    was waren
    had hadden
    ga gaat gaan
    doe doet doen
    word wordt worden
    kan kunnen
    wil willen
    moet moeten
    mag mogen
    op aan om van
    in om aan van
    naar om van uit
    met om van uit
    bij om aan uit
    voor aan om uit
    wie waar hoeveel wanneer
    wat wie waar wanneer
    hoe wat wie welke
    waarom wie wat welke
"""
_CONFUSED: dict[str, list[str]] = {}
for _line in _FAMILIES.strip().splitlines():
    for _word in _line.split():
        _CONFUSED.setdefault(_word, [other for other in _line.split() if other != _word])

_INFINITIVE = re.compile(r"\((\w{2,}e?n)\)")


def wrong_words(gap: Gap, gaps: Sequence[Gap], text: str) -> list[str]:
    """Returns the writer's own, or else words that learners confuse with the right one.

    Failing those, it takes the words of the other gaps, and last of all the longest in the sentence.
    """
    if gap.wrong:
        return gap.wrong
    answer, right = gap.right[0], set(map(exact_form, gap.right))
    sources = (
        _CONFUSED.get(answer.lower()) or _verb_forms(answer.lower(), text),
        [other.right[0] for other in gaps],
        sorted(re.findall(r"[^\W_]+", text), key=len, reverse=True)[:2],
    )
    for words in sources:
        found = {exact_form(word): _cased(word, answer) for word in words if exact_form(word) not in right}
        if found:
            return list(found.values())
    return []


def _verb_forms(answer: str, text: str) -> list[str]:
    """Returns other forms of the verb that the sentence gives as a hint: Hij ___ hier. (wonen)"""
    for infinitive in _INFINITIVE.findall(text):
        if answer[:2] == infinitive[:2] and answer.isalpha():
            is_singular = not answer.endswith(("en", "e"))
            twin = answer.removesuffix("t") if answer.endswith("t") else f"{answer}t"
            stem_ends_in_t = infinitive.endswith("ten")
            return [infinitive, *([twin] if is_singular and not stem_ends_in_t else [])]
    return []


def _cased(word: str, answer: str) -> str:
    """Gives a wrong word the answer's capital, or the capital would tell them apart."""
    return (word[0].upper() if answer[0].isupper() else word[0].lower()) + word[1:]
