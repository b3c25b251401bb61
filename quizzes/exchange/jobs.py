"""Holds the work of importing and exporting, which runs as a job when it is long."""

from typing import Any

from django.contrib import messages
from django.urls import reverse
from django.utils import timezone
from django.utils.http import urlencode
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from accounts.models import Teacher
from config.lib.jobs.work import File, Outcome, job
from config.lib.refusal import Refusal
from config.lib.short_transactions import Progress, part_of
from quizzes.formats.files import WRITERS
from quizzes.formats.messages import Unreadable

from . import exports, imports, uploads
from .forms import ChoicesForm, ExportForm
from .models import Upload
from .preview import said


def choices_for(upload: Upload, given: dict[str, Any]) -> ChoicesForm:
    form = ChoicesForm(given, teacher=upload.by, name=upload.name)
    form.full_clean()
    return form


def _upload(pk: int) -> Upload:
    if upload := Upload.objects.filter(pk=pk).first():
        return upload
    raise Refusal(_("That preview is closed. Its import, if there was one, is listed here."))


@job
def read_upload(progress: Progress, *, upload_id: int, given: dict[str, Any]) -> Outcome:
    upload = _upload(upload_id)
    progress(0.3)
    try:
        uploads.reading_of(upload, choices_for(upload, given).reading_choices)
    except Unreadable as unreadable:
        raise Refusal(said(unreadable.message)) from None
    return Outcome(f"{upload.get_absolute_url()}?{urlencode(given)}".removesuffix("?"))


@job
def import_upload(progress: Progress, *, upload_id: int, given: dict[str, Any]) -> Outcome:
    upload = _upload(upload_id)
    form = choices_for(upload, given)
    batch = imports.import_questions(
        reading=uploads.reading_of(upload, form.reading_choices),
        pictures=upload.pictures,
        name=upload.name,
        owner=form.owner,
        by=upload.by,
        category=form.chosen_category,
        otherwise=form.otherwise,
        as_drafts=form.cleaned_data["drafts"],
        progress=progress,
    )
    upload.delete()
    if batch is None:
        return Outcome(reverse("import_questions"), [(messages.INFO, _("There was nothing new to import."))])
    done = ngettext("%(count)d question was imported.", "%(count)d questions were imported.", batch.count)
    return Outcome(reverse("import_questions"), [(messages.SUCCESS, done % {"count": batch.count})])


@job
def undo(progress: Progress, *, import_id: int, teacher_id: int) -> Outcome:
    teacher = Teacher.objects.get(pk=teacher_id)
    batch = imports.imports_of(teacher).get(pk=import_id)
    deleted, retired = imports.undo_import(batch=batch, by=teacher, progress=progress)
    told = ngettext("%(count)d question was removed.", "%(count)d questions were removed.", deleted)
    outcome = Outcome(reverse("import_questions"), [(messages.SUCCESS, told % {"count": deleted})])
    if retired:
        told = ngettext(
            "%(count)d question had been used or edited. It is retired, and keeps its history.",
            "%(count)d questions had been used or edited. They are retired, and keep their history.",
            retired,
        )
        outcome.messages.append((messages.INFO, told % {"count": retired}))
    return outcome


@job
def export(progress: Progress, *, teacher_id: int, given: dict[str, Any], in_parts: bool) -> Outcome:
    form = ExportForm(given, teacher=Teacher.objects.get(pk=teacher_id))
    if not form.is_valid():
        raise Refusal(_("There are no such questions. Choose another bank, category or language."))
    writer = WRITERS[form.cleaned_data["format"]]
    entries = exports.entries_of(form.questions(), form.cleaned_data["language"])
    progress(0.2)
    parts = (
        exports.in_parts(entries, writer, part_of(progress, 0.2, 0.9))
        if in_parts
        else [writer.write(entries)]
    )
    endings = [f"-{number}" for number in range(1, len(parts) + 1)] if parts[1:] else [""]
    return Outcome(
        files=[
            File(f"ontdek-{timezone.localdate()}{ending}.{writer.extension}", writer.content_type, data)
            for ending, data in zip(endings, parts, strict=True)
        ]
    )
