"""Holds the fields in which a question's picture and recording are chosen."""

from typing import Any

from django import forms
from django.core.files import File

from config.lib.refusal import Refusal

from .. import pictures, sounds
from ..models import Picture, Sound


class UploadField(forms.FileField):
    """Gives the stored picture."""

    accept = "image/jpeg,image/png,image/webp,image/gif,image/svg+xml"

    def __init__(self, **options: Any) -> None:
        super().__init__(required=False, widget=forms.FileInput({"accept": self.accept}), **options)

    def clean(self, data: Any, initial: Any = None) -> Picture | Sound | None:
        upload = super().clean(data, initial)
        try:
            return self.store(upload) if upload else None
        except Refusal as refusal:
            raise forms.ValidationError(str(refusal)) from None

    def store(self, upload: "File[bytes]") -> Picture | Sound:
        return pictures.store_picture(upload.read(pictures.MAX_BYTES + 1))


class RecordingField(UploadField):
    """Gives the stored sound."""

    accept = ".mp3,.m4a,audio/mpeg,audio/mp4"

    def store(self, upload: "File[bytes]") -> Sound:
        return sounds.store_sound(upload.read(sounds.MAX_BYTES + 1))
