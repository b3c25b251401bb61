from pathlib import PurePath
from typing import Any

from django import forms
from django.db.models import Q, QuerySet
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from accounts.models import Teacher
from accounts.permissions import may_edit_school_bank
from quizzes.bank.access import visible, visible_categories
from quizzes.bank.models import Category, Question, languages
from quizzes.formats.charsets import ENCODINGS, encoding_name
from quizzes.formats.contract import Answers, Reading
from quizzes.formats.limits import MAX_BYTES, MAX_CATEGORY
from quizzes.formats.words import tidy

from .categories import open_to

SCHOOL, OWN, BOTH, SKIP = "school", "own", "both", "skip"
BANKS = [(SCHOOL, _("The school's bank")), (OWN, _("My own bank"))]
WAYS = {
    Answers.TEXT: _("The column has the text of the right option"),
    Answers.FROM_ONE: _("The column has its place: 1 or A is the first option"),
    Answers.FROM_ZERO: _("The column has its place: 0 is the first option"),
    Answers.APART: _("The column has the right answer, and the options are the wrong ones"),
    Answers.MARKED: _("The option that is bold, underlined or coloured is the right one"),
    Answers.FIRST: _("The first option is always the right one"),
}


class UploadForm(forms.Form):
    if_empty = _("Choose a file, or paste your questions.")

    file = forms.FileField(label=_("Choose a file, or drop it here"), required=False, allow_empty_file=True)
    text = forms.CharField(
        label=_("Or paste from Word or a spreadsheet"),
        required=False,
        strip=False,
        widget=forms.Textarea({"rows": 8, "dir": "auto", "spellcheck": "false"}),
    )

    def clean(self) -> None:
        file, text = self.cleaned_data.get("file"), self.cleaned_data.get("text", "").strip()
        if file is not None and text:
            raise forms.ValidationError(_("Choose a file or paste text, but not both."))
        if file is None and not text and not self.errors:
            raise forms.ValidationError(self.if_empty)

    def content(self) -> tuple[bytes, str]:
        """Returns the bytes and the file's name. One byte past the limit is enough to refuse it."""
        if (file := self.cleaned_data["file"]) is not None:
            return file.read(MAX_BYTES + 1), file.name
        return self.cleaned_data["text"].encode("utf-8", "replace"), ""


