"""Picks questions into a saved quiz, and puts them in order."""

from collections.abc import Sequence
from itertools import chain, count

from django.db import transaction
from django.utils import timezone
from django.utils.formats import date_format
from django.utils.translation import gettext as _

from accounts.models import Teacher
from config.lib.refusal import Refusal

from .models import SavedQuiz, SavedQuizItem
from .passages import in_passage_order

MAX_QUESTIONS = 100


def _locked_items(quiz: SavedQuiz) -> list[SavedQuizItem]:
    SavedQuiz.objects.select_for_update().filter(pk=quiz.pk).first()
    return list(quiz.items.all())


@transaction.atomic
def create(*, owner: Teacher, name: str, question_ids: Sequence[int] = ()) -> SavedQuiz:
    quiz = SavedQuiz.objects.create(owner=owner, name=name)
    add(quiz=quiz, question_ids=question_ids)
    return quiz


@transaction.atomic
def add(*, quiz: SavedQuiz, question_ids: Sequence[int]) -> int:
    items = _locked_items(quiz)
    there = {item.question_id for item in items}
    new = in_passage_order([pk for pk in dict.fromkeys(question_ids) if pk not in there])
    if len(items) + len(new) > MAX_QUESTIONS:
        raise Refusal(_("A saved quiz has at most %(limit)d questions.") % {"limit": MAX_QUESTIONS})
    _number(items)
    SavedQuizItem.objects.bulk_create(
        SavedQuizItem(quiz=quiz, question_id=pk, position=place) for place, pk in enumerate(new, len(items))
    )
    return len(new)


def free_name(owner: Teacher) -> str:
    """Names a quiz that was made with no name, so that it can be told from the others."""
    name = _("Quiz of %(date)s") % {"date": date_format(timezone.localdate(), "j F")}
    taken = set(owner.saved_quizzes.values_list("name", flat=True))
    names = chain([name], (f"{name} ({number})" for number in count(2)))
    return next(name for name in names if name not in taken)


@transaction.atomic
def put(*, quiz: SavedQuiz, question_id: int, place: int, seen: Sequence[int] | None = None) -> None:
    """Moves a question to a place, and not by a step, so that a request that arrives twice does no harm.

    `seen` is the order in which the place was chosen. In another order it would mean something else.
    """
    items = {item.question_id: item for item in _locked_items(quiz)}
    if seen is not None and list(items) not in (list(seen), _moved(seen, question_id, place)):
        raise Refusal(_("This quiz was changed while you had it open. This is how it is now."))
    _number([items[pk] for pk in _moved(list(items), question_id, place)])


def _moved(order: Sequence[int], question_id: int, place: int) -> list[int]:
    others = [pk for pk in order if pk != question_id]
    place = max(place, 0)
    return others[:place] + [pk for pk in order if pk == question_id] + others[place:]


def _number(items: list[SavedQuizItem]) -> None:
    for place, item in enumerate(items):
        item.position = place
    SavedQuizItem.objects.bulk_update(items, ["position"])
