"""Writes what bold, underlining or a highlight means in a document as the signs of a typed quiz."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from .contract import Reading
from .messages import Note, Place
from .options import split_inline

_OPTION = re.compile(r"\s*(?:\(?[a-jA-J](?:[.)]\s*|\t| (?=\S))|[-•] )")
_SURELY_AN_OPTION = re.compile(r"\s*(?:\(?[a-jA-J][.)\t]|[-•] |[A-J] )")
_NUMBER = re.compile(r"\s*(?:(?:vraag|question) ?)?\d{1,5}[.):\t]\s*", re.IGNORECASE)
_ANSWER = re.compile(r"\s*(?:answer|(?:juiste? |goede? )?antwoord)\w* ?:", re.IGNORECASE)
_CHOICES = r"(?:\[\w+\]|\b\w++)(?: ?/ ?(?:\[\w+\]|\w++))++"
_AMONG_CHOICES = re.compile(rf"\({_CHOICES}\)|{_CHOICES}")


class Span(NamedTuple):
    text: str
    stands_out: bool
    is_underlined: bool


def _plain(line: Sequence[Span]) -> str:
    return "".join(span.text for span in line)


def _marks(line: Sequence[Span]) -> list[bool]:
    return [span.stands_out for span in line for _letter in span.text]


def _stands_out(text: str, marks: Sequence[bool]) -> bool:
    """Says whether most of its letters do. People are careless about the first and the last."""
    letters = [mark for letter, mark in zip(text, marks, strict=False) if letter.isalnum()]
    return 2 * sum(letters) > len(letters)


def as_typed(lines: list[list[Span]], reading: Reading) -> str:
    texts = list(map(_plain, lines))
    has_options = any(map(_SURELY_AN_OPTION.match, texts))
    has_numbers = any(map(_NUMBER.match, texts))
    has_key = any(
        re.match(r"\s*(antwoord|answer|oplossingen|sleutel)", text, re.IGNORECASE) for text in texts
    )
    typed, below, since_asked = [], "", _lines_since_a_question(texts)
    for number in reversed(range(len(lines))):
        line, text = lines[number], texts[number]
        is_answered = bool(_SURELY_AN_OPTION.match(below) or _ANSWER.match(below))
        if not any(_marks(line)):
            typed.append(text)
        elif _SURELY_AN_OPTION.match(text) or len(split_inline(text)) > 1:
            typed.append(_with_stars(text, _marks(line)))
        elif is_answered or has_key or "__" in text:
            typed.append(_bracketed(line, [span.is_underlined for span in line]))
        elif _is_all_marked(line):
            is_option = not has_options and since_asked[number] <= 6 and not re.search(r"[?:]\s*$", text)
            typed.append(f"*{text.strip()}" if is_option and not _NUMBER.match(text) else text)
        elif _NUMBER.match(text) or not (has_numbers or has_options):
            typed.append(_with_own_answer(line, reading, number + 1))
        else:
            typed.append(text)
        below = text if text.strip() else below
    return "\n".join(reversed(typed))


def _lines_since_a_question(texts: Sequence[str]) -> list[int]:
    counts = [99]
    for text in texts:
        counts.append(0 if text.rstrip().endswith("?") else counts[-1] + 1)
    return counts[1:]


def _is_all_marked(line: Sequence[Span]) -> bool:
    text = _plain(line)
    start = label.end() if (label := _NUMBER.match(text)) else 0
    return all(
        mark for letter, mark in list(zip(text, _marks(line), strict=True))[start:] if letter.isalnum()
    )


def _with_stars(text: str, marks: list[bool]) -> str:
    """Puts a star before each option that stands out. Its letter does not count, since all may be bold."""
    starred, at = [], 0
    for part in filter(None, split_inline(text)):
        at = text.index(part, at)
        label = _OPTION.match(part)
        is_right = label and _stands_out(part[label.end() :], marks[at + label.end() :])
        starred.append(re.sub(r"^\s*(?:[-•] )?", "*", part, count=1) if is_right else part)
        at += len(part)
    return " ".join(starred)


def _with_own_answer(line: Sequence[Span], reading: Reading, number: int) -> str:
    """Makes an answer of what stands out after a question, and gaps of what stands out in a sentence."""
    text, marks = _plain(line), _marks(line)
    asked, sign, rest = text.rpartition("?")
    if sign and _stands_out(rest, marks[len(asked) + 1 :]):
        return f"{asked}? → {rest.strip(' →')}"
    if "→" in text or "->" in text:
        return text
    typed = _bracketed(line, [span.stands_out for span in line])
    if typed != text:
        reading.note(Note.BOLD_GAPS(), Place.LINE(number=number))
    return typed


def _bracketed(line: Sequence[Span], marks: Sequence[bool]) -> str:
    """Puts brackets around the marked words, but not around a whole line, its number or a label."""
    if all(mark for span, mark in zip(line, marks, strict=True) if re.search(r"[^\W\d]", span.text)):
        return _plain(line)
    typed = ""
    for is_marked, spans in groupby(zip(line, marks, strict=True), key=lambda pair: pair[1]):
        text = _plain([span for span, _mark in spans])
        is_label = not typed.strip() and (_NUMBER.fullmatch(text) or text.rstrip().endswith(":"))
        typed += re.sub(r"\w(?:.*\w)?", r"[\g<0>]", text) if is_marked and not is_label else text
    return _AMONG_CHOICES.sub(_with_wrong_words, typed)


def _with_wrong_words(found: re.Match[str]) -> str:
    """Writes "de / [het]" as a gap whose other words are the wrong ones."""
    words = re.split(" ?/ ?", found[0].strip("()"))
    right = [word[1:-1] for word in words if word[0] == "["]
    wrong = [word for word in words if word[0] != "["]
    return f"[{' ~'.join([' / '.join(right), *wrong])}]" if right else found[0]


def with_starred_cells(rows: list[list[list[list[Span]]]], line_break: str) -> Iterator[list[Span]]:
    """Yields each row of a table as a line with tabs, and a star on a cell that stands out among its like."""
    texts = [[line_break.join(map(_plain, cell)).replace("\t", " ").strip() for cell in row] for row in rows]
    marked = [[any(_stands_out(_plain(line), _marks(line)) for line in cell) for cell in row] for row in rows]
    for number, (row, marks) in enumerate(zip(texts, marked, strict=True)):
        others = [other for place, other in enumerate(marked[1:20], 1) if place != number]
        cells = []
        for column, (text, is_marked) in enumerate(zip(row, marks, strict=True)):
            is_a_bold_column = all(other[column : column + 1] == [True] for other in others)
            is_right = is_marked and column and not all(marks) and not (is_a_bold_column and len(row) < 4)
            cells.append(f"*{text}" if is_right and text else text)
        yield [Span("\t".join(cells), False, False)]
