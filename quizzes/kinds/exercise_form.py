"""Holds the editor's form for a kind that is typed in one box, in a notation of `formats.exercises`."""

from typing import Any, ClassVar

from django import forms
from django.core.exceptions import ValidationError
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from quizzes.formats import exercises
from quizzes.formats.exercises.notation import Exercise
from quizzes.formats.messages import Unusable

from .forms import Words, WordsForm


class ExerciseForm(WordsForm):
    notation: ClassVar[str]
    box_label: ClassVar[Any]
    box_help: ClassVar[Any]
    example: ClassVar[str]
    needs_question: ClassVar[bool] = False

    exercise = forms.CharField(widget=forms.Textarea({"rows": 3, "dir": "auto", "autocomplete": "off"}))

    def __init__(self, *args: Any, **options: Any) -> None:
        super().__init__(*args, **options)
        box, text = self.fields["exercise"], self.fields.get("text")
        box.label, box.help_text = self.box_label, self.box_help
        box.widget.attrs["placeholder"] = self.example
        if text and not self.needs_question:
            text.required, text.label = False, _("Instruction (optional)")
        self.found: Exercise | None = None

    def initial_from(self, words: Words) -> dict[str, Any]:
        stored = {name: words[name] for name in ("text", "right", "parts")}
        return {"exercise": exercises.write(self.notation, **stored)}

    def clean_exercise(self) -> str:
        typed: str = self.cleaned_data["exercise"]
        text = self.cleaned_data.get("text", "")
        try:
            self.found = exercises.read(self.notation, typed, text=text, language=self.language)
        except Unusable as problem:
            raise ValidationError(problem.message.worded(gettext)) from None
        return typed

    def answers(self, given: dict[str, Any]) -> Words:
        if self.found is None:
            return {"right": [""]}
        return {"text": self.found.text, "right": list(self.found.right), "parts": self.found.parts}

    @property
    def problem(self) -> str:
        return "" if self.found else str(self.errors["exercise"][0])
