"""Serves the school's dictionary to admins, and the editor of one word to all teachers."""

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.core.paginator import Paginator
from django.db import IntegrityError, transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from django.views.decorators.http import require_POST, require_safe

from accounts.access import admin_of, teacher_of
from accounts.forms import posted
from accounts.permissions import may_edit_school_bank
from config.lib.confirmation import confirm
from config.lib.gone import if_gone
from quizzes.words.forms import MEANINGS, TRANSLATED_INTO
from quizzes.words.glossary import key_of
from quizzes.words.models import MAX_TERM, Word
from quizzes.words.search import look_up

from .. import word_lists
from ..picture_search import find_pictures
from ..staff_forms import WordEditor
from ..starter import arrange_ready_lists
from .access import address, class_at_hand, kept_list
from .staff_list import if_list_gone

A_PAGE = 50

if_word_gone = if_gone(
    gettext_lazy("This word is no longer here"), gettext_lazy("Someone has deleted it."), back="words"
)


@login_required
def words(request: HttpRequest) -> HttpResponse:
    admin_of(request)
    search = request.GET.get("search", "")[:MAX_TERM]
    found = look_up(search, most=A_PAGE) if search.strip() else Word.objects.of_school()
    page = Paginator(found, A_PAGE).get_page(request.GET.get("page"))
    rows = [(word, TRANSLATED_INTO.keys() - word.translations.keys()) for word in page]
    return render(request, "words/staff/words.html", {"rows": rows, "page": page, "search": search})


@login_required
@if_word_gone
def edit_word(request: HttpRequest, pk: int | None = None) -> HttpResponse:
    admin_of(request)
    dictionary = Word.objects.of_school()
    if pk is not None and "stamp" in request.POST and not dictionary.filter(pk=pk).exists():
        return _editor(request, WordEditor(request.POST), status=404, title=_("New word"), is_gone=True)
    word = None if pk is None else get_object_or_404(dictionary, pk=pk)
    title = word.term if word else _("New word")
    form = WordEditor(posted(request), request.FILES or None, instance=word)
    if _saved(request, form):
        arrange_ready_lists()
        return redirect("words")
    return _editor(request, form, word=word, title=title)


@login_required
@if_list_gone
def edit_listed_word(request: HttpRequest, pk: int, item_pk: int) -> HttpResponse:
    """Edits a word of a list. A word that is not the list owner's becomes a copy of their own."""
    found = kept_list(request, pk)
    item = get_object_or_404(found.items, pk=item_pk)
    word, title = item.word, item.word.name
    back = address("word_list", pk, classroom=class_at_hand(request))
    if word.owner_id != found.owner_id:
        own = Word.objects.filter(owner=found.owner_id, term=word.term, sense=word.sense).first()
        word = own or Word(
            owner_id=found.owner_id, term=word.term, sense=word.sense, sound=word.sound, **word.content
        )
    form = WordEditor(posted(request), request.FILES or None, instance=word)
    if form.is_bound and not (word.pk or form.has_changed()):
        return redirect(back)
    if form.is_valid() and not word.pk and key_of(word.term) != key_of(item.word.term):
        form.drop_what_was_folded_away()
    if _saved(request, form):
        word_lists.replace_word(item=item, word=word)
        return redirect(back)
    return _editor(request, form, title=title, back=back, word_list=found, item=item)


def _saved(request: HttpRequest, form: WordEditor) -> bool:
    if not form.is_valid():
        return False
    try:
        with transaction.atomic():
            form.save()
    except IntegrityError:
        form.add_error("term", _("Someone has just added this word."))
        return False
    messages.success(request, _("“%(word)s” is saved.") % {"word": form.instance})
    return True


def _editor(request: HttpRequest, form: WordEditor, status: int = 200, **context: object) -> HttpResponse:
    word = form.instance
    offers = [] if form["picture"].value() else find_pictures(word.term, *word.translations.values())
    context |= {"form": form, "offers": offers, "meanings": [form[code] for code in MEANINGS]}
    return render(request, "words/staff/edit.html", context, status=status)


@login_required
@require_safe
def word_pictures(request: HttpRequest) -> HttpResponse:
    teacher_of(request)
    offers = find_pictures(request.GET.get("search", "")[:MAX_TERM])
    return render(request, "words/staff/pictures.html", {"offers": offers, "has_searched": True})


@login_required
@require_POST
@if_word_gone
def delete_word(request: HttpRequest, pk: int) -> HttpResponse:
    admin_of(request)
    word = get_object_or_404(Word.objects.of_school(), pk=pk)
    text = _("Delete “%(word)s”, with its explanation and translations?") % {"word": word}
    confirm(request, text, button=_("Delete"), about=(pk, word.content))
    word.delete()
    messages.success(request, _("“%(word)s” is deleted.") % {"word": word})
    return redirect("words")


@login_required
@require_safe
def word_of_question(request: HttpRequest, pk: int) -> HttpResponse:
    """Leads from a word's question, as a report names it, to the word."""
    teacher = teacher_of(request)
    word = get_object_or_404(Word.objects.visible_to(teacher), asked__question=pk)
    return (
        redirect("edit_word", word.pk)
        if may_edit_school_bank(teacher) and not word.owner_id
        else redirect(word)
    )
