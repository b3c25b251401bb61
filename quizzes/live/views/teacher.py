"""Serves the pages on which the teacher makes a quiz, runs it, and reads its report."""

from functools import partial

from django.contrib.auth.decorators import login_required
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from accounts.access import own_classroom, teacher_of
from accounts.forms import posted
from accounts.rates import limit_new_rooms
from config.lib.confirmation import confirm
from config.lib.queues import control_queue
from config.lib.refusal import refusal_in
from quizzes.rooms.access import confirm_ending
from quizzes.rooms.models import Room
from quizzes.rooms.views.replies import done, refused
from quizzes.rooms.ways_in import way_to_teachers_screen

from .. import creation, overrules, phases, reports, teacher_entries
from ..forms import QuizForm
from .access import quiz_room
from .confirmations import confirm_action
from .phone import take_reply

QUIZZES_A_PAGE = 30
MARKS = ("right", "right_for_good", "wrong")


@limit_new_rooms
@login_required
def new_quiz(request: HttpRequest, pk: int) -> HttpResponse:
    classroom = own_classroom(request, pk)
    initial = {"saved_quiz": request.GET.get("saved_quiz")}
    form = QuizForm(posted(request), classroom=classroom, teacher=teacher_of(request), initial=initial)
    if form.is_valid():
        confirm_ending(request, classroom)
        with refusal_in(form):
            quiz = creation.create_quiz(classroom=classroom, **form.options())
            return redirect("screen", quiz.room.key, "projector")
    playing = Room.objects.calling(classroom).exists()
    return render(request, "live/new_quiz.html", {"classroom": classroom, "form": form, "playing": playing})


@control_queue
@require_POST
def enter_answer(request: HttpRequest, key: str, number: int, pk: int) -> HttpResponse:
    give = partial(teacher_entries.enter_answer, room=quiz_room(request, key), player_id=pk, number=number)
    return take_reply(request, give, reverse("screen", args=[key, "teacher"]))


@login_required
def remote(request: HttpRequest, key: str) -> HttpResponse:
    return render(request, "rooms/remote.html", way_to_teachers_screen(request, quiz_room(request, key)))


@control_queue
@require_POST
def control(request: HttpRequest, key: str) -> HttpResponse:
    room = quiz_room(request, key)
    screen, action = reverse("screen", args=[key, "projector"]), request.POST.get("action", "")
    if action not in (*phases.ACTIONS, "end"):
        return refused(request, screen, _("There is no such action."), 400)
    step = request.POST.get("step", "")
    confirm_action(request, room, action, step)
    phases.act(room=room, action=action, step=step)
    return done(request, screen)


@control_queue
@require_POST
def overrule(request: HttpRequest, key: str, pk: int) -> HttpResponse:
    room = quiz_room(request, key)
    example = get_object_or_404(overrules.open_to_overruling(), pk=pk, question__quiz=room.pk)
    page = f"{room.quiz.get_absolute_url()}#question-{example.question.number}"
    if wanted := request.POST.get("on_projector"):
        overrules.project(example=example, shown=wanted == "yes")
        return done(request, page)
    if (mark := request.POST.get("mark")) not in MARKS:
        return refused(request, page, _("There is no such action."), 400)
    if mark == "wrong" and overrules.is_accepted_for_good(example, teacher_of(request)):
        question = _("“%(answer)s” is set to always right. Count it as wrong, also in later quizzes?")
        confirm(request, question % {"answer": example.answer.given}, button=_("Count as wrong"), about=pk)
    overrules.overrule(
        example=example, right=mark != "wrong", for_good=mark == "right_for_good", teacher=teacher_of(request)
    )
    return done(request, page)


@login_required
def report(request: HttpRequest, key: str) -> HttpResponse:
    room = quiz_room(request, key)
    quiz = phases.caught_up(room)
    context = {
        "classroom": room.classroom,
        "room": room,
        "quiz": quiz,
        "report": reports.report(room),
        "covered": "covered" in request.GET,  # Opened from the projector, it shows no name and no typed word.
    }
    return render(request, "live/report.html", context)


@login_required
def quiz_list(request: HttpRequest, pk: int) -> HttpResponse:
    classroom = own_classroom(request, pk)
    page = Paginator(reports.quizzes_of(classroom), QUIZZES_A_PAGE).get_page(request.GET.get("page"))
    return render(request, "live/quizzes.html", {"classroom": classroom, "quizzes": page})
