"""Holds the table that we export, as CSV or as a workbook."""

from collections.abc import Iterator, Sequence

from .cells import Cell
from .contract import Entry


def as_rows(entries: Sequence[Entry]) -> Iterator[list[Cell]]:
    """Returns the entries as rows.

    The right answer has a column of its own, so no letter or number can be mistaken.
    """
    wrong = max([3, *(len(entry.wrong) for entry in entries)])
    also = max([1, *(len(entry.right) - 1 for entry in entries)])
    yield [
        *("Question", "Right answer", *(f"Wrong {n + 1}" for n in range(wrong))),
        *("Explanation", "Category", "Language", "Source", *(f"Also right {n + 1}" for n in range(also))),
        *("Type", "Place of the right answer", "Needs options", "Keeps order", "Spoken form"),
        *("Picture description", "Fact checked on", "Ontdek status", "Ontdek id"),
    ]
    for entry in entries:
        place = entry.options.index(entry.right[0]) + 1 if entry.options else None
        flags = ["yes" if flag else "no" for flag in (entry.needs_options, entry.keeps_order)]
        yield [
            *(entry.text, entry.right[0], *_padded(entry.wrong, wrong)),
            *(
                entry.explanation,
                entry.category,
                entry.language,
                entry.source,
                *_padded(entry.right[1:], also),
            ),
            *("multiple choice" if place else "short answer", place, *flags, entry.spoken),
            *(entry.picture_alt, entry.checked, entry.status, entry.id),
        ]


def _padded(cells: Sequence[str], width: int) -> list[str]:
    return [*cells, *[""] * (width - len(cells))]
