"""Decides which option each answer in a table means. The column is the evidence, and a doubt is asked."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from .contract import Answers, Doubt, Reading
from .headers import Columns, Role
from .messages import Message, Skip, Unusable, shorten
from .options import as_name, by_text, names_several
from .words import bare, in_words


@dataclass
class Given:
    """Holds the options of a row by their places, from 1, and what its answer could mean."""

    text: str
    options: dict[int, str]
    answer: str
    marked: Sequence[int]  # The places of the options that stand out.

    def __post_init__(self) -> None:
        self.name = name = as_name(self.answer)
        self.as_text = by_text(self.answer, self.options)
        self.from_one = name.place if name and name.place in self.options else None
        self.is_number = bool(name and not name.is_letter)
        self.from_zero = (
            name.place + 1 if name and self.is_number and name.place + 1 in self.options else None
        )

    @property
    def is_among_numbers(self) -> bool:
        return all(re.fullmatch(r"[-\d.,]+", option) for option in self.options.values())


class AnswerColumn:
    def __init__(self, rows: Sequence[Given], columns: Columns, reading: Reading) -> None:
        self.reading, self.columns = reading, columns
        self.header = " ".join(columns.names[columns[Role.RIGHT][0]].split()) if columns[Role.RIGHT] else ""
        rows = [row for row in rows if row.options]
        spelled = [row for row in rows if row.as_text and not row.from_one and row.answer != "0"]
        named = [row for row in rows if not row.as_text and (row.from_one or row.from_zero)]
        # Among texts, a number that is none of the numbers on offer is more likely a slip than a place.
        numbers = [row for row in named if row.is_number and not (spelled and row.is_among_numbers)]
        self.has_texts, self.has_numbers = bool(spelled), bool(numbers)
        self.has_letters = any(not row.is_number for row in named)
        self.is_template = bool(columns.template)
        self.names_places = self.is_template or self.has_numbers or self.has_letters

        zeros = sum(
            row.is_number and row.from_zero == 1 and (self.has_numbers or not row.as_text) for row in rows
        )
        lasts = sum(row.from_one == max(row.options) and not row.from_zero for row in numbers)
        says_index = bool(re.search("index|idx", bare(self.header))) and not lasts
        self.may_count_from_zero = (zeros > 0 and zeros >= lasts) or says_index
        # Among numbers, a few answers that are no option look like places by chance.
        by_chance = not self.is_template and len(named) * 2 <= sum(bool(row.answer) for row in rows)
        self.is_apart = not any(
            row.as_text
            or (row.name and not (by_chance and row.is_number and row.is_among_numbers))
            or names_several(row.answer, row.options)
            for row in rows
        )

    def place(self, row: Given) -> int:
        """Returns the place of the right option. It adds the answer to the options where they lack it."""
        if not row.answer:
            if self.header:
                raise Unusable(Skip.NO_RIGHT())
            ways = {Answers.MARKED: row.marked[0]} if len(row.marked) == 1 else {}
            return self._ask(row, ways | {Answers.FIRST: min(row.options)}, Skip.NO_RIGHT())
        if self.is_apart:
            row.options = {0: row.answer} | row.options
            return self._ask(row, {Answers.APART: 0}, Skip.NOT_AN_OPTION(answer=row.answer))
        ways = self._ways(row)
        in_doubt = self.may_count_from_zero and bool(ways.keys() - {Answers.TEXT}) and row.is_number
        if len(set(ways.values())) > 1 or (in_doubt and not self.columns.counts_from_zero):
            return self._ask(row, ways, Skip.AMBIGUOUS(answer=row.answer, column=self.header))
        if ways:
            return ways.popitem()[1]
        raise _no_option(row)

    def _ways(self, row: Given) -> dict[Answers, int]:
        if row.name and row.name.is_certain and not row.as_text:
            place = row.from_zero if self.columns.counts_from_zero else row.from_one
            row.is_number = False
            return {Answers.FROM_ONE: place} if place else {}
        alike, unlike = self.has_letters, self.has_numbers
        if row.is_number:
            alike, unlike = unlike, alike
        alike = alike or (self.is_template and row.is_number and not self.has_texts)
        ways = {Answers.FROM_ONE: row.from_one}
        if row.is_number and self.columns.counts_from_zero:
            ways = {Answers.FROM_ZERO: row.from_zero}
        elif row.is_number and self.may_count_from_zero:
            ways[Answers.FROM_ZERO] = row.from_zero
        if not alike and (self.has_texts or unlike) and (row.as_text or row.is_number):
            ways = {}
        if not (any(ways.values()) and alike and not self.has_texts):
            ways = {Answers.TEXT: row.as_text} | ways
        return {way: place for way, place in ways.items() if place}

    def _ask(self, row: Given, ways: dict[Answers, int], otherwise: Message) -> int:
        reading = self.reading
        if reading.doubt is None or len(ways) > len(reading.doubt.ways):
            shown = {way: shorten(in_words(row.options[place], "")) for way, place in ways.items()}
            reading.doubt = Doubt(self.header, shorten(row.text), shorten(row.answer), shown)
        chosen = reading.choices.answers
        if chosen is None:
            raise Unusable(otherwise)
        if chosen is Answers.FROM_ZERO and not row.is_number:
            raise Unusable(otherwise)
        if chosen not in ways:
            raise _no_option(row)
        return ways[chosen]


def _no_option(row: Given) -> Unusable:
    if names_several(row.answer, row.options):
        return Unusable(Skip.MANY_RIGHT())
    return Unusable(Skip.NOT_AN_OPTION(answer=in_words(row.answer, "")) if row.answer else Skip.NO_RIGHT())
