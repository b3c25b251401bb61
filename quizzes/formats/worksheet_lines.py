"""Finds what language teachers type besides multiple choice: arrows, brackets, and a text to read first."""

import re
from itertools import groupby
from operator import attrgetter

from quizzes.questions.marking import GAP

from .exercises import kind_of
from .lines import HEADING, Line, LineType
from .options import place_of, split_inline, unmarked
from .passages import opens_with_a_cue, passage_in

ARROW = re.compile(r" ?(?:→|⇒|➔|➜|\uf0e0|\uf0e8|[-=]{1,3}>|(?<=[.?)] )(?:Antwoord|Answer):) ?")


_SEVERAL = re.compile(r"\W*(\w+ )?(antwoorden|answers)", re.IGNORECASE)
_WORDS = (LineType.TEXT, LineType.NUMBERED)
_ANSWERS = (LineType.OPTION, LineType.ANSWER)


def as_worksheet(lines: list[Line]) -> list[Line]:
    _keep_lists_in_texts(lines)
    _number_lettered_gaps(lines)
    _find_keys(lines)
    has_key = any(line.kind is LineType.KEY for line in lines)
    return _with_passages(lines if has_key else _with_own_answers(lines))


def _keep_lists_in_texts(lines: list[Line]) -> None:
    """Makes text of a list inside an announced text, such as what a letter asks its reader to bring."""
    start = None
    for at, line in enumerate(lines):
        following = lines[at + 1] if at + 1 < len(lines) else line
        is_item = line.kind in (LineType.NUMBERED, LineType.OPTION) and not line.raw[0].isalpha()
        if line.kind is LineType.TEXT:
            start = at if opens_with_a_cue(line.raw) else start
        elif (
            start is not None
            and line.kind is LineType.NUMBERED
            and line.place == 1
            and ("?" in line.raw or following.kind in _ANSWERS or GAP.search(line.raw))
        ):
            for item in lines[start:at]:
                item.becomes(LineType.TEXT, item.raw)
            start = None
        elif not is_item or line.is_marked or "?" in line.raw or ARROW.search(line.raw):
            start = None


def _number_lettered_gaps(lines: list[Line]) -> None:
    """Numbers sentences with gaps that have letters, and their key. They are no options of one question."""
    runs = [list(run) for _kind, run in groupby(lines, attrgetter("kind"))]
    has_letters = False
    for above, run, below in zip([[], *runs], runs, [*runs[1:], []], strict=False):
        first = run[0]
        if first.kind is LineType.OPTION:
            is_one_question = below and below[0].kind is LineType.ANSWER and not _SEVERAL.match(below[0].raw)
            are_gaps = (
                all(GAP.search(line.text) and not line.is_marked for line in run) and not is_one_question
            )
            is_their_key = has_letters and bool(above) and above[-1].kind is LineType.KEY
            has_letters |= are_gaps
            for line in run if are_gaps or is_their_key else []:
                line.raw = f"{line.place}. {line.text}"
                line.becomes(LineType.NUMBERED, line.text, line.place)
        elif first.kind is LineType.ANSWER and has_letters and len(parts := split_inline(first.text)) > 2:
            first.text = " ".join(f"{place_of(part[0])}{part[1:]}" for part in parts[1:] if part[0].isalpha())


def _find_keys(lines: list[Line]) -> None:
    """Finds an answer that is meant for all the questions right above it, and not for the last alone."""
    above: list[int] = []
    for line in lines:
        if line.kind is LineType.ANSWER and len(above) > 1:
            if re.match(r"\d+[.)] .* \d+[.)] ", line.text):
                line.becomes(LineType.KEY, line.text)
            elif _SEVERAL.match(line.raw):
                words = re.split(r" ?[,;] ?| [-–/] ", line.text.rstrip("."))
                numbered = zip(above, words, strict=True) if len(words) == len(above) else ()
                line.becomes(LineType.KEY, " ".join(f"{number}. {word}" for number, word in numbered))
        if line.kind is not LineType.NUMBERED or line.place == 1:
            above = []
        if line.kind is LineType.NUMBERED:
            above.append(line.place)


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
