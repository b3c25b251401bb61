"""Holds the editor's box for things that are sorted into groups."""

from django.utils.translation import gettext_lazy as _

from ..exercise_form import ExerciseForm


class SortForm(ExerciseForm):
    notation, position = "sort", 5
    kind_label, kind_icon = _("Sort"), "layout-grid"
    box_label = _("Groups")
    box_help = _(
        "Two to four groups, one on each line: its name, a colon, and its words with commas between."
    )
    example = "de: fiets, tafel, straat\nhet: huis, raam, boek"


FORM = SortForm
