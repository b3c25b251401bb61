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
    is_language: bool = False  # Its exercises are asked only where someone chose them.


WORDS = "dictionary-words"  # It holds the questions that are made from words, and no others.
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
    "de-het": Starter("De and het", _("De and het"), "blue", "label", is_language=True),
    "tenses": Starter(
        "Present and past tense", _("Present and past tense"), "orange", "hourglass", is_language=True
    ),
    "word-order": Starter("Word order", _("Word order"), "green", "puzzle", is_language=True),
    "prepositions": Starter("Prepositions", _("Prepositions"), "red", "pin", is_language=True),
    "asking": Starter("Asking questions", _("Asking questions"), "blue", "question", is_language=True),
    "numbers-time": Starter("Numbers and time", _("Numbers and time"), "orange", "clock", is_language=True),
    WORDS: Starter("Words", _("Words"), "green", "books", is_language=True),
}
LANGUAGE_CATEGORIES = frozenset(slug for slug, starter in STARTER_CATEGORIES.items() if starter.is_language)
