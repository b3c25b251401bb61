"""Reads questions as people type them: Aiken, and numbered questions with lettered options,
pasted from Word.
"""

import re
from collections import defaultdict
from dataclasses import dataclass, field
from heapq import merge
from operator import attrgetter

from .answer_keys import Key, has_only_letters, read_keys
from .contract import Entry, Reading, check_count
from .exercises import kind_of, several
from .keyed_exercises import taken_out
from .limits import MAX_OPTION
from .lines import HEADING, Line, LineType, in_one_column, lines_of
from .messages import Note, Place, Skip, Unusable
from .options import LETTERS, as_name, by_text, names_a_speaker, names_several, unmarked
from .passages import give_passage
from .words import FALSE, TRUE, is_a_word, loose, verdict
from .worksheet_lines import ARROW, as_worksheet

_SIGNS = re.compile(r"^[ \t*•-]*+(\(?b[.)\t ]|(answer|(juiste? )?antwoord)\W{0,3}:)", re.I | re.M)
_WORKSHEET_SIGNS = re.compile(
    r"^(?:\d+[.)] [^\t;\n]*__|(?:antwoorden|answers)\b ?(?::|$)|[^\t;\n→]++→"
    r"|[^\t;\n\[]*+\[[^\W\d]{2}[^\t;\n]*$)",
    re.IGNORECASE | re.MULTILINE,
)
_CALLED_WRONG = re.compile(r" ?(\((fout|onjuist|wrong|incorrect)\)|[✗✘❌])$", re.IGNORECASE)
_ASKS_TRUTH = re.compile(r"(true|waar|juist) ?(/|or|of) ?(false|niet waar|onwaar|onjuist)\W*", re.IGNORECASE)
_OPENS_A_QUESTION = re.compile(r"(Wat|Wie|Welke?|Waar\w*|Wanneer|Hoe(veel)?|Wh(at|o|ich|ere|en|y)|How)\b")
_TITLE_WORD = r"(\w*(quiz|toets)|test|examen|les|lesson|hoofdstuk|chapter|thema|oefening|vragen|questions)"
_TITLE = re.compile(rf"{_TITLE_WORD}\b.*|.*\b{_TITLE_WORD}( \d+)?!?", re.IGNORECASE)
_CLOSING = re.compile(
    r"((heel )?veel )?(succes|plezier)\b|good luck|einde\W*$|(met vriendelijke )?groet", re.I
)


def signs(text: str) -> int:
    """Returns how many lines look like a part of a typed question."""
    return len(_SIGNS.findall(text))


def is_a_worksheet(text: str) -> bool:
    """Says whether it has numbered gaps, arrows or a key, so that its commas part no columns."""
    return bool(_WORKSHEET_SIGNS.search(text))


@dataclass
class _Draft:
    line: int
    label: int | None  # Its number, where it has one.
    category: str
    text: list[str] = field(default_factory=list)
    options: list[Line] = field(default_factory=list)
    answers: list[str] = field(default_factory=list)
    explanation: list[str] = field(default_factory=list)
    has_doubtful_join: bool = False
    passage: str = ""
    is_exercise: bool = False

    @property
    def is_bare(self) -> bool:
        return not (self.options or self.answers or self.explanation or self.is_exercise)

    @property
    def is_heading(self) -> bool:
        asks = "?" in "".join(self.text) or any(map(unmarked, self.text))
        return self.is_bare and self.label is None and not asks


