"""Finds wrong words for a gap whose writer gave none. Forms that are often both right are never paired."""

import re
from collections.abc import Sequence

from quizzes.formats.exercises.gap import Gap
from quizzes.questions.marking import GAP, exact_form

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
    naar met aan
    met om van uit
    bij om aan uit
    voor aan om uit
    wie welke hoeveel
    wat welke wie
"""
_CONFUSED: dict[str, list[str]] = {}
for _line in _FAMILIES.strip().splitlines():
    for _word in _line.split():
        _CONFUSED.setdefault(_word, [other for other in _line.split() if other != _word])
# These often fit one and the same question, so none is offered beside another.
_CONFUSED |= {word: ["welke", "hoeveel"] for word in ("waar", "wanneer", "waarom", "hoe")}
_ENDINGS = {
    "t": ["en", "d"],
    "d": ["t", "en"],
    "dt": ["d", "t"],
    "en": ["t", "e"],
    "e": ["en", "t"],
    "s": ["en"],
}
_SUBJECTS = "ik|jij|je|u|hij|zij|ze|wij|we|jullie"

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
        _other_endings(answer, GAP.split(text)[gaps.index(gap)]),
        [other.right[0] for other in gaps],
        sorted(re.findall(r"[^\W_]+", text), key=lambda word: (word.islower(), len(word)), reverse=True)[:2],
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


def _other_endings(answer: str, before: str) -> list[str]:
    """Returns other endings for a gap inside a word, or for the verb right after its subject."""
    if before[-1:].isalpha():
        return _ENDINGS.get(answer, [])
    if not (
        answer.isalpha() and answer.islower() and re.search(rf"(^|[.?!:]\s)({_SUBJECTS}) $", before, re.I)
    ):
        return []
    if answer.endswith(("de", "te", "den", "ten")):
        return [answer[:-1] if answer.endswith("n") else f"{answer}n"]
    if answer.endswith("en"):
        return []
    return [answer[:-1] if answer.endswith("t") and before.strip()[-2:].lower() != "ik" else f"{answer}t"]


def _cased(word: str, answer: str) -> str:
    """Gives a wrong word the answer's capital, or the capital would tell them apart."""
    return (word[0].upper() if answer[0].isupper() else word[0].lower()) + word[1:]
