"""Holds the part of the set-up that every game has."""

from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from quizzes.rooms.durations import in_minutes, in_seconds

from ..engine.game import MAX_SEATS
from .models import Pace, Way
from .pages import Pages

TURN_SECONDS = (10, 20, 30, 45, 60, 90)
ALARM_MINUTES = (5, 10, 15, 20, 30, 45, 60)
MAX_ALARM = 240


class TableForm(forms.Form):
    way = forms.ChoiceField(choices=Way.choices)
    opponents = forms.TypedChoiceField(
        label=_("Number of bots"),
        choices=[(n, n) for n in range(1, MAX_SEATS)],
        coerce=int,
        initial=2,
        required=False,
    )
    bot = forms.ChoiceField(label=_("Strength of the bots"), required=False)
    level = forms.ChoiceField(label=_("Level"), required=False)
    turn_seconds = forms.IntegerField(
        label=_("Turn timer"),
        help_text=_("When it runs out, the game goes on without that player's move."),
        min_value=5,
        max_value=600,
        required=False,
    )
    alarm_minutes = forms.IntegerField(
        label=_("Alarm"),
        help_text=_("When it rings, the turn is finished and the most cards win."),
        min_value=1,
        max_value=MAX_ALARM,
        required=False,
    )
    pace = forms.TypedChoiceField(
        label=_("Pace of the bots"), choices=Pace.choices, coerce=int, initial=Pace.CALM, required=False
    )

    def __init__(self, *args: Any, pages: Pages, has_class: bool = True, **options: Any) -> None:
        super().__init__(*args, **options)
        self.pages = pages
        fields: dict[str, Any] = self.fields
        if not has_class:  # No teacher would watch over who joins.
            fields["way"].choices = [choice for choice in Way.choices if choice[0] != Way.PHONES]
        fields["bot"].choices, fields["bot"].initial = pages.bots.items(), next(iter(pages.bots))
        fields["level"].choices = [("", _("Everyone at their own level")), *pages.levels.items()]
        fields["turn_seconds"].widget = forms.Select(choices=[("", _("No timer")), *in_seconds(TURN_SECONDS)])
        fields["alarm_minutes"].widget = forms.Select(
            choices=[("", _("No alarm")), *in_minutes(ALARM_MINUTES)]
        )
        if not pages.has_alarm:
            del fields["alarm_minutes"]

    def settings(self) -> dict[str, Any]:
        settings = dict(self.cleaned_data)
        bots = [settings.pop("bot") or self.pages.usual_bot] * (settings.pop("opponents") or 1)
        settings["pace"] = settings["pace"] or Pace.CALM
        return settings | {"game": self.pages.name, "bots": bots if settings["way"] == Way.ALONE else []}
