"""Finds the several answers that a teacher wrote as one: "borg / waarborgsom", "(zich) inschrijven"."""

import re

from quizzes.questions.marking import MAX_TYPED, Verdict, can_be_typed, mark_typed
from quizzes.questions.marking.vocabulary import UNITS

from .contract import Entry, Reading
from .messages import Note

_MOST_WORDS = 3
_OR = {"nl": "of", "en": "or"}
_SENTENCE = re.compile(r"[.?!]$|\b(ik|jij|u|hij|zij|ze|we|wij|jullie) \w", re.IGNORECASE)
_ARTICLE_LAST = re.compile(r"([^,()]+?)(?:, (de|het)| \((de|het)\))")
_OPTIONAL_START = re.compile(r"\(([^\W\d]+)\)( ?)([^()]+)")
_OPTIONAL_ENDING = re.compile(r"([^()]*\w{3})\((e?n|'?s|es?|t?je)\)")
_REMARK = re.compile(r"([^()]+) \((?:(of|ook|or|also):? )?([^()]+)\)\.?")


def split_alternatives(entry: Entry, reading: Reading) -> None:
    """Makes each alternative an answer that counts, and notes it so that the preview shows it."""
    answers = [found for answer in entry.right for found in _alternatives(answer, entry)]
    if tuple(answers) != entry.right:
        reading.has_alternatives = True
        if reading.choices.splits_alternatives:
            entry.notes.append(Note.ALTERNATIVES(written=" / ".join(entry.right), read="”, “".join(answers)))
            entry.right = tuple(dict.fromkeys(answers))
    elif any(_are_short(answer.split(", ")) and " en " not in answer for answer in entry.right):
        entry.notes.append(Note.ONE_ANSWER())


def _alternatives(answer: str, entry: Entry) -> list[str]:
    if len(answer) > 2 * MAX_TYPED:
        return [answer]
    found = [form for part in _parts(answer, entry) for form in _forms(part.strip())]
    return found if all(map(can_be_typed, found)) else [answer]


def _parts(answer: str, entry: Entry) -> list[str]:
    if len(parts := _cut(answer, r"(?<!\d) / | / (?!\d)|(?<=\d{3}) / | \| ")) > 1 and not _is_a_unit(parts):
        return parts
    if len(answer.split()) > _MOST_WORDS and _SENTENCE.search(answer):
        return [answer]
    if _are_short(parts := _cut(answer, "; ?")):
        return parts
    parts = _cut(answer, r"(?<=[^\W\d]{3})/(?=[^\W\d]{3}|de )")
    # In "hij/zij loopt" the stroke is between two words, and not between two answers.
    if _are_short(parts) and len({len(part.split()) for part in parts}) == 1 and not _is_a_unit(parts):
        return parts
    word = _OR.get(entry.language)
    if word and f" {word} " in answer and _are_short(parts := _cut(answer, f",? {word} |, ")):
        return parts
    # After a question, "rood, wit, blauw" is one answer. In a list of words, commas part the meanings.
    is_a_word = len(entry.text.split()) <= _MOST_WORDS and entry.text[-1:].isalpha()
    is_a_list = is_a_word and not _ARTICLE_LAST.fullmatch(answer) and not re.search(" (en|and) ", answer)
    return parts if is_a_list and _are_short(parts := _cut(answer, ", ")) else [answer]


def _cut(answer: str, separator: str) -> list[str]:
    """Cuts at each separator that is not between brackets."""
    return re.split(rf"(?:{separator})(?![^()]*\))", answer)


def _are_short(parts: list[str]) -> bool:
    return len(parts) > 1 and all(0 < len(part.split()) <= _MOST_WORDS for part in parts)


def _is_a_unit(parts: list[str]) -> bool:
    """Says whether the parts are those of "km / uur"."""
    return len(parts) == 2 and parts[0].rpartition(" ")[2] in UNITS and parts[1] in UNITS


def _forms(answer: str) -> list[str]:
    """Returns the ways to say an answer that has brackets, or its article at the end as in a dictionary."""
    if found := _ARTICLE_LAST.fullmatch(answer):
        return [f"{found[2] or found[3]} {found[1]}"]
    if found := _OPTIONAL_START.fullmatch(answer):
        return ["".join(found.groups()), found[3]]
    if found := _OPTIONAL_ENDING.fullmatch(answer):
        return [found[1], found[1] + found[2]]
    if not (found := _REMARK.fullmatch(answer)):
        return [answer]
    main, says_or, remark = found.groups()
    return [main, remark] if says_or or _is_another_name(remark, main) else [main]


def _is_another_name(remark: str, main: str) -> bool:
    """Says whether a remark is another name for the answer.

    A remark may be a plural or a hint, so it counts only as an abbreviation or as the same number.
    """
    if main[0].isdigit() or remark[0].isdigit():
        return mark_typed(remark, right=[main]).verdict is Verdict.RIGHT
    short, long = sorted((re.sub("^(de|het|the) ", "", name) for name in (remark, main)), key=len)
    return short.isupper() and short.isalpha() and len(short) > 1 and short[0] == long[0].upper()
