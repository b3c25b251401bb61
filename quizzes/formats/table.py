"""Reads questions in rows and columns, whether from CSV or a workbook, and whoever's template it is."""

import re
from collections.abc import Callable, Sequence
from typing import Any

from .answer_column import AnswerColumn, Given
from .contract import Entry, Reading
from .details import FLAGS, give_details
from .exercises import kind_of, several
from .headers import FIELDS, Columns, Role, role_of
from .layout import Layout, Row, tables
from .limits import MAX_OPTIONS
from .messages import Message, Note, Skip, Unusable
from .options import (
    as_name,
    by_text,
    labelled,
    listed,
    names_a_speaker,
    split_inline,
    unmarked,
    without_letters,
)
from .passages import give_passage, passage_in
from .table_rows import UNCALCULATED, check_row, question_rows, spill_column
from .words import FALSE, TRUE, bare, is_a_word, loose, tidy, verdict, yes_or_no

_ASKS_DATE = re.compile(r"\b(when|date|day|wanneer|datum|dag)\b", re.IGNORECASE)
_SHORT = re.compile("fill|short|kort|invul|typ(e|ed|ing)|^(fib|sa|open( vraag)?)$")
_TRUE_FALSE = re.compile(r"true|waar|juist|boolean|^t/?f$")
_EXERCISES = {
    re.compile("word order|woordvolgorde|order|volgorde"): "order",
    re.compile("match(ing)?|koppel(en|vraag)"): "match",
    re.compile("sort(eren)?"): "sort",
    re.compile("several right|checkbox|multiple (select|response)|meerdere goed"): "several",
}
_NOT_HERE = {
    re.compile("poll|survey|peiling"): Skip.POLL,
    re.compile("match(ing)?|koppel(en|vraag)"): Skip.MATCHING,
    re.compile(
        "draw|slide|(re)?order(ing)?|puzzle|volgorde|word ?cloud|hotspot|(video|audio) response"
    ): None,
}


def read_table(
    rows: Sequence[Row],
    layout: Layout,
    reading: Reading,
    place: Callable[[int], Message],
    separator: str = "",
) -> None:
    """Reads the questions in some rows. A workbook has no separator."""
    for some, its_layout in tables(rows, layout):
        _read(some, its_layout, reading, place, separator)


def _read(
    rows: Sequence[Row], layout: Layout, reading: Reading, place: Callable[[int], Message], separator: str
) -> None:
    columns = layout.columns
    rows = question_rows(rows[layout.first :], columns, reading, place)
    if layout.is_guessed:
        reading.note(Note.GUESSED_COLUMNS())
    given = [_given(row, columns) for row in rows]
    answers = AnswerColumn(given, columns, reading)
    spill = spill_column(rows, columns)
    passage = ""
    for row, in_row in zip(rows, given, strict=True):
        if sum(map(bool, row.cells)) == 1 and (above := passage_in(in_row.text)):
            passage = above
            continue
        passage = (
            row.first(columns[Role.PASSAGE]) or passage
        )  # People write it beside its first question only.
        with reading.at(place(row.number), in_row.text) as add:
            check_row(row, columns, separator)
            if spill and in_row.name and (other := as_name(row(spill))) and other.place in in_row.options:
                raise Unusable(Skip.MANY_RIGHT())
            entry = _exercise(row, in_row, columns) or _entry(row, in_row, columns, answers)
            _give_rest(entry, row, columns)
            give_passage(entry, passage)
            entry.may_hold_alternatives = not columns[Role.ID]  # Our own export means what it says.
            add(entry)
    reading.format = columns.template or reading.format


def _several(row: Row, columns: Columns, role: Role) -> list[str]:
    """Returns the answers in numbered columns, or in one column with a plural name."""
    found = columns[role]
    name = columns.names[found[0]] if len(found) == 1 else ""
    if name and role_of(name)[1] is None and re.search("(s|en|goed|right)$", bare(name)):
        return listed(row(found[0]))
    return [tidy(row(column)) for column in found if row(column)]


