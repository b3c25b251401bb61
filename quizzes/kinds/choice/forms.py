"""Holds the editor's fields for multiple choice and short answers."""

from string import ascii_uppercase
from typing import Any

from django import forms
from django.core.exceptions import ValidationError
from django.utils.translation import gettext_lazy as _

from quizzes.formats.limits import MAX_OPTION, MAX_OPTIONS, MAX_RIGHT
from quizzes.questions.marking import MAX_TYPED, can_be_typed

from ..fields import LineField, LinesField
from ..forms import Words, WordsForm
from ..question import Question

MAX_WRONG = MAX_OPTIONS - 1


class ChoiceForm(WordsForm):
    kind_label, kind_icon, position = _("Multiple choice"), "circle-dot", 1
    switches = ("exact", "needs_options", "keeps_order")
    error_fields = {"right": "also_right"}

    answer = LineField(label=_("Right answer"), max_length=MAX_OPTION)
    wrong = LinesField(
        label=_("Wrong options"),
        required=False,
        rows=3,
        help_text=_("One on each line. Three is best. With none, everyone types the answer."),
    )
    right_place = forms.TypedChoiceField(
        label=_("Place of the right option"),
        choices=list(enumerate(ascii_uppercase[:MAX_OPTIONS])),
        coerce=int,
        empty_value=None,
        required=False,
    )
    also_right = LinesField(
        label=_("Also right when typed"),
        required=False,
        rows=2,
        help_text=_("One on each line. Small spelling slips count anyway."),
    )

    def __init__(self, *args: Any, **options: Any) -> None:
        super().__init__(*args, **options)
        if self.data.get("listening"):
            self.fields["answer"].required = False

    def clean_answer(self) -> str:
        """Makes a dictation of a listening question with no answer."""
        return str(self.cleaned_data["answer"] or " ".join(self.cleaned_data.get("text", "").split()))

    def initial_from(self, words: Words) -> dict[str, Any]:
        return {"answer": words["right"][0], "also_right": words["right"][1:]}

    def answers(self, given: dict[str, Any]) -> Words:
        wrong = given.get("wrong", [])
        return {
            "right": list(dict.fromkeys([given.get("answer", ""), *given.get("also_right", [])])),
            "wrong": wrong,
            "right_place": min(given.get("right_place") or 0, len(wrong)),
        }

    @classmethod
    def check(cls, question: Question) -> None:
        right, wrong = question.right, question.wrong
        for field, lines, limit in (("wrong", wrong, MAX_WRONG), ("right", right, MAX_RIGHT)):
            if len(lines) > limit:
                raise ValidationError({field: _("Give at most %(limit)d.") % {"limit": limit}})
        for field, lines in (("right", right), ("wrong", wrong)):
            if any(len(line) > MAX_OPTION for line in lines):
                message = _("A line has at most %(limit)d characters.")
                raise ValidationError({field: message % {"limit": MAX_OPTION}})
        if right and right[0] and not wrong and not can_be_typed(right[0]):
            message = _(
                "Learners cannot type this answer. Give wrong options, or an answer in words"
                " of at most %(limit)d characters."
            )
            raise ValidationError({"wrong": message % {"limit": MAX_TYPED}})
        # Where nobody types, the capitals may be what is asked.
        key = str if question.needs_options or question.fixed_place is not None else str.casefold
        seen = set(map(key, right))
        for option in wrong:
            if key(option) in seen:
                raise ValidationError({"wrong": _("“%(option)s” is there twice.") % {"option": option}})
            seen.add(key(option))


FORM = ChoiceForm
