"""Holds the editor's box for pairs."""

from django.utils.translation import gettext_lazy as _

from ..exercise_form import ExerciseForm


class MatchForm(ExerciseForm):
    notation, position = "match", 4
    kind_label, kind_icon = _("Match"), "link"
    box_label = _("Pairs")
    box_help = _(
        "One pair on each line, with = between. A line such as “= de trein” adds a spare for the hard level."
    )
    example = "de bakker = brood\nde slager = vlees\nde apotheek = medicijnen"


FORM = MatchForm
