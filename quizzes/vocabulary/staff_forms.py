"""Holds the teacher's forms."""

from pathlib import PurePath
from typing import Any

from django import forms
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from accounts.forms import TitleField
from quizzes.bank.forms.fields import RecordingField, UploadField
from quizzes.bank.models import Picture, Sound, languages
from quizzes.exchange.forms import UploadForm
from quizzes.formats import word_lists
from quizzes.formats.charsets import ENCODINGS
from quizzes.formats.messages import Unreadable
from quizzes.formats.words import tidy
from quizzes.live.forms import QuizForm
from quizzes.words.forms import WordForm
from quizzes.words.models import LANGUAGE
from quizzes.words.search import is_known


class WordsForm(UploadForm):
    """Takes words as a paste or a file, and reads them."""

    if_empty = _("Paste your words, or choose a file.")

    name = TitleField(label=_("Name of the list"), required=False)
    encoding = forms.ChoiceField(
        label=_("Encoding"), required=False, choices=[("", _("Find it out")), *ENCODINGS.items()]
    )

    def __init__(self, *args: Any, **options: Any) -> None:
        super().__init__(*args, **options)
        self.fields["file"].label = _("Or choose a file")
        self.fields["file"].help_text = _("From Quizlet, Anki, Excel or Word.")
        self.fields["text"].label = _("Paste your words, one on each line, or a whole text")
        self.fields["text"].widget.attrs |= {"rows": 6, "placeholder": "koorts\nde fiets\nhet raam = window"}

    def clean(self) -> None:
        super().clean()
        if self.errors:
            return
        data, name = self.content()
        encoding = self.cleaned_data["encoding"] if name else "utf-8"
        try:
            self.read = word_lists.read(data, name, known=is_known, encoding=encoding)
        except Unreadable as unreadable:
            raise forms.ValidationError(unreadable.message.worded(gettext)) from None
        self.title = self.cleaned_data["name"] or self.read.title or title_of(name)


def title_of(file_name: str) -> str:
    return tidy(PurePath(file_name).stem.replace("_", " "))


class NameForm(forms.Form):
    name = TitleField(label=_("Name of the list"))


class WordEditor(WordForm):
    """Adds a word's picture and recording, which the bank stores."""

    picture = forms.CharField(required=False, widget=forms.HiddenInput)
    sound = forms.CharField(required=False, widget=forms.HiddenInput)
    upload = UploadField(label=_("Or your own picture"))
    recording = RecordingField(
        label=_("Your own recording"), help_text=_("An MP3 or M4A file of just this word.")
    )

    def __init__(self, *args: Any, **options: Any) -> None:
        super().__init__(*args, **options)
        self.initial |= {"picture": self.instance.picture, "sound": self.instance.sound}

    def clean(self) -> None:
        for name, field, model in (("picture", "upload", Picture), ("sound", "recording", Sound)):
            given = self.cleaned_data
            if stored := given.get(field):  # It is kept if another field is refused.
                self.data: Any = self.data.copy()
                given[name] = self.data[name] = stored.pk
            if given.get(name) and not model.objects.filter(pk=given[name]).exists():
                self.add_error(field, _("This file is no longer here. Choose it again."))
        super().clean()
        self.instance.picture, self.instance.sound = (
            self.cleaned_data.get(name, "") for name in ("picture", "sound")
        )

    def drop_what_was_folded_away(self) -> None:
        """Empties what a copy still has of the word that it no longer is, and that nobody looked at."""
        word, changed = self.instance, set(self.changed_data)
        word.translations = {code: text for code, text in word.translations.items() if code in changed}
        for name in {
            "example",
            "plural",
            "verb_forms",
            "forms",
            "theme",
            "like",
            "sense",
            "cues",
            "not_with",
        } - changed:
            setattr(word, name, "")


class WordQuizForm(QuizForm):
    """Asks how a quiz is played, of which the questions are given."""

    has_questions = True

    def __init__(self, *args: Any, question_ids: list[int], **options: Any) -> None:
        super().__init__(*args, **options)
        self.question_ids, self.offered = question_ids, []
        language = self.fields["language"]
        assert isinstance(language, forms.ChoiceField)
        language.choices = [(code, name) for code, name in languages() if code == LANGUAGE]

    def options(self) -> dict[str, Any]:
        return super().options() | {"question_ids": self.question_ids, "categories": []}

    def usual_options(self) -> dict[str, Any]:
        usual = {name: self.fields[name].initial for name in ("language", "seconds", "allows_guests")}
        return usual | {"question_ids": self.question_ids}
