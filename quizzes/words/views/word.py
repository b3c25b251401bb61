from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.views.decorators.http import require_GET

from ..help_links import LANGUAGE
from ..models import Word


@require_GET
def word(request: HttpRequest, pk: int) -> HttpResponse:
    """Serves one word's help. It is open to guests, and knows nothing of any question."""
    found = get_object_or_404(Word, pk=pk)
    meanings = [
        (code, name, found.translations[code])
        for code, name in settings.LANGUAGES
        if code in found.translations
    ]
    context = {
        "word": found,
        "language": LANGUAGE,
        "own": next((meaning for meaning in meanings if meaning[0] == request.LANGUAGE_CODE), None),
        "meanings": meanings,
    }
    return render(request, "words/help.html" if "sheet" in request.GET else "words/word.html", context)
