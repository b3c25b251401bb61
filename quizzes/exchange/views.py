from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.http import urlencode
from django.utils.translation import get_language, ngettext
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from accounts.access import teacher_of
from accounts.forms import posted
from config.lib.confirmation import confirm
from config.lib.jobs.staff_views import do, download, jobs_of
from config.lib.jobs.work import File, path_of
from config.lib.refusal import Refusal, refusal_shown
from config.lib.requests import is_from_page
from quizzes.bank.views.replies import chosen
from quizzes.formats import limits
from quizzes.formats.contract import Reading
from quizzes.formats.files import WRITERS
from quizzes.formats.messages import Refuse, Unreadable
from quizzes.formats.word_lists import looks_like_words
from quizzes.words.search import is_known

from . import exports, import_plan, imports, jobs, samples, uploads
from .forms import ChoicesForm, ExportForm, UploadForm
from .models import Import, Upload
from .preview import preview_of, said

IMPORTS_LISTED = 20
LONG_BYTES, LONG_QUESTIONS = 100_000, 300  # More takes over a second, and is a job.
LONG_EXPORT, LONG_PICTURE_BYTES = 1200, limits.MEGABYTE


@login_required
def import_questions(request: HttpRequest) -> HttpResponse:
    teacher = teacher_of(request)
    pasted = chosen(Upload.objects.filter(by=teacher, name=""), request.GET.get("pasted"))
    initial = {"text": bytes(pasted.data).decode()} if pasted else {}
    form = UploadForm(posted(request), request.FILES or None, initial=initial)
    words = None
    if form.is_valid():
        data, name = form.content()
        try:
            if len(data) <= LONG_BYTES:
                return redirect(uploads.keep_upload(data=data, name=name, by=teacher))
            upload = uploads.keep_unread(data=data, name=name, by=teacher)
            back = reverse("import_questions", query={} if name else {"pasted": upload.pk})
            return _read(request, upload, {}, back)
        except Unreadable as unreadable:
            if _is_word_list(data, name):
                words = uploads.keep_unread(data=data, name=name, by=teacher)
            else:
                form.add_error(None, said(unreadable.message))
        except Refusal as refusal:
            form.add_error(None, str(refusal))
    megabytes = limits.MAX_BYTES // limits.MEGABYTE
    context = {
        "form": form,
        "words": words,
        "imports": imports.imports_of(teacher).select_related("by")[:IMPORTS_LISTED],
        "jobs": jobs_of(teacher).filter(
            function__in=[path_of(jobs.import_upload), path_of(jobs.undo)], outcome__isnull=True
        ),
        "example": samples.as_typed(get_language() or ""),
        "limits": {"bytes": str(limits.MAX_BYTES), "megabytes": megabytes, "questions": limits.MAX_QUESTIONS},
        "too_large": said(Refuse.TOO_LARGE(limit=megabytes)),
    }
    return render(request, "exchange/staff/import.html", context)


@login_required
def import_preview(request: HttpRequest, pk: int) -> HttpResponse:
    teacher = teacher_of(request)
    upload = Upload.objects.filter(pk=pk).first()
    if upload and upload.by != teacher:
        raise Http404
    if upload is None:  # Imported by the first of two taps, or left for too long.
        messages.info(request, _("That preview is closed. Its import, if there was one, is listed here."))
        return redirect("import_questions")
    importing = jobs_of(teacher).filter(
        function=path_of(jobs.import_upload), arguments__upload_id=pk, outcome__isnull=True
    )
    if is_from_page(request) and (job := importing.first()):
        return redirect(job)
    given = request.POST if request.method == "POST" else request.GET
    form = jobs.choices_for(upload, given)
    if request.method == "POST" and "confirm" not in given:
        return redirect(f"{upload.get_absolute_url()}?{urlencode(form.given)}")
    back = reverse("import_questions")
    if "encoding" in form.given:
        others = {name: value for name, value in form.given.items() if name != "encoding"}
        back = f"{upload.get_absolute_url()}?{urlencode(others)}"
    try:
        is_slow = not uploads.is_read(upload, form.reading_choices) and len(upload.data) > LONG_BYTES
        if is_slow and request.method == "GET" and is_from_page(request):
            return _read(request, upload, form.given, back)
        reading = uploads.reading_of(upload, form.reading_choices)
    except (Unreadable, Refusal) as problem:
        messages.error(request, said(problem.message) if isinstance(problem, Unreadable) else str(problem))
        return redirect(back)
    if request.method == "POST":
        if reading.doubt and not form.cleaned_data.get("answers"):
            form.add_error("answers", _("Say how the answers are given first."))
        if form.is_valid():
            return _confirm(request, upload, reading, form)
    form.fit(reading)
    plan = import_plan.plan(reading=reading, owner=form.owner, pictures=upload.pictures)
    to_the_text = reverse("import_questions", query={"pasted": upload.pk})
    context = {"upload": upload, "form": form, "to_the_text": to_the_text} | preview_of(
        plan, form, request.GET
    )
    context["words"] = _is_word_list(bytes(upload.data), upload.name) and upload
    return render(request, "exchange/staff/preview.html", context)


