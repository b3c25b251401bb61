"""Tells what each line of a typed quiz is: a question, an option, the answer, or something else."""

import re
from dataclasses import dataclass
from enum import Enum, auto

from .contract import check_count
from .options import LETTERS, TICKS, place_of, split_inline, unmarked
from .words import tidy


class LineType(Enum):
    TEXT = auto()
    NUMBERED = auto()
    OPTION = auto()
    ANSWER = auto()
    EXPLANATION = auto()
    CATEGORY = auto()
    SETTING = auto()  # Points and the like, for another program.
    KEY = auto()  # The heading of a list of answers at the end.
    PASSAGE = auto()  # A whole text that the questions below are about. Empty where the last one ends.
    EXERCISE = auto()  # A sentence with its gaps or its tiles.


@dataclass(slots=True)
class Line:
    number: int
    raw: str
    after_blank: bool
    kind: LineType = LineType.TEXT
    text: str = ""  # Without its number, letter or label.
    place: int = 0  # Of an option or a numbered question. None of either is 0.
    is_marked: bool = False

    def becomes(self, kind: LineType, text: str, place: int = 0) -> None:
        self.kind, self.text, self.place = kind, text.strip(), place


_RIGHT = r"(?:(?:the|het) )?(?:(?:correcte?|right|juiste?|goede?|richtige) )?"
_ANSWER = (
    rf"{_RIGHT}(?:answer|antwoord|antwort|ans\.?|antw\.?|(?<=\w )opti(?:on|e)|réponse|respuesta|resposta)"
)
_LABELS = {
    LineType.KEY: r"(?:answer key|(?:correct |juiste |goede |de )?(?:answers|antwoorden)"
    r"|antwoord(?:en)?(?:model|sleutel|blad)|oplossingen|solutions|sleutel)"
    r"(?: (?:bij |van )?(?=oefening|opdracht|exercise)| ?:(?= ?1\b| ?1[a-j]|$| ?\d+[.)] .* \d+[.)] )|$)",
    LineType.ANSWER: rf"{_ANSWER}(?:\(s\)|s|en)?(?:(?: is)? ?[:=：]| is(?= .{{1,3}}$)| [-–]"
    r"|(?= \(?[a-j][.)]?$))|(?:the correct answer|het (?:juiste|goede) antwoord) is (?=[^?]+$)"
    r"|(?:correct|juist|goed|oplossing|solution|key|lösung) ?[:=]",
    LineType.EXPLANATION: r"(?:explanation|uitleg|toelichting|(?:general )?feedback|verklaring|rationale) ?:",
    LineType.SETTING: r"(?:points?|punten|marks?|score|tags?|difficulty|niveau|hint|tip|bron|source) ?:"
    r"(?!.*\?)|[@~] |(?:feedback|select one:|type: \w{1,2})$",
    LineType.CATEGORY: r"\$?(?:category|categorie|thema|theme|topic|onderwerp) ?:(?!.*\?)",
}
_LABELLED = {
    kind: re.compile(rf"(?:[-•→{TICKS}👉]\ufe0f? ?)?(?:{label})(.*)", re.I) for kind, label in _LABELS.items()
}
_BULLET = r"(?:(?:- )?\[ ?\] ?|[-–•◦○●▪■□☐·§\uf0a7\uf0b7\uf06f\uf0a8] ?|o |\( ?\) ?)"
_STAR = rf"(\*|=(?=\w[.)])|[{TICKS}]\ufe0f?|\[[xX]\]|\([xX]\))"
_OPTION = re.compile(
    rf"{_BULLET}?{_STAR}? ?(?:[Oo]pti(?:e|on) )?[(\[]?([a-jA-J])(\*)? ?(?:\.\)|[.)\]:）、]|[-–—] ) ?(.*)"
)
_BARE_OPTION = re.compile(rf"{_BULLET}?{_STAR}? ?([a-jA-J])(\*)? (.+)")
_BULLETED = re.compile(rf"(?:- )?{_STAR} ?(.+)|{_BULLET}(.+)")
_NUMBERED = re.compile(
    r"(?:(?:question|vraag|opgave|frage|[qv](?= ?\d++(?:$|\S))) ?(\d{1,5})(?: ?[.):–-]+|(?= |$))"
    r"|\(?(\d{1,5})(?:\.\)|\)|\.(?!\d))) ?(.*)"
    r"|(?:question|vraag|q) ?: ?(.*)",
    re.IGNORECASE,
)
_MAYBE_NUMBERED = re.compile(r"(\d{1,5})(?:(:| [-–] )(?! ?[\d(])| (?=[A-Z‘“'\"])) ?(.*)")
_EMPHASIS = re.compile(r"(?<![\w*])\*\*(\w[^*]*+)\*\*(?![\w*])|^\*(\w++:)\*")
_TABBED = re.compile(r"\s*+(\*?(?:\d{1,5}|[a-jA-J]))\t")
_CYRILLIC_LETTER = re.compile(r"^[ \t*]{0,9}[А-ЕСа-ес](?=[.)])|^\w{6,8}: ?[А-ЕСа-ес](?= *$)", re.MULTILINE)
_UKRAINIAN, _LOOK_ALIKES = str.maketrans("АБВГДЕабвгде", "ABCDEFabcdef"), str.maketrans("АВСЕасе", "ABCEace")
_SURELY_A_QUESTION = re.compile(r"^ *\d{1,6}[.)] .{0,1000}?(?:\?| b\) )", re.MULTILINE)
HEADING = re.compile(r"(?:oefening|opdracht|exercise|deel|part|tekst|text) ?(\d+|[A-H]\b)", re.IGNORECASE)
_OF_A_WORKSHEET = re.compile(r"__|\.{3} |… |→|\[\w|\w / .* / ")  # Such a line is a question of its own.
_RULE = re.compile(r"[-_=*—–~. ]{3,}|```\w*")


