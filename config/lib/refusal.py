"""Holds the exception with which a service says no, and the way in which a view passes that on."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.contrib import messages
from django.forms import BaseForm
from django.http import HttpRequest

from .once import mark_not_taken


class Refusal(Exception):
    """Says that a service did nothing. The message says why, in the user's language."""


@contextmanager
def refusal_shown(request: HttpRequest, level: int = messages.ERROR) -> Iterator[None]:
    """Ends the block at a `Refusal`, and puts its message on the next page."""
    try:
        yield
    except Refusal as refusal:
        messages.add_message(request, level, str(refusal))
        mark_not_taken(request)


@contextmanager
def refusal_in(form: BaseForm, field: str | None = None) -> Iterator[None]:
    """Ends the block at a `Refusal`, and makes its message an error of the form."""
    try:
        yield
    except Refusal as refusal:
        form.add_error(field, str(refusal))
