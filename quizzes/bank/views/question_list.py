"""Serves the list of questions, and what can be done to many at once."""

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.core.paginator import Paginator
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.http import urlencode
from django.utils.translation import gettext as _
from django.utils.translation import ngettext
from django.views.decorators.http import require_POST

from accounts.access import teacher_of
from accounts.models import Teacher
from accounts.permissions import may_edit_school_bank
from config.lib.refusal import Refusal, refusal_shown

from .. import confirmations, edits, offers
from ..access import editable, kept_by, visible, visible_categories
from ..forms.filters import FilterForm
from ..models import Question
from ..saved_quizzes import MAX_QUESTIONS
from .replies import chosen, numbers, say_changed, tab
from .saved import add_to_chosen_quiz

PAGE = 25


@login_required
def bank(request: HttpRequest) -> HttpResponse:
    teacher = teacher_of(request)
    form = FilterForm(request.GET, teacher=teacher)
    found = form.questions().select_related("category", "owner").prefetch_related("texts").order_by("-pk")
    page = Paginator(found, PAGE).get_page(request.GET.get("page"))
    here = [question.pk for question in page]
    quiz = chosen(teacher.saved_quizzes.all(), request.GET.get("quiz"))
    copies = teacher.questions.filter(replaces__in=here, status=Question.Status.PUBLISHED)
    context = {
        "form": form,
        "page": page,
        "quiz": quiz,
        "all_that_match": _all_that_match(request),
        "in_quiz": quiz.question_ids() if quiz else [],
        "editable": set(editable(teacher).filter(pk__in=here).values_list("pk", flat=True)),
        "keeps_any": may_edit_school_bank(teacher) or teacher.questions.exists(),
        "adapted": set(copies.values_list("replaces", flat=True)),
        "categories": visible_categories(teacher),
        "saved_quizzes": teacher.saved_quizzes.all(),
    }
    return tab(request, "questions", context)


@login_required
@require_POST
def act_on_questions(request: HttpRequest) -> HttpResponse:
    """Acts on the ticked questions. The address carries the list's filters."""
    teacher = teacher_of(request)
    ticked = set(numbers(request.POST.getlist("question")))
    questions = visible(teacher).filter(pk__in=ticked)
    gone = len(ticked) - questions.count()
    if {"on", _all_that_match(request)} & set(request.POST.getlist("all")):
        questions |= FilterForm(request.GET, teacher=teacher).questions()
    back = reverse("bank", query=request.GET)
    picked_for = chosen(teacher.saved_quizzes.all(), request.POST.get("quiz"))
    if "to_quiz" in request.POST and picked_for and not (gone or questions.exists()):
        return redirect(picked_for)
    with refusal_shown(request):
        if not questions.exists():
            why = _("First tick some questions. Those that you ticked are no longer here.")
            raise Refusal(why if gone else _("First tick some questions."))
        if request.POST.get("action") == "add" or "to_quiz" in request.POST:
            ids = questions.order_by("-pk").values_list("pk", flat=True)[: MAX_QUESTIONS + 1]
            quiz = add_to_chosen_quiz(request, list(ids))
            if "to_quiz" in request.POST or str(quiz.pk) != request.POST.get("quiz"):
                back = quiz.get_absolute_url()
        else:
            _change(request, teacher, questions)
        if gone:
            missing = ngettext(
                "%(count)d ticked question is no longer here.",
                "%(count)d ticked questions are no longer here.",
                gone,
            )
            messages.warning(request, missing % {"count": gone})
    return redirect(back)


def _all_that_match(request: HttpRequest) -> str:
    """Gives the value of the tick for all. It names the search, and so means nothing in another one."""
    filters = {name: request.GET[name] for name in FilterForm.base_fields if request.GET.get(name)}
    return f"?{urlencode(filters)}"


def _change(request: HttpRequest, teacher: Teacher, questions: QuerySet[Question]) -> None:
    action, theirs = request.POST.get("action", ""), questions.filter(kept_by(teacher))
    others = questions.count() - theirs.count()
    if action in Question.Status.values:
        confirmations.before_status(request, theirs, action)
        if action == Question.Status.PUBLISHED:
            confirmations.before_publishing_retired(request, theirs)
        count = edits.set_status(questions=theirs, status=action, by=teacher)
    elif action == "offer":
        count = offers.offer(questions=theirs, by=teacher)
    elif category := chosen(visible_categories(teacher), request.POST.get("category")):
        confirmations.before_move(request, theirs, category)
        count = edits.move(questions=theirs, category=category, by=teacher)
    elif request.POST.get("category"):
        raise Refusal(_("That category is no longer here. Choose another."))
    else:
        raise Refusal(_("Choose a category to move them to."))
    if count or not others:
        say_changed(request, count)
    if others:
        left = ngettext(
            "%(count)d question is not yours to change. You can copy it to adapt it.",
            "%(count)d questions are not yours to change. You can copy one to adapt it.",
            others,
        )
        messages.warning(request, left % {"count": others})
