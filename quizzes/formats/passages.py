"""Tells a text that questions are about from a title, or from the rules of a test."""

import re

from quizzes.questions.marking import GAP

from .contract import Entry
from .messages import Note

_HEADING = r"(?:(?:oefening|opdracht|opgave|exercise|task|deel|part) ?\w{1,2}\b\W*)"
_TEXT = (
    r"(?:tekst|brief|e-?mail|bericht|gesprek|dialoog|verhaal|advertentie|text|letter|message|dialogue|story)"
)
# A line that only announces the text. It is left out, since every question says so itself.
_CUE = re.compile(
    rf"{_HEADING}?(?:(?:lees|read)\b[^.:!]{{0,30}}\b\w*{_TEXT}\w*\b[^.:!]{{0,50}}"
    rf"|(?:lees|reading )?(?:tekst|text)(?: \w{{1,2}})?(?= ?:|$))[.:!]?"
    r"(?: ?(?:beantwoord|answer|kies|choose)[^.]*\.?)?\s*",
    re.IGNORECASE,
)
_TASK = re.compile(
    rf"{_HEADING}?((?:zet|maak|schrijf|herschrijf|vertaal|verander|verbeter|geef|put|write|rewrite|translate"
    r"|change)\b.{8,200}"
    r"|wat is (?:het|de) (?:tegen\w+|meervoud|enkelvoud|verleden tijd|lidwoord|verkleinwoord|synoniem)\?)",
    re.IGNORECASE | re.DOTALL,
)
_RULES = re.compile(
    r"\b(vra(ag|gen)|antwoord\w*|punten|toets|quiz|omcirkel|kruis|vul\b.*\bin|questions?|answers?|points|test"
    r"|exam|choose|circle|fill in)\b|^(naam|name|datum|date|klas|class) ?:[ ._]*$",
    re.IGNORECASE | re.MULTILINE,
)
FEWEST_WORDS = 12


def opens_with_a_cue(text: str) -> bool:
    return bool(_CUE.match(text))


def passage_in(text: str) -> str:
    """Returns what the questions below need of this text: what they are about, or what to do with them."""
    lines = text.strip().split("\n")
    for place, line in enumerate(lines):
        if (cue := _CUE.match(line)) and (
            rest := "\n".join([line[cue.end() :], *lines[place + 1 :]]).strip()
        ):
            return rest
    if (task := _TASK.fullmatch(lines[-1])) and not _RULES.search(lines[-1]):
        return task[1]
    is_prose = len(re.findall(r"\w[.?!](?:\s|$)", text)) > 1 and len(text.split()) >= FEWEST_WORDS
    return text.strip() if is_prose and not (_RULES.search(text) or GAP.search(text)) else ""


def give_passage(entry: Entry, passage: str) -> None:
    """Gives a question the text above it. Our own export names each question's own."""
    if passage and not (entry.id or entry.passage):
        entry.passage = passage
        entry.notes.append(Note.PASSAGE())
