"""Makes a table's rows ready: one for each question, with cells that are what they seem."""

import re
from collections.abc import Callable, Sequence
from itertools import groupby

from .contract import Reading, check_count
from .headers import Columns, Role
from .layout import Row
from .markup import plain, unescaped
from .messages import Message, Note, Skip, Unusable
from .words import loose, tidy, yes_or_no

UNCALCULATED = "\ufdd2"
_ERROR = re.compile(r"#(N/A|N/B|(REF|VERW|VALUE|WAARDE|DIV/0|DEEL/0|NUM|GETAL|NULL|ERROR)!|NAME\?|NAAM\?)")
_SAVED_BY_A_PROGRAM = re.compile(r"([12]\d{3})\.0|(\d{4}-\d\d-\d\d)[ T]00:00:00")
_IN_A_TAG = re.compile(r"<(p|div|span|b|strong)\b.*</\1>", re.DOTALL)
_GUIDANCE = ("text of the question", "text for option 1")
_TOTAL = re.compile("(sub|grand )?(total|totaal|sum|som|average|gemiddelde?):?", re.IGNORECASE)


def question_rows(
    rows: Sequence[Row], columns: Columns, reading: Reading, place: Callable[[int], Message]
) -> list[Row]:
    rows = _questions(rows, columns, reading, place)
    if columns[Role.OPTIONS] and columns[Role.RIGHT]:
        rows = _one_row_each(rows, columns)
    check_count(len(rows) + len(reading.entries) + len(reading.skipped))
    if not columns[Role.ID]:  # Our own export means what it says.
        rows = [_as_meant(row, columns) for row in rows]
    _note_unused(rows, columns, reading)
    return rows


def _questions(
    rows: Sequence[Row], columns: Columns, reading: Reading, place: Callable[[int], Message]
) -> list[Row]:
    """Returns the rows without a template's guidance, its unused rows and repeats of the header."""
    [question], kept = columns[Role.QUESTION], list[Row]()
    others = [*columns.options.values(), *columns[Role.WRONG], *columns[Role.OPTIONS]]
    header = list(columns.names)
    for row in rows:
        text = row(question)
        if row.cells == header or (not kept and any(loose(cell).startswith(_GUIDANCE) for cell in row.cells)):
            continue
        if text.startswith((":-", "--")) and not "".join(row.cells).strip(":-"):  # Under a Markdown header
            continue
        if (
            _TOTAL.fullmatch(text)
            and not columns[Role.ID]
            and not "".join(row.of([*others, *columns[Role.RIGHT]])).strip("0123456789.,% " + UNCALCULATED)
        ):
            reading.note(Note.LOOSE_TEXT(), place(row.number))
        elif text or any(row.of(others)) or any(len(row(column)) > 1 for column in columns[Role.RIGHT]):
            kept.append(row)
        elif any(re.search(r"[^\W\d]{3}", row(column)) for column in columns[Role.NUMBER]):
            reading.note(Note.LOOSE_TEXT(), place(row.number))
    return kept


def _one_row_each(rows: list[Row], columns: Columns) -> list[Row]:
    """Joins the rows of each question.

    Some tables have a row for each option, and a column that says whether it is the right one.
    """
    [question], option, flag = columns[Role.QUESTION], columns[Role.OPTIONS][0], columns[Role.RIGHT][0]
    texts = [""]
    for row in rows:
        texts.append(row(question) or texts[-1])
    groups = [
        [row for _, row in group] for _, group in groupby(zip(texts[1:], rows, strict=True), lambda x: x[0])
    ]
    if len(groups) * 2 > len(rows) or any(row(flag) and yes_or_no(row(flag)) is None for row in rows):
        return rows
    width = len(columns.names)
    columns.options = {place: width + place for place in range(1, 21)}
    columns.names = [*columns.names, *[columns.names[flag]] * 21]
    columns.by_role |= {
        Role.OPTIONS: [],
        Role.RIGHT: [width],
        Role.NUMBER: [*columns[Role.NUMBER], option, flag],
    }
    joined = []
    for group in groups:
        right = [f"option {place}" for place, row in enumerate(group, 1) if yes_or_no(row(flag))]
        cells = [*group[0].of(range(width)), ", ".join(right), *(row(option) for row in group[:20])]
        joined.append(Row(group[0].number, cells))
    return joined


def _as_meant(row: Row, columns: Columns) -> Row:
    """Returns a row without its markup.

    Tags are text, as in a quiz about HTML, unless the whole question stands in one.
    """
    if _IN_A_TAG.fullmatch(row.first(columns[Role.QUESTION])):
        return row._replace(cells=[plain(cell, "moodle").text for cell in row.cells])
    return row._replace(cells=[_unmangled(cell) for cell in row.cells])


def _unmangled(cell: str) -> str:
    """Undoes what a program did to a cell.

    A program makes a fraction of a year and a timestamp of a date, and leaves HTML's codes for letters.
    """
    if found := _SAVED_BY_A_PROGRAM.fullmatch(cell):
        return found[1] or found[2]
    return unescaped(cell) if "&" in cell and not re.fullmatch(r"&#?\w++;", cell) else cell


def _note_unused(rows: Sequence[Row], columns: Columns, reading: Reading) -> None:
    used = columns.used
    unused = sorted({n for row in rows for n, cell in enumerate(row.cells) if cell and n not in used})
    named = [tidy(columns.names[n]) if n < len(columns.names) else "" for n in unused]
    names = [name or f"{n + 1}" for n, name in zip(unused, named, strict=True) if name or n > min(used)]
    if names:
        reading.note(Note.UNUSED_COLUMNS(columns=", ".join(re.split(r" \(", name)[0] for name in names)))


def spill_column(rows: Sequence[Row], columns: Columns) -> int | None:
    """Finds a nameless column where some rows have a second right answer, as "1,3" does without
    its quotes.
    """
    column = max(columns[Role.RIGHT], default=-1) + 1
    is_nameless = not any(columns.names[column : column + 1]) and column not in columns.used
    return column if is_nameless and not all(row(column) for row in rows) else None


def _is_cut_in_two(row: Row, columns: Columns) -> bool:
    """Says whether a comma has cut the question in two.

    A comma in a question moves its end to the next cell, and a spare column can hide that.
    """
    [question] = columns[Role.QUESTION]
    asking = [column for column, cell in enumerate(row.cells) if cell.endswith("?")]
    return asking == [question + 1] and row(question)[-1:].isalnum() and row(question + 1)[0].islower()


def check_row(row: Row, columns: Columns, separator: str) -> None:
    has_extra = separator and any(row.cells[len(columns.names) :])
    if has_extra or (separator == "," and _is_cut_in_two(row, columns)):
        raise Unusable(Skip.EXTRA_CELLS())
    roles = (Role.QUESTION, Role.RIGHT, Role.WRONG, Role.OPTIONS)
    cells = [
        row(column) for column in (*columns.options.values(), *(n for role in roles for n in columns[role]))
    ]
    if UNCALCULATED in cells:
        raise Unusable(Skip.UNCALCULATED())
    errors = [cell for cell in cells if cell.startswith("#") and _ERROR.fullmatch(cell)]
    # Several different ones make a quiz on Excel.
    if len(set(errors)) == 1 and not row.first(columns[Role.ID]):
        raise Unusable(Skip.CELL_ERROR(error=errors[0]))
