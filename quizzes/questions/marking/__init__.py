"""Marks a typed answer on knowledge, not spelling. `rules` reads from top to bottom."""

from .closeness import is_close_to_an_option
from .marks import Mark, Reason, Verdict
from .normal_form import fold
from .rules import MAX_TYPED, can_be_typed, mark_typed

__all__ = [
    "MAX_TYPED",
    "Mark",
    "Reason",
    "Verdict",
    "can_be_typed",
    "fold",
    "is_close_to_an_option",
    "mark_typed",
]
