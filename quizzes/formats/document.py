"""Turns a Word document (.docx) into typed text, with its automatic numbers and what its bold marks."""

import re
from collections import Counter
from collections.abc import Iterator
from string import ascii_lowercase, ascii_uppercase
from typing import Any

from .archive import damaged_as, packed
from .contract import Reading
from .depth_limits import XmlCheck
from .emphasis import Span, as_typed, with_starred_cells
from .limits import is_over
from .messages import Note, Refuse, Unreadable
from .words import SOFT_BREAK

MAX_RUNS = 60_000  # The library takes seconds for that many.
W = "{http://schemas.openxmlformats.org/wordprocessingml/2006/main}"


def text_of(contents: dict[str, bytes], reading: Reading, *, marked: bool = True) -> str:
    from docx import Document  # As in `cells`, only when it is needed.

    if is_over(len(re.findall(rb"<w:[rp][ >/]", contents["word/document.xml"])) // 2, MAX_RUNS):
        raise Unreadable(Refuse.TOO_MANY_CELLS(limit=f"{MAX_RUNS:,}"))
    if any(name.startswith("word/media/") for name in contents):
        reading.note(Note.DOCUMENT_PICTURES())
    with damaged_as(Refuse.DAMAGED_DOCUMENT()):
        XmlCheck().walk(contents["word/document.xml"])
        body = _Body(Document(packed(contents)), has_lists="word/numbering.xml" in contents)
        lines = list(body.lines(body.document.element.body))
        text = (
            as_typed(lines, reading)
            if marked
            else "\n".join("".join(span.text for span in line) for line in lines)
        )
    if not text.strip():
        raise Unreadable(Refuse.EMPTY())
    return text


def _value(element: Any, path: str) -> str:
    """Returns a setting. One that is there with no value is switched on."""
    found = None if element is None else element.find("/".join(W + tag for tag in path.split("/")))
    return "" if found is None else str(found.get(f"{W}val", "on"))


class _Body:
    def __init__(self, document: Any, *, has_lists: bool) -> None:
        self.document = document
        self.styles = {style.get(f"{W}styleId"): style for style in document.styles.element.iter(f"{W}style")}
        lists = document.part.numbering_part.element if has_lists else ()
        self.lists = {
            (element.tag, element.get(f"{W}numId") or element.get(f"{W}abstractNumId")): element
            for element in lists
        }
        self.counts: Counter[tuple[str, int]] = Counter()
        self.restarted: set[tuple[str, int]] = set()

    def lines(self, parent: Any) -> Iterator[list[Span]]:
        for child in parent:
            if child.tag == f"{W}p":
                yield from self._paragraph(child)
            elif child.tag == f"{W}tbl":
                yield from self._table(child)
            else:  # Such as a content control, or text that was added while changes were tracked.
                yield from self.lines(child)

    def _table(self, table: Any) -> Iterator[list[Span]]:
        rows = [[list(self.lines(cell)) for cell in row.findall(f"{W}tc")] for row in table.findall(f"{W}tr")]
        if max(map(len, rows), default=0) > 1:
            yield from with_starred_cells(rows, SOFT_BREAK)
        else:  # It is only a frame around a text.
            yield from (line for row in rows for cell in row for line in cell)

    def _paragraph(self, paragraph: Any) -> Iterator[list[Span]]:
        line = [Span(self._label(paragraph), False, False)]
        for run in paragraph.xpath(".//w:r[not(ancestor::w:del or ancestor::w:moveFrom)]"):
            if next(run.iterancestors(f"{W}p")) is paragraph and not self._has(run, "vanish"):
                first, *others = run.text.split("\n")
                line.append(Span(first, *(look := self._look(run))))
                for text in others:
                    yield line
                    line = [Span(text, *look)]
        yield line
        for box in paragraph.xpath(".//w:txbxContent")[:1]:  # Word saves a text box twice.
            yield from self.lines(box)

    def _has(self, run: Any, setting: str) -> str:
        style = self.styles.get(_value(run, "rPr/rStyle"))
        value = _value(run, f"rPr/{setting}") or _value(style, f"rPr/{setting}")
        return "" if value in ("0", "false", "off", "none") else value

    def _look(self, run: Any) -> tuple[bool, bool]:
        """Returns whether a run stands out, and whether it is underlined."""
        is_underlined = bool(self._has(run, "u"))
        return bool(is_underlined or self._has(run, "b") or self._has(run, "highlight")), is_underlined

    def _label(self, paragraph: Any) -> str:
        """Returns the number, letter or bullet that Word puts before a paragraph."""
        holders = (paragraph, self.styles.get(_value(paragraph, "pPr/pStyle")))
        holder = next((holder for holder in holders if _value(holder, "pPr/numPr/numId")), None)
        number, depth = _value(holder, "pPr/numPr/numId"), int(_value(holder, "pPr/numPr/ilvl") or 0)
        if (instance := self.lists.get((f"{W}num", number))) is None:
            return ""
        shared = _value(instance, "abstractNumId")
        override = instance.find(f"{W}lvlOverride[@{W}ilvl='{depth}']")
        level = self.lists[f"{W}abstractNum", shared].find(f"{W}lvl[@{W}ilvl='{depth}']")
        if (start := _value(override, "startOverride")) and (number, depth) not in self.restarted:
            self.restarted.add((number, depth))
            self.counts[shared, depth] = int(start) - 1
        count = self.counts.get((shared, depth), int(_value(level, "start") or 1) - 1) + 1
        self.counts[shared, depth] = count
        for deeper in range(depth + 1, 9):
            del self.counts[shared, deeper]
        form = _value(override, "lvl/numFmt") or _value(level, "numFmt")
        letters = {"lowerLetter": ascii_lowercase, "upperLetter": ascii_uppercase}.get(form)
        if form in ("bullet", "none"):
            return "- " if form == "bullet" else ""
        return f"{letters[(count - 1) % 26] if letters else count}. "