def _has_flags(row: Row, columns: Columns) -> bool:
    """Says whether each option has a column beside it that says if it is right."""
    beside = len(columns.options) > 1 and columns[Role.RIGHT] == [n + 1 for n in columns.options.values()]
    return beside and all(yes_or_no(flag) is not None for flag in row.of(columns[Role.RIGHT]) if flag)


def _given(row: Row, columns: Columns) -> Given:
    if text := row.first(columns[Role.QUESTION]):
        text = f"{row.first(columns[Role.SITUATION])} {text}".lstrip()
    options = {place: tidy(row(column)) for place, column in columns.options.items() if row(column)}
    if columns[Role.OPTIONS]:
        options = dict(enumerate(listed(row.first(columns[Role.OPTIONS])), 1))
    elif list(options) == [1] and not columns.names[max(columns.options.values())]:
        options = dict(enumerate(listed(row(columns.options[1])), 1))  # The header was not merged after all.
    answer = tidy(row.first(columns[Role.RIGHT]))
    if _has_flags(row, columns):
        flags = zip(columns.options, row.of(columns[Role.RIGHT]), strict=True)
        answer = ", ".join(f"option {place}" for place, flag in flags if yes_or_no(flag))
    if not options and not columns[Role.WRONG] and len(parts := split_inline(tidy(text))) > 2:
        text, options = parts[0], dict(enumerate(parts[1:], 1))
    if (bare_options := without_letters(list(options.values()))) != list(options.values()):
        spelled = by_text(answer, options)
        options = dict(zip(options, bare_options, strict=True))
        answer = f"option {spelled}" if spelled else answer
    options = {place: option for place, option in options.items() if option}
    marked = [place for place in options if columns.options.get(place) in row.marked]
    return Given(text, options, answer, marked)


def _exercise(row: Row, given: Given, columns: Columns) -> Entry | None:
    """Builds an exercise whose notation stands in place of the right answer, or for gaps of the question."""
    named, typed = bare(row.first(columns[Role.KIND])), row.first(columns[Role.RIGHT])
    kind = next((kind for pattern, kind in _EXERCISES.items() if pattern.fullmatch(named)), "")
    if kind == "several" and given.options:
        places = {name.place for part in re.split(r"[\s,;.]+", typed) if (name := as_name(part))}
        if len(places) < 2 or not places <= given.options.keys():
            return None
        typed = several.typed_as((option, place in places) for place, option in given.options.items())
    elif given.options:
        return None
    elif not typed and (kind := kind_of(given.text)):
        return Entry("", (), (), kind=kind, exercise=given.text)
    return Entry(given.text, (), (), kind=kind, exercise=typed) if typed and kind not in ("", "gap") else None


