"""Holds the same checks for what any reader found: what can be asked, in which language, and at
which levels.
"""

import re
from collections.abc import Hashable, Iterable, Sequence

from quizzes.questions.marking import GAP, can_be_typed

from . import exercises, limits
from .alternatives import split_alternatives
from .contract import Entry, Reading, Skipped
from .exercises.match import PICTURE
from .grammar import as_exercise, propose_exact
from .messages import Message, Note, Skip, Unusable, shorten
from .words import guess_language, in_words, language_code, loose, tidy, tidy_lines, truth, unwrapped

_LETTER = r"\(?[a-f]\)?"
_REFERS_TO_OTHERS = re.compile(
    r"\b(all|none|both|neither|any|either) (of )?(the )?(above|these|those|them|previous|(other )?"
    r"(answers|options|choices))\b|\b(all|none|both) (are|is) (correct|true|right|wrong|false)"
    r"|\b(bovenstaande?|bovengenoemde?|hierboven|voorgaande)\b|\balle (antwoorden|opties)\b"
    r"|\bgeen van (de |deze |alle |beide)?(antwoorden|opties|genoemde|$)|\bgeen van (deze|allen?|beiden?)$"
    r"|^(both|neither|beiden?|allebei|allemaal|alle (twee|drie|vier))( (zijn )?(goed|juist|fout|waar))?$"
    r"|^((both|neither|only|zowel|alleen|answers?|options?|antwoord(en)?|opties?) )*"
    rf"{_LETTER}(, ?{_LETTER})*,? (and|or|nor|&|en|of|als|und) (answer |antwoord )?{_LETTER}"
    r"( (are|zijn)\b.*)?$"
    r"|^(both|zowel|answers|options|antwoord(en)?|opties?) [1-6] (and|en|als) [1-6]\b"
)
_POINTS_AT_OPTIONS = re.compile(
    r"\b(following|these|below|statements?|sentences?|except|volgende|deze|onderstaande?|hieronder"
    r"|stelling(en)?|bewering(en)?|uitspra(ak|ken)|zin(nen)?|behalve|choose|select|kies)\b"
    r"|\b(which|what|who|welke?|wat|wie)\b.{0,80}\b(not|niet|geen|true|correct|waar|juist|goed|klopt)\b"
)
_YES_NO = {"yes", "no", "ja", "nee", "goed", "fout"}
MOST_WORDS_TO_TYPE = 4
_SHORTENED = {
    "explanation": limits.MAX_EXPLANATION,
    "category": limits.MAX_CATEGORY,
    "source": limits.MAX_SOURCE,
    "spoken": limits.MAX_TEXT,
    "picture_alt": limits.MAX_DESCRIPTION,
}


def finish(reading: Reading) -> None:
    _give_languages(reading)
    found, reading.entries = reading.entries, []
    seen: dict[Hashable, str] = {}
    for entry in found:
        assert entry.where
        try:
            _tidy(entry, entry.language if reading.language_is_known else "")
            (_check_exercise if entry.exercise else _check_question)(entry, reading)
            like = likeness(entry.text, entry.right[0], entry.options)
            key = (like, entry.language, entry.picture, entry.passage, entry.listening, *entry.pair_pictures)
            if key in seen and (not entry.id or seen[key] == entry.id):
                raise Unusable(Skip.REPEATED())
        except Unusable as unusable:
            reading.skip(entry.where, unusable.message, entry.text)
            continue
        seen[key] = entry.id
        _choose_levels(entry)
        reading.entries.append(entry)
        for note in entry.notes:
            reading.note(note, entry.where)
    propose_exact(reading)
    reading.skipped = [
        Skipped(where, reason, shorten(in_words(text, reading.language)))
        for where, reason, text in in_file_order(reading.skipped)
    ]


def in_file_order(skipped: Iterable[Skipped]) -> list[Skipped]:
    def place(where: Message) -> tuple[str, int]:
        values = dict(where.values)
        return values.get("sheet", ""), int(values["number"])

    return sorted(skipped, key=lambda skip: place(skip.where))


def likeness(text: str, right: str, options: Sequence[str]) -> str:
    """Returns what twins have in common.

    Twins have the same text, right answer and options, in whatever order.
    """
    # Capitals may be the whole difference between two questions on spelling, but then between options too.
    same = str if len(set(map(loose, options))) < len(options) else loose
    return "\n".join([loose(text), same(right), *sorted(map(same, options))])


def _give_languages(reading: Reading) -> None:
    choices = reading.choices
    for entry in reading.entries:
        named, entry.language = entry.language, language_code(entry.language)
        if entry.language and entry.language not in choices.languages:
            entry.notes.append(Note.OTHER_LANGUAGE(language=tidy(named)))
            entry.language = ""
    if unnamed := [entry for entry in reading.entries if not entry.language]:
        known = choices.language or guess_language((entry.text for entry in unnamed), choices.languages)
        reading.language, reading.language_is_known = known or choices.languages[0], bool(known)
        for entry in unnamed:
            entry.language = reading.language


