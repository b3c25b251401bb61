"""Cuts a list of words into rows of cells, however it was typed or exported."""

import re
from collections import Counter

from . import delimited, markup
from .layout import Row
from .words import SOFT_BREAK, tidy

_ANKI_SETTING = re.compile(r"#(separator|html|tags|columns|deck|notetype|guid|if matches)( column)?:(.*)")
_ANKI_SEPARATORS = {"tab": "\t", "comma": ",", "semicolon": ";", "pipe": "|", "colon": ":", "space": " "}
_MEDIA = re.compile(r"\*\*|\[sound:[^\]]*\]")
_LABEL = re.compile(r"^(?:\d{1,4}[.)]\s*|\d{1,4}\s+(?=(?:de|het) )|[-–•*·▪◦●☐□]\s*)+(?=\D)")
# Between a word and its meaning. A comma before a lone article or inside brackets is none.
_MARKS = re.compile(r"\s*(?:=>|->|[=→⇒–—]|\.{3,}|…+)\s*|\s-(?!'?s\b|\w{0,2}en\b)\s*|-\s+|:\s*")
_SEPARATORS = {
    ";": re.compile(";"),
    "|": re.compile(r"\|"),
    "marks": _MARKS,
    "spaces": re.compile(r"(?<=\S) {2,}"),
    "script": re.compile(r"(?<=[a-zà-ÿ)]),? +(?=[\u0370-\u1dff])|(?<=[\u0370-\u1dff]),? +(?=[A-Za-z])"),
    ",": re.compile(r",(?! ?(?:de|het)\s*(?:$|\(|-\w))(?![^(]*\))"),
    "slash": re.compile(r" / "),
    "hyphen": re.compile(r"(?<=\w\w)-(?=\w\w)"),
}
_LAST_RESORTS = ("script", ",", "slash", "hyphen", "spaces")
_BARE_NUMBER = re.compile(r"^\s*\d{1,4} (?=[^\W\d])")
_NEXT_COLUMN = re.compile(r"(?<=[^\s\d.)])(?:\t| {2})\s*+(?=\d{1,3}[.)] ?[^\W\d])")
_SENTENCE = re.compile(r"[^.?!]*[.?!]")
_LISTED = re.compile(r"\t|\S;\S|[^\d\s],[^\d\s]|[=|→]| [-–—] |^\W*[a-z][^.?!:,]{0,30}[:,;]")
MOST = 0.6


def is_running_text(text: str) -> bool:
    lines = [line for line in text[:20_000].splitlines() if line.strip()]
    if sum(bool(_LISTED.search(line)) and len(line) < 200 for line in lines) > len(lines) / 2:
        return False
    sentences = [_LABEL.sub("", found.strip()) for line in lines for found in _SENTENCE.findall(line[:3000])]
    in_sentences = sum(count for sentence in sentences if (count := len(sentence.split())) > 3)
    return in_sentences > 0.4 * sum(len(line[:3000].split()) for line in lines)


def rows_of(text: str) -> list[Row]:
    lines = (text if "\n" in text else text.replace(SOFT_BREAK, "\n")).split("\n")
    separator, left_out = "", set()
    for number, line in enumerate(lines):
        if setting := _ANKI_SETTING.match(line):
            name, is_column, value = setting.groups()
            lines[number] = value if name == "columns" else ""
            if name == "separator":
                separator = _ANKI_SEPARATORS.get(value.strip().lower(), value[:1])
            elif is_column and value.strip().isdecimal():
                left_out.add(int(value) - 1)
        elif announced := re.fullmatch(r'"?sep=(.)"?[;,\t]*', line):
            lines[number], separator = "", announced[1]
    filled = [line for line in lines if line.strip()]
    if all(_BARE_NUMBER.match(line) for line in filled):
        lines = [_BARE_NUMBER.sub("", line) for line in lines]
    if sum(bool(_NEXT_COLUMN.search(line)) for line in filled) > MOST * len(filled):
        return _from_columns(lines)
    rows = _split(lines, separator if separator != '"' else "")
    return [
        Row(row.number, [cell for at, cell in enumerate(row.cells) if at not in left_out]) for row in rows
    ]


