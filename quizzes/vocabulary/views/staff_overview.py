"""Serves the page on which a teacher finds word lists and makes one."""

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.core.paginator import Paginator
from django.db.models import Count
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext
from django.views.decorators.http import require_POST, require_safe

from accounts.access import own_classroom, teacher_of
from accounts.models import Classroom
from config.lib.gone import if_gone
from config.lib.refusal import Refusal, refusal_in, refusal_shown
from quizzes.bank.views.replies import chosen, numbers
from quizzes.exchange.models import Upload
from quizzes.exchange.uploads import keep_unread
from quizzes.formats import word_lists as files
from quizzes.formats.messages import Unreadable
from quizzes.formats.words import tidy
from quizzes.words.glossary import key_of
from quizzes.words.models import Word
from quizzes.words.search import is_known
from quizzes.words.themes import THEMES

from .. import texts, word_lists
from ..models import WordList
from ..my_words import hard_words
from ..staff_forms import WordsForm, title_of
from .access import address, class_at_hand

A_PAGE, SKIPPED_NAMED = 20, 8


@login_required
def overview(request: HttpRequest, pk: int | None = None) -> HttpResponse:
    teacher, classroom = teacher_of(request), own_classroom(request, pk) if pk else None
    form = WordsForm(request.POST, request.FILES) if request.method == "POST" else WordsForm()
    if form.is_valid():
        if form.read.text:
            upload = keep_unread(data=form.read.text.encode(), name=form.title, by=teacher)
            return redirect(address("tick_words", upload.pk, classroom=classroom))
        with refusal_in(form):
            return _created(request, form.read, form.title, classroom)
    lists = (
        WordList.objects.visible_to(teacher).filter(theme="").annotate(count=Count("items")).order_by("-pk")
    )
    page = {
        "classroom": classroom,
        "form": form,
        "page": Paginator(lists, A_PAGE).get_page(request.GET.get("page")),
        "hard": hard_words(classroom) if classroom else [],
        "given": classroom.word_lists.annotate(count=Count("items")).order_by("-pk") if classroom else [],
        "themes": THEMES,
    }
    return render(request, f"vocabulary/staff/{'class_words' if classroom else 'word_lists'}.html", page)


@login_required
@require_safe
@if_gone(gettext_lazy("This text is no longer here"), gettext_lazy("Paste it again."), back="word_lists")
def tick_words(request: HttpRequest, pk: int) -> HttpResponse:
    upload = get_object_or_404(Upload, by=teacher_of(request), pk=pk)
    found = texts.candidates(bytes(upload.data).decode(errors="replace")[: files.MAX_TEXT])
    context = {"candidates": found, "upload": upload, "classroom": class_at_hand(request)}
    return render(request, "vocabulary/staff/text.html", context)


def _created(
    request: HttpRequest, file: files.WordFile, name: str, classroom: Classroom | None
) -> HttpResponse:
    if not file.words:
        raise Refusal(" ".join(_skipped(file)))
    word_list = word_lists.create(owner=teacher_of(request), name=name, file=file)
    if name == file.title:  # That heading is put to use.
        file.skipped[:] = [line for line in file.skipped if key_of(line.text) != key_of(name)]
    tell_what_was_left_out(request, file)
    return redirect(address("word_list", word_list.pk, classroom=classroom))


def tell_what_was_left_out(request: HttpRequest, file: files.WordFile) -> None:
    for note in file.notes:
        messages.info(request, note.worded(_))
    if file.skipped:
        messages.warning(request, " ".join(_skipped(file)))


def _skipped(file: files.WordFile) -> list[str]:
    count = len(file.skipped)
    lines = [
        ngettext("%(count)d line is left out.", "%(count)d lines are left out.", count) % {"count": count}
    ]
    return lines + [f"“{text}”: {reason.worded(_)}" for _where, reason, text in file.skipped[:SKIPPED_NAMED]]


@login_required
@require_POST
def new_word_list(request: HttpRequest) -> HttpResponse:
    """Makes a list of ticked words, or of a file that was brought to the import of questions."""
    teacher, classroom, given = teacher_of(request), class_at_hand(request), request.POST
    with refusal_shown(request):
        if upload := chosen(Upload.objects.filter(by=teacher), given.get("upload")):
            try:
                file = files.read(bytes(upload.data), upload.name, known=is_known)
            except Unreadable as unreadable:
                raise Refusal(unreadable.message.worded(_)) from None
            return _created(request, file, file.title or title_of(upload.name), classroom)
        ids = numbers(given.getlist("word"))
        found = Word.objects.visible_to(teacher).in_bulk(ids)
        spellings = filter(None, (tidy(spelling)[: files.MAX_WORD] for spelling in given.getlist("new")))
        new = files.WordFile([files.Listed(spelling, ()) for spelling in spellings])
        if not (found or new.words):
            raise Refusal(_("Tick at least one word."))
        words, name = [found[pk] for pk in ids if pk in found], tidy(given.get("name", ""))
        word_list = word_lists.create(owner=teacher, name=name, words=words, file=new)
        return redirect(address("word_list", word_list.pk, classroom=classroom))
    return redirect("class_words", classroom.pk) if classroom else redirect("word_lists")
