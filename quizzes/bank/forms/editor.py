"""The editor: one form for the question, and one for each language."""

from collections.abc import Iterator
from dataclasses import dataclass
from string import ascii_uppercase
from typing import Any

from django import forms
from django.core.exceptions import ValidationError
from django.db.models import Q
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from accounts.models import Teacher

from .. import models
from ..content import Content
from ..models import Category, Picture, Question, QuestionText, languages
from .fields import NEEDS_ALT, LineField, LinesField, UploadField

FIRST_LANGUAGES = ("nl", "en")
IN_DRAFT = {"data-draft": "keep"}


class WordsForm(forms.Form):
    use_required_attribute = False  # A language may be left empty.

    text = LineField(label=_("Question"), rows=2, max_length=models.MAX_TEXT)
    answer = LineField(label=_("Right answer"), max_length=models.MAX_OPTION)
    wrong = LinesField(
        label=_("Wrong options"), required=False, rows=3, help_text=QuestionText.wrong.field.help_text
    )
    right_place = forms.TypedChoiceField(
        label=_("Place of the right option"),
        choices=list(enumerate(ascii_uppercase[: models.MAX_WRONG + 1])),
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
    explanation = LineField(label=_("Explanation"), required=False, rows=2, max_length=models.MAX_EXPLANATION)
    picture_alt = LineField(
        label=_("What the picture shows"),
        required=False,
        max_length=models.MAX_ALT,
        help_text=_("For those who cannot see it. Do not give the answer away."),
    )
    spoken = LineField(
        label=_("Spoken form"),
        required=False,
        max_length=models.MAX_TEXT,
        help_text=QuestionText.spoken.field.help_text,
    )

    def __init__(self, data: Any, *, language: str, name: str, words: Content | None) -> None:
        initial = words and words | {"answer": words["right"][0], "also_right": words["right"][1:]}
        super().__init__(data, prefix=language, initial=initial)
        self.language, self.name = language, name
        for field in self.fields.values():
            field.widget.attrs["lang"] = language

    @property
    def is_used(self) -> bool:
        """Anything that was typed counts, so that it is saved or refused, and never dropped."""
        names = ["text", "answer", "wrong", "also_right", "explanation", "spoken"]
        if self.data.get("picture"):  # Without a picture, its description is out of sight.
            names.append("picture_alt")
        return any(str(self[name].value() or "").strip() for name in names)

    def clean(self) -> None:
        if self.has_error("text", "required") and self.has_error("answer", "required"):
            message = gettext("Write the question in this language too, or empty all its fields.")
            self.errors["text"] = self.error_class([message], renderer=self.renderer)

    def words(self) -> Content:
        """With what is valid so far."""
        self.is_valid()
        given = self.cleaned_data
        wrong = given.get("wrong", [])
        return {name: given.get(name, "") for name in ("text", "explanation", "spoken", "picture_alt")} | {
            "right": list(dict.fromkeys([given.get("answer", ""), *given.get("also_right", [])])),
            "wrong": wrong,
            "right_place": min(given.get("right_place") or 0, len(wrong)),
        }

    def check_in(self, question: Question) -> None:
        words = self.words()
        if question.picture_id and not words["picture_alt"] and "picture_alt" not in self.errors:
            self.add_error("picture_alt", NEEDS_ALT)
        try:
            QuestionText(question=question, **words).clean()
        except ValidationError as error:
            for field, messages in error.message_dict.items():
                self.add_error("also_right" if field == "right" else field, ValidationError(messages))


class AboutForm(forms.Form):
    stamp = forms.CharField(widget=forms.HiddenInput(IN_DRAFT), required=False)
    picture = forms.ModelChoiceField(
        Picture.objects.only("pk"),
        widget=forms.HiddenInput(IN_DRAFT),
        required=False,
        error_messages={"invalid_choice": _("The picture is gone. Choose it again, or remove it.")},
    )
    upload = UploadField(label=_("Picture"), help_text=_("A JPEG, PNG, WebP or GIF of at most 10 MB."))
    category = forms.ModelChoiceField(Category.objects.none(), label=_("Category"))
    status = forms.ChoiceField(
        label=_("Status"), choices=Question.Status, help_text=_("Only published questions are asked.")
    )
    for_school = forms.BooleanField(
        label=_("For the whole school"), required=False, help_text=_("Otherwise only your classes get it.")
    )
    stands_in = forms.BooleanField(
        label=_("My classes get this in place of the original"), required=False, initial=True
    )
    needs_options = forms.BooleanField(
        label=_("It needs its options"), required=False, help_text=Question.needs_options.field.help_text
    )
    keeps_order = forms.BooleanField(
        label=_("Its options keep their order"),
        required=False,
        help_text=Question.keeps_order.field.help_text,
    )
    source = LineField(label=_("Source"), required=False, max_length=500)
    checked = forms.DateField(
        label=_("Fact checked on"), required=False, widget=forms.DateInput({"type": "date"}, "%Y-%m-%d")
    )

    def clean(self) -> None:
        category = self.cleaned_data.get("category")
        if self.cleaned_data.get("for_school") and category and category.owner_id:
            self.add_error("category", _("A question for the whole school needs one of its categories."))
        if upload := self.cleaned_data.get("upload"):
            self.cleaned_data["picture"] = upload
            self.put("picture", upload.pk)  # A browser does not send a file again after a mistake.

    def put(self, name: str, value: str) -> None:
        self.data = {**dict(self.data.items()), name: value}


@dataclass
class Editor:
    about: AboutForm
    languages: list[WordsForm]

    @classmethod
    def of(cls, data: Any, files: Any, *, start: Content, owner: Teacher | None, **initial: Any) -> "Editor":
        about = AboutForm(data, files, initial=start | initial)
        categories = Category.objects.filter(Q(owner=None) | Q(owner=owner))
        about.fields["category"].queryset = categories  # type: ignore[attr-defined]
        texts = start.get("texts", {})
        # A question keeps a language that the site no longer speaks.
        names = {code: code for code in (*FIRST_LANGUAGES, *texts)} | dict(languages())
        forms = [
            WordsForm(data, language=code, name=name, words=texts.get(code)) for code, name in names.items()
        ]
        return cls(about, forms)

    @property
    def used(self) -> list[WordsForm]:
        return [form for form in self.languages if form.is_used]

    def columns(self) -> Iterator[tuple[WordsForm, bool]]:
        """Each language, and whether it starts open. An empty one shows no complaints."""
        used = self.used
        for form in self.languages:
            blank = WordsForm(None, language=form.language, name=form.name, words=None)
            yield (form if form in used else blank), form in used or form.language in FIRST_LANGUAGES

    def is_valid(self) -> bool:
        if not self.about.is_bound:
            return False
        content = self.content()
        flags = {name: content[name] for name in ("needs_options", "keeps_order")}
        for form in self.used:
            form.check_in(Question(picture_id=content["picture"], **flags))
        if not self.used:
            self.about.add_error(None, gettext("Write the question in at least one language."))
        return not any(form.errors for form in (self.about, *self.used))

    def content(self) -> Content:
        """With what is valid so far."""
        self.about.is_valid()
        given = self.about.cleaned_data
        return {
            "needs_options": given["needs_options"],
            "keeps_order": given["keeps_order"],
            "picture": given["picture"].pk if given.get("picture") else None,
            "source": given.get("source", ""),
            "checked": str(given["checked"]) if given.get("checked") else None,
            "texts": {form.language: form.words() for form in self.used},
        }
