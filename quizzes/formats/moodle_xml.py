"""Reads Moodle XML: a <quiz> of <question> elements."""

import base64
import html.entities
import re
from collections.abc import Sequence
from xml.etree.ElementTree import Element, ParseError, SubElement, indent, tostring
from xml.parsers import expat

from defusedxml.ElementTree import fromstring

from . import moodle, moodle_exercises
from .contract import Entry, Reading, Writer, check_count
from .depth_limits import XmlCheck, check_cells
from .details import aside, give_aside, read_aside
from .exercises import order
from .limits import MAX_OPTIONS
from .markup import Plain, picture_type, plain, with_picture
from .messages import Note, Place, Refuse, Skip, Unreadable, Unusable
from .moodle import Weighted
from .multilang import in_one_language
from .passages import give_passage, passage_in
from .validation import is_true_false
from .words import tidy, truth

_NOT_HERE = {"essay": Skip.ESSAY, "description": Skip.DESCRIPTION}
_TYPES = {
    "gap": "cloze",
    "order": "ordering",
    "match": "matching",
    "sort": "matching",
    "several": "multichoice",
}
_LOOSE_AMPERSAND = re.compile(
    r"<!\[CDATA\[.*?(?:\]\]>|\Z)|&(?!#|(?:amp|lt|gt|quot|apos);)(\w{1,30};)?", re.DOTALL
)


class _Lines(XmlCheck):
    """Finds the line on which each question starts."""

    def __init__(self) -> None:
        super().__init__()
        self.lines: list[int] = []
        self.questions = 0

    def start(self, tag: str, attributes: dict[str, str]) -> None:
        super().start(tag, attributes)
        if self.depth == 1 and tag.lower() == "html":
            raise Unreadable(Refuse.WEB_PAGE())
        if self.depth == 1 and tag == "Workbook":
            raise Unreadable(Refuse.OLD_EXCEL(kind="XML 2003"))
        if self.depth == 1 and tag not in ("quiz", "question"):
            raise Unreadable(Refuse.OTHER_XML(tag=tag))
        if tag == "question":
            self.lines.append(self.parser.CurrentLineNumber)
            self.questions += attributes.get("type") != "category"
            check_count(self.questions)


def recognises(text: str) -> bool:
    return bool(re.match(r"\s*+<(\?xml|!--|!doctype|quiz\b|question\b|html\b)", text, re.IGNORECASE))


def read(text: str, reading: Reading) -> None:
    reading.format = "moodlexml"
    if re.match(r"\s*+<!doctype html", text, re.IGNORECASE):
        raise Unreadable(Refuse.WEB_PAGE())
    check_cells(text.count("<"))
    text, check = _mended(text), _Lines()
    try:
        check.walk(text)
        root = fromstring(text)
    except (expat.ExpatError, ParseError) as error:
        line, column = error.position if isinstance(error, ParseError) else (error.lineno, error.offset)
        detail = str(error).partition(":")[0]
        raise Unreadable(Refuse.BROKEN(kind="XML", line=line, column=column + 1, detail=detail)) from None
    for element in root.iter():
        element.tag = element.tag.rpartition("}")[2]
    category = passage = ""
    for line, question in zip(check.lines, root.iter("question"), strict=False):
        if question.get("type") == "category":
            category = moodle.category_name(_plain(question.find("category"), "plain").text)
            passage = ""
            continue
        details = question.findtext("ontdek")
        if not details:  # Our own export means what it says.
            _keep_one_language(question, reading)
        asked = _plain(question.find("questiontext"), "moodle")
        is_description = question.get("type") == "description"
        if is_description and (passage := asked.text if details else passage_in(asked.text)):
            continue
        with reading.at(Place.LINE(number=line), asked.text) as add:
            entry = _entry(question, asked, read_aside(details or "").get("kind", ""))
            entry.category = category
            if details:
                give_aside(entry, details)
            elif entry.options and not is_true_false(entry) and _is_unshuffled(question):
                entry.keeps_order = True
                entry.notes.append(Note.NOT_SHUFFLED())
            give_passage(entry, "" if details else passage)
            add(entry)


def _is_unshuffled(question: Element) -> bool:
    return (question.findtext("shuffleanswers") or "").strip().lower() in ("false", "0")


