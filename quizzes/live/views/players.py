"""Serves the page on which the teacher says who plays."""

from typing import Any

from django import forms
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _

from accounts.models import Learner
from config.lib.confirmation import confirm
from config.lib.htmx import is_htmx, saved_in_place
from config.lib.refusal import Refusal
from quizzes.rooms.views.replies import done, refused

from .. import roster, team_assignment
from ..models import LiveQuiz, Phase
from ..players import teams_of
from .access import quiz_room


class LineForm(forms.Form):
    def __init__(self, *args: Any, quiz: LiveQuiz) -> None:
        super().__init__(*args)
        learners = Learner.objects.of(quiz.classroom).active()
        self.fields = {
            "learner": forms.ModelChoiceField(learners, required=False),
            "seat": forms.ModelChoiceField(quiz.room.participants.filter(removed=False), required=False),
            "team": forms.IntegerField(min_value=1, max_value=quiz.teams, required=False),
            "no_device": forms.BooleanField(required=False),
        }


@login_required
def players(request: HttpRequest, key: str) -> HttpResponse:
    quiz = quiz_room(request, key).quiz
    if request.method == "POST":
        try:
            _change(request, quiz)
        except Refusal as refusal:
            return refused(request, request.path, str(refusal), 400)
        return saved_in_place(request, request.path) if is_htmx(request) else done(request, request.path)
    if quiz.phase == Phase.ENDED:  # Nothing on the page could be changed.
        return redirect("screen", key, "teacher")
    context = {
        "room": quiz.room,
        "quiz": quiz,
        "lines": roster.lines(quiz),
        "teams": teams_of(quiz, []),
        "may_deal": quiz.teams and quiz.phase == Phase.LOBBY,
    }
    return render(request, "live/staff/players.html", context)


def _change(request: HttpRequest, quiz: LiveQuiz) -> None:
    change = request.POST.get("change", "")
    if change == "guest":
        roster.add_guest(quiz=quiz, name=request.POST.get("name", ""))
    elif change == "deal" and quiz.teams and quiz.phase == Phase.LOBBY:
        if quiz.room.participants.filter(removed=False, team__isnull=False).exists():
            question = _("Make the teams again? The teams as they are now will be lost.")
            confirm(request, question, button=_("Make the teams again"), about=quiz.pk)
        team_assignment.deal_again(quiz)
    elif change == "class" and quiz.shares_answers and quiz.phase == Phase.LOBBY:
        team_assignment.add_the_class(quiz)
    elif change in ("team", "no_device"):
        form = LineForm(request.POST, quiz=quiz)
        if not form.is_valid() or not (who := form.cleaned_data["learner"] or form.cleaned_data["seat"]):
            raise Refusal(_("They are not in this quiz."))
        roster.arrange(quiz=quiz, who=who, **{change: form.cleaned_data[change]})
    else:
        raise Refusal(_("There is no such action."))
