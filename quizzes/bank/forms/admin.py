"""The Django admin's forms for a question."""

from typing import Any

from django import forms
from django.template.loader import render_to_string
from django.utils.translation import gettext_lazy as _

from ..content import Content, content_of, stamp_of
from ..edits import locked
from ..models import Question, QuestionText
from .fields import NEEDS_ALT, LinesField, UploadField


class QuestionForm(forms.ModelForm):  # type: ignore[type-arg]
    stamp = forms.CharField(widget=forms.HiddenInput, required=False)
    upload = UploadField(label=_("New picture"))
    drops_picture = forms.BooleanField(label=_("Remove the picture"), required=False)

    def __init__(self, *args: Any, **options: Any) -> None:
        super().__init__(*args, **options)
        self.before: Content | None = None
        if self.instance.pk:
            self.initial["stamp"] = stamp_of(self.instance)

    def clean(self) -> None:
        super().clean()
        if self.instance.pk:
            now = locked(self.instance)  # The admin's view is one transaction.
            self.before = content_of(now)
            if self.cleaned_data.get("stamp") != stamp_of(now):
                # They are told now, so saving again is their choice.
                self.data = {**dict(self.data.items()), "stamp": stamp_of(now)}
                self.add_error(None, render_to_string("bank/staff/admin_conflict.html", {"question": now}))
        if self.cleaned_data.get("upload") or self.cleaned_data.get("drops_picture"):
            self.instance.picture = self.cleaned_data.get("upload")


class TextForm(forms.ModelForm):  # type: ignore[type-arg]
    class Meta:
        model = QuestionText
        fields = ["language", "text", "right", "wrong", "right_place", "explanation", "picture_alt", "spoken"]
        field_classes = {"right": LinesField, "wrong": LinesField}
        help_texts = {"right_place": _("Where the options keep their order. The first place is 0.")}
        widgets = {
            field: forms.TextInput({"size": 90, "dir": "auto"})
            for field in ("text", "explanation", "picture_alt", "spoken")
        }

    def clean(self) -> None:
        super().clean()
        given = self.cleaned_data
        question: Question | None = given.get("question")
        if question and question.picture_id and not given.get("picture_alt"):
            self.add_error("picture_alt", NEEDS_ALT)
        if given.get("right_place", 0) > len(given.get("wrong", [])):
            self.add_error("right_place", _("There are not that many options."))
