"""Holds the forms that a learner sends. `staff_forms` has the teacher's."""

from typing import Any

from django import forms

from accounts.models import Level

from .models import AUTOMATIC


class PreferenceForm(forms.Form):
    level = forms.ChoiceField(choices=[(AUTOMATIC, AUTOMATIC), *Level.choices])

    def __init__(self, data: Any, *, languages: list[tuple[str, str]]) -> None:
        super().__init__(data)
        self.fields["language"] = forms.ChoiceField(choices=languages)
