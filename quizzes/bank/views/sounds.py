import re

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.views.decorators.http import require_safe

from ..models import Sound
from .pictures import HEADERS

RANGE = re.compile(r"bytes=([0-9]{1,9})-([0-9]{0,9})")


@require_safe
def sound(request: HttpRequest, digest: str) -> HttpResponse:
    """Serves a recording, at an address that cannot be guessed. Safari plays only what comes in ranges."""
    found = get_object_or_404(Sound, pk=digest)
    data, headers = bytes(found.data), HEADERS | {"Accept-Ranges": "bytes"}
    if not (wanted := RANGE.fullmatch(request.headers.get("Range", ""))):
        return HttpResponse(data, content_type=found.media_type, headers=headers)
    first, last = int(wanted[1]), min(int(wanted[2] or len(data)), len(data) - 1)
    if first > last:
        return HttpResponse(status=416, headers={"Content-Range": f"bytes */{len(data)}"})
    headers["Content-Range"] = f"bytes {first}-{last}/{len(data)}"
    return HttpResponse(data[first : last + 1], status=206, content_type=found.media_type, headers=headers)
