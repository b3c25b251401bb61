from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.views.decorators.http import require_safe

from ..models import Picture

HEADERS = {
    "Cache-Control": "private, max-age=31536000, immutable",
    "Content-Security-Policy": "default-src 'none'; sandbox",
}


@require_safe
def picture(request: HttpRequest, digest: str) -> HttpResponse:
    """Serves a question's picture.

    Its address cannot be guessed, and says nothing of the question or the answer.
    """
    found = get_object_or_404(Picture, pk=digest)
    return HttpResponse(bytes(found.data), content_type=found.media_type, headers=HEADERS)
