"""Holds the templates that teachers download: a few questions of each kind, to write over."""

from quizzes.formats import cells
from quizzes.formats.contract import Entry
from quizzes.formats.files import WRITERS

WORD = "word"
_HEADERS = {
    "nl": ["Vraag", "Goed antwoord", "Fout 1", "Fout 2", "Fout 3", "Uitleg", "Categorie"],
    "en": ["Question", "Right answer", "Wrong 1", "Wrong 2", "Wrong 3", "Explanation", "Category"],
}
_LABELS = {"nl": ("Antwoord", "Uitleg"), "en": ("Answer", "Explanation")}
_QUESTIONS = {
    "nl": [
        Entry(
            "Welke kleur heeft de bovenste baan van de vlag?",
            ("wit", "rood", "blauw", "oranje"),
            ("rood",),
            "De vlag is rood, wit en blauw.",
        ),
        Entry("Texel is een eiland.", ("Waar", "Niet waar"), ("Waar",)),
        Entry("Welke dag komt na vrijdag?", (), ("zaterdag",)),
    ],
    "en": [
        Entry(
            "What colour is the top band of the Dutch flag?",
            ("white", "red", "blue", "orange"),
            ("red",),
            "The flag is red, white and blue.",
        ),
        Entry("Texel is an island.", ("True", "False"), ("True",)),
        Entry("Which day comes after Friday?", (), ("Saturday",)),
    ],
}


def questions(language: str) -> list[Entry]:
    return _QUESTIONS.get(language, _QUESTIONS["en"])


def as_typed(language: str) -> str:
    answer, explanation = _LABELS.get(language, _LABELS["en"])
    blocks = []
    for number, entry in enumerate(questions(language), 1):
        lines = [f"{number}. {entry.text}"]
        for letter, option in zip("abcd", entry.options, strict=False):
            lines.append(f"{'*' * (option in entry.right)}{letter}) {option}")
        if not entry.options:
            lines.append(f"{answer}: {entry.right[0]}")
        if entry.explanation:
            lines.append(f"{explanation}: {entry.explanation}")
        blocks.append("\n".join(lines))
    return "\n\n".join(blocks)


def template(kind: str, language: str) -> bytes:
    if kind == WORD:
        return as_typed(language).replace("\n", "\r\n").encode("utf-8-sig")
    if kind not in ("xlsx", "csv"):
        return WRITERS[kind].write(questions(language))
    rows = [_HEADERS.get(language, _HEADERS["en"])]
    for entry in questions(language):
        rows.append([entry.text, entry.right[0], *[*entry.wrong, "", "", ""][:3], entry.explanation, ""])
    return cells.to_xlsx(rows) if kind == "xlsx" else cells.to_csv(rows)
