"""Draws a room of tables for each screen."""

from collections.abc import Callable
from time import time

from quizzes.rooms.frames import Frame, RenderCache, Viewer
from quizzes.rooms.models import Room
from quizzes.rooms.people import Person

from ..models import GameRoom
from . import lobby
from .tables import Tables


def painter(room: Room, people: list[Person], _drawer: RenderCache) -> Callable[[Viewer], Frame]:
    began, game = time(), GameRoom.objects.get(room=room)
    game.room = room
    draw = Tables(game, people, _drawer).draw if game.started else lobby.Lobby(game, people).draw

    def paint(viewer: Viewer) -> Frame:
        step, html, clocks = draw(viewer)
        return Frame(step, html, clocks, drawn=began)

    return paint
