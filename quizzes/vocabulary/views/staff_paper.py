"""Serves a word list on paper: cards to cut out, bingo sheets and worksheets."""

from random import Random

from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from accounts.models import Learner
from quizzes.bank.views.replies import numbers
from quizzes.kinds.question import pose
from quizzes.live.views.worksheets import worksheet_page
from quizzes.live.worksheets import Item
from quizzes.words.models import LANGUAGE

from .. import bingo
from ..questions import question_of
from ..word_lists import ASKED_AT_ONCE
from .access import address, class_at_hand, visible_list
from .staff_list import if_list_gone

USUAL_SHEETS = 16


@login_required
@require_safe
@if_list_gone
def cut_out_cards(request: HttpRequest, pk: int) -> HttpResponse:
    found = visible_list(request, pk)
    context = {"word_list": found, "items": found.listed(), "classroom": class_at_hand(request)}
    return render(request, "vocabulary/staff/cut_out_cards.html", context)


@login_required
@require_safe
@if_list_gone
def bingo_sheets(request: HttpRequest, pk: int) -> HttpResponse:
    found, classroom = visible_list(request, pk), class_at_hand(request)
    usual = (classroom and Learner.objects.of(classroom).active().count()) or USUAL_SHEETS
    count = min(max(numbers(request.GET.getlist("count")), default=0) or usual, bingo.MOST_SHEETS)
    words = found.words()
    context = {
        "word_list": found,
        "classroom": classroom,
        "count": count,
        "most": bingo.MOST_SHEETS,
        "fewest": bingo.FEWEST_WORDS,
        "with_words": "words" in request.GET,
        "called": bingo.in_play(words, pk),
        "sheets": bingo.sheets(words, count, pk) if len(words) >= bingo.FEWEST_WORDS else [],
    }
    return render(request, "vocabulary/staff/bingo.html", context)


@login_required
@require_safe
@if_list_gone
def word_worksheet(request: HttpRequest, pk: int) -> HttpResponse:
    found = visible_list(request, pk)
    words = [word for word in found.words() if not word.is_bare]
    items = [
        Item(pose(question_of(word), Random(f"{pk}-{word.pk}")), LANGUAGE)  # The same luck for a later key.
        for word in Random(pk).sample(words, min(len(words), ASKED_AT_ONCE))
    ]
    back = address("word_list", pk, classroom=class_at_hand(request))
    return worksheet_page(request, items, title=str(found), back=back)
