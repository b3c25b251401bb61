"""A round from its first question to its result."""

from typing import Any

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.template.loader import render_to_string
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from accounts.codes import read_code
from accounts.models import Learner
from accounts.refusal import Refusal
from quizzes.bank.showing import show
from quizzes.questions.asking import Level, NotAReply, NothingTyped, Reply, TooLong
from quizzes.questions.marking import MAX_TYPED
from quizzes.rooms.views.replies import done, refused

from .. import answering, finishing, results
from ..access import for_learners, own_round
from ..models import Round

MOST_MS = 2**31 - 1


@for_learners
def round_page(request: HttpRequest, learner: Learner, pk: int) -> HttpResponse:
    round_ = own_round(learner, pk)
    if round_.finished:
        result = results.result(round_)
        results.note_shown(round_, result)
        return render(request, "practice/result.html", {"round": round_, "result": result})
    if not round_.is_exam:
        return render(request, "practice/round.html", _asking(round_))
    questions = [
        (one, show(one.posed, one.language, Level(one.level), word_help=False))
        for one in round_.questions.select_related("category")
    ]
    return render(request, "practice/exam.html", {"round": round_, "questions": questions})


@require_POST
@for_learners
def answer(request: HttpRequest, learner: Learner, pk: int, number: int) -> HttpResponse:
    """The reply has the next question too, so that going on needs no network."""
    round_ = own_round(learner, pk, is_exam=False)
    reply = Reply(request.POST.get("choice", ""), request.POST.get("typed", ""))
    try:
        answered = answering.give_answer(round_=round_, number=number, reply=reply)
    except (Refusal, NotAReply) as problem:
        return _refuse(request, round_, problem)
    context = _asking(round_) | {"answered": answered, "recap": show(answered.posed, answered.language)}
    html = render_to_string("practice/feedback.html", context, request)
    return done(request, round_.get_absolute_url(), html=html)


@require_POST
@for_learners
def save_choice(request: HttpRequest, learner: Learner, pk: int, number: int) -> HttpResponse:
    exam, ms_left = own_round(learner, pk, is_exam=True), read_code(request.POST.get("ms_left", ""))
    try:
        answering.save_choice(
            exam=exam,
            number=number,
            choice=request.POST.get("choice", ""),
            flagged=request.POST.get("flagged") == "true",
            ms_left=min(int(ms_left), MOST_MS) if ms_left else None,
        )
    except (Refusal, NotAReply) as problem:
        return _refuse(request, exam, problem)
    return done(request, exam.get_absolute_url())


@require_POST
@for_learners
def hand_in(request: HttpRequest, learner: Learner, pk: int) -> HttpResponse:
    exam = own_round(learner, pk, is_exam=True)
    finishing.finish(exam)
    return done(request, exam.get_absolute_url())


@for_learners
def clock(request: HttpRequest, learner: Learner, pk: int) -> HttpResponse:
    round_ = own_round(learner, pk)
    return JsonResponse({"ms_left": round_.ms_left, "finished": bool(round_.finished)})


def _asking(round_: Round) -> dict[str, Any]:
    question = answering.next_question(round_)
    return {
        "round": round_,
        "total": round_.questions.count(),
        "question": question,
        "shown": question and show(question.posed, question.language, Level(question.level)),
    }


def _refuse(request: HttpRequest, round_: Round, problem: Refusal | NotAReply) -> HttpResponse:
    if isinstance(problem, Refusal):
        return refused(request, round_.get_absolute_url(), str(problem), 409)
    reasons: dict[type[NotAReply], str] = {
        NothingTyped: _("Type an answer first."),
        TooLong: _("An answer has at most %(limit)d characters.") % {"limit": MAX_TYPED},
    }
    reason = reasons.get(type(problem), _("That is not one of the options."))
    return refused(request, round_.get_absolute_url(), reason, 400)
