"""Says why an answer that matches no key is wrong, and whether a teacher should look at it."""

import re
import unicodedata
from collections.abc import Sequence

from rapidfuzz.distance import OSA

from .marks import Mark, Reason, Verdict
from .normal_form import is_figure
from .number_words import AS_SPELT
from .readings import Text
from .slips import contrasts, slip_cost
from .sounds import rough
from .vocabulary import MONTHS, NEGATIONS, OR, UNITS, UNSURE


def explain_miss(typed: Text, keys: Sequence[Text], options: Sequence[Text]) -> Mark:
    misses = [mark for key in keys if (mark := _miss(typed, key, options))]
    if misses:
        return max(misses, key=lambda mark: mark.doubtful)
    # Number words are Latin, so a key in figures counts as Latin too.
    if _scripts(typed).difference(*(_scripts(key) or {"LATIN"} for key in keys)):
        return _wrong(Reason.OTHER_SCRIPT)
    return _wrong(Reason.DIFFERENT)


def distance(one: Text, other: Text) -> int:
    return OSA.distance(rough(one.main.letters), rough(other.main.letters))


def _miss(typed: Text, key: Text, options: Sequence[Text]) -> Mark | None:
    holds_key, is_part = _holds(typed, key), _holds(key, typed)
    if typed.negated != key.negated and (holds_key or is_part):
        return _doubt(Reason.PART) if NEGATIONS.issuperset(typed.tokens) else _wrong(Reason.NEGATED)
    if typed.main.parts != key.main.parts and sorted(typed.main.parts) == sorted(key.main.parts):
        return _doubt(Reason.ORDER)
    if holds_key and typed.main.parts != key.main.parts:
        return _says_more(typed, key, options)
    if key.main.figures and typed.main.figures and typed.main.figures != key.main.figures and not is_part:
        return _other_number(typed, key)
    if typed.main.bound and key.main.bound and typed.main.bound != key.main.bound:
        return _wrong(Reason.DIFFERENT)
    if contrasts(typed.main.letters, key.main.letters) or _names_another_unit(typed, key):
        return _wrong(Reason.DIFFERENT)
    if is_part and not holds_key:
        return Mark(Verdict.WRONG, Reason.PART, doubtful=not any(_holds(option, typed) for option in options))
    if not _is_near(typed, key):
        return None
    if any(distance(typed, option) < distance(typed, key) for option in options):
        return _wrong(Reason.NEARER_WRONG)
    return _doubt(Reason.NEAR)


def _says_more(typed: Text, key: Text, options: Sequence[Text]) -> Mark:
    added = set(typed.tokens) - set(key.tokens)
    # "18 jaar of ouder" offers no second answer.
    offers_another = added & OR and not (key.main.figures and typed.main.figures == key.main.figures)
    if offers_another or any(_holds(typed, option) and not _holds(key, option) for option in options):
        return _wrong(Reason.HEDGED)
    return _doubt(Reason.HEDGED if added & UNSURE else Reason.EXTRA)


def _other_number(typed: Text, key: Text) -> Mark:
    # "19 53" may be 1953, and "12/5" may be the fifth of December.
    same_digits = " " in typed.folded and typed.folded.replace(" ", "") == key.folded
    months = list(dict.fromkeys(MONTHS.values()))
    as_figures = [str(months.index(part) + 1) if part in months else part for part in key.main.parts]
    month_first = as_figures != list(key.main.parts) and as_figures[::-1] == [
        group.lstrip("0") for group in re.findall(r"\d+", typed.plain)
    ]
    return Mark(Verdict.WRONG, Reason.NUMBER, doubtful=same_digits or month_first)


def _names_another_unit(typed: Text, key: Text) -> bool:
    mine, theirs = "".join(typed.main.phrases[-1]), "".join(key.main.phrases[-1])
    return any(
        mine in names and theirs in names and names[mine] != names[theirs] for names in (UNITS, MONTHS)
    )


def _holds(whole: Text, piece: Text) -> bool:
    """Says whether each word of `piece` is in `whole`, or `piece` is one end of a compound."""
    parts, letters = whole.main.parts, piece.main.letters
    if all(any(_is_like(part, word) for part in parts) for word in piece.main.parts):
        return True
    compound = whole.main.letters
    if piece.main.figures or len(letters) < 3 or len(compound) - len(letters) < 2:
        return False
    return compound.startswith(letters) or compound.endswith(letters)


def _is_like(part: str, word: str) -> bool:
    if is_figure(part) or is_figure(word):
        return part == word
    return abs(len(part) - len(word)) <= 2 and slip_cost([part], [word]) is not None


def _is_near(typed: Text, key: Text) -> bool:
    if key.main.figures and typed.main.figures == key.main.figures:
        return True
    if not any(key.main.phrases):
        spellings = (word for word, number in AS_SPELT.small.items() if str(number.value) == key.main.letters)
        return any(_sound_near(typed.main.letters, word) for word in spellings)
    # A shared word must not make the others look near: "their hat", "their shoe".
    shared = set(typed.main.parts) & set(key.main.parts)
    mine, theirs = ("".join(part for part in text.main.parts if part not in shared) for text in (typed, key))
    return 2 * len(shared) > len(key.main.parts) or not (mine and theirs) or _sound_near(mine, theirs)


def _sound_near(letters: str, key_letters: str) -> bool:
    mine, theirs = rough(letters), rough(key_letters)
    edits = min(OSA.distance(mine, theirs), OSA.distance(letters, key_letters))
    if mine[0] == theirs[0]:
        return edits <= max(1, len(key_letters) * 2 // 5)
    return edits <= (len(key_letters) - 1) // 5


def _scripts(text: Text) -> set[str]:
    return {unicodedata.name(letter, "").partition(" ")[0] for letter in text.folded if letter.isalpha()}


def _wrong(reason: Reason) -> Mark:
    return Mark(Verdict.WRONG, reason)


def _doubt(reason: Reason) -> Mark:
    return Mark(Verdict.WRONG, reason, doubtful=True)
