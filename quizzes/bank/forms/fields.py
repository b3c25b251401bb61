"""What the site's editor and the Django admin share."""

from typing import Any

from django import forms
from django.core.validators import ProhibitNullCharactersValidator
from django.utils.translation import gettext_lazy as _

from config.lib.refusal import Refusal

from ..models import Picture
from ..pictures import MAX_BYTES, store_picture

NEEDS_ALT = _("Say what the picture shows, for those who cannot see it.")


class LineField(forms.CharField):
    """One line in any script, whatever was pasted."""

    def __init__(self, *, rows: int = 0, **options: Any) -> None:
        options["widget"] = forms.Textarea({"rows": rows}) if rows else forms.TextInput()
        super().__init__(**options)
        self.widget.attrs |= {"dir": "auto", "autocomplete": "off"}

    def to_python(self, value: Any) -> str:
        return " ".join((super().to_python(value) or "").split())


class LinesField(forms.CharField):
    """A list, edited as one item on each line."""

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


class UploadField(forms.FileField):
    """Gives the stored picture."""

    def __init__(self, **options: Any) -> None:
        accept = "image/jpeg,image/png,image/webp,image/gif,image/svg+xml"
        super().__init__(required=False, widget=forms.FileInput({"accept": accept}), **options)

    def clean(self, data: Any, initial: Any = None) -> Picture | None:
        upload = super().clean(data, initial)
        try:
            return store_picture(upload.read(MAX_BYTES + 1)) if upload else None
        except Refusal as refusal:
            raise forms.ValidationError(str(refusal)) from None
