"""Defines what a job's function takes and gives."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import NamedTuple, TypeVar


class File(NamedTuple):
    name: str
    content_type: str
    data: bytes


@dataclass
class Outcome:
    """Says where the user goes when the work is done. With `then` empty, they get the files."""

    then: str = ""
    messages: list[tuple[int, str]] = field(default_factory=list)  # Each with its level.
    files: list[File] = field(default_factory=list)


Work = TypeVar("Work", bound=Callable[..., Outcome])


def job(function: Work) -> Work:
    """Marks a function that may run as a job.

    It takes a `Progress` and JSON values by keyword, and may raise `Refusal`. If its process dies it is run
    again from the start, so it must be able to pick up what it left.
    """
    vars(function)["is_job"] = True
    return function


def path_of(function: Callable[..., Outcome]) -> str:
    """Returns the dotted path under which a job stores its function."""
    return f"{function.__module__}.{function.__name__}"
