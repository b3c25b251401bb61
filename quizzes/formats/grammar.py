"""Finds the questions in a file that teach a form, and proposes gaps and exact marking for them."""

import re
from contextlib import suppress
from itertools import islice

from rapidfuzz import fuzz

from quizzes.questions.marking import GAP

from . import exercises
from .contract import Entry, Reading
from .exercises import gap, order
from .limits import MAX_PARTS
from .messages import Note, Unusable
from .words import is_common

_TERMS = re.compile(
    r"lidwoord|meervoud|enkelvoud|verleden tijd|tegenwoordige tijd|voltooid|werkwoord|voorzetsel|vraagwoord"
    r"|verkleinwoord|persoonsvorm|voornaamwoord|vervoeg|grammatica|spelling|dictee|perfectum|\bde of het\b"
    r"|(goede|juiste) (vorm|volgorde|plaats in de zin)|tussen haakjes|\bplural\b|(past|present) tense"
    r"|verbeter|herschrijf|preposition|grammar|correct (form|order|article)|conjugat",
    re.IGNORECASE,
)
_BETWEEN_WORDS = [re.compile(sign) for sign in (r" ?(?:\.{3}|…) ?", " ?; ?", ", ", " [-–] ", " ?/ ?")]
_VERB_AS_HINT = re.compile(r"\((zich )?([a-z]{2,}en|zijn|\w*(gaan|staan|doen|zien))(, [^()]*)?\)")
ALIKE = 70  # Percent. An answer so like its question is a change of its form.
_CHOICE = re.compile(r"\((\w+(?: ?/ ?\w+)+)\)")
_DOTS = re.compile(r"(?<!\w)(?:\.{4,}|…{2,}\.*)|(?<=\s)(?:\.{3}|…)(?= [\w(])|^(?:\.{3}|…)(?= )")


def as_exercise(entry: Entry) -> None:
    """Makes gaps or tiles of a short answer, where its question and its answer together spell those."""
    if entry.options or entry.id or not entry.right:
        return
    text = entry.text if GAP.search(entry.text) else _DOTS.sub(gap.BLANK, entry.text)
    for kind, typed in (
        ("gap", _gaps(text, entry)),
        ("gap", _choice_of_words(entry)),
        ("order", _tiles(entry)),
    ):
        with suppress(Unusable):
            exercise = exercises.read(kind, typed, language=entry.language)
            entry.kind, entry.exercise = kind, exercises.NOTATIONS[kind].write(exercise)
            entry.right, entry.parts = exercise.right, exercise.parts
            entry.text = text if kind == "gap" and GAP.search(text) else exercise.text
            return


def _gaps(text: str, entry: Entry) -> str:
    """Puts a word in each gap. One gap that asks for a name or a number tests knowledge, and stays."""
    around = GAP.split(text)
    if len(around) > 1 and (whole := _as_a_whole_sentence(around, entry)):
        return gap.typed_as(around, whole)
    if len(around) == 2 and _fills_in_a_form(around[0], entry):
        return gap.typed_as(around, [gap.Gap(list(entry.right), [])])
    split = (between.split(entry.right[0]) for between in _BETWEEN_WORDS)
    words = next((words for words in split if len(words) == len(around) - 1 > 1), [])
    gaps = [gap.Gap(word.split(" / "), []) for word in words]
    return gap.typed_as(around, gaps) if gaps and len(entry.right) == 1 else ""


def _as_a_whole_sentence(around: list[str], entry: Entry) -> list[gap.Gap]:
    """Returns the gaps of a key that repeats the words around them: "Ik ___ ziek." with "Ik ben ziek."."""
    pieces = [re.sub(r"\([^()]*\)", "", piece).strip() for piece in around]
    pieces[0], pieces[-1] = re.split(r"[.?!:](?:\s|$)", pieces[0])[-1], pieces[-1].rstrip(".?! ")
    if not any(pieces) or not all(pieces[1:-1]) or len(pieces) > 5:
        return []
    pattern = r"\s*\b(\w.*?)\b\s*".join(map(re.escape, pieces)) + "[.?!]*"
    found = [re.fullmatch(pattern, answer, re.IGNORECASE) for answer in entry.right]
    if not all(found):
        return []
    columns = zip(*(hit.groups() for hit in found if hit), strict=True)
    return [gap.Gap(list(dict.fromkeys(words)), []) for words in columns]


def _choice_of_words(entry: Entry) -> str:
    """Reads "Ik (ben/bent) ziek.", whose answer is one of those words."""
    before, *rest = _CHOICE.split(entry.text)
    words = re.split(" ?/ ?", rest[0]) if len(rest) == 2 and not GAP.search(entry.text) else []
    if entry.right[0] not in words or not re.search(r"\w", rest[1]):
        return ""
    return gap.typed_as(
        [before, rest[1]], [gap.Gap([entry.right[0]], [w for w in words if w != entry.right[0]])]
    )


def _tiles(entry: Entry) -> str:
    """Reads "ik / morgen / ga / weg", whose answer has those words in their order."""
    tiles = re.split(" [/|–-] ", entry.text.rpartition(": ")[2])
    is_few = order.FEWEST_TILES <= len(tiles) <= MAX_PARTS
    if not (places := is_few and order.arrangement(tiles, entry.right[0])):
        return ""
    words = iter(entry.right[0].split())  # They have the capital and the full stop.
    return order.typed_as([" ".join(islice(words, len(tiles[n].split()))) for n in places], entry.right[1:])


def _fills_in_a_form(before: str, entry: Entry) -> bool:
    answer = entry.right[0]
    opens_a_sentence = not re.search(r"[^\s.?!:]\s*$", before)
    is_a_name = not answer[:1].islower() and not (
        opens_a_sentence and (is_common(answer) or _TERMS.search(_about(entry)))
    )
    has_a_hint = bool(re.search(r"\([^()]+\)", entry.text))
    is_the_whole_sentence = bool(before.strip()) and answer.lower().startswith(before.strip().lower() + " ")
    return (has_a_hint or not is_a_name) and not is_the_whole_sentence and not re.search(r"\d", answer)


def _about(entry: Entry) -> str:
    return f"{entry.text} {entry.passage[:200]} {entry.category}"


def propose_exact(reading: Reading) -> None:
    """Decides on exact marking where the file does not say."""
    typed = [entry for entry in reading.entries if entry.exact is None and not entry.id and _is_typed(entry)]
    looks = [_looks_like_grammar(entry) for entry in typed]
    if 2 * sum(looks) > len(looks):  # Then a bare prompt is grammar too, but not a question that asks a fact.
        looks = [
            like or not (e.options or e.text.endswith("?")) for e, like in zip(typed, looks, strict=True)
        ]
    reading.proposed_exact = sum(looks) if typed else None
    for entry, looks_like_it in zip(typed, looks, strict=True):
        entry.exact = reading.choices.exact
        if entry.exact is None and looks_like_it:
            entry.exact = True
            reading.note(Note.EXACT(), entry.where)
    for entry in reading.entries:
        entry.exact = bool(entry.exact)


def _looks_like_grammar(entry: Entry) -> bool:
    if entry.kind == "gap" or _TERMS.search(_about(entry)):
        return True
    if entry.options:
        return False
    asked, answer = entry.text.lower(), entry.right[0].lower()
    adds_an_article = answer in (f"de {asked}", f"het {asked}")
    return bool(
        adds_an_article or _VERB_AS_HINT.search(asked) or fuzz.token_sort_ratio(asked, answer) >= ALIKE
    )


def _is_typed(entry: Entry) -> bool:
    return entry.kind == "gap" or (entry.kind == "choice" and not entry.needs_options)
