from datetime import date

from django.contrib.auth.decorators import login_required
from django.http import Http404, HttpRequest, HttpResponse
from django.utils import timezone
from django.utils.text import slugify
from django.utils.translation import gettext as _

from accounts.access import visible_classroom
from config.lib.jobs.staff_views import download
from config.lib.jobs.work import File
from quizzes.formats import cells
from quizzes.live.models import KIND
from quizzes.rooms.access import hosted_room

from .. import sheets
from ..periods import period_of


@login_required
def export_progress(request: HttpRequest, pk: int, ending: str) -> HttpResponse:
    classroom, period = visible_classroom(request, pk), period_of(request)
    rows = sheets.progress_rows(classroom, period.since, period.label)
    return _download(rows, f"{_('Progress')} {classroom} {period.label}", timezone.localdate(), ending)


@login_required
def export_quiz(request: HttpRequest, key: str, ending: str) -> HttpResponse:
    room = hosted_room(request, key)
    if room.kind != KIND:
        raise Http404
    name = f"{_('Live quiz')} {room.classroom}"
    return _download(sheets.quiz_rows(room.quiz), name, timezone.localdate(room.opened), ending)


def _download(rows: sheets.Rows, name: str, day: date, ending: str) -> HttpResponse:
    if ending == "xlsx":
        content_type, data = cells.XLSX_TYPE, cells.to_xlsx(rows, title=name)
    elif ending == "csv":
        content_type, data = cells.CSV_TYPE, cells.to_csv(rows)
    else:
        raise Http404
    return download(File(f"{slugify(name, allow_unicode=True)}-{day}.{ending}", content_type, data))
