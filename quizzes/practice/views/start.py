"""Serves the learner's ways into a round."""

from collections.abc import Callable
from datetime import timedelta

from django.contrib import messages
from django.core.exceptions import PermissionDenied
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseBadRequest
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from accounts import guests, learner_session
from accounts.codes import read_code
from accounts.models import Learner, School
from config.lib.refusal import refusal_shown
from quizzes.bank.models import Category
from quizzes.bank.selection import categories_in_use, languages_in_use
from quizzes.progress import figures

from .. import completion, creation, selection
from ..access import for_learners, own_round
from ..confirmations import confirm_second_clock, confirm_stopping_practice
from ..forms import PreferenceForm
from ..homework import set_for
from ..models import Homework, Round
from ..preferences import preference_of, set_preference


@require_POST
def as_guest(request: HttpRequest) -> HttpResponse:
    if request.user.is_authenticated:
        raise PermissionDenied

    def start() -> Round:
        learner = learner_session.current_learner(request)
        if learner is None:
            learner = guests.new_guest(address=request.META.get("REMOTE_ADDR", ""))
            learner_session.sign_in(request, learner)
        return creation.start_practice(learner=learner)

    return _into(request, start)


@require_POST
@for_learners
def practise(request: HttpRequest, learner: Learner) -> HttpResponse:
    category = after = None
    if "category" in request.POST:
        category = get_object_or_404(Category, pk=_posted_id(request, "category"))
    if "mistakes_of" in request.POST:
        after = own_round(learner, _posted_id(request, "mistakes_of"))
        if not after.finished:
            raise Http404
    if category or after or "mistakes" in request.POST or "fresh" in request.POST:
        confirm_stopping_practice(request, learner)
    return _into(
        request,
        lambda: creation.start_practice(
            learner=learner,
            category=category,
            only_mistakes="mistakes" in request.POST,
            mistakes_of=after,
            fresh="fresh" in request.POST,
        ),
    )


@for_learners
def choose_category(request: HttpRequest, learner: Learner) -> HttpResponse:
    [profile] = figures.profiles([learner])
    bars = [(category, profile.of(category)) for category in categories_in_use(learner.classroom)]
    return render(request, "practice/categories.html", {"bars": bars})


@for_learners
def preferences(request: HttpRequest, learner: Learner) -> HttpResponse:
    languages, before = languages_in_use(learner.classroom), preference_of(learner)
    if request.method != "POST":
        context = {"preference": before, "languages": languages}
        return render(request, "practice/preferences.html", context)
    form = PreferenceForm(request.POST, languages=languages)
    if not form.is_valid():
        return HttpResponseBadRequest(_("That is not one of the options."))
    if form.cleaned_data != {"level": before.level, "language": before.language}:
        confirm_stopping_practice(request, learner)
    set_preference(learner=learner, **form.cleaned_data)
    return redirect("home")


@for_learners
def exam(request: HttpRequest, learner: Learner) -> HttpResponse:
    """Shows or starts the mock exam. It never redirects to a running exam, or Back could not leave that."""
    running = creation.running_clocks(learner).filter(is_exam=True).first()
    if request.method == "POST":
        if not running:
            confirm_second_clock(request, learner)
        return _into(request, lambda: creation.start_exam(learner=learner))
    exams, school = Round.objects.filter(learner=learner, is_exam=True), School.current()
    length = min(school.exam_questions, selection.exam_texts(learner.classroom).count())
    context = {
        "is_exam": True,
        "started": running and exams.scored().get(pk=running.pk),
        "length": length,
        "minutes": _minutes(learner, school.exam_minutes),
        "target": creation.target_for(length, school),
        "earlier": exams.exclude(finished=None).scored().order_by("-finished")[: creation.KEPT_EXAMS],
    }
    return render(request, "practice/before.html", context)


@for_learners
def homework(request: HttpRequest, learner: Learner, pk: int) -> HttpResponse:
    if not Homework.objects.filter(pk=pk).exists():  # Their home page is older than its deletion.
        messages.info(request, _("Your teacher ended this homework"))
        return redirect("home")
    task = get_object_or_404(set_for(learner), pk=pk)
    started = Round.objects.filter(homework=task, learner=learner).scored().first()
    if request.method == "POST":
        if started:
            return redirect(started)
        if task.minutes:
            confirm_second_clock(request, learner)
        return _into(request, lambda: creation.start_homework(learner=learner, homework=task))
    context = {
        "homework": task,
        "started": started and completion.caught_up(started),
        "is_exam": task.is_exam,
        "length": task.length,
        "minutes": task.minutes and _minutes(learner, task.minutes),
        "target": task.is_exam and creation.target_for(task.length, School.current()),
    }
    return render(request, "practice/before.html", context)


def _into(request: HttpRequest, start: Callable[[], Round]) -> HttpResponse:
    with refusal_shown(request, messages.INFO):
        return redirect(start())
    return redirect("home")


def _minutes(learner: Learner, usual: int) -> int:
    return creation.time_for(learner, usual) // timedelta(minutes=1)


def _posted_id(request: HttpRequest, name: str) -> int:
    return int(read_code(request.POST.get(name, "")) or 0)
