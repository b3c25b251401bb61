"""Exercises from what a teacher types, and replies to them in words."""

from quizzes.bank.content import unless_usual
from quizzes.bank.edits import create_question
from quizzes.bank.models import Category
from quizzes.formats import exercises
from quizzes.kinds.question import Question


def exercise(kind, typed, text="", **fields):
    read = exercises.read(kind, typed, text=text)
    return Question(read.text, read.right, (), kind=kind, parts=read.parts, **fields)


def parts_for(posed, level, *words):
    """The parts of the reply that picks or types these words."""
    rows = posed.prompt(level).parts["rows"]
    return tuple(
        str(row.options.index(word)) if row.options else word for row, word in zip(rows, words, strict=True)
    )


def store(question, by, category=None):
    """Puts a pure question in the school's bank."""
    words = {"text": question.text, "right": list(question.right), "wrong": list(question.wrong)}
    words |= {
        "right_place": 0,
        "explanation": question.explanation,
        "spoken": question.spoken,
        "picture_alt": "",
    }
    content = {"needs_options": False, "keeps_order": False, "picture": None, "source": "", "checked": None}
    content["texts"] = {"nl": words | unless_usual(parts=question.parts, passage=question.passage)}
    content |= unless_usual(
        kind=question.kind, exact=question.exact, listening=question.listening, sound=question.sound or None
    )
    category = category or Category.objects.get_or_create(slug="taal", name="Taal")[0]
    return create_question(content=content, category=category, status="published", owner=None, by=by)


def word_question(name, *others, picture=""):
    def card(name):
        return {"name": name, "picture": picture, "meanings": {"en": name[::-1]}}

    *articles, term = name.split()
    word = card(name) | {"term": term, "articles": articles, "sound": ""}
    parts = {"word": word, "others": list(map(card, others)), "has_sound": True}
    return Question("Wat is dit?", (name,), others, kind="word", parts=parts, exact=True, picture=picture)
