"""Finds what language teachers type besides multiple choice: arrows, brackets, and a text to read first."""

import re

from .exercises import kind_of
from .lines import Line, LineType
from .options import unmarked
from .passages import opens_with_a_cue, passage_in

ARROW = re.compile(r"\s*(?:→|⇒|➔|➜|\uf0e0|\uf0e8|[-=]+>)\s*")
HEADING = re.compile(r"(?:oefening|opdracht|exercise|deel|part|tekst|text) ?(\d+|[A-H]\b)", re.IGNORECASE)

_WORDS = (LineType.TEXT, LineType.NUMBERED)
_ANSWERS = (LineType.OPTION, LineType.ANSWER)


def as_worksheet(lines: list[Line]) -> list[Line]:
    has_key = any(line.kind is LineType.KEY for line in lines)
    return _with_passages(lines if has_key else _with_own_answers(lines))


def _with_own_answers(lines: list[Line]) -> list[Line]:
    """Finds the lines that hold their answer, after an arrow or between brackets, and have none below."""
    found: list[Line] = []
    is_answered_below = False
    for line in reversed(lines):
        if line.kind not in _WORDS:
            is_answered_below = line.kind in _ANSWERS or (is_answered_below and line.kind is LineType.SETTING)
        elif not is_answered_below:
            *asked, answer = ARROW.split(line.text)
            if asked and answer and not re.search(r"__|\.{3}|…", answer):
                found.append(Line(line.number, line.raw, False, LineType.ANSWER, _bare(answer)))
                if question := " → ".join(asked):
                    line.becomes(LineType.NUMBERED, question, line.place)
                else:  # It stands below its question.
                    is_answered_below = True
                    continue
            elif kind_of(line.text):
                line.becomes(LineType.EXERCISE, line.text, line.place)
        if line.kind in _WORDS and (line.kind is LineType.NUMBERED or line.after_blank):
            is_answered_below = False
        found.append(line)
    return found[::-1]


def _bare(answer: str) -> str:
    """Drops the letter and the tick of an answer that was copied from among its options."""
    return re.sub(r"^[a-f][.)] (?=\S)", "", unmarked(answer) or answer)


def _with_passages(lines: list[Line]) -> list[Line]:
    """Puts one line in place of each text that stands above a question, and where such a text ends."""
    is_numbered = any(line.kind is LineType.NUMBERED for line in lines)
    found: list[Line] = []
    for line, following in zip(lines, [*lines[1:], None], strict=False):
        is_asked = following and following.kind in _ANSWERS and not _speaks(following)
        opens = line.kind is LineType.TEXT and is_asked and not is_numbered
        if opens or line.kind in (LineType.NUMBERED, LineType.EXERCISE):
            start = _start_of_text(found)
            text = "".join("\n" * (1 + above.after_blank) + above.raw for above in found[start:]).strip()
            stands_apart = (
                not opens or (line.after_blank and start == 0) or any(map(opens_with_a_cue, text.split("\n")))
            )
            if passage := stands_apart and passage_in(text):
                found[start:] = [Line(found[start].number, text, True, LineType.PASSAGE, passage)]
            elif any(HEADING.match(above.raw) for above in found[start:]) or (line.place == 1 and not text):
                found.insert(start, Line(line.number, "", True, LineType.PASSAGE))
        found.append(line)
    return found


def _speaks(line: Line) -> bool:
    return line.kind is LineType.OPTION and line.raw[1:2] == ":" and not line.is_marked


def _start_of_text(lines: list[Line]) -> int:
    """Returns where the last lines begin that belong to no question."""
    start = len(lines)
    while start and (lines[start - 1].kind is LineType.TEXT or _speaks(lines[start - 1])):
        start -= 1
    above = lines[start - 1].kind if start else LineType.KEY
    while start < len(lines) and not (lines[start].after_blank and not _speaks(lines[start])):
        line = lines[start]
        follows_an_end = above in (*_ANSWERS, LineType.KEY, LineType.EXERCISE) and line.raw[0].isupper()
        if follows_an_end or opens_with_a_cue(line.raw) or HEADING.match(line.raw):
            break
        start += 1
    return start
