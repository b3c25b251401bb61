"""Starts work for a request, and serves the page that follows a job."""

import time
from collections.abc import Callable, Iterable
from typing import Any

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.db import transaction
from django.db.models import Model, Q, QuerySet
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.http import content_disposition_header

from .. import downtime, outages, tasks
from ..models import Job
from ..requests import is_from_page
from ..short_transactions import unwatched
from . import runner
from .work import File, Outcome, path_of

LOOK_EVERY = 0.2


def do(
    request: HttpRequest,
    work: Callable[..., Outcome],
    *,
    is_long: bool,
    title: str,
    back: str,
    **arguments: Any,
) -> HttpResponse:
    """Does short work at once, and makes a job of long work.

    A browser then gets the job's page. A program has no use for that, and waits for the outcome.
    """
    if not (is_long and downtime.serves_pages()):
        outcome = work(unwatched, **arguments)
        return _go_on(request, outcome.then, outcome.messages) if outcome.then else download(outcome.files[0])
    asked = {"by_id": request.user.pk, "function": path_of(work)}
    with transaction.atomic():
        same = (job for job in runner.unfinished().filter(**asked) if job.arguments == arguments)
        job = next(same, None) or Job.objects.create(
            **asked, arguments=arguments, title=title, back=back, language=request.LANGUAGE_CODE
        )
    outages.redis_breaker.attempt(tasks.start_jobs.delay)
    if is_from_page(request):
        return redirect(job)
    while job.outcome is None:
        time.sleep(LOOK_EVERY)
        runner.start_waiting()  # A program must not wait for ever for a worker that is away.
        job = get_object_or_404(Job, pk=job.pk)
    Job.objects.filter(pk=job.pk).update(is_seen=True)
    if job.outcome["then"]:
        return _go_on(request, job.outcome["then"], job.outcome["messages"])
    return download(file_of(job, 0))


@login_required
def job_page(request: HttpRequest, pk: int) -> HttpResponse:
    job = own_job(request, pk)
    if job.outcome:
        is_news = Job.objects.filter(pk=pk, is_seen=False).update(is_seen=True)
        if job.outcome["then"]:
            then = job.outcome["then"].replace("{job}", str(pk))
            return _go_on(request, then, job.outcome["messages"] if is_news else [])
    return render(request, "lib/staff/job.html", {"job": job})


@login_required
def job_file(request: HttpRequest, pk: int, number: int) -> HttpResponse:
    job = own_job(request, pk)
    if not job.outcome or job.outcome["then"]:  # The page that it leads to decides who may see its file.
        raise Http404
    return download(file_of(job, number))


def jobs_of(user: Model) -> QuerySet[Job]:
    """Returns the jobs to lead back to: those that run or were not seen, and those whose files still wait."""
    return Job.objects.filter(Q(is_seen=False) | Q(outcome__then=""), by=user.pk)


def own_job(request: HttpRequest, pk: int) -> Job:
    return get_object_or_404(Job, pk=pk, by=request.user.pk)


def file_of(job: Job, number: int) -> File:
    if not job.outcome or number >= len(job.outcome["files"]):
        raise Http404
    data = b"".join(job.chunks.filter(file=number).values_list("data", flat=True))
    return File(data=data, **job.outcome["files"][number])


def download(file: File) -> HttpResponse:
    disposition = content_disposition_header(as_attachment=True, filename=file.name) or ""
    return HttpResponse(file.data, file.content_type, headers={"Content-Disposition": disposition})


def _go_on(request: HttpRequest, then: str, said: Iterable[tuple[int, str]]) -> HttpResponse:
    for level, text in said:
        messages.add_message(request, level, text)
    return redirect(then)
