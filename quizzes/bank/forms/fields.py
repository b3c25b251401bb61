"""Holds the field in which a question's picture is chosen."""

from typing import Any

from django import forms

from config.lib.refusal import Refusal

from ..models import Picture
from ..pictures import MAX_BYTES, store_picture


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
