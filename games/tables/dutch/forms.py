"""Holds the options of Dutch."""

from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from quizzes.rooms.durations import in_seconds

from ...dutch.options import MAX_PAUSE, Options
from ..pages import Preset, Words

PAUSES = (1, 2, 3, 5, 8, 12)

PRESETS = {
    "classic": Preset(_("Classic"), _("The base game, each at their own level."), {"pause": Options.pause}),
    "guided": Preset(
        _("First game"),
        _("Each step is explained, and the cards that you have seen stay visible."),
        {"guided": True, "level": "easy", "pause": 8},
    ),
    "hard": Preset(
        _("Hard"),
        _("No list of moves, and only the same rank can be banished."),
        {"level": "hard", "same_rank": True, "pause": Options.pause},
    ),
}


class DutchForm(forms.Form):
    guided = forms.BooleanField(
        label=_("Explain each step"),
        help_text=_("For a first game. The turn timer waits until all is explained."),
        required=False,
    )
    same_rank = forms.BooleanField(
        label=_("Same rank"),
        help_text=_("A king banishes only a king. Otherwise all cards of ten points match."),
        required=False,
    )
    pause = forms.IntegerField(
        label=_("Time to banish"),
        help_text=_("The next player waits this long, so that a slow phone has a fair chance."),
        initial=Options.pause,
        min_value=1,
        max_value=MAX_PAUSE,
        required=False,
    )

    def __init__(self, *args: Any, **options: Any) -> None:
        super().__init__(*args, **options)
        self.fields["pause"].widget = forms.Select(choices=in_seconds(PAUSES))

    def groups(self) -> list[tuple[Words, list[forms.BoundField]]]:
        return [(_("Rules"), list(self))]
