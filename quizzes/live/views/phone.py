"""Handles what a phone sends."""

from collections.abc import Callable
from functools import partial

from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.views.decorators.http import require_POST

from accounts.learner_session import current_learner
from config.lib.once import idempotent
from config.lib.queues import answer_queue
from config.lib.refusal import Refusal
from quizzes.kinds.replies import NotAReply, Reply
from quizzes.rooms.access import own_participant
from quizzes.rooms.models import Participant
from quizzes.rooms.people import level_of
from quizzes.rooms.views.replies import answer_refused, done, refused

from .. import answers, team_assignment
from ..models import KIND
from ..players import MAX_TEAMS

TEAMS = {str(number): number for number in range(1, MAX_TEAMS + 1)}


@answer_queue
@idempotent
@require_POST
def answer(request: HttpRequest, key: str, number: int) -> HttpResponse:
    participant, learner = _participant(request, key), current_learner(request)
    give = partial(
        answers.give_answer,
        participant=participant,
        level=level_of(participant, learner),
        number=number,
        extra_time=bool(learner and learner.extra_time),
        fewer_options=bool(learner and learner.fewer_options),
        known=request.POST["known"].split("\t") if "known" in request.POST else None,
    )
    return take_reply(request, give, reverse("screen", args=[key, "play"]))


def take_reply(request: HttpRequest, give: Callable[..., None], screen: str) -> HttpResponse:
    try:
        give(reply=Reply.from_form(request.POST))
    except (Refusal, NotAReply) as problem:
        return answer_refused(request, screen, problem)
    return done(request, screen)


@require_POST
def choose_team(request: HttpRequest, key: str) -> HttpResponse:
    participant, screen = _participant(request, key), reverse("screen", args=[key, "play"])
    try:
        team_assignment.choose_team(participant=participant, team=TEAMS.get(request.POST.get("team", ""), 0))
    except Refusal as refusal:
        return refused(request, screen, str(refusal), 409)
    return done(request, screen)


def _participant(request: HttpRequest, key: str) -> Participant:
    participant = own_participant(request, key)
    if participant is None or participant.room.kind != KIND:
        raise PermissionDenied
    return participant
