"""Holds lengths of time, as the choices of a form."""

from collections.abc import Iterable

from django.utils.translation import ngettext


def in_seconds(counts: Iterable[int]) -> list[tuple[int, str]]:
    return [(n, ngettext("%(count)d second", "%(count)d seconds", n) % {"count": n}) for n in counts]


def in_minutes(counts: Iterable[int]) -> list[tuple[int, str]]:
    return [(n, ngettext("%(count)d minute", "%(count)d minutes", n) % {"count": n}) for n in counts]
