from random import Random
from typing import Any

from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _

from accounts.access import teacher_of
from config.lib.refusal import Refusal
from quizzes.bank.models import Category
from quizzes.bank.selection import Audience, askable
from quizzes.kinds.contract import Place

from ..discover.state import FACES, Face
from ..tables.discover import deck, words
from ..tables.discover.forms import DeckForm
from .sheets import fits, sheets


@login_required
def paper(request: HttpRequest) -> HttpResponse:
    form = DeckForm(request.GET or None, audience=teacher_of(request))
    if form.is_valid():
        try:
            return render(request, "printing/deck.html", _deck(form.audience, form.cleaned_data))
        except Refusal as refusal:
            form.add_error(None, _("Some questions are too long for a card, and do not count."))
            form.add_error(None, str(refusal))
    return render(request, "printing/choose.html", {"form": form})


def _deck(audience: Audience, chosen: dict[str, Any]) -> dict[str, Any]:
    categories, language = [Category.objects.get(pk=pk) for pk in chosen["categories"]], chosen["language"]
    texts = askable(audience, Place.BOARD_GAME).filter(language=language, question__category__in=categories)
    questions = {text.question_id: text.as_question() for text in texts.select_related("question")}
    too_long = [pk for pk, question in questions.items() if not fits(question)]
    dealt = deck.deal(
        audience=audience,
        categories=categories,
        language=language,
        accepted={},
        luck=Random(0),  # The same deck from the same bank, so that a spoilt sheet can be printed again.
        # The questioner would have to show the card, with its answers on it.
        avoided=[pk for pk, question in questions.items() if question.picture],
        left_out=too_long,
    )
    faces = [
        {
            "name": face.name.lower(),
            "label": words.FACES[face],
            "category": categories[face] if face < Face.WHITE else None,
        }
        for face in FACES
    ]
    return {
        "sheets": sheets(dealt),
        "faces": faces,
        "language": language,
        "cards": len(dealt["cards"]),
        "too_long": len(too_long),
    }
