"""Reads Moodle's GIFT: a question, and its answers between braces."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import chain, pairwise

from . import moodle, moodle_exercises
from .contract import Entry, Reading, Writer, check_count
from .details import aside, give_aside, read_aside
from .exercises import order
from .exercises.gap import filled, gaps_of
from .markup import Plain, data_address, plain, with_picture
from .messages import Place, Skip, Unusable
from .moodle import Weighted
from .multilang import in_one_language
from .passages import give_passage, passage_in
from .validation import is_true_false
from .words import tidy, truth

GAP = "_____"
ASIDE = "// ontdek: "
_BETWEEN = "\ufdee"  # It keeps the place of a gap while the markup around it is read.
# While the text is taken apart, an escaped sign is a character that no text holds.
_HIDDEN = {sign: chr(0xFDE0 + place) for place, sign in enumerate("\\:#={}~")} | {"n": chr(0xFDEF)}
_SHOWN = {ord(hidden): "\n" if sign == "n" else sign for sign, hidden in _HIDDEN.items()}
_TRUTH = r"(?i:(T|TRUE|WAAR)|F|FALSE|ONWAAR)\s*+(?=[#}]|\Z)"
_OPENS = re.compile(
    rf"(?<!\\)\{{\s*+([=~#]|\d*+:[A-Z_]++:|>\d|{_TRUTH})|(?<![\\\w]) ?\{{\s*+\}}[ \t]*+$", re.MULTILINE
)
_LIKE_ANSWERS = re.compile(rf"\s*+([=~#>]|{_TRUTH}|\Z|\d*+:[A-Z_]++:)")
_KIND = re.compile(r"\s*+\[(html|moodle|plain|markdown)\]", re.IGNORECASE)
_WEIGHT = re.compile(r"\s*+%(-?\d{1,3}(?:[.,]\d*+)?)%")
_TITLE = re.compile(r"\s*+::(.*?)::", re.DOTALL)
# A # opens the feedback. But people who write GIFT by hand do not escape the one in "C#" and "F#".
_FEEDBACK = re.compile(r"(?<!&)#")
_SURELY_FEEDBACK = re.compile(
    r"(?<!&)(?<!\b[CF])#|(?<=°[CF])#"
    r"|(?<=\b[CF])#(?=\w|\s*+[<\[]| (?i:goed|juist|ja|klopt|fout|onjuist|nee|correct|right|yes|wrong|no)\b)"
)


def signs(text: str) -> int:
    """Returns how much it looks like GIFT."""
    return len(_OPENS.findall(text)) + len(
        re.findall(r"^[ \t]*+(\$CATEGORY:|::.{1,200}::)", text, re.MULTILINE)
    )


@dataclass
class _Block:
    number: int
    category: str
    aside: str
    lines: list[str] = field(default_factory=list)
    depth: int = 0
    has_answers: bool = False
    is_whole: bool = False  # Its sentence ended before the answers, so no text needs to follow them.

    def goes_on_with(self, line: str, after_blank: bool) -> bool:
        """Says whether the block goes on after an empty line.

        Moodle wants an empty line between questions and none inside one. People do otherwise.
        """
        if line.startswith("::"):
            return False
        if self.depth:
            return not after_blank or line[0] in "=~#}"
        if self.has_answers:
            return not (after_blank or self.is_whole or "{" in line)
        only_title = len(self.lines) == 1 and _TITLE.fullmatch(self.lines[0])
        return not after_blank or line[0] == "{" or bool(only_title)

    def take(self, line: str) -> None:
        self.lines.append(line)
        self.depth = max(self.depth + line.count("{") - line.count("}"), 0)
        opened = "{" in line and (bool(_OPENS.search(line)) or line.endswith("{"))
        if opened and not self.has_answers:
            self.has_answers = True
            self.is_whole = (
                " ".join(self.lines[-2:]).rpartition("{")[0].rstrip().endswith(("?", ".", "!", ">"))
            )


def _blocks(text: str) -> Iterator[_Block]:
    block, category, details, after_blank = None, "", "", False
    lines = [line.strip() for line in text.split("\n")]
    for number, raw in enumerate(lines, 1):
        if raw.startswith("//"):
            details = raw.removeprefix(ASIDE) if raw.startswith(ASIDE) else details
        elif raw[:10].upper() == "$CATEGORY:":
            category, after_blank = moodle.category_name(raw[10:]), True
        elif line := re.sub(r"\\([\\:#={}~n])", lambda escape: _HIDDEN[escape[1]], raw):
            if block and not (
                block.goes_on_with(line, after_blank) and not _starts_next(block, lines, number)
            ):
                yield block
                block = None
            if block is None:
                block, details = _Block(number, category, details), ""
            block.take(line)
            after_blank = False
        else:
            after_blank = True
    if block:
        yield block


def _starts_next(block: _Block, lines: list[str], number: int) -> bool:
    """Says whether this line opens a question, though the last one ended with no empty line or no brace."""
    line, following = lines[number - 1], lines[number : number + 1]
    if block.depth:
        return line[0] not in "=~#}" and (bool(_OPENS.search(line)) or line.endswith("{"))
    return block.has_answers and bool(following) and following[0].startswith("{")


def read(text: str, reading: Reading) -> None:
    reading.format = "gift"
    blocks = []
    for block in _blocks(text):
        blocks.append(block)
        check_count(len(blocks))
    passage, category = "", ""
    for block in blocks:
        passage, category = passage if block.category == category else "", block.category
        source = "\n".join(block.lines)
        if not block.aside:  # Our own export means what it says.
            source = in_one_language(source, reading)
        title = _TITLE.match(source)
        body = source[title.end() :] if title else source
        if "{" not in body and (passage := _passage(_plain(body, "moodle").text, block.aside)):
            continue
        with reading.at(
            Place.LINE(number=block.number), _plain(body[:500].partition("{")[0], "").text
        ) as add:
            entry = _entry(body, title[1] if title else "", read_aside(block.aside).get("kind", ""))
            entry.category = block.category
            if block.aside:
                give_aside(entry, block.aside)
            else:
                give_passage(entry, passage)
            add(entry)


def _passage(description: str, aside: str) -> str:
    return description if aside else passage_in(description)


def _plain(source: str, kind: str) -> Plain:
    named = _KIND.match(source)
    text = source[named.end() :] if named else source
    return plain(text.translate(_SHOWN), named[1].lower() if named else kind)


def _answer_spans(body: str) -> list[tuple[int, int]]:
    """Finds the braces that hold the answers. Braces that hold no answers, as in a formula, are text."""
    spans, depth, start = [], 0, 0
    for brace in re.finditer("[{}]", body):
        if brace[0] == "{":
            start, depth = start if depth else brace.start(), depth + 1
        elif depth and not (depth := depth - 1):
            spans.append((start, brace.end()))
    if depth:
        raise Unusable(Skip.UNCLOSED())
    if not spans:
        raise Unusable(Skip.DESCRIPTION())
    likely = [(start, end) for start, end in spans if _LIKE_ANSWERS.match(body, start + 1, end - 1)] or spans
    return [(start, end) for start, end in likely if body[start + 1 : end - 1].strip()] or likely[-1:]


def _with_gaps(body: str, spans: Sequence[tuple[int, int]], kind: str) -> Entry:
    """Builds gaps from braces in a sentence. GIFT itself has one at most, but people write more."""
    edges = [0, *chain(*spans), len(body)]
    pieces = [body[start:end] for start, end in pairwise(edges)]
    insides = [piece[1:-1].partition("####") for piece in pieces[1::2]]
    if not all(re.match(r"\s*+[=~]", inside) and "->" not in inside for inside, _, _general in insides):
        raise Unusable(Skip.GAPS())
    question = _plain(_BETWEEN.join(pieces[::2]), kind)
    gaps = [_answers(_parts(inside.strip()), "plain") for inside, _, _general in insides]
    explanation = _plain(" ".join(general for _inside, _, general in insides), kind).text
    return moodle_exercises.with_gaps(question, question.text.split(_BETWEEN), gaps, explanation)


def _entry(body: str, title: str, our_kind: str) -> Entry:
    spans = _answer_spans(body)
    start, end = spans[0]
    named = _KIND.match(body)
    kind = named[1].lower() if named else "moodle"
    if moodle_exercises.CLOZE.match(body, start):
        return moodle_exercises.cloze(_plain(body, kind), "")
    if len(spans) > 1 or our_kind == "gap":
        return _with_gaps(body, spans, kind)
    before, after = body[:start], re.sub(r"\s//.*", "", body[end:])
    inside, _, general = body[start + 1 : end - 1].partition("####")
    inside, explanation = inside.strip(), _plain(general, kind).text
    if not inside:
        raise Unusable(Skip.ESSAY())
    verdict = re.match(_TRUTH, inside)
    rest, lead = _plain(after, kind).text, _plain(before, kind).text
    has_gap = any(map(str.isalnum, rest)) or (rest and not lead.endswith(("?", ".", "!")))
    question = _plain(before + GAP + after if has_gap and not verdict else f"{before} {after}", kind)
    if not has_gap or (verdict and not any(map(str.isalnum, rest))):
        question = question._replace(text=lead or _plain(title, kind).text)
    if verdict:
        feedback = [_plain(part, kind).text for part in inside.split("#", 2)[1:]]
        return moodle.true_false(question, bool(verdict[1]), explanation, feedback)
    if inside.startswith("#"):
        return _numerical(question, inside[1:], explanation)
    if inside.startswith(">"):  # The first line has the settings of Moodle's ordering.
        tiles = [_plain(line, kind).text for line in inside.split("\n")[1:]]
        return moodle.exercise(question, "order", order.typed_as(tiles), explanation)
    parts = _parts(inside)
    if "~" in inside:
        if our_kind == "several":
            return moodle.several_right(question, _answers(parts, kind), explanation)
        return moodle.choice(question, _answers(parts, kind), explanation)
    if len(parts) > 1 and all("->" in part for part in parts):
        sides = [part.removeprefix("=").partition("->") for part in parts]
        pairs = [(_plain(first, kind), _plain(second, kind)) for first, _arrow, second in sides]
        return moodle_exercises.matching(question, pairs, explanation, our_kind)
    typed = "plain" if kind == "plain" else "moodle"
    return moodle.short_answer(question, _answers(parts, typed), explanation)


def _parts(inside: str) -> list[str]:
    """Returns the answers, each with its sign."""
    moodle.check_answers(max(inside.count("~"), inside.count("=") // 3))
    by_line = [part.strip() for part in re.split(r"\n(?=[=~])", inside)]
    signed = {part[0] for part in by_line}
    # With one option to a line, a sign further on belongs to the option: "~2 + 2 = 5".
    is_choice = signed == {"=", "~"} or (signed == {"~"} and "~%100" in inside)
    if len(by_line) > 1 and is_choice and not any(re.search(r"\s~(?!\d)", p) for p in by_line):
        return by_line
    return [part.strip() for part in re.split("(?=[=~])", inside) if part.strip() not in ("", "~")]


def _answers(parts: Sequence[str], kind: str) -> list[Weighted]:
    has_feedback = any(map(_SURELY_FEEDBACK.search, parts))
    return [_weighted(part, kind, among_feedback=has_feedback) for part in parts]


def _weighted(part: str, kind: str, *, among_feedback: bool = False) -> Weighted:
    weight, text = (0.0 if part[0] == "~" else 100.0), part[1:] if part[0] in "=~" else part
    if given := _WEIGHT.match(text):
        weight, text = float(given[1].replace(",", ".")), text[given.end() :]
    is_strict = given or (among_feedback and text.strip() not in ("C#", "F#"))
    answer, *feedback = (_FEEDBACK if is_strict else _SURELY_FEEDBACK).split(text, maxsplit=1)
    return Weighted(_plain(answer, kind), weight, _plain("".join(feedback), kind).text)


def _numerical(question: Plain, inside: str, explanation: str) -> Entry:
    answers = []
    for part in _parts(inside.strip()) if inside.strip() else []:
        answer = _weighted(part, "moodle")
        number, _, tolerance = answer.answer.text.partition(":")
        answers.append((answer._replace(answer=Plain(number.strip(), [], [])), tolerance))
    return moodle.numerical(question, answers, explanation)


def write(entries: Sequence[Entry]) -> bytes:
    blocks, category, passage = [], "", ""
    for entry in entries:
        if entry.category != category:
            category = entry.category
            blocks.append(f"$CATEGORY: {moodle.category_path(category)}")
        if not holds(entry):
            blocks.append(f"// Left out, since GIFT has no such question: {tidy(entry.right[0])}")
            continue
        if entry.passage not in ("", passage):  # A description, for Moodle to show.
            blocks.append(f"{ASIDE}{{}}\n[plain]{_escaped(entry.passage)}")
        passage = entry.passage
        blocks.append(f"{ASIDE}{aside(entry)}\n{_question(entry)}")
    return "\n\n".join([*blocks, ""]).encode()


def holds(entry: Entry) -> bool:
    """Says whether GIFT has such a question: it lacks word order, several gaps, and pictures in pairs."""
    has_arrows = entry.kind in ("match", "sort") and "->" in entry.exercise
    return not (entry.kind == "order" or entry.parts.get("gaps", [])[1:] or entry.pair_pictures or has_arrows)


def _escaped(text: str) -> str:
    return re.sub(r"[\\:#={}~]", r"\\\g<0>", text).replace("\n", "\\n")


def _question(entry: Entry) -> str:
    text = f"[plain]{_escaped(entry.text)}"
    if entry.picture:
        text = "[html]" + _escaped(with_picture(entry.text, data_address(entry.picture), entry.picture_alt))

    def words(words: str) -> str:
        """Escapes a text, so that it is not read as a weight or as markup."""
        misleads = words.startswith(("%", "[")) or (entry.picture and re.search("[<&]", words))
        return ("[plain]" if misleads else "") + _escaped(words)

    if entry.kind == "gap":
        [(right, wrong)] = gaps_of(entry.right, entry.parts)
        lines = [f"={words(moodle.without_wildcards(word))}" for word in right]
        lines += [f"=%0%{words(word)}" for word in wrong]
    elif entry.kind == "several":
        lines = [f"~%{weight}%{words(option)}" for option, weight in moodle_exercises.weights_of(entry)]
    elif entry.exercise:
        lines = [f"={words(first)} -> {words(second)}" for first, second in moodle_exercises.pairs_of(entry)]
    elif is_true_false(entry):
        lines = ["TRUE" if truth(entry.right[0]) else "FALSE"]
    elif entry.options:
        lines = [("=" if option == entry.right[0] else "~") + words(option) for option in entry.options]
    else:
        lines = [f"={words(moodle.without_wildcards(answer))}" for answer in entry.right]
    if entry.explanation:
        lines.append(f"####{words(entry.explanation)}")
    if entry.kind == "gap":
        return filled(text, ["{" + " ".join(lines) + "}"])
    return text + " {\n" + "".join(f"\t{line}\n" for line in lines) + "}"


WRITER = Writer("gift.txt", "text/plain; charset=utf-8", write, has_pictures=True, holds=holds)
