"""Chooses among a word's meanings, by the language of the page."""

from collections.abc import Mapping
from typing import NamedTuple

from django import template
from django.conf import settings
from django.utils.translation import get_language

from ..drawings import digests
from ..models import LANGUAGE, OTHER_LANGUAGE

register = template.Library()


class Meaning(NamedTuple):
    language: str
    text: str
    name: str = ""


@register.filter
def translations(meanings: Mapping[str, str]) -> list[Meaning]:
    names = dict(settings.LANGUAGES) | {OTHER_LANGUAGE: ""}
    return [
        Meaning(code, meanings[code], name)
        for code, name in names.items()
        if code in meanings and code != LANGUAGE
    ]


@register.filter
def best_meaning(meanings: Mapping[str, str]) -> Meaning | None:
    """Returns the meaning in the reader's language, or else in Dutch, or else any."""
    codes = (code for code in (get_language(), LANGUAGE, *sorted(meanings)) if code in meanings)
    return next((Meaning(code, meanings[code]) for code in codes if code), None)


@register.filter
def own_meaning(meanings: Mapping[str, str]) -> Meaning | None:
    """Works as `best_meaning`, beside the Dutch explanation."""
    best = best_meaning(meanings)
    return best if best and best.language != LANGUAGE else None


@register.filter
def drawing(name: str) -> str:
    return digests()[name]
