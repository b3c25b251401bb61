"""Holds the categories that come with the product."""

from typing import NamedTuple

from django.utils.functional import Promise
from django.utils.translation import gettext_lazy as _


class Starter(NamedTuple):
    name: str
    label: Promise | str
    colour: str
    picture: str
    is_knm: bool = False  # One of the eight themes of the civic integration exam.


STARTER_CATEGORIES = {
    "must-sees": Starter("Must Sees", _("Must Sees"), "orange", "castle"),
    "cities-countryside": Starter(
        "Scenic Cities and Countryside", _("Scenic Cities and Countryside"), "green", "houses"
    ),
    "cultural-vibes": Starter("Cultural Vibes", _("Cultural Vibes"), "red", "palette"),
    "dutch-customs": Starter("Odd Dutch Customs", _("Odd Dutch Customs"), "blue", "bicycle"),
    "work-income": Starter("Work and income", _("Work and income"), "orange", "briefcase", True),
    "manners-values": Starter("Manners and values", _("Manners and values"), "red", "handshake", True),
    "housing": Starter("Housing", _("Housing"), "green", "home", True),
    "health": Starter("Health and care", _("Health and care"), "blue", "stethoscope", True),
    "history-geography": Starter("History and geography", _("History and geography"), "green", "globe", True),
    "institutions": Starter("Institutions", _("Institutions"), "blue", "hall", True),
    "state-law": Starter("State and law", _("State and law"), "orange", "scales", True),
    "education": Starter("School and children", _("School and children"), "red", "cap", True),
}
