"""Holds the editor's box for a question with several right options."""

from django.utils.translation import gettext_lazy as _

from ..exercise_form import ExerciseForm


class SeveralForm(ExerciseForm):
    notation, position = "several", 6
    kind_label, kind_icon = _("Several right"), "list-checks"
    box_label = _("Options")
    box_help = _("One on each line. Put a * before each right one.")
    example = "*een paspoort\n*een rijbewijs\neen bankpas"
    needs_question = True


FORM = SeveralForm
