"""Turns stored questions into what the writers take."""

from django.db.models import QuerySet

from quizzes.bank.models import Picture, Question, QuestionText
from quizzes.formats.contract import Entry
from quizzes.kinds.contract import Place
from quizzes.kinds.registry import kinds_for


def entries_of(questions: QuerySet[Question], language: str = "") -> list[Entry]:
    """Returns the entries by category, with the languages of a question together."""
    texts = QuestionText.objects.filter(question__in=questions, question__kind__in=kinds_for(Place.FILE))
    texts = texts.select_related("question__category")
    texts = texts.filter(language=language) if language else texts
    pictures = dict(Picture.objects.filter(pk__in=questions.values("picture")).values_list("pk", "data"))
    ordered = texts.order_by("question__category__position", "question__category", "question", "pk")
    return [
        _entry(text, bytes(pictures.get(text.question.picture_id or "", b""))) for text in ordered.iterator()
    ]


def _entry(text: QuestionText, picture: bytes) -> Entry:
    question, options = text.question, list(text.wrong)
    if options:
        options.insert(text.right_place, text.right[0])
    return Entry(
        text=text.text,
        options=tuple(options),
        right=tuple(text.right),
        explanation=text.explanation,
        category=question.category.name,
        language=text.language,
        source=question.source,
        id=question.uid,
        status=question.status,
        needs_options=question.needs_options,
        keeps_order=question.keeps_order,
        spoken=text.spoken,
        checked=str(question.checked or ""),
        category_id=question.category.slug,
        category_colour=question.category.colour,
        picture=picture,
        picture_alt=text.picture_alt if picture else "",
        kind=question.kind,
    )
