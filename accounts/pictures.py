"""Holds picture passwords, for people who cannot yet type."""

import secrets

from django.utils.translation import gettext_lazy as _

LENGTH = 3
# Everyday things that differ in shape and colour, and that no faith or country claims.
PICTURES = {
    "bicycle": _("bicycle"),
    "tulip": _("tulip"),
    "cheese": _("cheese"),
    "house": _("house"),
    "fish": _("fish"),
    "apple": _("apple"),
    "umbrella": _("umbrella"),
    "key": _("key"),
    "tree": _("tree"),
    "cat": _("cat"),
    "boat": _("boat"),
    "ball": _("ball"),
}


def new_picture_password() -> str:
    return " ".join(secrets.SystemRandom().sample(list(PICTURES), LENGTH))