def _keep_one_language(question: Element, reading: Reading) -> None:
    for holder in list(question.iter("text")):
        holder.text = in_one_language(_source(holder), reading)
        del holder[:]


def _source(holder: Element) -> str:
    """Returns the text of an element. Markup may stand in it unescaped."""
    return (holder.text or "") + "".join(tostring(child, encoding="unicode") for child in holder)


def _mended(text: str) -> str:
    """Forgives what files written by hand or by script get wrong. The lines keep their numbers."""

    def ampersand(found: re.Match[str]) -> str:
        if found[0].startswith("<"):
            return found[0]
        known = html.entities.html5.get(found[1] or "")
        return "".join(f"&#{ord(character)};" for character in known) if known else f"&amp;{found[1] or ''}"

    text = re.sub(r"\A(\s*+)<\?xml[^<>]*+>", r"\1", text)  # We have decoded it, whatever it declares.
    return _LOOSE_AMPERSAND.sub(ampersand, re.sub("[\0-\x08\x0e-\x1f\ufffe\uffff]", "", text))


def _plain(element: Element | None, kind: str) -> Plain:
    if element is None:
        return Plain("", [], [])
    holder = element.find("text")
    source = (element.text or "") if holder is None else _source(holder)
    files = {file.get("name", ""): file.text or "" for file in element.iterfind("file")}
    return plain(source, element.get("format") or kind, files)


def _entry(question: Element, asked: Plain, our_kind: str) -> Entry:
    kind = question.get("type", "").strip().lower()
    if kind in _NOT_HERE:
        raise Unusable(_NOT_HERE[kind]())
    if old := (question.findtext("image_base64") or "").strip():  # Moodle 1.9
        picture = plain('<img src="old">', "html", {"old": old})
        asked = Plain(asked.text, asked.pictures + picture.pictures, asked.notes + picture.notes)
    explanation = _plain(question.find("generalfeedback"), "moodle").text
    elements = question.findall("answer")
    moodle.check_answers(len(elements))
    answers = [_weighted(element, typed=kind == "shortanswer") for element in elements]
    if kind in ("cloze", "multianswer"):
        return moodle_exercises.cloze(asked, explanation)
    if kind in ("gapselect", "ddwtos"):
        return _missing_words(question, asked, explanation)
    if kind in ("matching", "match", "ddmatch"):
        pairs = [
            (_plain(pair, "moodle"), _plain(pair.find("answer"), "moodle"))
            for pair in question.findall("subquestion")
        ]
        return moodle_exercises.matching(asked, pairs, explanation, our_kind)
    if kind == "ordering":  # An answer's "fraction" is its place.
        tiles = [tidy(answer.answer.text) for answer in sorted(answers, key=lambda answer: answer.weight)]
        return moodle.exercise(asked, "order", order.typed_as(tiles), explanation)
    if kind == "multichoice" and our_kind == "several":
        return moodle.several_right(asked, answers, explanation)
    if kind in ("multichoice", "multichoiceset", "oumultiresponse"):
        return moodle.choice(asked, answers, explanation)
    if kind == "shortanswer":
        return moodle.short_answer(asked, answers, explanation)
    if kind == "numerical":
        tolerances = [element.findtext("tolerance") or "" for element in elements]
        return moodle.numerical(asked, list(zip(answers, tolerances, strict=True)), explanation)
    if kind != "truefalse":
        raise Unusable(Skip.OTHER_KIND(kind=kind))
    right = [answer for answer in answers if answer.weight > 0]
    if len(right) != 1 or (is_true := truth(right[0].answer.text)) is None:
        return moodle.choice(asked, answers, explanation)
    for_wrong = next((answer.feedback for answer in answers if answer.weight <= 0), "")
    return moodle.true_false(asked, is_true, explanation, [for_wrong, right[0].feedback])


def _missing_words(question: Element, asked: Plain, explanation: str) -> Entry:
    """Builds gaps from `[[1]]`, which names the first choice. The others in its group are its wrong words."""
    choices = [
        (_plain(choice, "moodle"), choice.findtext("group"))
        for choice in question
        if choice.tag in ("selectoption", "dragbox")
    ]
    pieces = re.split(r"\[\[([0-9]{1,2})\]\]", asked.text)
    gaps = []
    for number in map(int, pieces[1::2]):
        if not 0 < number <= len(choices):
            raise Unusable(Skip.NO_RIGHT())
        right, group = choices[number - 1]
        wrong = [word for word, its_group in choices if its_group == group and word.text != right.text]
        gaps.append([Weighted(right, 100), *(Weighted(word, 0) for word in wrong[: MAX_OPTIONS - 1])])
    return moodle_exercises.with_gaps(asked, pieces[::2], gaps, explanation)


