"""Holds the editor's box for a sentence with gaps."""

from django.utils.translation import gettext_lazy as _

from ..exercise_form import ExerciseForm


class GapForm(ExerciseForm):
    notation, position = "gap", 2
    kind_label, kind_icon = _("Gaps"), "pen-line"
    box_label = _("Sentence")
    box_help = _(
        "Put each missing word between [ ]. Another right word: [kun / kan]. A wrong word to offer: "
        "[heb ~heeft]."
    )
    example = "Ik [heb] koorts en ik [ben] moe."
    switches = switched_on = ("exact",)
    text = None  # type: ignore[assignment]  # The sentence is the question.


FORM = GapForm
