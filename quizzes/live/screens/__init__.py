"""Draws a quiz. A template gets only what its viewer may know, never the question's row."""

from collections.abc import Callable

from django.utils import timezone

from quizzes.rooms.frames import Frame, RenderCache, Screen, Viewer
from quizzes.rooms.models import Room
from quizzes.rooms.people import Person

from ..models import LiveQuiz, Phase
from ..phases import quiz_in
from ..snapshot import Snapshot
from . import phone, projector, remote


def painter(room: Room, people: list[Person], drawer: RenderCache) -> Callable[[Viewer], Frame]:
    return _painter(Snapshot(room, quiz_in(room), people), drawer)


def rehearser(room: Room, people: list[Person], drawer: RenderCache) -> Callable[[Viewer], Frame]:
    return _painter(Snapshot(room, _a_step_on(quiz_in(room)), people), drawer)


def _painter(now: Snapshot, drawer: RenderCache) -> Callable[[Viewer], Frame]:
    phones = phone.Phones(now, drawer)

    def paint(viewer: Viewer) -> Frame:
        if viewer.participant_id:
            return phones.frame(now.person[viewer.participant_id], viewer.language)
        draw = projector.draw if viewer.screen is Screen.PROJECTOR else remote.draw
        return Frame(now.quiz.step, draw(now, viewer), now.clocks, now.quiz.version)

    return paint


def _a_step_on(quiz: LiveQuiz) -> LiveQuiz:
    """Predicts the next step, for pre-rendering. It is not saved.

    A wrong one only leaves stencils for a scene that never comes.
    """
    if quiz.phase == Phase.ASKING:
        quiz.phase, quiz.number = Phase.REVEALED, quiz.round[0]
    elif quiz.phase != Phase.ENDED and quiz.number < quiz.length:
        quiz.phase = Phase.ASKING if quiz.at_end_of_round else Phase.REVEALED
        quiz.number += 1
    is_timed = quiz.seconds if quiz.phase == Phase.ASKING else quiz.moves_by_itself
    quiz.deadline = timezone.now() if is_timed else None
    quiz.ends_at = timezone.now() if quiz.total_seconds else None
    quiz.paused_at, quiz.overtime = None, False
    return quiz
