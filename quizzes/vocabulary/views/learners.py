"""Serves a learner's own words, the cards of a list, and the way into practice."""

from django.contrib import messages
from django.db.models import Count
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from accounts.models import Learner
from config.lib.refusal import Refusal, refusal_shown
from config.lib.requests import is_from_script
from quizzes.bank.views.replies import chosen, numbers
from quizzes.formats.word_columns import without_article
from quizzes.practice.access import for_learners
from quizzes.practice.confirmations import confirm_stopping_practice
from quizzes.practice.creation import start_practice
from quizzes.progress import records
from quizzes.questions.selection import ROUND
from quizzes.words.models import MAX_TERM, Word
from quizzes.words.search import look_up
from quizzes.words.themes import THEMES
from quizzes.words.views.word import reader_of

from .. import my_words
from ..models import WordList
from ..questions import questions_for
from .access import class_at_hand

FOUND, LISTED = 12, 60


@require_safe
@for_learners
def own_words(request: HttpRequest, learner: Learner) -> HttpResponse:
    lists = (
        learner.classroom.word_lists.annotate(count=Count("items")).order_by("-pk")
        if learner.classroom
        else []
    )
    context = {"mine": my_words.my_words(learner), "lists": lists, "themes": THEMES, "listed": f":{LISTED}"}
    return render(request, "vocabulary/my_words.html", context)


@require_safe
@for_learners
def look_up_word(request: HttpRequest, learner: Learner) -> HttpResponse:
    search = request.GET.get("search", "")[:MAX_TERM].replace("\0", "").strip()
    of_teachers = (
        Word.objects.visible_to(learner)
        .exclude(owner=None)
        .filter(term__istartswith=without_article(search)[1])
    )
    found = [*look_up(search, most=FOUND), *of_teachers[:FOUND]] if search else []
    return render(request, "vocabulary/look_up.html", {"search": search, "found": found})


@require_safe
def theme(request: HttpRequest, name: str) -> HttpResponse:
    """Lists a theme's ready lists, for anyone."""
    if name not in THEMES:
        raise Http404
    context = {
        "theme": THEMES[name],
        "lists": WordList.objects.filter(theme=name).prefetch_related("items__word"),
        "classroom": class_at_hand(request) if request.user.is_authenticated else None,
    }
    return render(request, "vocabulary/theme.html", context)


@require_safe
def cards(request: HttpRequest, pk: int) -> HttpResponse:
    """Serves a list's cards: to a learner's phone, or to the teacher's projector."""
    found = get_object_or_404(WordList.objects.visible_to(reader_of(request)), pk=pk)
    items = found.listed()
    classroom = class_at_hand(request) if request.user.is_authenticated else None
    return render(
        request, "vocabulary/cards.html", {"word_list": found, "items": items, "classroom": classroom}
    )


@require_POST
@for_learners
def practise_words(request: HttpRequest, learner: Learner) -> HttpResponse:
    """Starts a round of one list, or else of the learner's own words."""
    with refusal_shown(request, messages.INFO):
        if "list" in request.POST:
            found = chosen(WordList.objects.visible_to(learner), request.POST["list"])
            words = found.words() if found else []
        else:
            mine = my_words.my_words(learner)
            words = mine.hard if len(mine.hard) >= ROUND else [*mine.hard, *mine.practised, *mine.known]
        if not (ids := questions_for(words)):
            raise Refusal(_("There are no questions here yet."))
        confirm_stopping_practice(request, learner)
        seen = words[: max(numbers(request.POST.getlist("seen")), default=0)]  # The cards that they turned.
        records.note_shown(learner_ids=[learner.pk], question_ids=questions_for(seen))
        return redirect(start_practice(learner=learner, question_ids=ids))
    return redirect("my_words")


@require_POST
@for_learners
def keep_word(request: HttpRequest, learner: Learner, pk: int) -> HttpResponse:
    my_words.keep(learner=learner, word=get_object_or_404(Word.objects.visible_to(learner), pk=pk))
    return HttpResponse(status=204) if is_from_script(request) else redirect("my_words")
