from typing import Any

from django import forms
from django.conf import settings

from config.lib.stamps import StampedForm

from .help_links import LANGUAGE
from .models import MAX_LINE, Word

TRANSLATED_INTO = {code: name for code, name in settings.LANGUAGES if code != LANGUAGE}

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
        for code, name in TRANSLATED_INTO.items()
    },
)


class WordForm(Translations):  # type: ignore[misc]
    class Meta:
        model = Word
        fields = ["term", "forms", "explanation", *TRANSLATED_INTO, "not_with", "stamp"]
        widgets = {"explanation": forms.Textarea({"rows": 3, "lang": LANGUAGE})}

    def __init__(self, *args: Any, **options: Any) -> None:
        super().__init__(*args, **options)
        self.initial |= self.instance.translations

    def clean(self) -> None:
        super().clean()
        given = {code: self.cleaned_data.get(code) for code in TRANSLATED_INTO}
        self.instance.translations = {code: text for code, text in given.items() if text}
