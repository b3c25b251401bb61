"""Holds what the bank's views share in reading a request and answering it."""

from collections.abc import Iterable
from typing import Any

from django.contrib import messages
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from accounts.access import teacher_of
from config.lib.refusal import Refusal

from ..forms.small import NoteForm
from ..models import MAX_NOTE
from ..queue import waiting_for


def tab(request: HttpRequest, name: str, context: dict[str, Any]) -> HttpResponse:
    context["waiting"] = waiting_for(teacher_of(request))
    return render(request, f"bank/staff/{name}.html", context)


def say_changed(request: HttpRequest, count: int) -> None:
    done = ngettext("%(count)d question changed.", "%(count)d questions changed.", count)
    messages.success(request, done % {"count": count})


def numbers(values: Iterable[str]) -> list[int]:
    return [int(value) for value in values if value.isdecimal() and len(value) < 18]


def chosen(choices: QuerySet[Any], value: str | None) -> Any:
    return choices.filter(pk__in=numbers([value or ""])).first()


def note_in(request: HttpRequest) -> str:
    form = NoteForm(request.POST)
    if not form.is_valid():
        raise Refusal(_("A note is plain text of at most %(limit)d characters.") % {"limit": MAX_NOTE})
    return str(form.cleaned_data["note"])