def _from_columns(lines: list[str]) -> list[Row]:
    """Reads a numbered list that was set in columns: "1. de appel    6. de kaas"."""
    cells = [
        (number, cell)
        for number, line in enumerate(lines, 1)
        for cell in _NEXT_COLUMN.split(line)
        if cell.strip()
    ]
    return [_typed(number, cell, "") for number, cell in cells]


def cleaned(cell: str) -> str:
    """Returns a cell without HTML, Anki's sounds, or the number or bullet before it."""
    cell = _MEDIA.sub("", cell[:2000])
    if re.search(r"</?[a-z]+[ />]|&#?\w+;", cell, re.IGNORECASE):
        cell = ", ".join(filter(None, map(tidy, markup.plain(cell, "html").text.splitlines())))
    return _LABEL.sub("", tidy(cell))


def _split(lines: list[str], separator: str) -> list[Row]:
    filled = [line for line in lines if line.strip()]
    if len(filled) == 1 and not separator:
        return _one_line(filled[0])
    separator = separator or _separator([_LABEL.sub("", line.strip())[:300] for line in filled[:300]])
    if len(separator) == 1:
        rows = list(delimited.rows_of("\n".join(lines), separator))
        return [row if len(row.cells) > 1 else _typed(row.number, row(0), "") for row in rows]
    return [_typed(number, line, separator) for number, line in enumerate(lines, start=1) if line.strip()]


def _separator(lines: list[str]) -> str:
    """Returns what parts most lines. Of two that both do, it is the one that comes first in them."""
    if sum("\t" in line for line in lines) >= len(lines) / 3:
        return "\t"
    lines = [re.sub(r"&#?\w+;", "", line) for line in lines]
    firsts: Counter[str] = Counter()
    for line in lines:
        found = {name: hit.start() for name in (";", "|", "marks") if (hit := _SEPARATORS[name].search(line))}
        firsts.update(sorted(found, key=found.__getitem__)[:1])
    if firsts.total() >= MOST * len(lines):
        return firsts.most_common(1)[0][0]
    counts = {name: sum(bool(_SEPARATORS[name].search(line)) for line in lines) for name in _LAST_RESORTS}
    if counts["spaces"] >= MOST * len(lines):
        return "spaces"
    if counts[","] >= counts["script"] and sum(bool(re.search(r",\S", line)) for line in lines) >= MOST * len(
        lines
    ):
        return ","
    return next((name for name, count in counts.items() if count >= MOST * len(lines)), "")


def _typed(number: int, line: str, separator: str) -> Row:
    """Parts a typed line, which may do it in another way than the lines around it."""
    line = _LABEL.sub("", line[:2000].replace(SOFT_BREAK, " ").strip())
    if "\t" in line:
        return Row(number, re.split(r"\t+", line))
    for name in filter(None, (separator, "marks", ";", "script", "" if separator else ",")):
        pattern = _SEPARATORS[name]
        cells = pattern.split(line, maxsplit=0 if name in ("spaces", ",", ";") else 1)
        if len(cells) > 1 and cells[-1].strip():
            return Row(number, cells)
    return Row(number, [line])


def _one_line(line: str) -> list[Row]:
    """Reads a row of words, or Quizlet's export with semicolons between its cards."""
    if "\t" not in line and ";" not in line and not _MARKS.search(line) and line.count(",") != 1:
        return [Row(1, [word]) for word in _SEPARATORS[","].split(line) if word.strip()]
    cards = [card for card in line.split(";") if card.strip()]
    if len(cards) > 2 or (len(cards) == 2 and all(re.search("[\t,=]| - ", card) for card in cards)):
        return [Row(1, row.cells) for row in _split(cards, "")]
    return _split([line], "\t" if "\t" in line else _separator([line]) or "marks")
