"""Moves a quiz through its phases: lobby, then asking and revealed for each question, then ended.

A pub quiz asks all the questions of a round, and then reveals them one by one.
"""

from collections.abc import Callable
from datetime import datetime, timedelta
from typing import Any

from django.db import transaction
from django.db.models import Exists, OuterRef, QuerySet, Subquery
from django.utils import timezone

from accounts.prepared import first_of
from config.lib import arrivals
from config.lib.priority import write_in_turn
from quizzes.progress import records
from quizzes.progress.models import Answer
from quizzes.rooms import presence
from quizzes.rooms.host_actions import close_room
from quizzes.rooms.hub import announce
from quizzes.rooms.models import Participant, Room
from quizzes.rooms.tasks import wake_at

from . import overrules, shown, team_assignment
from .models import LiveQuiz, Phase, QuizAnswer, QuizQuestion

TIME_TO_READ = timedelta(seconds=20)  # How long the explanation stays when the quiz moves on by itself.
EXTRA_TIME = timedelta(seconds=15)
STILL_FRESH = timedelta(minutes=2)


def act(*, room: Room, action: str, step: str) -> None:
    """Does what the teacher asks for, unless the quiz has moved on since their screen was drawn."""
    quiz = caught_up(room)
    if action == "end":  # It is meant for the whole quiz, whatever the step.
        end(room)
    elif quiz.step == step and quiz.phase != Phase.ENDED:
        ACTIONS[action](quiz)


def catch_up(room: Room) -> datetime | None:
    quiz = caught_up(room)
    if quiz.phase == Phase.ASKING:
        close_if_all_answered(quiz)
    return quiz.next_deadline


def caught_up(room: Room) -> LiveQuiz:
    """Returns the quiz as it is now, with any deadline that has passed honoured first."""
    while True:
        quiz = quiz_in(room)
        if quiz.next_deadline is None or not arrivals.has_passed(quiz.next_deadline, room.key):
            return quiz
        if quiz.ends_at and arrivals.has_passed(quiz.ends_at, room.key):
            _finish(quiz)
        elif quiz.phase == Phase.ASKING:
            _time_is_up(quiz)
        else:
            _move_on(quiz)


def quiz_in(room: Room) -> LiveQuiz:
    if quiz := _quiz_in(room.pk):
        return quiz
    raise LiveQuiz.DoesNotExist


@first_of
def _quiz_in(room_id: int) -> QuerySet[LiveQuiz]:
    return LiveQuiz.objects.filter(pk=room_id)


def close_if_all_answered(quiz: LiveQuiz) -> None:
    # A sheet may still be changed, and so may what the teacher tapped in for the teams.
    if quiz.paused_at or quiz.is_pub_quiz or quiz.no_phones or _is_awaited(quiz, quiz.overtime):
        return
    # When the wifi fails for everyone, nobody is awaited. That is no reason to give the answer away.
    if quiz.overtime or _answers(quiz).exclude(participant__removed=True).exists():
        _close(quiz)


def _answers(quiz: LiveQuiz) -> QuerySet[QuizAnswer]:
    return _answers_to(quiz.pk, quiz.number)


def _answers_to(quiz_id: int, number: int) -> QuerySet[QuizAnswer]:
    question = QuizQuestion.objects.filter(quiz=quiz_id, number=number).order_by()
    return QuizAnswer.objects.filter(question=Subquery(question.values("pk")))


def _is_awaited(quiz: LiveQuiz, with_extra_time: bool) -> bool:
    kind = {"with_extra_time": with_extra_time, "sheets": quiz.is_pub_quiz, "shared": quiz.shares_answers}
    return _awaited(quiz.pk, quiz.number, timezone.now(), **kind) is not None


@first_of
def _awaited(
    quiz_id: int, number: int, now: datetime, *, with_extra_time: bool, sheets: bool, shared: bool
) -> QuerySet[Participant, int]:
    awaited = Participant.objects.filter(room=quiz_id).taking_part(now).values_list("pk", flat=True)
    if with_extra_time:
        awaited = awaited.filter(learner__extra_time=True)
    if sheets:  # A full sheet does not say that its writer is done.
        return awaited
    theirs = {"team": OuterRef("team")} if shared else {"participant": OuterRef("pk")}
    return awaited.filter(~Exists(_answers_to(quiz_id, number).filter(**theirs)))


def end(room: Room) -> None:
    while (quiz := quiz_in(room)).phase != Phase.ENDED:
        _finish(quiz)


def note_visit(room: Room, participant_id: int) -> None:
    """Notes that someone opened their result.

    The result has the right answers, so whoever opens it later has seen them anew.
    """
    if room.closed and room.closed < timezone.now() - STILL_FRESH:
        shown.note_result(room.pk, participant_id)


def _time_is_up(quiz: LiveQuiz) -> None:
    if quiz.deadline and not quiz.overtime and _is_awaited(quiz, with_extra_time=True):
        _change(quiz, overtime=True, deadline=quiz.deadline + quiz.extra_time)
    else:
        _close(quiz)


def _move_on(quiz: LiveQuiz) -> None:
    if quiz.phase == Phase.ASKING and quiz.at_end_of_round:
        _close(quiz)
    elif quiz.phase == Phase.ASKING:
        _change(quiz, number=quiz.number + 1)
    elif quiz.at_end_of_round:
        _ask_next(quiz)
    else:
        _reveal(quiz, quiz.number + 1)


