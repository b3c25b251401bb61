"""Reads a list of Dutch words with their meanings: which column is which, and what is no word."""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import NamedTuple

from . import charsets, delimited, files, word_rows
from .contract import Choices, Reading, Skipped
from .layout import Row
from .messages import Message, Place, Refuse, Unreadable, WordMessage, shorten
from .words import loose

MAX_WORDS, MAX_WORD, MAX_MEANING, MAX_TEXT = 1000, 60, 300, 20_000
DUTCH, WORD, ARTICLE, PLURAL, EXAMPLE, UNUSED = "nl", "word", "article", "plural", "example", "unused"
HEADERS = {
    DUTCH: "(in het )?(nederlands|dutch|nl|hollands)( woord| word)?|الهولندية|هولندي|hollandaca",
    "en": "(in het )?(engels|english|en|eng)",
    "ar": "(in het )?(arabisch|arabic|ar)|العربية|عربي",
    "tr": "(in het )?(turks|turkish|tr|turkce)",
    "uk": "(in het )?(oekraiens|ukrainian|uk|ua)|украінська|українська",
    "fa": "(in het )?(perzisch|persian|farsi|dari|fa)|فارسی",
    "ti": "(in het )?(tigrinya|tigrinja|ti)|ትግርኛ",
    "und": "frans|french|duits|german|spaans|spanish|pools|polish|russisch|russian"
    "|somalisch|somali|chinees|portugees",
    WORD: "woord(en)?|words?|term(en|s)?|front|voorkant|begrip(pen)?|werkwoord|zelfstandig naamwoord",
    "": "back|achterkant|betekenis|vertaling|definitie|definition|meaning|translation|uitleg"
    "|omschrijving|eigen taal|mijn taal",
    ARTICLE: "lidwoord|article|de ?(/|of) ?het",
    PLURAL: "meervoud|plural",
    EXAMPLE: "voorbeeld(zin)?|zin|example( sentence)?|sentence",
    UNUSED: "nr|nummer|no|#|tags?|les|lesson|thema|hoofdstuk"
    "|categorie|niveau|level|woordsoort|deck|pagina|blz",
}
LANGUAGES = HEADERS.keys() - {WORD, "", ARTICLE, PLURAL, EXAMPLE, UNUSED}
_ARTICLE = r"(de ?/ ?het|het ?/ ?de|de|het|['’]t)"
_FIRST = re.compile(rf"\(?{_ARTICLE}\)? +(?!hele |en )(.+)", re.IGNORECASE)
_LAST = re.compile(rf"(.+?) ?(?:, ?{_ARTICLE}|\({_ARTICLE}\))", re.IGNORECASE)
_HEADING = re.compile(
    r"#.*|.*:|((woorden(lijst|schat)?|vocabulary|word list)\b.+|woordenlijst|woordenschat"
    r"|(nieuwe|moeilijke) woorden.*"
    r"|(les|lesson|hoofdstuk|thema|unit|week|taak|blz|pagina|chapter|deel)\.? ?\d.*|thema .+)",
    re.IGNORECASE,
)
_BRACKETS = re.compile(r"(.+?) ?\((.+)\)")
_GRAMMAR = re.compile(r"-.*|(de|het|zich|ww|znw?|bn|bnw|mv|ev|m|v|o|hij|ik|meervoud)\b.*", re.IGNORECASE)
_DUTCH_LOOK = re.compile(r"ij|aa|uu|oe|ui|sch|eeuw|^ge|^ver|en$|ing$|heid$|je$")
_LATIN = re.compile("[a-zà-ÿ]", re.IGNORECASE)
_OTHER_FILES = (Refuse.PDF, Refuse.DOCUMENT, Refuse.PICTURE, Refuse.ARCHIVE, Refuse.BINARY)

Known = Callable[[str], bool]  # Says whether a spelling is a Dutch word. It need not know them all.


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


def without_article(word: str) -> tuple[str, str]:
    """Parts "de fiets", "fiets, de" or "fiets (de)" into the article and the rest."""
    if found := _LAST.fullmatch(word):
        article, rest = found[2] or found[3], found[1]
    elif (found := _FIRST.fullmatch(word)) and len(found[2].partition(" (")[0].partition(",")[0].split()) < 3:
        article, rest = found[1], found[2]
    else:
        return "", word
    return re.sub("['’]t", "het", article.lower().replace(" ", "")), rest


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
    found.notes = list(reading.notes)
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
        word for word, meanings in found.words if "?" not in f"{word}{meanings}" and _score(word, known) >= 2
    ]
    return len(dutch) > max(len(found.words) + len(found.skipped), 2) / 2


def _check_count(count: int, slack: int = 1) -> None:
    if count > slack * MAX_WORDS:
        raise Unreadable(WordMessage.TOO_MANY(limit=f"{MAX_WORDS:,}"))


def _read_rows(rows: Sequence[Row], found: WordFile, known: Known, place: Callable[..., Message]) -> None:
    def skip(row: Row, reason: Message) -> None:
        found.skipped.append(Skipped(place(number=row.number), reason, shorten(" ".join(row.cells).strip())))

    _check_count(len(rows), slack=2)
    kept: list[Row] = []
    header: list[str] = []
    for row in (Row(row.number, list(map(word_rows.cleaned, row.cells))) for row in rows):
        if _is_heading(row):
            found.title = found.title or ("" if kept else ": ".join(filter(None, row.cells)).strip("#: "))
            skip(row, WordMessage.HEADING())
        elif (roles := _roles(row)) and (not kept or roles == header):
            header = roles
        elif any(row.cells):
            kept.append(row)
    kept, columns = _in_order(kept, header, known)
    found.columns = found.columns or columns
    seen = {(word.casefold(), meanings) for word, meanings in found.words}
    for row in kept:
        word, *meanings = row.cells
        word = " ".join(filter(None, without_article(word.rstrip(",;"))))
        while meanings and not meanings[-1]:
            meanings.pop()
        if not _LATIN.search(word):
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
    first, *others = row.cells or [""]
    return (
        bool(_HEADING.fullmatch(first))
        and first != "#"
        and (
            not any(others)
            or (bool(re.search(r"\d", first)) and len(others) == 1 and not _FIRST.match(others[0]))
        )
    )


