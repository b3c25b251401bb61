"""Marks a typed answer on knowledge (`rules`, which reads from top to bottom) or on its form (`exact`)."""

from .closeness import is_close_to_an_option
from .differences import Change, changes, differing_words, nearest
from .exact import GAP, exact_form, mark_exactly
from .marks import Mark, Reason, Verdict
from .normal_form import fold
from .rules import MAX_TYPED, can_be_typed, mark_typed

__all__ = [
    "GAP",
    "MAX_TYPED",
    "Change",
    "Mark",
    "Reason",
    "Verdict",
    "can_be_typed",
    "changes",
    "differing_words",
    "exact_form",
    "fold",
    "is_close_to_an_option",
    "mark_exactly",
    "mark_typed",
    "nearest",
]
