"""Finds the questions in a file that teach a form, and proposes gaps and exact marking for them."""

import re

from quizzes.questions.marking import GAP

from .contract import Entry, Reading
from .exercises import gap
from .messages import Note, Unusable

_TERMS = re.compile(
    r"lidwoord|meervoud|enkelvoud|verleden tijd|tegenwoordige tijd|voltooid|werkwoord|voorzetsel|vraagwoord"
    r"|verkleinwoord|persoonsvorm|voornaamwoord|vervoeg|grammatica|spelling|dictee|perfectum|\bde of het\b"
    r"|(goede|juiste) (vorm|volgorde|plaats in de zin)|tussen haakjes|\bplural\b|(past|present) tense"
    r"|preposition|grammar|correct (form|order|article)|conjugat",
    re.IGNORECASE,
)
_BETWEEN_WORDS = [re.compile(sign) for sign in (r" ?(?:\.{3}|…) ?", " ?; ?", ", ", " [-–] ", " ?/ ?")]
_DOTS = re.compile(r"(?<!\w)(?:\.{4,}|…{2,}\.*)|(?<=\s)(?:\.{3}|…)(?= [\w(])|^(?:\.{3}|…)(?= )")


def with_gaps(entry: Entry) -> None:
    """Makes a gap exercise of a short answer that has a word for each of its gaps.

    One gap that asks for a name or a number tests knowledge, and stays a short answer.
    """
    if entry.options or entry.id or not entry.right:
        return
    text = entry.text if GAP.search(entry.text) else _DOTS.sub(gap.BLANK, entry.text)
    around = GAP.split(text)
    if len(around) == 2 and _fills_in_a_form(around[0], entry):
        gaps = [gap.Gap(list(entry.right), [])]
    elif len(around) > 2 and len(entry.right) == 1:
        split = (between.split(entry.right[0]) for between in _BETWEEN_WORDS)
        words = next((words for words in split if len(words) == len(around) - 1), [])
        gaps = [gap.Gap(word.split(" / "), []) for word in words]
    else:
        return
    try:
        exercise = gap.read(gap.typed_as(around, gaps) if gaps else "")
    except Unusable:
        return
    entry.kind, entry.text, entry.exercise = "gap", text, gap.write(exercise)
    entry.right, entry.parts = exercise.right, exercise.parts


def _fills_in_a_form(before: str, entry: Entry) -> bool:
    answer = entry.right[0]
    opens_a_sentence = not re.search(r"[^\s.?!:]\s*$", before)
    is_a_name = not answer[:1].islower() and not (opens_a_sentence and _TERMS.search(_about(entry)))
    has_a_hint = bool(re.search(r"\([^()]+\)", entry.text))
    is_the_whole_sentence = bool(before.strip()) and answer.lower().startswith(before.strip().lower() + " ")
    return (has_a_hint or not is_a_name) and not is_the_whole_sentence and not re.search(r"\d", answer)


def _about(entry: Entry) -> str:
    return f"{entry.text} {entry.passage[:200]} {entry.category}"


def propose_exact(reading: Reading) -> None:
    """Decides on exact marking where the file does not say. If most look like grammar, all get it."""
    typed = [entry for entry in reading.entries if entry.exact is None and not entry.id and _is_typed(entry)]
    looks = [entry.kind == "gap" or bool(_TERMS.search(_about(entry))) for entry in typed]
    is_grammar = 2 * sum(looks) > len(looks)
    reading.proposed_exact = (len(looks) if is_grammar else sum(looks)) if typed else None
    for entry, looks_like_it in zip(typed, looks, strict=True):
        entry.exact = reading.choices.exact
        if entry.exact is None and (is_grammar or looks_like_it):
            entry.exact = True
            reading.note(Note.EXACT(), entry.where)
    for entry in reading.entries:
        entry.exact = bool(entry.exact)


def _is_typed(entry: Entry) -> bool:
    return entry.kind == "gap" or (entry.kind == "choice" and not entry.needs_options)
