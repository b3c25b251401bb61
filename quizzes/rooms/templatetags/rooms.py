"""Holds the ways back to a room, for pages of apps that know nothing of rooms."""

from typing import Any

from django import template
from django.http import HttpRequest

from accounts.models import Classroom

from ..access import recent_rooms
from ..activities import title_of
from ..models import Room

register = template.Library()
register.filter("title_of", title_of)


@register.simple_tag
def rooms_of_class(classroom: Classroom) -> dict[str, Any]:
    """Returns all that runs in the class, and what the whole class played last if that has just ended."""
    rooms = Room.objects.recent().filter(classroom=classroom)
    return {
        "playing": rooms.open().filter(for_class=True).first(),
        "others": rooms.open().filter(for_class=False),
        "ended": rooms.exclude(closed=None).filter(for_class=True).first(),
    }


@register.inclusion_tag("rooms/way_back.html")
def way_back(request: HttpRequest) -> dict[str, Any]:
    """Draws the way back to a room.

    A guest has no home page, and the code stops working when the room ends.
    """
    return {"room": recent_rooms(request).first()}