def _roles(row: Row) -> list[str]:
    """Returns what a header calls its columns. A row such as "woord, word" is no header."""
    names = [re.sub(r"\s*\(.*\)$|[.:]$", "", loose(cell)) for cell in row.cells]
    roles = [
        next((role for role, words in HEADERS.items() if re.fullmatch(words, name)), None) for name in names
    ]
    named = [role for role in roles if role is not None]
    if len(named) > 1 and len(set(named)) == 1:
        return []
    names_a_language = any(
        role in LANGUAGES and len(name) > 3 for role, name in zip(roles, names, strict=True)
    )
    if not (len(named) > 1 or names_a_language or (named == [WORD] and sum(map(bool, names)) == 1)):
        return []
    return [role or "" for role in roles]


def _in_order(rows: list[Row], header: list[str], known: Known) -> tuple[list[Row], list[str]]:
    """Returns the rows with the Dutch word and its article first, and the other columns' roles."""
    if not header and _are_all_words(rows, known):
        return [Row(row.number, [cell]) for row in rows for cell in row.cells if cell], []
    rows = _with_even_columns(rows, len(header), known)
    width = max((len(row.cells) for row in rows), default=0)
    columns = [[row(at) for row in rows] for at in range(width)]
    roles = [(header[at] if at < len(header) else "") or _role_of(cells) for at, cells in enumerate(columns)]
    usable = [at for at, role in enumerate(roles) if role not in (ARTICLE, UNUSED)]
    if not usable:
        return [Row(row.number, [" ".join(row.cells)]) for row in rows], []
    named = (
        [at for at in usable if roles[at] == DUTCH]
        or [at for at in usable if roles[at] in (WORD, "")]
        or usable
    )
    dutch = max(named, key=lambda at: sum(_score(cell, known) for cell in columns[at]) + (roles[at] == WORD))
    others = [at for at in usable if at != dutch]
    ordered = []
    for row in rows:
        article = row(roles.index(ARTICLE)) if ARTICLE in roles else ""
        cells = [row(at) for at in (dutch, *others)]
        if len(row.cells) == 1:
            cells = row.cells
        elif len(cells) == 2 and not header and _score(cells[0], known) < 2 and _score(cells[1], known) >= 4:
            cells.reverse()
        if (
            re.fullmatch(_ARTICLE, article, re.IGNORECASE)
            and len(row.cells) > 1
            and not without_article(cells[0])[0]
        ):
            cells[0] = f"{article} {cells[0]}"
        ordered.append(Row(row.number, cells))
    return ordered, ["" if roles[at] == WORD else roles[at] for at in others]


def _are_all_words(rows: Sequence[Row], known: Known) -> bool:
    """Says whether the cells are all Dutch words of their own, as in "de fiets, de auto, de bus"."""
    later = [(row(0), cell) for row in rows for cell in row.cells[1:] if cell]
    own = [cell for first, cell in later if _score(cell, known) >= 2 and not is_form_of(first, cell)]
    is_dutch = sum(_score(row(0), known) >= 2 for row in rows) > len(rows) / 2
    return is_dutch and len(own) > 0.7 * len(later) > 0 and (len(rows) == 1 or len(later) > len(rows))


def _with_even_columns(rows: list[Row], width: int, known: Known) -> list[Row]:
    """Takes a meaning out of its brackets, and joins one that a comma of its own has cut in two."""
    usual = (
        width
        or next(iter(Counter(len(row.cells) for row in rows if len(row.cells) > 1).most_common(1)), (2,))[0]
    )
    even = []
    for row in rows:
        cells = row.cells
        if len(cells) == 1 and (found := _BRACKETS.fullmatch(cells[0])):
            is_note = _GRAMMAR.fullmatch(found[2]) or is_form_of(found[1], found[2])
            cells = cells if is_note else [found[1], found[2]]
        if len(cells) > usual > 1:
            cells = [*cells[: usual - 1], ", ".join(filter(None, cells[usual - 1 :]))]
        even.append(Row(row.number, cells))
    return even


def is_form_of(word: str, other: str) -> bool:
    """Says whether `other` looks like the plural or the verb forms of `word`."""
    start = without_article(word)[1].lower()[:2]
    return any(re.match(rf"(ge)?{re.escape(start)}", part) for part in other.lower().split()) and (
        bool(without_article(other)[0])
        or "," in other
        or other.lower().startswith(without_article(word)[1].lower()[:-2] or "?")
    )


def _role_of(cells: Sequence[str]) -> str:
    filled = [cell for cell in cells if cell.strip("-")]
    if filled and all(re.fullmatch(_ARTICLE, cell, re.IGNORECASE) for cell in filled):
        return ARTICLE
    return UNUSED if all(cell.rstrip(".)").isdecimal() for cell in filled) else ""


def _score(cell: str, known: Known) -> float:
    """Returns how much a cell looks like a Dutch word: 2 or more if it surely is one."""
    article, term = without_article(cell)
    if cell and not _LATIN.search(cell):
        return -3
    term = re.split(r" ?[(,]", term)[0]
    return (
        2 * bool(article)
        + 2 * known(term)
        + 0.5 * bool(_DUTCH_LOOK.search(term.lower()))
        - 0.2 * term.count(" ")
    )
