"""Serves the queue of things to check, and the decisions on them."""

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.utils.translation import gettext as _
from django.utils.translation import ngettext
from django.views.decorators.http import require_POST

from accounts.access import admin_of, teacher_of
from accounts.models import Teacher
from accounts.permissions import may_edit_school_bank
from config.lib.confirmation import confirm
from config.lib.refusal import Refusal, refusal_shown

from .. import confirmations, edits, findings, offers, queue, starter
from ..access import editable, editable_question, kept_by, visible_question
from ..forms.small import TypedForm
from ..models import Category, DismissedAnswer, Question
from .gone import if_leaver_gone, if_offer_gone, if_question_gone
from .replies import chosen, note_in, numbers, tab


@login_required
def bank_queue(request: HttpRequest) -> HttpResponse:
    teacher = teacher_of(request)
    context = {
        "reported": queue.reported(teacher),
        "missed": findings.often_missed(editable(teacher)),
        "typed": findings.often_typed(editable(teacher)),
        "shown": findings.SHOWN,
    }
    if may_edit_school_bank(teacher):
        lists = {"offers": queue.on_offer(), "corrections": starter.with_correction_waiting()}
        for name, questions in lists.items():
            context[name] = (
                questions.select_related("owner").prefetch_related("texts").order_by("pk")[: findings.SHOWN]
            )
        context |= {"leavers": queue.leavers(), "heirs": Teacher.objects.filter(is_active=True)}
    return tab(request, "queue", context)


@login_required
@require_POST
@if_question_gone
def close_reports(request: HttpRequest, pk: int) -> HttpResponse:
    seen = max(numbers(request.POST.getlist("last")), default=0)
    question = get_object_or_404(Question.objects.filter(kept_by(teacher_of(request))), pk=pk)
    reports = question.reports.filter(pk__lte=seen)
    if count := reports.count():
        text = ngettext(
            "Remove %(count)d report on “%(question)s”?", "Remove %(count)d reports on “%(question)s”?", count
        )
        values = {"count": count, "question": confirmations.name_of(question)}
        confirm(request, text % values, button=_("Dealt with"), about=pk)
        reports.delete()
    else:
        messages.info(request, _("Someone has dealt with this already."))
    return redirect("bank_queue")


@login_required
@require_POST
@if_question_gone
def keep_hard_question(request: HttpRequest, pk: int) -> HttpResponse:
    Question.objects.filter(pk=editable_question(request, pk).pk).update(known_hard=True)
    return redirect("bank_queue")


@login_required
@require_POST
@if_question_gone
def judge_typed_answer(request: HttpRequest, pk: int) -> HttpResponse:
    question, form = editable_question(request, pk), TypedForm(request.POST)
    with refusal_shown(request):
        if not form.is_valid():
            raise Refusal(_("This cannot be an answer."))
        typed = form.cleaned_data["typed"]
        if "counts" in request.POST:
            findings.let_count(question=question, typed=typed, by=teacher_of(request))
            messages.success(request, _("From now on “%(answer)s” counts.") % {"answer": typed})
        else:
            findings.check_open(question, typed)
            text = _("Keep “%(answer)s” wrong? It does not come back in this list.") % {"answer": typed}
            confirm(request, text, button=_("It is wrong"), about=pk)
            DismissedAnswer.objects.get_or_create(question=question, text=typed)
    return redirect("bank_queue")


@login_required
@require_POST
@if_offer_gone
def decide_offer(request: HttpRequest, pk: int) -> HttpResponse:
    admin, question = admin_of(request), visible_question(request, pk)
    action, stamp = request.POST.get("action"), request.POST.get("stamp", "")
    itself = Question.objects.filter(pk=pk)
    with refusal_shown(request):
        offers.check_offer(question, stamp or None)
        if action == "decline":
            note = note_in(request)
            confirmations.before_declining(request, itself)
            offers.decline(question=question, note=note, stamp=stamp or None, by=admin)
            return redirect("bank_queue")
        if action == "correct":
            confirmations.before_correcting(request, itself)
            offers.approve_as_correction(question=question, stamp=stamp, by=admin)
        elif category := chosen(Category.objects.all(), request.POST.get("category")):
            offers.approve(question=question, stamp=stamp, category=category, by=admin)
        else:
            raise Refusal(_("Choose a category."))
        messages.success(request, _("The question is now in the school's bank."))
        return redirect("bank_queue")
    return redirect(question)


@login_required
@require_POST
@if_question_gone
def settle_correction(request: HttpRequest, pk: int) -> HttpResponse:
    admin, question = admin_of(request), editable_question(request, pk)
    with refusal_shown(request):
        stamp, take = request.POST.get("stamp", ""), "take" in request.POST
        waiting = starter.with_correction_waiting().filter(pk=pk)
        if not waiting.exists():
            raise Refusal(_("Someone has dealt with this already."))
        edits.check_stamp(question, stamp)
        confirmations.before_settling(request, waiting, take=take)
        starter.settle_correction(question=question, stamp=stamp, take=take, by=admin)
    return redirect(question)


@login_required
@require_POST
@if_leaver_gone
def hand_over_bank(request: HttpRequest, pk: int) -> HttpResponse:
    admin, leaver = admin_of(request), get_object_or_404(Teacher, pk=pk, is_active=False)
    heir = chosen(Teacher.objects.filter(is_active=True), request.POST.get("heir"))
    if not queue.leavers().filter(pk=pk).exists():
        messages.info(request, _("Someone has dealt with this already."))
    elif heir or request.POST.get("heir") == "school":
        count = leaver.questions.count()
        text = ngettext(
            "Hand over the bank of %(name)s, with %(count)d question? It goes to: %(heir)s.",
            "Hand over the bank of %(name)s, with %(count)d questions? It goes to: %(heir)s.",
            count,
        )
        values = {"name": leaver, "count": count, "heir": heir or _("The school")}
        confirm(request, text % values, button=_("Hand over"), about=(pk, request.POST["heir"]))
        offers.hand_over(leaver=leaver, heir=heir, by=admin)
        messages.success(request, _("The questions of %(name)s are handed over.") % {"name": leaver})
    else:
        messages.error(request, _("Choose who gets the questions."))
    return redirect("bank_queue")