def _is_word_list(data: bytes, name: str) -> bool:
    return len(data) <= LONG_BYTES and looks_like_words(data, name, known=is_known)


def _read(request: HttpRequest, upload: Upload, given: dict[str, str], back: str) -> HttpResponse:
    title = _("Reading “%(name)s”") % {"name": upload.name or _("Pasted text")}
    return do(
        request, jobs.read_upload, is_long=True, title=title, back=back, upload_id=upload.pk, given=given
    )


def _confirm(request: HttpRequest, upload: Upload, reading: Reading, form: ChoicesForm) -> HttpResponse:
    with refusal_shown(request, messages.INFO):
        return do(
            request,
            jobs.import_upload,
            is_long=len(reading.entries) > LONG_QUESTIONS or imports.under_way().exists(),
            title=_("Importing “%(name)s”") % {"name": upload.name or _("Pasted text")},
            back=reverse("import_questions"),
            upload_id=upload.pk,
            given=form.given,
        )
    return redirect("import_questions")


@login_required
@require_POST
def undo_import(request: HttpRequest, pk: int) -> HttpResponse:
    teacher = teacher_of(request)
    batch = get_object_or_404(imports.imports_of(teacher), pk=pk)
    if not batch.is_undone:
        _ask_to_undo(request, batch)
    with refusal_shown(request, messages.INFO):
        return do(
            request,
            jobs.undo,
            is_long=batch.count > LONG_QUESTIONS and not batch.is_undone,
            title=_("Undoing the import of “%(name)s”") % {"name": batch.name or _("Pasted text")},
            back=reverse("import_questions"),
            import_id=batch.pk,
            teacher_id=teacher.pk,
        )
    return redirect("import_questions")


def _ask_to_undo(request: HttpRequest, batch: Import) -> None:
    count = imports.questions_of(batch).count()
    text = ngettext(
        "Take %(count)d question of “%(name)s” out of the bank? Answers that learners gave are kept.",
        "Take %(count)d questions of “%(name)s” out of the bank? Answers that learners gave are kept.",
        count,
    )
    values = {"count": count, "name": batch.name or _("Pasted text")}
    confirm(request, text % values, button=_("Take them out"), about=batch.pk)


@login_required
@require_safe
def import_template(request: HttpRequest) -> HttpResponse:
    teacher_of(request)
    kind = request.GET.get("format", "xlsx")
    if kind == samples.WORD:
        extension, content_type = "txt", "text/plain; charset=utf-8"
    elif kind in WRITERS:
        extension, content_type = WRITERS[kind].extension, WRITERS[kind].content_type
    else:
        raise Http404
    data = samples.template(kind, get_language() or "")
    return download(File(f"ontdek-template.{extension}", content_type, data))


@login_required
@require_safe
def export_questions(request: HttpRequest) -> HttpResponse:
    form = ExportForm(request.GET if "format" in request.GET else None, teacher=teacher_of(request))
    if form.is_valid():
        if count := exports.texts_of(form.questions(), form.cleaned_data["language"]).count():
            is_long = count > LONG_EXPORT or exports.picture_bytes(form.questions()) > LONG_PICTURE_BYTES
            return do(
                request,
                jobs.export,
                is_long=is_long,
                title=_("Export questions"),
                back=reverse("export_questions"),
                teacher_id=form.teacher.pk,
                given=request.GET.dict(),
                in_parts=is_long and is_from_page(request),
            )
        form.add_error(None, _("There are no such questions. Choose another bank, category or language."))
    return render(request, "exchange/staff/export.html", {"form": form})
