"""Reads a list of Dutch words with their meanings: which column is which, and what is no word."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import NamedTuple

from . import charsets, delimited, files, word_rows
from .contract import Choices, Reading, Skipped
from .layout import Row
from .messages import Message, Place, Refuse, Unreadable, WordMessage, shorten
from .word_columns import (
    LATIN,
    SURE,
    Known,
    has_two_dutch_columns,
    header_roles,
    in_order,
    score,
    without_article,
)

MAX_WORDS, MAX_WORD, MAX_MEANING, MAX_TEXT = 1000, 60, 300, 20_000
_HEADING = re.compile(
    r".*:|((zelfstandige|bijvoeglijke) naam|werk|bij|andere |overige )woorden|tegenstellingen|uitdrukkingen"
    r"|((woorden(lijst|schat)?|vocabulary|word list)\b.+|woordenlijst|woordenschat"
    r"|(nieuwe|moeilijke) woorden.*"
    r"|(les|lesson|hoofdstuk|thema|unit|week|taak|blz|p|pag|pagina|chapter|deel)\.? ?\d.*|thema .+)",
    re.IGNORECASE,
)
_TO_FILL_IN = re.compile(r"(naam|name|datum|date|klas|groep):? ?[_.…]{3,}.*", re.IGNORECASE)
ABOVE_HEADER = 6
_OTHER_FILES = (Refuse.PDF, Refuse.DOCUMENT, Refuse.PICTURE, Refuse.ARCHIVE, Refuse.BINARY)


class Listed(NamedTuple):
    word: str  # With its article first, if one was given.
    meanings: tuple[str, ...]  # One for each of `WordFile.columns`, as written.


@dataclass
class WordFile:
    words: list[Listed] = field(default_factory=list)
    columns: list[str] = field(default_factory=list)  # What the header calls each: a key of `HEADERS`.
    skipped: list[Skipped] = field(default_factory=list)
    notes: list[Message] = field(default_factory=list)
    title: str = ""
    text: str = ""  # A running text, which has no `words` until someone chooses them.


def read(data: bytes, name: str = "", *, known: Known, encoding: str = "") -> WordFile:
    """Gives words, skipped lines or a running text, or raises `Unreadable`."""
    reading = Reading(Choices(encoding=encoding))
    try:
        _format, content = files.opened(data, name, reading, marked=False)
    except Unreadable as error:
        if error.message.wording in (*_OTHER_FILES, Refuse.EMPTY):
            is_empty = error.message.wording is Refuse.EMPTY
            raise Unreadable(WordMessage.NO_WORDS() if is_empty else WordMessage.OTHER_FILE()) from None
        raise
    found = WordFile()
    if isinstance(content, str):
        content = charsets.ungarbled(content, reading)
        if re.match(r"\s*(<\?xml|<!doctype|<html|[{\[]\s*[{\"])", content, re.IGNORECASE):
            raise Unreadable(WordMessage.OTHER_FILE())
        if word_rows.is_running_text(content):
            if len(content) > MAX_TEXT:
                raise Unreadable(WordMessage.LONG_TEXT(limit=f"{MAX_TEXT:,}"))
            return WordFile(text=content)
        _check_count(len(content.split("\n")) - content.count("\n\n"), slack=4)
        _read_rows(word_rows.rows_of(content), found, known, Place.LINE)
    else:
        for sheet in (sheet for sheet in content if sheet.rows and not sheet.is_hidden):
            _check_count(len(sheet.rows), slack=2)
            rows = sheet.rows
            if all(not any(row.cells[1:]) for row in rows):  # A list that was pasted into one column.
                rows = word_rows.rows_of(delimited.as_lines(rows, "\t"))
            _read_rows(rows, found, known, partial(Place.SHEET_ROW, sheet=sheet.name))
    found.notes += reading.notes
    if not (found.words or found.skipped):
        raise Unreadable(WordMessage.NO_WORDS())
    return found


def looks_like_words(data: bytes, name: str, *, known: Known) -> bool:
    """Says whether a file that was brought as questions is more likely a word list."""
    try:
        found = read(data, name, known=known)
    except Unreadable:
        return False
    dutch = [
        word
        for word, meanings in found.words
        if "?" not in f"{word}{meanings}" and score(word, known) >= SURE
    ]
    return len(dutch) > max(len(found.words) + len(found.skipped), 2) / 2


def _check_count(count: int, slack: int = 1) -> None:
    if count > slack * MAX_WORDS:
        raise Unreadable(WordMessage.TOO_MANY(limit=f"{MAX_WORDS:,}"))


def _read_rows(rows: Sequence[Row], found: WordFile, known: Known, place: Callable[..., Message]) -> None:
    def skip(row: Row, reason: Message) -> None:
        found.skipped.append(Skipped(place(number=row.number), reason, shorten(" ".join(row.cells).strip())))

    _check_count(len(rows), slack=2)
    cleaned = [Row(row.number, list(map(word_rows.cleaned, row.cells))) for row in rows]
    cleaned = [row for row in cleaned if any(row.cells)]
    # Whatever stands above a header is a title.
    start = next(
        (at for at, row in enumerate(cleaned[:ABOVE_HEADER]) if sum(map(bool, header_roles(row))) > 1), 0
    )
    is_a_table = sum(any(row.cells[1:]) for row in cleaned) >= max(0.6 * len(cleaned), 2)
    kept: list[Row] = []
    header: list[str] = []
    for at, row in enumerate(cleaned):
        if at < start or _is_heading(row) or (is_a_table and _is_a_remark(row, known, is_first=at == 0)):
            found.title = found.title or ("" if kept else ": ".join(filter(None, row.cells)).strip("#: "))
            skip(row, WordMessage.HEADING())
        elif (roles := header_roles(row)) and (not (kept or header) or roles == header):
            header = roles
        else:
            kept.append(row)
    kept, columns = in_order(kept, header, known)
    if not header and has_two_dutch_columns(kept, known):
        found.notes.append(WordMessage.TWO_DUTCH())
    found.columns = found.columns or columns
    seen = {(word.casefold(), meanings) for word, meanings in found.words}
    for row in kept:
        word, *meanings = row.cells
        word = " ".join(filter(None, without_article(word.rstrip(",;"))))
        while meanings and not meanings[-1]:
            meanings.pop()
        if not LATIN.search(word):
            skip(row, WordMessage.NO_DUTCH())
        elif len(word) > MAX_WORD or any(len(meaning) > MAX_MEANING for meaning in meanings):
            skip(row, WordMessage.TOO_LONG(word=MAX_WORD, meaning=MAX_MEANING))
        elif (word.casefold(), tuple(meanings)) in seen:
            skip(row, WordMessage.TWICE())
        else:
            seen.add((word.casefold(), tuple(meanings)))
            found.words.append(Listed(word, tuple(meanings)))
    _check_count(len(found.words))


def _is_heading(row: Row) -> bool:
    first, *others = row.cells
    if first.startswith("#") and first != "#":
        return True
    if _TO_FILL_IN.fullmatch(" ".join(row.cells)):
        return True
    has_a_subtitle = re.search(r"\d", first) and len(others) == 1 and not without_article(others[0])[0]
    return bool(_HEADING.fullmatch(first) and (has_a_subtitle or not any(others)))


def _is_a_remark(row: Row, known: Known, *, is_first: bool) -> bool:
    """Says whether a line with no meaning, among lines that have one, is a title or a word to the class."""
    text = row(0)
    if any(row.cells[1:]) or score(text, known) >= SURE:
        return False
    return (is_first and text[:1].isupper()) or (len(text.split()) > 3 and text.endswith(("!", ".")))