class _Drafts:
    """Gathers lines into questions. A broken question never swallows the next."""

    def __init__(self, lines: list[Line]) -> None:
        self.lines, self.all, self.category = lines, list[_Draft](), ""
        self.current: _Draft | None = None
        self.passage = ""
        self.settings: list[int] = []
        self.keyed = 0  # How many drafts a list of answers has been given for.
        at = 0
        while at < len(lines):
            at = self._read_key(at) if self._opens_key(at) else self._take(at)

    def _start(self, line: Line, label: int | None = None) -> _Draft:
        self.current = _Draft(line.number, label, self.category, passage=self.passage)
        self.all.append(self.current)
        check_count(len(self.all) // 2)  # Each may have a heading.
        return self.current

    def _take(self, at: int) -> int:
        line, draft = self.lines[at], self.current
        following = self.lines[at + 1] if at + 1 < len(self.lines) else Line(0, "", True)
        if line.kind is LineType.CATEGORY:
            self.category = line.text
            if draft and not line.after_blank and following.after_blank:  # It closes its question.
                draft.category = line.text
        elif line.kind is LineType.SETTING:
            self.settings.append(line.number)
        elif line.kind is LineType.PASSAGE:
            self.passage, self.current = line.text, None
        elif line.kind in (LineType.NUMBERED, LineType.EXERCISE):
            draft = self._start(line, line.place)
            draft.text, draft.is_exercise = [line.text], line.kind is LineType.EXERCISE
            if kind_of(line.text) == "match":
                draft.text, draft.passage, self.passage = [line.text, line.raw], "", ""
        elif line.kind is LineType.ANSWER:
            is_late = draft is None or (draft.answers and line.after_blank)
            (self._start(line) if is_late or draft is None else draft).answers.append(line.text)
        elif line.kind is LineType.EXPLANATION:
            (draft or self._start(line)).explanation.append(line.text)
        elif line.kind is LineType.OPTION and self._is_option(line, following):
            starts_over = draft is None or (draft.options and (draft.answers or line.place == 1))
            (self._start(line) if starts_over or draft is None else draft).options.append(line)
        elif line.kind is not LineType.KEY:
            self._take_text(line, following)
        return at + 1

    def _is_option(self, line: Line, following: Line) -> bool:
        """Says whether a lettered line is an option.

        Not so in "A. Einstein was born in:" or "E. coli is a".
        """
        if following.kind is LineType.OPTION and following.place == 1:
            return False
        has_begun = self.current and self.current.options and not self.current.answers
        return line.place == 1 or bool(has_begun) or following.kind is LineType.OPTION

    def _take_text(self, line: Line, following: Line) -> None:
        draft = self.current
        opens = following.kind is LineType.OPTION and following.place == 1
        if draft and (self._is_title(draft, line, opens) or _is_closing(draft, line, following)):
            self._start(line).text.append(line.raw)
        elif draft and draft.is_bare and (not line.after_blank or self._leads_to(draft, line)):
            is_unfinished = draft.label is None and draft.text[-1][-1].isalnum()
            draft.has_doubtful_join |= is_unfinished and bool(_OPENS_A_QUESTION.match(line.raw))
            draft.text.append(line.raw)
        elif draft and draft.answers == [""] and not opens:
            draft.answers = [line.raw]
        elif (
            draft and draft.explanation and not opens and not line.after_blank and not line.raw.endswith("?")
        ):
            draft.explanation.append(line.raw)
        elif (
            draft
            and draft.options
            and not (draft.answers or opens or line.after_blank)
            and _wraps(line, following)
        ):
            draft.options[-1].text = f"{draft.options[-1].text[: 10 * MAX_OPTION]} {line.raw}"
            draft.has_doubtful_join |= following.kind not in (LineType.OPTION, LineType.ANSWER)
        else:
            self._start(line).text.append(line.raw)

    def _is_title(self, draft: _Draft, line: Line, has_options: bool) -> bool:
        """Says whether the draft is a title, and `line` the question right below it."""
        if not draft.is_heading or len(draft.text) != 1 or not line.raw[0].isupper():
            return False
        title, words = draft.text[0], len(draft.text[0].split())
        if title.endswith((".", ":", ",", ";")) or _OPENS_A_QUESTION.match(title) or "__" in title:
            return False
        if words <= 8 and _TITLE.fullmatch(title):
            return has_options or line.raw.endswith("?")
        return len(self.all) == 1 and words <= 3 and bool(_OPENS_A_QUESTION.match(line.raw))

    def _leads_to(self, draft: _Draft, line: Line) -> bool:
        """Says whether a new paragraph belongs to the same question, and the old one is no title."""
        last = draft.text[-1]
        if draft.label is not None:
            return True
        if last.endswith("?"):
            return not line.raw.endswith("?")
        return last.endswith((":", ".", ";", "}", '"', "”")) and (len(self.all) > 1 or last.endswith(":"))

    def _opens_key(self, at: int) -> bool:
        line = self.lines[at]
        if line.kind is LineType.KEY:
            below = next((line.raw for line in self.lines[at + 1 : at + 3] if line.raw), "")
            return bool(line.text or below[:1].isdigit() or HEADING.match(below))
        if not (re.match(r"1\D", line.raw) and has_only_letters(line.raw)):
            return False
        above = [draft for draft in self.all[self.keyed :][-3:] if not draft.is_heading]
        return bool(above) and not above[-1].is_bare

    def _read_key(self, at: int) -> int:
        drafts = self.all[self.keyed :]
        if not any(draft.label for draft in drafts):
            for label, draft in enumerate((draft for draft in drafts if draft.options), 1):
                draft.label = label
        exercises = _exercises(drafts)
        keys, end = read_keys(self.lines, at, len(exercises))
        for key, its_drafts in _paired(keys, exercises, drafts):
            by_label = defaultdict(list)
            for draft in its_drafts:
                by_label[draft.label].append(draft)
            for label, answer in key.answers.items():
                if len(by_label[label]) == 1:  # With two of that number, neither is guessed.
                    by_label[label][0].answers.append(answer)
        self.keyed, self.current, self.passage = len(self.all), None, ""
        return end


def _exercises(drafts: list[_Draft]) -> list[list[_Draft]]:
    """Cuts the numbered questions where their numbers start again, or a new exercise has a heading."""
    exercises: list[list[_Draft]] = []
    is_new = True
    for draft in drafts:
        if not draft.label:
            is_new |= bool(HEADING.match("".join(draft.text[:1])))
        elif is_new or draft.label <= (exercises[-1][-1].label or 0):
            exercises.append([draft])
            is_new = False
        else:
            exercises[-1].append(draft)
    return exercises


def _paired(
    keys: list[Key], exercises: list[list[_Draft]], every: list[_Draft]
) -> list[tuple[Key, list[_Draft]]]:
    """Gives each exercise its own key, if there is one for each. Otherwise only the numbers can tell."""
    headings = [key.heading for key in keys if key.heading]
    in_order = headings == sorted(headings, key=lambda heading: (len(heading), heading))
    if len(keys) == len(exercises) and in_order:
        return list(zip(keys, exercises, strict=True))
    return [(key, every) for key in keys]


def _is_closing(draft: _Draft, line: Line, following: Line) -> bool:
    """Says whether a line below a whole question is a last word to the class, such as "succes!"."""
    if not (draft.options or draft.explanation) or draft.answers == [""]:
        return False
    return following.kind not in (LineType.OPTION, LineType.ANSWER) and bool(_CLOSING.match(line.raw))


def _wraps(line: Line, following: Line) -> bool:
    """Says whether a line is the rest of the option above it."""
    return following.kind in (LineType.OPTION, LineType.ANSWER) or line.raw[0].islower()


def read(text: str, reading: Reading) -> None:
    check_count(signs(text) // 2)  # A question has two at most, and counting them is quick.
    rest, matches = taken_out(text)
    gathered = _Drafts(list(merge(as_worksheet(lines_of(rest)), matches, key=attrgetter("number"))))
    drafts = gathered.all
    is_aiken = any(draft.answers for draft in drafts) and not any(draft.label for draft in drafts)
    is_aiken = (is_aiken and not ARROW.search(text[:10_000])) or "\nANSWER:" in text
    reading.format = "aiken" if is_aiken else "word"
    if not any(
        draft.options or draft.answers or draft.is_exercise or any(map(unmarked, draft.text[1:]))
        for draft in drafts
    ):
        return
    for line in gathered.settings:
        reading.note(Note.LOOSE_TEXT(), Place.LINE(number=line))
    for draft in drafts:
        where = Place.LINE(number=draft.line)
        if draft.is_heading:
            reading.note(Note.LOOSE_TEXT(), where)
            continue
        with reading.at(where, " ".join(draft.text)) as add:
            if draft.label == 0 and len(draft.options) == 1 and draft.options[0].raw.startswith("A:"):
                draft.answers.append(draft.options.pop().text)  # "Q:" and "A:"
            if draft.is_exercise:
                entry = Entry(
                    "".join(draft.text[1:]), (), (), kind=kind_of(draft.text[0]), exercise=draft.text[0]
                )
            else:
                entry = _choice(draft) if draft.options or _has_plain_options(draft) else _open(draft)
            give_passage(entry, draft.passage)
            entry.explanation = " ".join(draft.explanation)
            entry.category = draft.category
            entry.may_hold_alternatives = True
            if draft.has_doubtful_join:
                entry.notes.append(Note.JOINED())
            add(entry)


def _has_plain_options(draft: _Draft) -> bool:
    """Says whether the lines are options with no letters.

    Word's automatic letters can be lost in a paste. Moves the lines below the question to the options.
    """
    asks = [place for place, line in enumerate(draft.text) if line.endswith(("?", ":"))]
    first = asks[-1] + 1 if asks else 1
    below = draft.text[first:]
    named = any(by_text(answer, dict(enumerate(below, 1))) or as_name(answer) for answer in draft.answers)
    if not 1 < len(below) <= len(LETTERS) or not (named or any(map(unmarked, below))):
        return False
    del draft.text[first:]
    draft.options = [
        Line(0, line, False, LineType.OPTION, line, place) for place, line in enumerate(below, 1)
    ]
    return True


def _open(draft: _Draft) -> Entry:
    text, answers = "\n".join(draft.text), [answer for answer in draft.answers if answer]
    if not text.strip():
        raise Unusable(Skip.NO_TEXT())
    if not answers:
        raise Unusable(Skip.NO_ANSWERS())
    if (is_true := verdict(answers[0], text)) is not None:
        if len(draft.text) > 1 and _ASKS_TRUTH.fullmatch(draft.text[-1]):
            text = "\n".join(draft.text[:-1])
        return Entry(text, (TRUE, FALSE), (TRUE if is_true else FALSE,))
    if is_a_word(text) or names_a_speaker(answers[0], text):
        return Entry(text, (), tuple(answers))
    name = as_name(answers[0])
    has_labels = sum(bool(re.match(r"\W?\w{1,3}[.)]", line)) for line in draft.text[1:]) > 1
    if (
        (name and name.is_letter)
        or (has_labels and len(answers[0]) < 4)
        or re.fullmatch(r"[A-F](, ?[A-F])+|[a-fA-F]\) .*", answers[0])
    ):
        raise Unusable(Skip.NO_OPTIONS(answer=answers[0]))
    return Entry(text, (), tuple(answers))


def _choice(draft: _Draft) -> Entry:
    text, lines = "\n".join(draft.text), in_one_column(draft.options)
    places = [line.place for line in lines]
    if not text.strip():
        raise Unusable(Skip.NO_TEXT())
    if len(lines) < 2:
        raise Unusable(Skip.ONE_OPTION())
    if places != list(range(1, len(lines) + 1)):
        raise Unusable(Skip.LETTERS(letters=", ".join(LETTERS[(place - 1) % 10].upper() for place in places)))
    options = {line.place: line.text for line in lines}
    marked = {line.place: unmarked(line.text) or line.text for line in lines if line.is_marked}
    if len(marked) == len(lines):  # The stars are bullets.
        marked = {}
    inside = {place: bare for place, option in options.items() if (bare := unmarked(option))}
    named = {_named(answer, options, draft) for answer in draft.answers if answer}
    # Beside "ANSWER:", a star in an option may be its own, as in "int *".
    is_aiken = bool(named) and draft.label is None
    marked |= {place: text for place, text in inside.items() if not (is_aiken and "*" in options[place])}
    if len(marked) > 1 and not named:
        typed = several.typed_as((option, place in marked) for place, option in (options | marked).items())
        return Entry(text, (), (), kind="several", exercise=typed)
    if len(marked) > 1 or len(named) > 1:
        raise Unusable(Skip.MANY_RIGHT())
    if named and marked and marked.keys() != named:
        raise Unusable(Skip.DISAGREE(one=marked.popitem()[1], other=draft.answers[0]))
    if not (named or marked):
        raise Unusable(Skip.NOT_MARKED())
    [place] = named or marked
    options = (
        {place: _CALLED_WRONG.sub("", option) for place, option in options.items()} if marked else options
    )
    options |= marked
    return Entry(text, tuple(option for option in options.values() if option), (options[place],))


def _named(answer: str, options: dict[int, str], draft: _Draft) -> int:
    stripped = {place: unmarked(option) or option for place, option in options.items()}
    name, spelled = as_name(answer), by_text(answer, options) or by_text(answer, stripped)
    has_letters = not re.match(r"\W*\d", draft.options[0].raw)
    if name and name.place in options and (name.is_letter == has_letters or not spelled):
        if not name.is_letter and spelled and spelled != name.place:
            raise Unusable(Skip.DISAGREE(one=options[name.place], other=answer))
        return name.place
    if spelled:
        return spelled
    if names_several(answer, options):
        raise Unusable(Skip.MANY_RIGHT())
    # "B (Utrecht)", "B Utrecht", or "B, because it lies in the middle"
    more = re.fullmatch(r"([a-jA-J])(?:[,.):]| [-–—(]| (?=\S))\s*+(.+?)\)?", answer[:2000])
    place = LETTERS.index(more[1].lower()) + 1 if more else 0
    if more and place in options:
        meant = by_text(more[2], options)
        has_other_words = not set(loose(more[2]).split()) & set(loose(options[place]).split())
        is_other_text = answer[1] in ".)" and has_other_words and len(more[2].split()) <= 3
        if meant != place and (meant or is_other_text):
            raise Unusable(Skip.DISAGREE(one=more[1], other=more[2]))
        if not meant and answer[1] == "," and re.match(r"(\w{2,4} )?[A-F]\b", more[2]):
            raise Unusable(Skip.MANY_RIGHT())
        if meant or answer[1] != " " or answer[2] in "-–—(":
            if not meant and len(more[2].split()) > 3:
                draft.explanation.insert(0, more[2])
            return place
    raise Unusable(Skip.NOT_AN_OPTION(answer=answer))