def _weighted(element: Element, *, typed: bool) -> Weighted:
    try:
        weight = float((element.get("fraction") or "0").replace(",", ".").rstrip("% "))
    except ValueError:
        raise Unusable(Skip.BAD_FIELD(field="fraction")) from None
    answer = _plain(element, "plain" if typed else "moodle")
    return Weighted(answer, weight, _plain(element.find("feedback"), "moodle").text)


def write(entries: Sequence[Entry]) -> bytes:
    quiz, category, passage = Element("quiz"), "", ""
    for entry in filter(WRITER.holds, entries):
        if entry.category != category:
            category = entry.category
            _add(SubElement(quiz, "question", type="category"), "category", moodle.category_path(category))
        if entry.passage not in ("", passage):  # For Moodle to show.
            description = SubElement(quiz, "question", type="description")
            _add(description, "name", entry.passage[:80])
            _add(description, "questiontext", entry.passage, format="plain_text")
            SubElement(description, "ontdek").text = "{}"
        passage = entry.passage
        _add_question(quiz, entry)
    indent(quiz, space="")  # With spaces, a large bank would sooner be too large to read back.
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{tostring(quiz, encoding="unicode")}\n'.encode()


def _add(parent: Element, tag: str, text: str, **attributes: str) -> Element:
    element = SubElement(parent, tag, attributes)
    SubElement(element, "text").text = text
    return element


def _add_question(quiz: Element, entry: Entry) -> None:
    kind = "truefalse" if is_true_false(entry) else "multichoice" if entry.options else "shortanswer"
    question = SubElement(quiz, "question", type=_TYPES.get(entry.kind, kind))
    text = moodle_exercises.as_cloze(entry) if entry.kind == "gap" else entry.text
    _add(question, "name", entry.text[:80])
    if entry.picture:
        name = "picture." + picture_type(entry.picture).removeprefix("image/").removesuffix("+xml")
        markup = with_picture(text, f"@@PLUGINFILE@@/{name}", entry.picture_alt)
        asked = _add(question, "questiontext", markup, format="html")
        file = SubElement(asked, "file", name=name, path="/", encoding="base64")
        file.text = base64.b64encode(entry.picture).decode()
    else:
        _add(question, "questiontext", text, format="plain_text")
    _add(question, "generalfeedback", entry.explanation, format="plain_text")
    if entry.exercise:
        _add_parts(question, entry)
    else:
        _add_answers(question, entry, kind)
    SubElement(question, "ontdek").text = aside(entry)


def _add_parts(question: Element, entry: Entry) -> None:
    if entry.kind == "several":
        SubElement(question, "single").text = "false"
        for option, weight in moodle_exercises.weights_of(entry):
            _add(question, "answer", option, fraction=weight, format="plain_text")
    elif entry.kind == "order":
        for tag, setting in {
            "layouttype": "HORIZONTAL",
            "selecttype": "ALL",
            "gradingtype": "ALL_OR_NOTHING",
        }.items():
            SubElement(question, tag).text = setting
        for place, tile in enumerate(entry.parts["tiles"], 1):
            _add(question, "answer", tile, fraction=str(place), format="plain_text")
    elif entry.kind != "gap":
        for first, second in moodle_exercises.pairs_of(entry):
            _add(
                _add(question, "subquestion", first, format="plain_text"),
                "answer",
                second,
                format="plain_text",
            )


def _add_answers(question: Element, entry: Entry, kind: str) -> None:
    if kind == "multichoice":
        SubElement(question, "single").text = "true"
        SubElement(question, "shuffleanswers").text = "false" if entry.keeps_order else "true"
    for answer in entry.options or entry.right:
        text = answer if entry.options else moodle.without_wildcards(answer)
        text = str(truth(answer)).lower() if kind == "truefalse" else text
        _add(question, "answer", text, fraction="100" if answer in entry.right else "0", format="plain_text")


WRITER = Writer(
    "xml", "application/xml", write, has_pictures=True, holds=lambda entry: not entry.pair_pictures
)
