"""Holds the editor's box for tiles that are put in order."""

from django.utils.translation import gettext_lazy as _

from ..exercise_form import ExerciseForm


class OrderForm(ExerciseForm):
    notation, position = "order", 3
    kind_label, kind_icon = _("Word order"), "arrow-left-right"
    box_label = _("Sentence")
    box_help = _("Put | between the tiles. Write any other order that is right on a line below.")
    example = "Morgen | ga | ik | naar de huisarts"


FORM = OrderForm
