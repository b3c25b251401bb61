from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.db import IntegrityError, transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from django.views.decorators.http import require_POST

from accounts.access import admin_of
from accounts.forms import posted
from config.lib.confirmation import confirm
from config.lib.gone import if_gone
from quizzes.questions.marking.normal_form import plain

from ..forms import TRANSLATED_INTO, WordForm
from ..models import MAX_TERM, Word

if_word_gone = if_gone(
    gettext_lazy("This word is no longer here"), gettext_lazy("Someone has deleted it."), back="words"
)


@login_required
def words(request: HttpRequest) -> HttpResponse:
    admin_of(request)
    search = request.GET.get("search", "")[:MAX_TERM]
    rows = [
        (word, TRANSLATED_INTO.keys() - word.translations.keys())
        for word in Word.objects.all()
        if plain(search) in plain(f"{word.term}, {word.forms}")
    ]
    return render(request, "words/staff/words.html", {"rows": rows, "search": search})


@login_required
@if_word_gone
def edit_word(request: HttpRequest, pk: int | None = None) -> HttpResponse:
    admin_of(request)
    if pk is not None and "stamp" in request.POST and not Word.objects.filter(pk=pk).exists():
        context = {"form": WordForm(request.POST), "title": _("New word"), "is_gone": True}
        return render(request, "words/staff/edit.html", context, status=404)
    word = None if pk is None else get_object_or_404(Word, pk=pk)
    title = word.term if word else _("New word")
    form = WordForm(posted(request), instance=word)
    if form.is_valid():
        try:
            with transaction.atomic():
                saved = form.save()
        except IntegrityError:
            form.add_error("term", _("Someone has just added this word."))
        else:
            messages.success(request, _("“%(word)s” is saved.") % {"word": saved})
            return redirect("words")
    return render(request, "words/staff/edit.html", {"form": form, "word": word, "title": title})


@login_required
@require_POST
@if_word_gone
def delete_word(request: HttpRequest, pk: int) -> HttpResponse:
    admin_of(request)
    word = get_object_or_404(Word, pk=pk)
    text = _("Delete “%(word)s”, with its explanation and translations?") % {"word": word}
    confirm(request, text, button=_("Delete"), about=(pk, word.content))
    word.delete()
    messages.success(request, _("“%(word)s” is deleted.") % {"word": word})
    return redirect("words")
