from typing import Any

from django import forms
from django.conf import settings
from django.utils.translation import gettext_lazy as _

from config.lib.stamps import StampedForm
from quizzes.formats.word_columns import without_article
from quizzes.formats.words import tidy

from .models import LANGUAGE, MAX_LINE, OTHER_LANGUAGE, Word

TRANSLATED_INTO = {code: name for code, name in settings.LANGUAGES if code != LANGUAGE}
MEANINGS = TRANSLATED_INTO | {OTHER_LANGUAGE: _("Another language")}

# Declared on a class, since the Django admin does not see fields that an instance adds.
Translations: Any = type(
    "Translations",
    (StampedForm,),
    {
        code: forms.CharField(
            label=name,
            max_length=MAX_LINE,
            required=False,
            widget=forms.TextInput({"lang": code, "dir": "auto"}),
        )
        for code, name in MEANINGS.items()
    },
)


class WordForm(Translations):  # type: ignore[misc]
    class Meta:
        model = Word
        fields = [
            *("article", "term", "explanation", "example", *MEANINGS, "plural", "verb_forms", "forms"),
            *("word_class", "theme", "level", "like", "sense", "cues", "not_with", "stamp"),
        ]
        widgets = {"explanation": forms.Textarea({"rows": 2, "lang": LANGUAGE})}

    def __init__(self, *args: Any, **options: Any) -> None:
        super().__init__(*args, **options)
        self.initial |= self.instance.translations

    def clean(self) -> None:
        super().clean()
        given = self.cleaned_data
        given |= {name: tidy(value) for name, value in given.items() if isinstance(value, str)}
        article, term = without_article(given.get("term", ""))
        if article and "term" in self.changed_data:
            given |= {"article": article, "term": term}
        self.instance.translations = {code: given[code] for code in MEANINGS if given.get(code)}