def _go_back(quiz: LiveQuiz) -> None:
    if quiz.phase == Phase.ASKING and quiz.number - 1 in quiz.round:
        _change(quiz, number=quiz.number - 1)


@write_in_turn()
def _ask_next(quiz: LiveQuiz) -> None:
    if quiz.number == quiz.length:
        _finish(quiz, counting_the_open_question=False)
        return
    # A phone may have locked while its owner listened. Those who were playing get time to wake it.
    playing = Participant.objects.filter(room=quiz.pk)
    if quiz.phase == Phase.REVEALED:
        field = "team__in" if quiz.shares_answers else "pk__in"
        playing = playing.filter(**{field: _answers(quiz).values(quiz.player_field)})
    seconds = quiz.seconds and quiz.seconds * len(quiz.round_of(quiz.number + 1))
    clocks = _running_clocks(quiz) | {"deadline": _from_now(seconds)}
    if starts := quiz.phase == Phase.LOBBY:
        clocks["ends_at"] = _from_now(quiz.total_seconds)
    if _change(quiz, phase=Phase.ASKING, number=quiz.number + 1, overtime=False, **clocks):
        if starts:
            team_assignment.place_the_rest(quiz)
        presence.wait_for(playing)


def _close(quiz: LiveQuiz) -> None:
    if quiz.phase == Phase.ASKING:
        _reveal(quiz, quiz.round[0])


@write_in_turn()
def _reveal(quiz: LiveQuiz, number: int) -> None:
    clocks = _running_clocks(quiz) | {
        "deadline": timezone.now() + TIME_TO_READ if quiz.moves_by_itself else None
    }
    if _change(quiz, phase=Phase.REVEALED, number=number, overtime=False, **clocks):
        quiz.questions.filter(number=number).update(revealed=True)
        count_answers(quiz)
        shown.note_revealed(quiz.pk, [number])


@transaction.atomic
def _finish(quiz: LiveQuiz, counting_the_open_question: bool = True) -> None:
    if _change(quiz, phase=Phase.ENDED, deadline=None, ends_at=None, paused_at=None, overtime=False):
        if counting_the_open_question:
            quiz.questions.filter(number__in=quiz.round, answers__isnull=False).update(revealed=True)
        count_answers(quiz)
        if counting_the_open_question:
            shown.note_revealed(quiz.pk, quiz.round)
        close_room(quiz.pk)


def _skip(quiz: LiveQuiz) -> None:
    if quiz.phase == Phase.ASKING and not quiz.is_pub_quiz:
        _ask_next(quiz)


def _pause(quiz: LiveQuiz) -> None:
    if quiz.phase != Phase.LOBBY and not quiz.paused_at:
        _change(quiz, paused_at=timezone.now())


@transaction.atomic
def _resume(quiz: LiveQuiz) -> None:
    if quiz.paused_at and _change(quiz, **_running_clocks(quiz)):
        presence.wait_for(Participant.objects.filter(room=quiz.pk))


def _add_time(quiz: LiveQuiz) -> None:
    """Gives the question more time. The whole quiz gets it too, or its end could take the time away again."""
    clocks = _later(quiz, EXTRA_TIME)
    if quiz.overtime:  # It is meant for the class, whose clock stands at nought.
        clocks["deadline"] = (quiz.paused_at or timezone.now()) + EXTRA_TIME
    if quiz.deadline or quiz.ends_at:
        _change(quiz, overtime=False, **clocks)


ACTIONS: dict[str, Callable[[LiveQuiz], None]] = {
    "next": _move_on,
    "back": _go_back,
    "deal": team_assignment.place_the_rest,
    "skip": _skip,
    "pause": _pause,
    "resume": _resume,
    "add_time": _add_time,
    "show_typed": overrules.project_all,
}


def _change(quiz: LiveQuiz, **changes: Any) -> bool:
    # The timer, the teacher and the last answer all race to get here; the filter lets one win.
    unchanged = LiveQuiz.objects.filter(pk=quiz.pk, version=quiz.version)
    if not unchanged.update(version=quiz.version + 1, **changes):
        return False
    vars(quiz).update(changes, version=quiz.version + 1)
    announce(quiz.pk)
    if quiz.next_deadline:
        wake_at(quiz.pk, quiz.next_deadline)
    return True


def count_answers(quiz: LiveQuiz) -> None:
    records.count(Answer.objects.filter(in_quiz__question__quiz=quiz, in_quiz__question__revealed=True))


def _running_clocks(quiz: LiveQuiz) -> dict[str, datetime | None]:
    """Returns the clocks as they are once a pause, if there is one, is over."""
    paused_for = timezone.now() - quiz.paused_at if quiz.paused_at else timedelta()
    return _later(quiz, paused_for) | {"paused_at": None}


def _later(quiz: LiveQuiz, by: timedelta) -> dict[str, datetime | None]:
    return {"deadline": quiz.deadline and quiz.deadline + by, "ends_at": quiz.ends_at and quiz.ends_at + by}


def _from_now(seconds: int | None) -> datetime | None:
    return timezone.now() + timedelta(seconds=seconds) if seconds else None
