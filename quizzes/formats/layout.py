"""Finds the questions in a sheet: below a header, or failing that by what the columns hold."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from .contract import check_count
from .headers import Columns, Role, columns_of, is_later_header, role_of, stacked
from .options import as_name, by_text, listed, unmarked
from .words import bare, yes_or_no

ROWS_ABOVE_HEADER, SAMPLE = 50, 200
_NUMBERING = re.compile(r"(vraag|question|[qv])? ?\d{1,3}[.):]?", re.IGNORECASE)


class Row(NamedTuple):
    number: int
    cells: list[str]  # Stripped. They may be fewer than the columns.
    marked: Sequence[int] = ()  # The columns that are bold, underlined or coloured.

    def __call__(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""

    def of(self, columns: Iterable[int]) -> list[str]:
        return [self(column) for column in columns]

    def first(self, columns: Iterable[int]) -> str:
        return next(filter(None, self.of(columns)), "")


class Layout(NamedTuple):
    columns: Columns
    first: int  # The place of the first row below the header.
    is_guessed: bool = False


def below_header(rows: Sequence[Row]) -> Layout | None:
    top = rows[: ROWS_ABOVE_HEADER + 1]
    alone = [columns_of(row.cells) for row in top]
    for place, columns in enumerate(alone):
        if place + 1 < len(top) and columns.used and not alone[place + 1].is_enough:
            below = top[place + 1]
            both = columns_of(stacked(top[place].cells, below.cells))
            has_question = any(below(column) for column in columns[Role.QUESTION])
            adds = len(alone[place + 1].used) > 1 and not (columns.is_enough and has_question)
            if adds and both.is_enough and len(both.used) >= len(columns.used) and not _asks(below):
                return _completed(Layout(both, place + 2), rows)
        if columns.is_enough and not (
            _asks(top[place]) and all(len(cell) < 2 for cell in top[place].cells[1:])
        ):
            return _completed(Layout(columns, place + 1), rows)
    return None


def _asks(row: Row) -> bool:
    return any(cell.endswith("?") for cell in row.cells)


def tables(rows: Sequence[Row], layout: Layout) -> Iterator[tuple[Sequence[Row], Layout]]:
    """Yields the tables of a sheet. A sheet may hold several, each below its own header."""
    below = range(layout.first, 0 if layout.columns[Role.ID] else len(rows))  # Our own export has one.
    starts = [n for n in below if rows[n].cells != layout.columns.names and is_later_header(rows[n].cells)]
    check_count(len(starts))
    for start, end in pairwise([0, *starts, len(rows)]):
        if start:
            layout = Layout(columns_of(rows[start].cells), 1)
            layout = _completed(layout, rows[start:end]) or layout
        yield rows[start:end], layout


def _completed(layout: Layout, rows: Sequence[Row]) -> Layout | None:
    """Returns what the rows show and the header does not.

    None if they are the answers to a typed quiz above.
    """
    columns, sample = layout.columns, rows[layout.first : layout.first + SAMPLE]
    [question] = columns[Role.QUESTION]
    asked = [row for row in sample if row(question)]
    is_numbering = bool(asked) and all(_NUMBERING.fullmatch(row(question)) for row in asked)
    if is_numbering and (text := _text_beside(columns, asked)) is not None:
        columns.by_role[Role.NUMBER].append(question)
        columns.by_role[Role.QUESTION] = [question := text]
    columns.by_role[Role.PASSAGE] = columns[Role.PASSAGE] or _reading_text(columns, asked)
    if columns.options or columns[Role.WRONG] or columns[Role.OPTIONS]:
        return layout
    answer = columns[Role.RIGHT][0]
    sample = [row for row in sample if row(question) and row(answer)]
    if is_numbering and layout.first > 2 and len(_filled(sample)) == 2 and as_name(sample[0](answer)):
        return None
    # Options under names that we do not know must not turn the answer "B" into a short answer.
    unknown = [column for column in _filled(sample) if column not in columns.used and column > question]
    options = _options_for(answer, [column for column in unknown if column < answer] or unknown, sample)
    columns.options = options
    return layout._replace(is_guessed=bool(options))


def _reading_text(columns: Columns, rows: Sequence[Row]) -> list[int]:
    """Finds a column called "Tekst" beside that of the questions, with whole sentences in it."""
    named = {column for column, name in enumerate(columns.names) if bare(name) in ("tekst", "text")}
    return [column for column in named - columns.used if any(row(column).count(" ") > 5 for row in rows)][:1]


def _text_beside(columns: Columns, rows: Sequence[Row]) -> int | None:
    """Returns where the questions stand, when the column called "Question" has only their numbers."""
    answers = [*columns.options.values(), *columns[Role.OPTIONS], *columns[Role.RIGHT]]
    for column in sorted(set(range(min(answers))) - columns.used):
        is_named = role_of(columns.names[column])[0] in (Role.QUESTION, Role.MAYBE_QUESTION)
        if is_named or sum(" " in row(column) for row in rows) > len(rows) / 2:
            return column
    return None


def _filled(rows: Sequence[Row]) -> list[int]:
    return sorted({column for row in rows for column, cell in enumerate(row.cells) if cell})


def _options_for(answer: int, candidates: Sequence[int], rows: Sequence[Row]) -> dict[int, int]:
    """Returns the candidates as options, if most answers name one of them."""

    def names_one(row: Row) -> bool:
        name = as_name(row(answer))
        options = {place: row(column) for place, column in enumerate(candidates, 1) if row(column)}
        return bool(name and name.place <= len(candidates)) or bool(by_text(row(answer), options))

    fits = 2 <= len(candidates) <= 10 and sum(map(names_one, rows)) > len(rows) * 0.6
    return dict(enumerate(candidates, 1)) if fits else {}


def _is_setting(column: int, rows: Sequence[Row]) -> bool:
    """Says whether a column is a setting. The same number in every row is a time limit, and no option."""
    cells = {row(column) for row in rows}
    return len(rows) > 2 and len(cells) == 1 and bool(re.fullmatch(r"\d\d+", cells.pop()))


def by_content(rows: Sequence[Row]) -> Layout | None:
    """Guesses the layout of a table with no header: a question, and after it options, an answer, or both."""
    sample = [row for row in rows[:SAMPLE] if sum(map(bool, row.cells)) > 1]
    filled = _filled(sample)
    if not sample or len(sample) < len(rows[:SAMPLE]) * 0.7:
        return None

    def share(column: int, pattern: str) -> float:
        return sum(bool(re.search(pattern, row(column)[:1000])) for row in sample) / len(sample)

    asking = [column for column in filled if share(column, r"[?？؟]|__|\.\.\.|…") > 0.5]
    sentences = [column for column in filled if share(column, r"\w \w+ \w") > 0.5]
    if not (asking or sentences):
        return None
    question = (asking or sentences)[0]
    rest = [column for column in filled if column > question and not _is_setting(column, sample)]
    columns = Columns([f"{column + 1}" for column in range(max(len(row.cells) for row in sample))])
    columns.by_role[Role.QUESTION] = [question]
    for answer in [*rest[:1:-1], *rest[:1]]:
        others = [column for column in rest if column < answer] or rest[1:]
        if options := _options_for(answer, others, sample):
            columns.options, columns.by_role[Role.RIGHT] = options, [answer]
            return Layout(columns, 0, is_guessed=True)
    if len(rest) == 2 and all(len(listed(row(rest[0]))) > 1 for row in sample):
        columns.by_role |= {Role.OPTIONS: rest[:1], Role.RIGHT: rest[1:]}
        return Layout(columns, 0, is_guessed=True)
    is_starred = all(any(unmarked(row(column)) for column in rest) for row in sample)
    if len(rest) == 1 and (asking or all(yes_or_no(row(rest[0])) is not None for row in sample)):
        columns.by_role[Role.RIGHT] = rest
    elif 2 <= len(rest) <= 6 and (asking or is_starred):
        columns.options = dict(enumerate(rest, 1))
    return Layout(columns, 0, is_guessed=True) if columns.is_enough else None
