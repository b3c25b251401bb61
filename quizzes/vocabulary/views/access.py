"""Loads a word list or a class for a teacher's request. What is not theirs does not exist."""

from django.http import HttpRequest
from django.shortcuts import get_object_or_404
from django.urls import reverse

from accounts.access import teacher_of
from accounts.models import Classroom
from quizzes.bank.views.replies import numbers

from ..models import WordList


def visible_list(request: HttpRequest, pk: int) -> WordList:
    return get_object_or_404(WordList.objects.visible_to(teacher_of(request)), pk=pk)


def kept_list(request: HttpRequest, pk: int) -> WordList:
    return get_object_or_404(WordList.objects.kept_by(teacher_of(request)), pk=pk)


def class_at_hand(request: HttpRequest) -> Classroom | None:
    """Returns the class from whose page the teacher came, or that they chose."""
    asked = request.POST.get("classroom") or request.GET.get("classroom")
    return Classroom.objects.taught_by(teacher_of(request)).filter(pk__in=numbers([asked or ""])).first()


def address(route: str, *arguments: object, classroom: Classroom | None) -> str:
    return reverse(route, args=arguments, query={"classroom": classroom.pk} if classroom else {})
