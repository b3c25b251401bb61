"""Holds what the teacher is asked before an action ends something or throws it away."""

from datetime import timedelta

from django.http import HttpRequest
from django.utils import timezone
from django.utils.translation import gettext as _

from config.lib.confirmation import confirm
from quizzes.rooms.models import Room
from quizzes.rooms.people import people_in

from .. import phases
from ..models import LiveQuiz, Phase, QuizAnswer
from ..snapshot import Snapshot

STILL_TYPING = timedelta(seconds=3)


def confirm_action(request: HttpRequest, room: Room, action: str, step: str) -> None:
    quiz = phases.caught_up(room)
    if action == "end" and quiz.phase != Phase.ENDED:
        question = _("End the quiz of %(classroom)s now? The answers so far stay in the report.")
        confirm(request, question % {"classroom": room.classroom}, button=_("End"), about=room.pk)
    elif step == quiz.step and (question := _question_before(action, room, quiz)):
        confirm(request, question, about=f"{room.pk} {step}")


def _question_before(action: str, room: Room, quiz: LiveQuiz) -> str:
    """Returns what to ask before an action.

    It holds no count of answers, which may change while the teacher reads.
    """
    if action == "show_typed" and quiz.phase == Phase.REVEALED:
        return _("Show all typed answers to the class? They may hold any words.")
    if quiz.phase != Phase.ASKING:
        return ""
    now = Snapshot(room, quiz, people_in(room))
    if action == "skip" and not quiz.is_pub_quiz:
        if now.question.answers.exists():
            question = _("Skip question %(number)d? The answers that were given to it will not count.")
            return question % {"number": quiz.number}
        if quiz.number == quiz.length:
            return _("Skip the last question? This ends the quiz.")
    if action == "next" and quiz.is_pub_quiz and quiz.at_end_of_round and _has_blanks(now):
        question = _("Close round %(number)d? Some answers are missing. Nobody can write after this.")
        return question % {"number": quiz.round_number}
    if action == "next" and quiz.is_pub_quiz and quiz.at_end_of_round and _is_being_typed(quiz):
        question = _("Close round %(number)d? Someone may still be writing. Nobody can write after this.")
        return question % {"number": quiz.round_number}
    return ""


def _is_being_typed(quiz: LiveQuiz) -> bool:
    """Says whether a sheet has just saved some words. On slow wifi their last letters are still to come."""
    typed = QuizAnswer.objects.filter(
        question__quiz=quiz, question__number__in=quiz.round, answer__is_typed=True
    )
    return typed.filter(by_teacher=False, answer__at__gt=timezone.now() - STILL_TYPING).exists()


def _has_blanks(now: Snapshot) -> bool:
    writers = [] if now.quiz.no_phones else [player for player in now.players if player.present]
    return any(player.id not in said for player in writers for said in now.said.values())