class ChoicesForm(forms.Form):
    """Asks what the preview needs to know. With nothing chosen it is valid."""

    answers = forms.ChoiceField(required=False, choices=[*WAYS.items(), (SKIP, SKIP)])
    bank = forms.ChoiceField(label=_("Bank"), required=False, choices=BANKS)
    category = forms.ModelChoiceField(Category.objects.none(), label=_("Category"), required=False)
    new_category = forms.CharField(label=_("Or a new category"), required=False, max_length=MAX_CATEGORY)
    language = forms.ChoiceField(label=_("Language of the questions"), required=False, choices=languages)
    encoding = forms.ChoiceField(label=_("Encoding"), required=False, choices=[("", ""), *ENCODINGS.items()])
    whole_answers = forms.BooleanField(
        label=_("Keep an answer with “/”, “or” or brackets whole"), required=False
    )
    marking = forms.ChoiceField(
        label=_("Marking of typed answers"),
        required=False,
        choices=[
            ("", ""),
            ("exact", _("Exact, for grammar")),
            ("lenient", _("Spelling slips count as right")),
        ],
    )
    drafts = forms.BooleanField(label=_("Keep them as drafts for now"), required=False)

    def __init__(self, data: Any, *, teacher: Teacher, name: str) -> None:
        super().__init__(data)
        self.given = {name: data[name] for name in self.fields if data.get(name)}
        self.owner = None if may_edit_school_bank(teacher) and data.get("bank") != OWN else teacher
        self.otherwise = tidy(PurePath(name).name.partition(".")[0].replace("_", " "))[:MAX_CATEGORY].strip()
        self.otherwise = self.otherwise or gettext("Imported")
        if not may_edit_school_bank(teacher):
            del self.fields["bank"]
        if not name:  # Pasted text never was bytes.
            del self.fields["encoding"]
        self._field("category").queryset = open_to(teacher)
        self.fields["new_category"].widget.attrs["dir"] = "auto"

    def _field(self, name: str) -> Any:
        return self.fields[name]

    def clean_category(self) -> Category | None:
        category: Category | None = self.cleaned_data["category"]
        if category and category.owner_id and not self.owner:
            raise forms.ValidationError(_("The school's questions cannot go into a category of your own."))
        return category

    @property
    def reading_choices(self) -> dict[str, Any]:
        given = self.cleaned_data
        return {
            "language": given.get("language", ""),
            "answers": given.get("answers", "").replace(SKIP, ""),
            "encoding": given.get("encoding", ""),
            "whole_answers": given["whole_answers"],
            "marking": given.get("marking", ""),
        }

    @property
    def chosen_category(self) -> Category | str | None:
        return tidy(self.cleaned_data.get("new_category", "")) or self.cleaned_data.get("category")

    def fit(self, reading: Reading) -> None:
        """Names what happens when nothing is chosen."""
        in_file = any(entry.category for entry in reading.entries)
        self._field("category").empty_label = gettext("As in the file") if in_file else self.otherwise
        self._field("category").widget.choices = self._field("category").choices
        if not reading.has_alternatives and not self.cleaned_data["whole_answers"]:
            del self.fields["whole_answers"]
        if reading.proposed_exact is None:
            del self.fields["marking"]
        else:
            _blank, exact, lenient = self._field("marking").choices
            proposal = gettext("Exact where it looks like grammar (%(count)d)") % {
                "count": reading.proposed_exact
            }
            choices = (
                [("", proposal), exact, lenient] if reading.proposed_exact else [("", lenient[1]), exact]
            )
            self._field("marking").choices = choices
        if not reading.encoding:
            self.fields.pop("encoding", None)
        elif "encoding" in self.fields:
            guess = gettext("%(encoding)s (guessed)") % {"encoding": encoding_name(reading.encoding)}
            first = gettext("Guess it") if self.cleaned_data.get("encoding") else guess
            self._field("encoding").choices = [("", first), *ENCODINGS.items()]
        if not reading.language:
            del self.fields["language"]
        elif not self.cleaned_data.get("language"):
            guess = gettext("%(language)s (guessed)") % {"language": dict(languages())[reading.language]}
            self._field("language").choices = [("", guess), *languages()]


class ExportForm(forms.Form):
    format = forms.ChoiceField(
        label=_("Format"),
        initial="xlsx",
        widget=forms.RadioSelect,
        choices=[
            ("xlsx", _("Excel (.xlsx): to read and edit, without pictures or recordings")),
            ("csv", _("CSV: for any spreadsheet, without pictures or recordings")),
            ("json", _("JSON: everything, for another Ontdek")),
            ("moodlexml", _("Moodle XML: without recordings, or pairs with pictures")),
            ("gift", _("GIFT: as Moodle XML, and also without word order or several gaps in one question")),
        ],
    )
    bank = forms.ChoiceField(
        label=_("Bank"), required=False, choices=[(BOTH, _("The school's and my own")), *BANKS]
    )
    category = forms.ModelChoiceField(
        Category.objects.none(), label=_("Category"), required=False, empty_label=_("All categories")
    )
    language = forms.ChoiceField(
        label=_("Language"), required=False, choices=lambda: [("", _("All languages")), *languages()]
    )
    unpublished = forms.BooleanField(label=_("Drafts and retired questions too"), required=False)

    def __init__(self, data: Any, *, teacher: Teacher) -> None:
        super().__init__(data)
        self.teacher = teacher
        category: Any = self.fields["category"]
        category.queryset = visible_categories(teacher)

    def questions(self) -> QuerySet[Question]:
        chosen = self.cleaned_data
        banks = {SCHOOL: Q(owner=None), OWN: Q(owner=self.teacher)}
        questions = visible(self.teacher).filter(banks.get(chosen["bank"], banks[SCHOOL] | banks[OWN]))
        if chosen["category"]:
            questions = questions.filter(category=chosen["category"])
        return questions if chosen["unpublished"] else questions.filter(status=Question.Status.PUBLISHED)
