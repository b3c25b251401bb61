"""Serves worksheets, of a quiz that is played or one that is saved."""

from typing import Any

from django.conf import settings
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.urls import reverse

from accounts.access import teacher_of
from quizzes.bank.models import SavedQuiz
from quizzes.bank.selection import languages_in_use

from .. import worksheets
from ..models import Phase
from .access import quiz_room

KEY, EVERYTHING = "key", "all"


@login_required
def worksheet(request: HttpRequest, key: str) -> HttpResponse:
    room = quiz_room(request, key)
    ended = room.quiz.phase == Phase.ENDED
    back = room.quiz.get_absolute_url() if ended else reverse("screen", args=[key, "projector"])
    return worksheet_page(request, worksheets.of_quiz(room.quiz), title=room.quiz.classroom.name, back=back)


@login_required
def worksheet_of_saved_quiz(request: HttpRequest, pk: int) -> HttpResponse:
    saved = get_object_or_404(SavedQuiz, pk=pk, owner=teacher_of(request))
    languages = dict(languages_in_use(saved.owner))
    language = request.GET["language"] if request.GET.get("language") in languages else settings.LANGUAGE_CODE
    items = worksheets.of_saved_quiz(saved, language)
    return worksheet_page(
        request, items, title=saved.name, languages=languages.items(), chosen_language=language
    )


def worksheet_page(request: HttpRequest, items: list[worksheets.Item], **context: Any) -> HttpResponse:
    # It may be opened on the projector, so at first it shows no key and no options.
    wanted = request.GET.get("sheet", "")
    if wanted not in (*worksheets.VERSIONS, KEY, EVERYTHING):
        wanted = "hard"
    context |= {
        "wanted": wanted,
        "large": "large" in request.GET,
        "has_questions": bool(items),
        "versions": worksheets.VERSIONS,
        "sheets": [
            (version, [item.shown(version) for item in items])
            for name, version in worksheets.VERSIONS.items()
            if wanted == name or (wanted == EVERYTHING and not version.fewer_options)
        ],
        "solutions": worksheets.key(items) if wanted in (KEY, EVERYTHING) else [],
    }
    return render(request, "live/staff/worksheet.html", context)
