"""Draws the ways back to a game, for the learner's home page and the teacher's class page."""

from typing import Any

from django import template
from django.http import HttpRequest

from accounts.models import Classroom, Learner
from quizzes.rooms.access import GUEST

from .. import history
from ..catalogue import PAGES
from ..models import GameRoom

register = template.Library()


@register.filter
def game_title(game: GameRoom) -> str:
    return str(PAGES[game.game].title)


@register.simple_tag
def games_of_learner(learner: Learner) -> dict[str, Any]:
    return {"running": history.running_for(learner), "ended": history.ended_for(learner)}


@register.simple_tag
def games_of_class(request: HttpRequest, classroom: Classroom) -> dict[str, Any]:
    running, ended = history.running_in(classroom), history.ended_in(classroom)
    by_teachers = (game for game in ended if game.room.for_class or game.is_on_teachers_device)
    last = next(filter(history.has_just_ended, by_teachers), None)
    return {
        "on_device": [game for game in running if game.is_on_teachers_device],
        "this_device": request.session.get(GUEST),
        "of_learners": [game for game in running if not game.is_on_teachers_device],
        "last": last,
        "earlier": [game for game in ended if game != last],
    }
