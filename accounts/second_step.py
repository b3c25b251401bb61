"""Holds the code from an app that staff may add to their password. allauth.mfa does the work."""

import unicodedata
from typing import Any

from allauth.mfa.base import forms as allauth
from allauth.mfa.models import Authenticator
from allauth.mfa.totp import forms as totp
from django import forms
from django.utils.translation import gettext_lazy as _

from .models import Teacher


def teachers_with_one() -> set[int]:
    return set(Authenticator.objects.filter(type=Authenticator.Type.TOTP).values_list("user", flat=True))


def remove(teacher: Teacher) -> None:
    Authenticator.objects.filter(user=teacher).delete()


class CodeField(forms.CharField):
    """Takes the code of a second step.

    Apps show a code as "123 456", and keyboards have other digits than 0 to 9.
    """

    def __init__(self) -> None:
        looks = {"class": "code", "inputmode": "numeric", "autocomplete": "one-time-code", "dir": "ltr"}
        super().__init__(label=_("Code"), max_length=20, widget=forms.TextInput(looks))

    def to_python(self, value: Any) -> str:
        return "".join(str(unicodedata.decimal(char)) for char in value or "" if char.isdecimal())


class SignInForm(allauth.AuthenticateForm):  # type: ignore[misc]
    code = CodeField()


class SetUpForm(totp.ActivateTOTPForm):  # type: ignore[misc]
    code = CodeField()
