from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.views.decorators.http import require_POST

from accounts.learner_session import current_learner
from accounts.models import Teacher

from .. import mistake_reports


@require_POST
def report_question(request: HttpRequest, pk: int) -> HttpResponse:
    teacher = request.user if isinstance(request.user, Teacher) else None
    who = teacher or current_learner(request) or str(request.session.get("guest", ""))
    try:
        mistake_reports.report(question=get_object_or_404(mistake_reports.reportable(who), pk=pk), who=who)
    except mistake_reports.TooMany:
        return HttpResponse(status=429)
    return HttpResponse(status=204)
