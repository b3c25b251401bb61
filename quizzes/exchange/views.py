from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils import timezone
from django.utils.http import content_disposition_header, urlencode
from django.utils.translation import get_language, ngettext
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from accounts.access import teacher_of
from accounts.forms import posted
from config.lib.confirmation import confirm
from config.lib.refusal import Refusal
from quizzes.bank.views.replies import chosen
from quizzes.formats import limits
from quizzes.formats.contract import Reading
from quizzes.formats.files import WRITERS
from quizzes.formats.messages import Refuse, Unreadable

from . import exports, import_plan, imports, samples
from .forms import ChoicesForm, ExportForm, UploadForm
from .models import Import, Upload
from .preview import preview_of, said

IMPORTS_LISTED = 20


@login_required
def import_questions(request: HttpRequest) -> HttpResponse:
    teacher = teacher_of(request)
    pasted = chosen(Upload.objects.filter(by=teacher, name=""), request.GET.get("pasted"))
    initial = {"text": bytes(pasted.data).decode()} if pasted else {}
    form = UploadForm(posted(request), request.FILES or None, initial=initial)
    if form.is_valid():
        data, name = form.content()
        try:
            return redirect(imports.keep_upload(data=data, name=name, by=teacher))
        except Unreadable as unreadable:
            form.add_error(None, said(unreadable.message))
        except Refusal as refusal:
            form.add_error(None, str(refusal))
    megabytes = limits.MAX_BYTES // limits.MEGABYTE
    context = {
        "form": form,
        "imports": imports.imports_of(teacher).select_related("by")[:IMPORTS_LISTED],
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
    given = request.POST if request.method == "POST" else request.GET
    form = ChoicesForm(given, teacher=teacher, name=upload.name)
    if request.method == "POST" and "confirm" not in given:
        return redirect(f"{upload.get_absolute_url()}?{urlencode(form.given)}")
    form.full_clean()
    try:
        reading = import_plan.read(bytes(upload.data), upload.name, **form.reading_choices)
    except Unreadable as unreadable:
        messages.error(request, said(unreadable.message))
        if form.given.pop("encoding", None):
            return redirect(f"{upload.get_absolute_url()}?{urlencode(form.given)}")
        return redirect("import_questions")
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
    return render(request, "exchange/staff/preview.html", context)


def _confirm(request: HttpRequest, upload: Upload, reading: Reading, form: ChoicesForm) -> HttpResponse:
    batch = imports.import_questions(
        reading=reading,
        pictures=upload.pictures,
        name=upload.name,
        owner=form.owner,
        by=upload.by,
        category=form.chosen_category,
        otherwise=form.otherwise,
        as_drafts=form.cleaned_data["drafts"],
    )
    upload.delete()
    if batch:
        done = ngettext("%(count)d question was imported.", "%(count)d questions were imported.", batch.count)
        messages.success(request, done % {"count": batch.count})
    else:
        messages.info(request, _("There was nothing new to import."))
    return redirect("import_questions")


@login_required
@require_POST
def undo_import(request: HttpRequest, pk: int) -> HttpResponse:
    teacher = teacher_of(request)
    batch = get_object_or_404(imports.imports_of(teacher), pk=pk)
    if not batch.is_undone:
        _ask_to_undo(request, batch)
    try:
        deleted, retired = imports.undo_import(batch=batch, by=teacher)
    except Refusal as refusal:
        messages.info(request, str(refusal))
        return redirect("import_questions")
    told = ngettext("%(count)d question was removed.", "%(count)d questions were removed.", deleted)
    messages.success(request, told % {"count": deleted})
    if retired:
        told = ngettext(
            "%(count)d question had been used or edited. It is retired, and keeps its history.",
            "%(count)d questions had been used or edited. They are retired, and keep their history.",
            retired,
        )
        messages.info(request, told % {"count": retired})
    return redirect("import_questions")


def _ask_to_undo(request: HttpRequest, batch: Import) -> None:
    count = imports.questions_of(batch).count()
    text = ngettext(
        "Take %(count)d question of “%(name)s” out of the bank? Answers that learners gave are kept.",
        "Take %(count)d questions of “%(name)s” out of the bank? Answers that learners gave are kept.",
        count,
    )
    values = {"count": count, "name": batch.name or _("Pasted text")}
    confirm(request, text % values, button=_("Undo"), about=batch.pk)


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
    return _download(
        samples.template(kind, get_language() or ""), f"ontdek-template.{extension}", content_type
    )


@login_required
@require_safe
def export_questions(request: HttpRequest) -> HttpResponse:
    form = ExportForm(request.GET if "format" in request.GET else None, teacher=teacher_of(request))
    if form.is_valid():
        if entries := exports.entries_of(form.questions(), form.cleaned_data["language"]):
            writer = WRITERS[form.cleaned_data["format"]]
            name = f"ontdek-{timezone.localdate()}.{writer.extension}"
            return _download(writer.write(entries), name, writer.content_type)
        form.add_error(None, _("There are no such questions. Choose another bank, category or language."))
    return render(request, "exchange/staff/export.html", {"form": form})


def _download(data: bytes, name: str, content_type: str) -> HttpResponse:
    disposition = content_disposition_header(as_attachment=True, filename=name) or ""
    return HttpResponse(data, content_type, headers={"Content-Disposition": disposition})
