"""Holds what a room needs from the thing that is played in it.

Each one registers itself when its app loads.
"""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime

from django.utils.translation import gettext as _

from .frames import Frame, RenderCache, Viewer
from .models import Participant, Room
from .people import Person

# Reads the state once, and gives a function that draws it for a viewer in the active language.
Painter = Callable[[Room, list[Person], RenderCache], Callable[[Viewer], Frame]]


@dataclass(frozen=True)
class Activity:
    painter: Painter
    # Does whatever is due, and gives the next deadline. It must be safe to call at any time, and twice.
    catch_up: Callable[[Room], datetime | None]
    end: Callable[[Room], None]
    page: str = "rooms/screen.html"  # The template around the frames.
    participant_changed: Callable[[Participant], None] | None = None
    participant_joined: Callable[[Participant], None] | None = (
        None  # While the room's participants are locked.
    )
    rehearser: Painter | None = None  # Draws the step that is likely to come, to have its stencils ready.
    page_opened: Callable[[Room, int], None] | None = None  # On the phone of the participant with this id.
    title: Callable[[Room], str] = lambda _room: _("Game")  # What is played, in the active language.


ACTIVITIES: dict[str, Activity] = {}


def activity_of(room: Room) -> Activity:
    return ACTIVITIES[room.kind]


def title_of(room: Room) -> str:
    return activity_of(room).title(room)
