"""Holds the editor's form for one language, which each kind extends with its own fields."""

from importlib import import_module
from typing import Any, ClassVar

from django import forms
from django.core.exceptions import ValidationError
from django.utils.functional import Promise
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from quizzes.formats import limits

from .fields import LineField, ParagraphsField
from .question import Question

Words = dict[str, Any]  # One language of a question, by the names of `QuestionText`'s fields.

NEEDS_ALT = _("Say what the picture shows, for those who cannot see it.")
SHARED_FIELDS = ("text", "explanation", "spoken", "picture_alt")


class WordsForm(forms.Form):
    """Asks for what every kind has. `templates/kinds/NAME/editor.html` shows what a kind adds."""

    use_required_attribute = False  # A language may be left empty.

    kind_label: ClassVar[Promise | str]
    kind_icon: ClassVar[str] = "circle"
    position: ClassVar[int] = 100  # Among the kinds that the editor offers.
    switches: ClassVar[tuple[str, ...]] = ()  # Those of the whole question that this kind reads.
    switched_on: ClassVar[tuple[str, ...]] = ()  # In a new question.
    error_fields: ClassVar[dict[str, str]] = {}  # Where a complaint goes about a value with another name.

    text = ParagraphsField(label=_("Question"), rows=2, max_length=limits.MAX_TEXT)
    passage = ParagraphsField(
        label=_("Text to read first"),
        required=False,
        rows=5,
        max_length=limits.MAX_PASSAGE,
        help_text=_("A letter, a sign or a dialogue. Questions with the same text are asked together."),
    )
    explanation = LineField(label=_("Explanation"), required=False, rows=2, max_length=limits.MAX_EXPLANATION)
    picture_alt = LineField(
        label=_("What the picture shows"),
        required=False,
        max_length=limits.MAX_DESCRIPTION,
        help_text=_("For those who cannot see it. Do not give the answer away."),
    )
    spoken = LineField(
        label=_("Spoken form"),
        required=False,
        max_length=limits.MAX_TEXT,
        help_text=_("Only where the question reads badly aloud."),
    )

    def __init__(self, data: Any, *, language: str, name: str, words: Words | None) -> None:
        super().__init__(data, prefix=language, initial=words and words | self.initial_from(words))
        self.language, self.name = language, name
        for field in self.fields.values():
            field.widget.attrs["lang"] = language

    def initial_from(self, words: Words) -> dict[str, Any]:
        """Returns what the kind's own fields show for a stored question."""
        raise NotImplementedError

    def answers(self, given: dict[str, Any]) -> Words:
        """Returns `right`, and any of `wrong`, `right_place` and `parts`, from the fields that are valid."""
        raise NotImplementedError

    @classmethod
    def check(cls, question: Question) -> None:
        """Raises `ValidationError`, by field, for a question that cannot be asked as it stands."""

    @property
    def is_used(self) -> bool:
        """Says whether anything was typed, so that it is saved or refused, and never dropped."""
        typed_in = [name for name, field in self.fields.items() if isinstance(field, forms.CharField)]
        if not self.data.get("picture"):  # Without a picture, its description is out of sight.
            typed_in.remove("picture_alt")
        return any(str(self[name].value() or "").strip() for name in typed_in)

    @property
    def problem(self) -> str:
        """Says why the words that are valid so far cannot be previewed, if they cannot."""
        return ""

    def clean(self) -> None:
        required = [name for name, field in self.fields.items() if field.required]
        if all(self.has_error(name, "required") for name in required):
            message = gettext("Write the question in this language too, or empty all its fields.")
            self.errors[required[0]] = self.error_class([message], renderer=self.renderer)

    def words(self) -> Words:
        """Returns the words that are valid so far."""
        self.is_valid()
        shared = {name: self.cleaned_data.get(name, "") for name in SHARED_FIELDS}
        if passage := self.cleaned_data.get("passage"):
            shared["passage"] = passage
        return shared | {"wrong": [], "right_place": 0} | self.answers(self.cleaned_data)

    def check_in(self, question: Question) -> None:
        """Adds the complaints that depend on the whole question."""
        if question.picture and not question.picture_alt and "picture_alt" not in self.errors:
            self.add_error("picture_alt", NEEDS_ALT)
        try:
            self.check(question)
        except ValidationError as error:
            for field, messages in error.message_dict.items():
                self.add_error(self.error_fields.get(field, field), ValidationError(messages))


def form_of(kind: str) -> type[WordsForm]:
    """Returns the `FORM` of a kind's `forms.py`."""
    form: type[WordsForm] = import_module(f"{__package__}.{kind}.forms").FORM
    return form
