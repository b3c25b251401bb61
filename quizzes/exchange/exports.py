"""Turns stored questions into what the writers take."""

from collections.abc import Sequence
from itertools import groupby
from operator import attrgetter

from django.db.models import QuerySet, Sum
from django.db.models.functions import Length

from config.lib.turns import Progress, part_of, unwatched
from quizzes.bank.models import Picture, Question, QuestionText
from quizzes.formats.contract import Entry, Writer
from quizzes.formats.limits import MAX_BYTES, MAX_QUESTIONS
from quizzes.kinds.contract import Place
from quizzes.kinds.registry import kinds_for


def texts_of(questions: QuerySet[Question], language: str = "") -> QuerySet[QuestionText]:
    texts = QuestionText.objects.filter(question__in=questions, question__kind__in=kinds_for(Place.FILE))
    return texts.filter(language=language) if language else texts


def picture_bytes(questions: QuerySet[Question]) -> int:
    return questions.aggregate(size=Sum(Length("picture__data")))["size"] or 0


def in_parts(entries: Sequence[Entry], writer: Writer, progress: Progress = unwatched) -> list[bytes]:
    """Writes as few files as will each be taken by the import page. A question's languages stay together."""
    questions = [list(group) for _uid, group in groupby(entries, attrgetter("id"))]
    fits = len(entries) <= MAX_QUESTIONS and sum(map(_least_bytes, entries)) <= MAX_BYTES
    if len(questions) <= 1 or fits:
        data = writer.write(entries)
        if len(questions) <= 1 or len(data) <= MAX_BYTES:
            progress(1)
            return [data]
    middle = sum(map(len, questions[: len(questions) // 2]))
    first = in_parts(entries[:middle], writer, part_of(progress, 0, 0.5))
    return first + in_parts(entries[middle:], writer, part_of(progress, 0.5, 1))


def _least_bytes(entry: Entry) -> int:
    """Counts an entry's text. A workbook packs it so well that its size alone would let in too much."""
    return sum(map(len, (entry.text, entry.explanation, *entry.options, *entry.right)))


def entries_of(questions: QuerySet[Question], language: str = "") -> list[Entry]:
    """Returns the entries by category, with the languages of a question together."""
    texts = texts_of(questions, language).select_related("question__category")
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
