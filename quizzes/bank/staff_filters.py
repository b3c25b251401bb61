"""Holds the queue's lists, for Django's admin."""

from typing import Any

from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _

from . import findings, starter
from .models import Question, Report


class ToCheck(admin.SimpleListFilter):
    title = _("To check")
    parameter_name = "to_check"

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, Any]]:
        return [
            ("reported", _("Reported mistakes")),
            ("corrected", _("Corrected by an upgrade, but edited here")),
            ("missed", _("Nearly everyone misses these")),
            ("typed", _("Should these typed answers count?")),
        ]

    def queryset(self, request: HttpRequest, questions: QuerySet[Question]) -> QuerySet[Question]:
        match self.value():
            case "reported":
                return questions.filter(pk__in=Report.objects.values("question"))
            case "corrected":
                return questions.filter(pk__in=starter.with_correction_waiting())
            case "missed":
                return questions.filter(
                    pk__in=[missed.question.pk for missed in findings.often_missed(questions)]
                )
            case "typed":
                return questions.filter(
                    pk__in=[typed.question.pk for typed in findings.often_typed(questions)]
                )
        return questions
