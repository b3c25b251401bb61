"""Holds the form fields in which a question's words are written."""

import re
from typing import Any

from django import forms
from django.core.validators import ProhibitNullCharactersValidator


class LineField(forms.CharField):
    """Gives one line in any script, whatever was pasted."""

    def __init__(self, *, rows: int = 0, **options: Any) -> None:
        options["widget"] = forms.Textarea({"rows": rows}) if rows else forms.TextInput()
        super().__init__(**options)
        self.widget.attrs |= {"dir": "auto", "autocomplete": "off"}

    def to_python(self, value: Any) -> str:
        return " ".join((super().to_python(value) or "").split())


class ParagraphsField(LineField):
    """Gives text that keeps its line breaks."""

    def to_python(self, value: Any) -> str:
        lines = (" ".join(line.split()) for line in (value or "").splitlines())
        return re.sub(r"\n{3,}", "\n\n", "\n".join(lines)).strip()


class LinesField(forms.CharField):
    """Gives a list, which is edited as one item on each line."""

    def __init__(self, *, rows: int = 4, encoder: None = None, decoder: None = None, **options: Any) -> None:
        options["widget"] = forms.Textarea({"rows": rows, "cols": 60, "dir": "auto"})
        options["show_hidden_initial"] = False
        super().__init__(**options)

    def prepare_value(self, value: Any) -> Any:
        return "\n".join(value) if isinstance(value, list) else value

    def to_python(self, value: Any) -> Any:
        ProhibitNullCharactersValidator()(value)  # The field's own looks at the list, where it is escaped.
        return [" ".join(line.split()) for line in (value or "").splitlines() if line.strip()]

    def has_changed(self, initial: Any, data: Any) -> bool:
        return bool((initial or []) != self.to_python((data or "").replace("\0", "?")))