def lines_of(text: str) -> list[Line]:
    check_count(len(_SURELY_A_QUESTION.findall(text)))  # Before the slow work on every line.
    lines, after_blank = [], True
    latin = _UKRAINIAN if re.search(r"^\W{0,9}[Бб][.)]", text, re.MULTILINE) else _LOOK_ALIKES
    text = _CYRILLIC_LETTER.sub(lambda letter: letter[0][:-1] + letter[0][-1].translate(latin), text)
    for number, raw in enumerate(text.split("\n"), 1):
        if tabbed := _TABBED.match(raw):  # Word's numbering without a full stop
            raw = f"{tabbed[1]}. {raw[tabbed.end() :]}"
        raw = tidy(re.sub(r"\t[xX]\s*+$|[∗＊]", "*", raw))  # A cross in the last column of a table is a star.
        if raw and not _RULE.fullmatch(raw):
            lines.append(_line(number, raw, after_blank))
        after_blank = not lines or lines[-1].number != number
    _find_dialogues(lines)
    lines = _with_inline_options(lines)
    _find_unpunctuated_options(lines)
    _find_loosely_numbered(lines)
    _find_numbered_options(lines)
    return lines


def _line(number: int, raw: str, after_blank: bool) -> Line:
    raw, is_bold = re.sub(r"^#{1,6} ", "", raw), False
    if bold := re.match(r"((?:- )?(?:\d{1,5}\. )?)\*\*([^*]++)\*\*", raw):  # Markdown, from a chat program
        raw, is_bold = bold[1] + bold[2] + raw[bold.end() :], bold.end() == len(raw)
    if not _OPTION.match(raw) and not _BULLETED.match(raw):  # There it may mark the right one.
        raw = _EMPHASIS.sub(r"\1\2", raw)
    line = Line(number, raw, after_blank, text=raw)
    unadorned = _EMPHASIS.sub(r"\1\2", raw[1:-1] if raw[0] + raw[-1] in ("()", "[]") else raw)
    for kind, pattern in _LABELLED.items():
        if found := pattern.match(unadorned):
            line.becomes(kind, unmarked(found[1].strip()) or found[1])
            return line
    if found := _OPTION.match(raw):
        _make_option(line, found)
        line.is_marked |= is_bold
    elif found := _NUMBERED.match(raw):
        line.becomes(LineType.NUMBERED, found[3] or found[4] or "", int(found[1] or found[2] or 0))
    return line


def _make_option(line: Line, found: re.Match[str]) -> None:
    line.becomes(LineType.OPTION, found[4], place_of(found[2]))
    line.is_marked = bool(found[1] or found[3])


def _find_dialogues(lines: list[Line]) -> None:
    """Marks the lines of a dialogue.

    Above options with other labels, "A: Hallo" and "B: Hoi" are people who speak.
    """
    is_above_options, below = False, None
    for line in reversed(lines):
        speaks = line.kind is LineType.OPTION and line.raw.startswith(("A:", "B:"))
        if speaks and is_above_options and not unmarked(line.text):
            line.becomes(LineType.TEXT, line.raw)
        elif line.kind is not LineType.TEXT:
            is_above_options = line.kind is LineType.OPTION and line.place == 1 and ":" not in line.raw[:4]
        elif line.raw.endswith("?") and below and below.kind is LineType.ANSWER:
            is_above_options = True  # A question of its own stands between them and the answer.
        below = line


def _with_inline_options(lines: list[Line]) -> list[Line]:
    spread = []
    for line, following in zip(lines, [*lines[1:], None], strict=False):
        next_place = following.place if following and following.kind is LineType.OPTION else None
        # With the next option on the next line, "a) and b)" is what this one says.
        stands_alone = next_place == (line.place + 1 if line.kind is LineType.OPTION else 1)
        may_hold = line.kind in (LineType.TEXT, LineType.NUMBERED, LineType.OPTION) and not stands_alone
        parts = split_inline(line.raw) if may_hold else [line.raw]
        if len(parts) == 1:
            spread.append(line)
        else:
            spread += [
                _line(line.number, part, line.after_blank and not n)
                for n, part in enumerate(filter(None, parts))
            ]
    return spread