def _entry(row: Row, given: Given, columns: Columns, answers: AnswerColumn) -> Entry:
    named = tidy(row.first(columns[Role.KIND]))
    kind = bare(named)
    for pattern, reason in _NOT_HERE.items():
        if pattern.fullmatch(kind):
            raise Unusable(reason() if reason else Skip.OTHER_KIND(kind=named))
    if not given.text:
        raise Unusable(Skip.NO_TEXT())
    is_essay = kind == "essay" or columns.template or not (given.answer or given.options)
    if kind.startswith(("open", "essay")) and is_essay:
        raise Unusable(Skip.ESSAY())
    options = list(given.options.values())
    is_typed = bool(_SHORT.search(kind)) or bool(yes_or_no(row.first(columns[Role.TYPING])))
    if is_typed and options and (columns.template or not given.answer or len(options) == 1):
        return _typed(given, columns)
    if options:
        return _choice(row, given, columns, answers)
    wrong = _several(row, columns, Role.WRONG)
    if [loose(cell) for cell in (given.answer, *wrong) if cell] == ["x"] and columns[Role.WRONG]:
        return _true_false(given.text, bool(given.answer))  # A cross under "True" or under "False"
    if not given.answer:
        raise Unusable(Skip.NO_RIGHT() if wrong else Skip.NO_ANSWERS())
    right = [tidy(row(column)) for column in columns[Role.RIGHT] if row(column)]
    if wrong:
        if len(set(right)) > 1:
            raise Unusable(Skip.MANY_RIGHT())
        if given.answer in wrong:
            raise Unusable(Skip.SAME_OPTIONS(option=given.answer))
        place = row.first(columns[Role.PLACE])
        wrong.insert(int(place) - 1 if re.fullmatch("[1-9]", place) else 0, given.answer)
        return Entry(given.text, tuple(wrong), (given.answer,))
    is_true = yes_or_no(given.answer) if _TRUE_FALSE.search(kind) else verdict(given.answer, given.text)
    if is_true is not None and not is_typed:
        return _true_false(given.text, is_true)
    if is_a_word(given.text) or names_a_speaker(given.answer, given.text):
        return Entry(given.text, (), tuple(right))
    is_letter = given.name and given.name.is_letter and not (columns[Role.WRONG] or is_typed)
    if is_letter or (
        given.name and answers.names_places and not is_typed and given.name.place <= MAX_OPTIONS
    ):
        raise Unusable(Skip.NO_OPTIONS(answer=given.answer))
    return Entry(given.text, (), tuple(right))


def _true_false(text: str, is_true: bool) -> Entry:
    return Entry(text, (TRUE, FALSE), (TRUE if is_true else FALSE,))


def _typed(given: Given, columns: Columns) -> Entry:
    """Builds a short answer whose option columns hold the answers that count."""
    right = list(given.options.values())
    if given.as_text or (given.from_one and columns.template == "quizizz"):
        right = [given.options[given.as_text or given.from_one or 0]]
    elif given.answer and not re.fullmatch(r"[1-6, ]+|[A-F]", given.answer):
        right.insert(0, given.answer)
    return Entry(given.text, (), tuple(right))


def _choice(row: Row, given: Given, columns: Columns, answers: AnswerColumn) -> Entry:
    if len(given.options) == 1 and not answers.is_apart:
        raise Unusable(Skip.ONE_OPTION())
    marked = {place: text for place, option in given.options.items() if (text := unmarked(option))}
    if marked and not given.answer:
        if len(marked) > 1:
            raise Unusable(Skip.MANY_RIGHT())
        given.options |= marked
        [place] = marked
    else:
        place = answers.place(given)
    right = given.options[place]
    for other in map(tidy, [] if _has_flags(row, columns) else row.of(columns[Role.RIGHT][1:])):
        name, both = as_name(other), labelled(other)
        meant = by_text(other, given.options) or (both[0] if both else None) or (name and name.place)
        if (
            other != given.answer
            and meant in given.options
            and meant != place
            and not (name and name.place == place)
        ):
            raise Unusable(Skip.DISAGREE(one=given.answer, other=other))
    return Entry(given.text, tuple(given.options.values()), (right,))


def _give_rest(entry: Entry, row: Row, columns: Columns) -> None:
    entry.right += tuple(_several(row, columns, Role.ALSO_RIGHT))
    fields: dict[str, Any] = {role.name.lower(): row(column) for role in FIELDS for column in columns[role]}
    fields = {name: value for name, value in fields.items() if value != UNCALCULATED}
    entry.explanation, entry.category = fields.get("explanation", ""), fields.get("category", "")
    entry.picture_alt = fields.get("picture_alt", "")
    give_details(entry, fields | {name: yes_or_no(fields[name]) for name in FLAGS if name in fields})
    if re.fullmatch(r"[1-5]\d{4}", "".join(entry.right[:1])) and _ASKS_DATE.search(entry.text):
        entry.notes.append(Note.DATE_AS_NUMBER(number=entry.right[0]))
    if row.first(columns[Role.PICTURE]):
        entry.notes.append(Note.LINKED_PICTURE())
