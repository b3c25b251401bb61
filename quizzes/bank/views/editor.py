"""Serves the editor: to write a question, edit one, or adapt a copy."""

from typing import Any

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.core.exceptions import ValidationError
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from accounts.access import teacher_of
from accounts.forms import posted
from accounts.models import Teacher
from accounts.permissions import may_edit_school_bank
from config.lib.once import idempotent
from quizzes.kinds.forms import WordsForm, form_of
from quizzes.kinds.registry import written_kinds
from quizzes.kinds.replies import Reply

from .. import confirmations, edits, offers
from ..access import editable, editable_question, visible, visible_question
from ..content import Content, content_of, differences, fill, stamp_of, unless_usual
from ..forms.editor import Editor
from ..forms.fields import RecordingField, UploadField
from ..models import MAX_WRONG, Question
from ..passages import sharing_with
from ..previews import preview
from .gone import if_question_gone
from .replies import chosen


def _editor(request: HttpRequest, start: Content, owner: Teacher | None, **initial: Any) -> Editor:
    return Editor.of(posted(request), request.FILES or None, start=start, owner=owner, **initial)


def _blank(request: HttpRequest) -> Content:
    """Returns the start of a new question, of the kind and with the passage that the address names."""
    kind = request.POST.get("kind") or request.GET.get("kind", "")
    start = unless_usual(kind=kind) if kind in written_kinds() else {}
    if earlier := chosen(visible(teacher_of(request)), request.GET.get("passage_of")):
        start["passages"] = dict(earlier.texts.values_list("language", "passage"))
    return start


def _kinds() -> dict[str, type[WordsForm]]:
    return dict(
        sorted(((name, form_of(name)) for name in written_kinds()), key=lambda kind: kind[1].position)
    )


def _show(request: HttpRequest, editor: Editor, status: int = 200, **context: Any) -> HttpResponse:
    return render(request, "bank/staff/editor.html", context | {"editor": editor}, status=status)


@login_required
@if_question_gone
def new_question(request: HttpRequest, pk: int | None = None) -> HttpResponse:
    """Serves the editor for a new question.

    With `pk` it starts as a copy. Nothing is stored until it is saved.
    """
    teacher = teacher_of(request)
    if pk and "stamp" in request.POST and not visible(teacher).filter(pk=pk).exists():
        return _as_new_question(request)
    original = visible_question(request, pk) if pk else None
    editor = _editor(
        request,
        content_of(original) if original else _blank(request),
        teacher,
        category=original.category_id if original else request.GET.get("category"),
        status=Question.Status.PUBLISHED,
        for_school=original is None and "mine" not in request.GET,
    )
    if not may_edit_school_bank(teacher):
        del editor.about.fields["for_school"]
    if original is None or original.owner_id:
        del editor.about.fields["stands_in"]
    if not editor.is_valid():
        kinds = (
            [] if original else [(name, form.kind_label, form.kind_icon) for name, form in _kinds().items()]
        )
        return _show(request, editor, original=original, kinds=kinds)
    given = editor.about.cleaned_data
    owner = None if given.get("for_school") else teacher
    question = edits.create_question(
        content=editor.content(),
        category=given["category"],
        status=given["status"],
        owner=owner,
        by=teacher,
        replaces=original if owner and given.get("stands_in") else None,
    )
    messages.success(request, _("The question is saved."))
    if "another" in request.POST:
        same = {"category": question.category_id} | unless_usual(kind=question.kind)
        same |= ({"mine": 1} if owner else {}) | ({"passage_of": question.pk} if question.passage_key else {})
        return redirect(reverse("new_question", query=same))
    return redirect(question)


def _add_to_form(request: HttpRequest, **fields: str) -> None:
    form = request.POST.copy()
    for name, value in fields.items():
        form[name] = value
    request.POST = form  # type: ignore[assignment]


def _as_new_question(request: HttpRequest) -> HttpResponse:
    """Gives back what was typed for a question that has gone, to be saved as a new one."""
    teacher = teacher_of(request)
    editor = _editor(request, _blank(request), teacher)
    del editor.about.fields["stands_in"]
    if not may_edit_school_bank(teacher):
        del editor.about.fields["for_school"]
    editor.is_valid()
    return _show(request, editor, 404, is_gone=True)


@login_required
@if_question_gone
def edit_question(request: HttpRequest, pk: int) -> HttpResponse:
    if request.method == "POST" and offers.was_taken_from(teacher_of(request), pk):
        messages.info(
            request, _("The school has taken this question. Your changes go into a copy of your own.")
        )
        _add_to_form(request, stands_in="on")
        return new_question(request, pk)
    if "stamp" in request.POST and not editable(teacher_of(request)).filter(pk=pk).exists():
        return _as_new_question(request)
    question = editable_question(request, pk)
    about = {"category": question.category_id, "status": question.status, "stamp": stamp_of(question)}
    editor = _editor(request, content_of(question), question.owner, **about)
    del editor.about.fields["for_school"], editor.about.fields["stands_in"]
    if not editor.is_valid():
        return _show(request, editor, question=question, sharing=sharing_with(question).count())
    given = {name: editor.about.cleaned_data[name] for name in about}
    content = editor.content()
    if given["stamp"] == about["stamp"]:
        _add_to_form(request, picture=content["picture"] or "")  # The yes cannot send a file again.
        confirmations.before_saving(request, question, content, given["status"])
    try:
        edits.edit_question(question=question, content=content, by=teacher_of(request), **given)
    except edits.Conflict:
        now = editable_question(request, pk)
        editor.about.put("stamp", stamp_of(now))  # They have been told, so saving again is their choice.
        changes = list(differences(content_of(now), content))
        return _show(request, editor, 409, question=now, conflict=True, changes=changes)
    messages.success(request, _("The question is saved."))
    return redirect(question)


@login_required
@require_POST
@idempotent
def preview_question(request: HttpRequest) -> HttpResponse:
    """Takes the editor's fields as they are, and perhaps an answer that the author tries."""
    language = request.POST.get("language", "")
    editor = _editor(request, _blank(request) | {"texts": {language: None}}, teacher_of(request))
    texts = {text.language: text for text in fill(Question(), editor.content())}
    text = texts.get(language) or next(iter(texts.values()), None)
    if text:
        text.wrong = text.wrong[:MAX_WRONG]
        if problem := next(form for form in editor.used if form.language == text.language).problem:
            return render(request, "bank/staff/preview.html", {"problem": problem})
    reply = Reply.from_form(request.POST)
    shown = text and preview(text, {request.POST.get("level", ""): reply})
    return render(request, "bank/staff/preview.html", {"preview": shown})


@login_required
@require_POST
@idempotent
def upload_picture(request: HttpRequest) -> HttpResponse:
    return _upload(request, UploadField(), "question_picture", _("Choose a picture."))


@login_required
@require_POST
@idempotent
def upload_sound(request: HttpRequest) -> HttpResponse:
    return _upload(request, RecordingField(), "question_sound", _("Choose a recording."))


def _upload(request: HttpRequest, field: UploadField, route: str, if_none: str) -> HttpResponse:
    teacher_of(request)
    try:
        stored = field.clean(request.FILES.get("upload"))
    except ValidationError as error:
        return JsonResponse({"error": error.messages[0]}, status=400)
    if stored is None:
        return JsonResponse({"error": if_none}, status=400)
    return JsonResponse({"digest": stored.pk, "url": reverse(route, args=[stored.pk])})
