"""Serves a round from its first question to its result."""

from typing import Any

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.template.loader import render_to_string
from django.views.decorators.http import require_POST

from accounts.codes import read_code
from accounts.models import Learner
from config.lib.once import idempotent
from config.lib.queues import control_queue, move_queue
from config.lib.refusal import Refusal
from quizzes.bank.display import show
from quizzes.kinds.replies import NotAReply, Reply
from quizzes.questions.levels import Level
from quizzes.rooms.views.replies import answer_refused, done

from .. import answers, completion, results
from ..access import for_learners, own_round
from ..models import Round, RoundQuestion

MOST_MS = 2**53 - 1


@for_learners
def round_page(request: HttpRequest, learner: Learner, pk: int) -> HttpResponse:
    round_ = own_round(learner, pk)
    if answered := _just_answered(request, round_):
        return render(request, "practice/round.html", _feedback(round_, answered))
    if round_.finished:
        result = results.result(round_)
        results.note_shown(round_, result)
        context = {"round": Round.objects.scored().get(pk=pk), "result": result}
        return render(request, "practice/result.html", context)
    if not round_.is_exam:
        return render(request, "practice/round.html", _asking(round_))
    questions = [
        (question, show(question.posed, question.language, Level(question.level), word_help=False))
        for question in round_.questions.select_related("category")
    ]
    return render(request, "practice/exam.html", {"round": round_, "questions": questions})


@move_queue
@idempotent
@require_POST
@for_learners
def answer(request: HttpRequest, learner: Learner, pk: int, number: int) -> HttpResponse:
    """Takes an answer. The reply has the next question too, so that going on needs no network."""
    round_ = own_round(learner, pk, is_exam=False)
    reply = Reply.from_form(request.POST)
    try:
        answered = answers.give_answer(round_=round_, number=number, reply=reply)
    except (Refusal, NotAReply) as problem:
        if isinstance(problem, answers.Ended):
            answers.note_too_late(round_=round_, number=number)
        return answer_refused(request, round_.get_absolute_url(), problem)
    html = render_to_string("practice/feedback.html", _feedback(round_, answered), request)
    return done(request, f"{round_.get_absolute_url()}?answered={number}", html=html)


@move_queue
@idempotent
@require_POST
@for_learners
def save_choice(request: HttpRequest, learner: Learner, pk: int, number: int) -> HttpResponse:
    exam, choice = own_round(learner, pk, is_exam=True), request.POST.get("choice", "")
    try:
        answers.save_choice(
            exam=exam,
            number=number,
            choice=choice,
            flagged=request.POST["flagged"] == "true" if "flagged" in request.POST else None,
            ms_left=_posted_ms(request, "ms_left"),
            given_back=_posted_ms(request, "given_back"),
        )
    except (Refusal, NotAReply) as problem:
        if isinstance(problem, answers.Ended) and choice.isdecimal():
            answers.note_too_late(round_=exam, number=number, choice=choice)
        return answer_refused(request, exam.get_absolute_url(), problem)
    return done(request, exam.get_absolute_url())


@control_queue
@require_POST
@for_learners
def hand_in(request: HttpRequest, learner: Learner, pk: int) -> HttpResponse:
    exam = own_round(learner, pk, is_exam=True)
    completion.finish(exam)
    return done(request, exam.get_absolute_url())


@for_learners
def clock(request: HttpRequest, learner: Learner, pk: int) -> HttpResponse:
    """Says what a page that stays open cannot know: the time, and what another window has chosen."""
    round_ = own_round(learner, pk)
    present: dict[str, Any] = {"ms_left": round_.ms_left, "finished": bool(round_.finished)}
    if round_.is_exam and not round_.finished:
        present["given_back"] = round_.given_back
        present["choices"] = list(round_.questions.values("choice", "flagged"))
    return JsonResponse(present)


def _posted_ms(request: HttpRequest, name: str) -> int | None:
    digits = read_code(request.POST.get(name, ""))
    return min(int(digits), MOST_MS) if digits else None


def _asking(round_: Round) -> dict[str, Any]:
    question = answers.next_question(round_)
    as_text = round_.learner.gets_text
    return {
        "round": round_,
        "total": (total := round_.questions.count()),
        "repeats_left": total - question.number + 1 if question and question.is_repeat else 0,
        "question": question,
        "shown": question and show(question.posed, question.language, Level(question.level), as_text=as_text),
    }


def _just_answered(request: HttpRequest, round_: Round) -> RoundQuestion | None:
    """Returns the question whose feedback the address asks for.

    On slow wifi a tap may come before the page's script. That plain form gets its feedback as a page.
    """
    if "answered" not in request.GET or round_.is_exam:
        return None
    last = round_.questions.exclude(answer=None).select_related("answer").last()
    return last if last and str(last.number) == request.GET["answered"] else None


def _feedback(round_: Round, answered: RoundQuestion) -> dict[str, Any]:
    recap = show(answered.posed, answered.language, as_text=True)
    return _asking(round_) | {"answered": answered, "recap": recap}
