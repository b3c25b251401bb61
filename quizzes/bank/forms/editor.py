"""Holds the editor: one form for the question, and one for each language."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from django import forms
from django.db.models import Q
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from accounts.models import Teacher
from quizzes.kinds.fields import LineField
from quizzes.kinds.forms import WordsForm, form_of
from quizzes.kinds.registry import DEFAULT_KIND

from ..content import Content, fill, naming_kind
from ..models import Category, Picture, Question, languages
from .fields import UploadField

FIRST_LANGUAGES = ("nl", "en")
SWITCHES = ("needs_options", "keeps_order")
IN_DRAFT = {"data-draft": "keep"}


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
    kind: str = DEFAULT_KIND

    @classmethod
    def of(cls, data: Any, files: Any, *, start: Content, owner: Teacher | None, **initial: Any) -> "Editor":
        kind = start.get("kind", DEFAULT_KIND)
        about, form = AboutForm(data, files, initial=start | initial), form_of(kind)
        for name in set(SWITCHES) - set(form.switches):
            del about.fields[name]
        categories = Category.objects.filter(Q(owner=None) | Q(owner=owner))
        about.fields["category"].queryset = categories  # type: ignore[attr-defined]
        texts = start.get("texts", {})
        # A question keeps a language that the site no longer speaks.
        names = {code: code for code in (*FIRST_LANGUAGES, *texts)} | dict(languages())
        forms = [form(data, language=code, name=name, words=texts.get(code)) for code, name in names.items()]
        return cls(about, forms, kind)

    @property
    def template(self) -> str:
        return f"kinds/{self.kind}/editor.html"

    @property
    def used(self) -> list[WordsForm]:
        return [form for form in self.languages if form.is_used]

    def columns(self) -> Iterator[tuple[WordsForm, bool]]:
        """Returns each language, and whether it starts open. An empty one shows no complaints."""
        used = self.used
        for form in self.languages:
            blank = type(form)(None, language=form.language, name=form.name, words=None)
            yield (form if form in used else blank), form in used or form.language in FIRST_LANGUAGES

    def is_valid(self) -> bool:
        if not self.about.is_bound:
            return False
        for form, text in zip(self.used, fill(Question(), self.content()), strict=True):
            form.check_in(text.as_question())
        if not self.used:
            self.about.add_error(None, gettext("Write the question in at least one language."))
        return not any(form.errors for form in (self.about, *self.used))

    def content(self) -> Content:
        """Returns the content that is valid so far."""
        self.about.is_valid()
        given = self.about.cleaned_data
        return {
            **naming_kind(self.kind),
            **{name: given.get(name, False) for name in SWITCHES},
            "picture": given["picture"].pk if given.get("picture") else None,
            "source": given.get("source", ""),
            "checked": str(given["checked"]) if given.get("checked") else None,
            "texts": {form.language: form.words() for form in self.used},
        }
