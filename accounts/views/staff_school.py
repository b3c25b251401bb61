"""Holds the admin's settings for the whole site."""

import math
from typing import TYPE_CHECKING, Any

from django import forms
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext_lazy as _

from config.lib.confirmation import confirm
from config.lib.forms import SavesOnlyChanges

from ..access import admin_of
from ..forms import posted
from ..models import School

if TYPE_CHECKING:
    ModelForm = forms.ModelForm[School]
else:
    ModelForm = forms.ModelForm


KEEP_MONTHS = [
    (6, _("6 months")),
    (12, _("1 year")),
    (24, _("2 years")),
    (36, _("3 years")),
    (60, _("5 years")),
    (0, _("Until someone deletes it")),
]


class SchoolForm(SavesOnlyChanges, ModelForm):
    keep_months = forms.TypedChoiceField(
        label=_("How long to keep what is no longer used"),
        help_text=_(
            "A learner who did nothing for this long is deleted for good, with all their answers. So are"
            " quizzes, games and homework of that age. Whoever still takes part keeps all their progress."
        ),
        choices=KEEP_MONTHS,
        coerce=int,
        required=False,
        empty_value=None,
    )

    class Meta:
        model = School
        fields = [
            "guest_practice",
            "exam_questions",
            "exam_options",
            "exam_minutes",
            "exam_target",
            "keep_months",
            "keep_guest_days",
        ]
        labels = {
            "keep_guest_days": _("Days to keep the names of guests"),
            "guest_practice": _("Anyone may practise, with no class"),
            "exam_questions": _("Number of questions"),
            "exam_options": _("Options for each question"),
            "exam_minutes": _("Minutes"),
            "exam_target": _("Target: the number of right answers"),
        }
        help_texts = {
            "guest_practice": _("They start from the front page. Switched off, those who started can go on."),
            "keep_guest_days": _(
                "After a quiz or a game. Their names and what they typed then go. Their scores stay."
            ),
        }

    def __init__(self, *args: Any, **options: Any) -> None:
        super().__init__(*args, **options)
        self.fields["keep_guest_days"].required = False

    def clean(self) -> None:
        super().clean()
        for period in ("keep_months", "keep_guest_days"):  # Left empty, it stays as it is.
            if self.cleaned_data.get(period, 0) is None:
                self.cleaned_data[period] = getattr(self.instance, period)
        questions = self.cleaned_data.get("exam_questions")
        if questions and self.cleaned_data.get("exam_target", 0) > questions:
            self.add_error("exam_target", _("The target cannot be more than the number of questions."))


@login_required
def school_settings(request: HttpRequest) -> HttpResponse:
    admin_of(request)
    form = SchoolForm(posted(request), instance=School.current())
    if form.is_valid():
        if _keeps_less(form):
            question = _("What is older than the new period is deleted for good, within the hour. Go on?")
            confirm(request, str(question))
        form.save()
        messages.success(request, _("Saved."))
        return redirect("school_settings")
    return render(request, "accounts/staff/school_settings.html", {"form": form})


def _keeps_less(form: SchoolForm) -> bool:
    old, new = form.initial, form.cleaned_data
    fewer_months = 0 < new["keep_months"] < (old["keep_months"] or math.inf)  # 0 is for ever.
    return bool(fewer_months or new["keep_guest_days"] < old["keep_guest_days"])
