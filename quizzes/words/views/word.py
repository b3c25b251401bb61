from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.views.decorators.http import require_GET

from accounts.learner_session import current_learner
from accounts.models import Learner, Teacher

from ..models import Word

MOST_SENSES = 4


def reader_of(request: HttpRequest) -> Teacher | Learner | None:
    return request.user if isinstance(request.user, Teacher) else current_learner(request)


@require_GET
def word(request: HttpRequest, pk: int) -> HttpResponse:
    """Serves one word's help. It is open to guests, and knows nothing of any question."""
    found = get_object_or_404(Word.objects.visible_to(reader_of(request)), pk=pk)
    also = [
        number
        for number in request.GET.getlist("also")[:MOST_SENSES]
        if number.isdecimal() and len(number) < 10
    ]
    words = [found, *Word.objects.of_school().filter(pk__in=list(map(int, also))).exclude(pk=pk)]
    context = {"word": found, "words": words, "is_bare": "bare" in request.GET}
    return render(request, "words/help.html" if "sheet" in request.GET else "words/word.html", context)