def _tidy(entry: Entry, language: str) -> None:
    entry.text, entry.passage = tidy_lines(in_words(entry.text, language)), tidy_lines(entry.passage)
    if not entry.id:  # Our own export means what it says.
        entry.text, entry.passage = unwrapped(entry.text.replace("\n\n", "\n")), unwrapped(entry.passage)
    entry.options = tuple(tidy(in_words(option, language)) for option in entry.options)
    right = [tidy(in_words(answer, language)) for answer in entry.right]
    entry.right = tuple(dict.fromkeys(right[:1] + [answer for answer in right if answer]))
    for name, limit in _SHORTENED.items():
        if value := getattr(entry, name):
            value = tidy(in_words(value[: 10 * limit], language))
            if len(value) > limit:
                value = f"{value[: limit - 1]}…"
                entry.notes.append(Note.CUT())
            setattr(entry, name, value)


def _check_question(entry: Entry, reading: Reading) -> None:
    if len(GAP.findall(entry.text)) > 1:  # Its commas part the words of its gaps, and no alternatives.
        as_exercise(entry)
    if entry.may_hold_alternatives and not (entry.options or entry.exercise):
        split_alternatives(entry, reading)
    _check_prompt(entry)
    if not entry.exercise:
        _check_answers(entry)
        as_exercise(entry)


def _check_exercise(entry: Entry, reading: Reading) -> None:
    exercise = exercises.read(entry.kind, entry.exercise, text=entry.text, language=entry.language)
    entry.text, entry.right, entry.parts = exercise.text, exercise.right, exercise.parts
    entry.exercise = exercises.NOTATIONS[entry.kind].write(exercise)
    if entry.kind == "match" and not entry.pair_pictures.keys() >= set(PICTURE.findall(entry.exercise)):
        raise Unusable(Skip.PAIR_PICTURE())
    _check_prompt(entry)


def _check_prompt(entry: Entry) -> None:
    if not entry.text:
        raise Unusable(Skip.NO_TEXT())
    if len(entry.text) > limits.MAX_TEXT:
        raise Unusable(Skip.LONG_TEXT(count=len(entry.text), limit=limits.MAX_TEXT))
    if len(entry.passage) > limits.MAX_PASSAGE:
        raise Unusable(Skip.LONG_PASSAGE(count=len(entry.passage), limit=limits.MAX_PASSAGE))
    if entry.picture_alt and not entry.picture:
        entry.picture_alt = ""
        entry.notes.append(Note.LINKED_PICTURE())


def _check_answers(entry: Entry) -> None:
    if "" in entry.options:
        raise Unusable(Skip.BLANK_OPTION())
    if not entry.right or not entry.right[0]:
        raise Unusable(Skip.NO_RIGHT())
    if len(entry.right) > limits.MAX_RIGHT:
        raise Unusable(Skip.MANY_ACCEPTED(count=len(entry.right), limit=limits.MAX_RIGHT))
    if (longest := max(map(len, entry.options + entry.right))) > limits.MAX_OPTION:
        raise Unusable(Skip.LONG_OPTION(count=longest, limit=limits.MAX_OPTION))
    if entry.options:
        _check_options(entry)
    elif not can_be_typed(entry.right[0]):
        raise Unusable(Skip.CANNOT_TYPE(answer=entry.right[0]))
    if len(entry.text) > limits.ROOMY_TEXT or longest > limits.ROOMY_OPTION:
        entry.notes.append(Note.LONG())


def _check_options(entry: Entry) -> None:
    distinct = tuple(dict.fromkeys(entry.options))
    if len(distinct) > limits.MAX_OPTIONS:
        raise Unusable(Skip.MANY_OPTIONS(count=len(distinct), limit=limits.MAX_OPTIONS))
    if entry.right[0] not in distinct:
        raise Unusable(Skip.NOT_AN_OPTION(answer=entry.right[0]))
    if any(answer in distinct for answer in entry.right[1:]):
        raise Unusable(Skip.MANY_RIGHT())
    if len(distinct) < len(entry.options):
        if len(distinct) < 2 or _refers_to_others(distinct):  # After merging, "B and C" would mean others.
            twice = max(distinct, key=entry.options.count)
            raise Unusable(Skip.SAME_OPTIONS(option=twice))
        entry.options = distinct
        entry.notes.append(Note.MERGED())
    if len(distinct) < 2:
        raise Unusable(Skip.ONE_OPTION())


def _refers_to_others(options: Iterable[str]) -> bool:
    return any(_REFERS_TO_OTHERS.search(loose(option)) for option in options)


def is_true_false(entry: Entry) -> bool:
    return len(entry.options) == 2 and {truth(option) for option in entry.options} == {True, False}


def _choose_levels(entry: Entry) -> None:
    if not entry.options:
        entry.needs_options = entry.keeps_order = False
        return
    if entry.keeps_order is None:
        if refers := _refers_to_others(entry.options):
            entry.notes.append(Note.KEEPS_ORDER())
        entry.keeps_order = refers or is_true_false(entry)
    if entry.needs_options is None:
        entry.needs_options = entry.keeps_order or not _can_be_asked_openly(entry)


def _can_be_asked_openly(entry: Entry) -> bool:
    answer = entry.right[0]
    letters = {"".join(filter(str.isalnum, option.casefold())) for option in entry.options}
    return (
        can_be_typed(answer)
        and len(answer.split()) <= MOST_WORDS_TO_TYPE
        and loose(answer) not in _YES_NO
        and len(letters) == len(entry.options)  # Marking overlooks case and punctuation.
        and not _POINTS_AT_OPTIONS.search(entry.text.lower())
    )