def in_one_column(options: list[Line]) -> list[Line]:
    """Puts options below each other.

    Options in two columns are pasted as "a) Ede c) Elst" above "b) Epe d) Urk".
    """
    left, right = [], []
    for line, letter in zip(options, LETTERS[len(options) :], strict=False):
        start = re.search(rf" (?=\*?\(?{letter}[.)] )", line.raw[:1000], re.IGNORECASE)
        left.append(_line(line.number, line.raw[: start.start()], False) if start else line)
        right += [_line(line.number, line.raw[start.end() :], False)] if start else []
    return left + right if len(right) > 1 else options


def _find_unpunctuated_options(lines: list[Line]) -> None:
    """Marks options whose letter has no sign after it.

    Dutch tests have "A Amsterdam". Only a run from A on tells that from a sentence.
    """
    found = [_BARE_OPTION.match(line.raw) if line.kind is LineType.TEXT else None for line in lines]
    start = 0
    while start < len(lines):
        end = start
        while end < min(len(lines), start + len(LETTERS)) and (labelled := found[end]):
            if labelled[2].lower() != LETTERS[end - start]:
                break
            end += 1
        if end - start > 1:
            for line, labelled in zip(lines[start:end], found[start:end], strict=True):
                assert labelled
                _make_option(line, labelled)
        start = max(end, start + 1)


def _find_loosely_numbered(lines: list[Line]) -> None:
    """Marks questions whose number could be their first word.

    Only the numbers around it tell "2: Wat is dat?" from "112: wanneer bel je?".
    """
    found = []
    for at, line in enumerate(lines):
        if line.kind is LineType.NUMBERED:
            found.append((line, line.place, line.text))
        elif line.kind is LineType.TEXT and (maybe := _MAYBE_NUMBERED.fullmatch(line.raw)):
            has_options = any(
                next_line.kind is LineType.OPTION and next_line.place == 1
                for next_line in lines[at + 1 : at + 2]
            )
            is_within = at and (lines[at - 1].kind is LineType.NUMBERED or lines[at - 1].raw[0].isdigit())
            if maybe[2] or (has_options and not is_within):
                found.append((line, int(maybe[1]), maybe[3]))
    numbers = [None, *(number for _line, number, _text in found), None]
    for (line, number, text), before, after in zip(found, numbers, numbers[2:], strict=False):
        if before == number - 1 or after == number + 1 or line.raw.startswith(("1:", "1 -")):
            line.becomes(LineType.NUMBERED, text, number)


def _find_numbered_options(lines: list[Line]) -> None:
    """Marks options that have numbers.

    Google Docs pastes both levels of a list as 1, 2, 3. Bullets below a question are options too.
    """
    start = 1
    while start < len(lines):
        before = lines[start - 1]
        asks = before.kind is LineType.NUMBERED or (
            before.kind is LineType.TEXT and before.text.endswith(("?", ":", ".", "…"))
        )
        is_a_task = HEADING.match(before.raw) and not before.raw.endswith("?")
        run = _run(lines, start) if asks and not is_a_task else []
        if run and all(_OF_A_WORKSHEET.search(text) and not is_marked for text, is_marked in run):
            run = []
        after = lines[start + len(run) : start + len(run) + 1]
        if after and after[0].kind is LineType.OPTION:  # Statements, which the lettered options are about.
            for line in lines[start : start + len(run)]:
                line.becomes(LineType.TEXT, line.raw)
        else:
            for place, (text, is_marked) in enumerate(run, 1):
                lines[start + place - 1].becomes(LineType.OPTION, text, place)
                lines[start + place - 1].is_marked = is_marked
        start += len(run) or 1


def _run(lines: list[Line], start: int) -> list[tuple[str, bool]]:
    run: list[tuple[str, bool]] = []
    window = lines[start : start + len(LETTERS) + 1]
    for line, following in zip(window, [*window[1:], None], strict=True):
        if line.kind not in (LineType.TEXT, LineType.NUMBERED):
            break
        numbered = re.match(rf"{_STAR}? ?\(?{len(run) + 1}(?:\)|\.(?!\d)) ?(.*)", line.raw)
        opens_list = following and following.kind is LineType.NUMBERED and following.place == 1
        if numbered and not opens_list and not line.raw.endswith("?"):
            run.append((numbered[2], bool(numbered[1])))
        elif bulleted := _BULLETED.match(line.raw):
            run.append((bulleted[2] or bulleted[3], bool(bulleted[1])))
        else:
            break
    return run if len(run) > 1 else []
