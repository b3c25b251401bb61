"""Makes every form act once. A repeat does not reach the view, and gets the reply to the first.

A reply may hold names and a session's cookie, so it is encrypted with a key that only the form gives.
"""

import base64
import hashlib
import json
import time
import zlib
from collections.abc import Callable
from contextlib import suppress
from datetime import timedelta
from typing import Any, TypeVar

from cryptography.fernet import Fernet
from django.conf import settings
from django.db import Error as DatabaseError
from django.db import IntegrityError, transaction
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.utils import timezone
from django.utils.crypto import salted_hmac
from django.utils.translation import gettext as _

from .models import Submission
from .requests import form_id, is_from_script, previous_page

View = TypeVar("View", bound=Callable[..., Any])

KEPT_FOR = timedelta(hours=24)
LONGEST_WAIT, LOOK_EVERY = timedelta(seconds=30), 0.05
# This cookie tells `drafts.js` which form the server has taken.
TAKEN_COOKIE, TAKEN_LENGTH, TAKEN_AGE = "ontdek_taken", 12, 3600
CLAIM, REPEAT, NOT_TAKEN = "ontdek.claim", "ontdek.repeat", "ontdek.not_taken"


def idempotent(view: View) -> View:
    """Marks a busy view that is safe to repeat by itself, which saves it the writes of the middleware."""
    vars(view)["is_idempotent"] = True
    return view


def mark_not_taken(request: HttpRequest) -> None:
    """Says that the form did nothing, although its reply is no error. It may then be sent again."""
    request.META[NOT_TAKEN] = True


def forget_old_submissions() -> None:
    Submission.objects.filter(received__lt=timezone.now() - KEPT_FOR).delete()


class Middleware:
    """Stands outside the session and CSRF middleware, so that their cookies are part of the reply."""

    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        response = self.get_response(request)
        if claim := request.META.get(CLAIM):
            # The view's work is done. A database that fails now must not hide that from the user.
            with suppress(DatabaseError):
                claim.settle(response)
        first_reply: HttpResponse = request.META.get(REPEAT, response)
        return first_reply

    def process_view(
        self, request: HttpRequest, view: Callable[..., Any], *arguments: Any
    ) -> HttpResponse | None:
        if request.method != "POST" or hasattr(view, "is_idempotent") or not form_id(request):
            return None
        claim = Claim(request)
        while not claim.take():
            if first := Submission.objects.filter(pk=claim.digest).first():
                if first.reply is not None:
                    return claim.repeat(bytes(first.reply))
                if first.received < timezone.now() - LONGEST_WAIT:
                    return _outcome_unknown(request)
                time.sleep(LOOK_EVERY)
        request.META[CLAIM] = claim
        return None


class Claim:
    """Holds a request's right to be the one that acts."""

    def __init__(self, request: HttpRequest) -> None:
        self.request, self.form_id = request, form_id(request)
        content = _content_of(request)
        self.digest = _hmac("digest", content).hex()
        self.form_digest = _hmac("form", self.form_id).hex()
        self.cipher = Fernet(base64.urlsafe_b64encode(_hmac("key", content)))
        self.browser = request.COOKIES.get(settings.CSRF_COOKIE_NAME)

    def take(self) -> bool:
        if Submission.objects.filter(pk=self.digest).exists():
            return False
        try:
            with transaction.atomic():
                # Only the latest counts, since a program may use one token to lock, unlock and lock again.
                Submission.objects.filter(form_digest=self.form_digest, reply__isnull=False).delete()
                Submission.objects.create(digest=self.digest, form_digest=self.form_digest)
        except IntegrityError:
            return False
        return True

    def settle(self, response: HttpResponse) -> None:
        """Stores the reply, or gives up the claim if the form did nothing."""
        submission = Submission.objects.filter(pk=self.digest)
        if response.status_code >= 400 or response.streaming or NOT_TAKEN in self.request.META:
            submission.delete()
            return
        if not is_from_script(self.request):
            secure = settings.SESSION_COOKIE_SECURE
            response.set_cookie(
                TAKEN_COOKIE, self.form_id[:TAKEN_LENGTH], TAKEN_AGE, secure=secure, samesite="Lax"
            )
        renewed = response.cookies.get(settings.CSRF_COOKIE_NAME)
        reply = {
            "browsers": [self.browser, renewed.value if renewed else self.browser],
            "status": response.status_code,
            "headers": dict(response.headers),
            "cookies": [(name, cookie.value, dict(cookie)) for name, cookie in response.cookies.items()],
            "body": response.content.decode("latin-1"),
        }
        submission.update(reply=self.cipher.encrypt(zlib.compress(json.dumps(reply).encode())))

    def repeat(self, stored: bytes) -> HttpResponse | None:
        """Gives the first reply, unless someone has signed in or out since: the CSRF check then refuses."""
        reply = json.loads(zlib.decompress(self.cipher.decrypt(stored)))
        if self.browser not in reply["browsers"]:
            return None
        body = reply["body"].encode("latin-1")
        response = HttpResponse(body, status=reply["status"], headers=reply["headers"])
        for name, value, attributes in reply["cookies"]:
            response.cookies[name] = value
            response.cookies[name].update(attributes)
        self.request.META[REPEAT] = response
        return HttpResponse()  # The inner middleware would change the cookies of the real one.


def _content_of(request: HttpRequest) -> str:
    files = []
    for name, uploads in request.FILES.lists():
        for upload in uploads:
            checksum = hashlib.sha256()
            for chunk in upload.chunks():
                checksum.update(chunk)
            upload.seek(0)
            files.append((name, upload.name, checksum.hexdigest()))
    return json.dumps([form_id(request), request.get_full_path(), sorted(request.POST.lists()), files])


def _hmac(purpose: str, text: str) -> bytes:
    return salted_hmac(f"{__name__}.{purpose}", text, algorithm="sha256").digest()


def _outcome_unknown(request: HttpRequest) -> HttpResponse:
    """Answers the repeat of a form whose first try takes very long, or was cut off when its process died."""
    reason = _("This was sent before. First look if it worked.")
    if is_from_script(request):
        return JsonResponse({"error": reason}, status=409)
    return render(request, "lib/go_back.html", {"reason": reason, "back": previous_page(request)}, status=409)
