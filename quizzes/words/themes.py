"""Lists the themes of the dictionary. Each has a file in `dictionary/`, and a drawing."""

from typing import NamedTuple

from django.utils.functional import Promise
from django.utils.translation import gettext_lazy as _


class Theme(NamedTuple):
    label: Promise | str
    drawing: str


THEMES = {
    "talking": Theme(_("Greeting and talking"), "fluent/waving-hand"),
    "people": Theme(_("People and family"), "fluent/people-hugging"),
    "numbers": Theme(_("Numbers"), "fluent/input-numbers"),
    "time": Theme(_("Days and times"), "fluent/alarm-clock"),
    "colours": Theme(_("Colours and shapes"), "fluent/artist-palette"),
    "food": Theme(_("Food and drink"), "fluent/bread"),
    "fruit-vegetables": Theme(_("Fruit and vegetables"), "fluent/red-apple"),
    "kitchen": Theme(_("Cooking and cleaning"), "fluent/cooking"),
    "home": Theme(_("In the house"), "fluent/couch-and-lamp"),
    "clothes": Theme(_("Clothes"), "fluent/t-shirt"),
    "body": Theme(_("The body"), "fluent/ear"),
    "feelings": Theme(_("Feelings"), "fluent/slightly-smiling-face"),
    "shopping": Theme(_("Shopping and money"), "fluent/shopping-cart"),
    "transport": Theme(_("Travelling"), "fluent/bicycle"),
    "town": Theme(_("In town"), "fluent/cityscape"),
    "weather": Theme(_("The weather"), "fluent/sun-behind-rain-cloud"),
    "nature": Theme(_("Nature and animals"), "fluent/deciduous-tree"),
    "free-time": Theme(_("Free time"), "fluent/soccer-ball"),
    "media": Theme(_("Phone and computer"), "fluent/mobile-phone"),
    "verbs": Theme(_("Common verbs"), "fluent/person-running"),
    "describing": Theme(_("Big and small"), "fluent/straight-ruler"),
    "small-words": Theme(_("Small words"), "fluent/puzzle-piece"),
    "health": Theme(_("Health and care"), "fluent/stethoscope"),
    "work": Theme(_("Work and income"), "fluent/briefcase"),
    "housing": Theme(_("Housing"), "fluent/house"),
    "education": Theme(_("School and children"), "fluent/graduation-cap"),
    "institutions": Theme(_("Institutions"), "fluent/classical-building"),
    "manners-values": Theme(_("Manners and values"), "fluent/handshake"),
    "state-law": Theme(_("State and law"), "fluent/balance-scale"),
    "history-geography": Theme(_("History and geography"), "fluent/world-map"),
}


def theme_choices() -> list[tuple[str, Promise | str]]:
    return [(name, theme.label) for name, theme in THEMES.items()]
