"""Remembers the browsers on which a learner has signed in.

A guesser can make a learner wait for their pictures, but not on a browser where they signed in before.
"""

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.utils.crypto import salted_hmac

from . import counters
from .limits import SPARE_PICTURE_TRIES
from .models import Learner

COOKIE, KEPT_FOR = "ontdek_seen", 180 * 24 * 3600
MOST_LEARNERS = 100  # On a shared tablet.


def remember(request: HttpRequest, response: HttpResponse, learner: Learner) -> HttpResponse:
    own = _sign_of(learner)
    signs = [*(sign for sign in _signs(request) if sign != own), own][-MOST_LEARNERS:]
    secure = settings.SESSION_COOKIE_SECURE
    response.set_cookie(COOKIE, ".".join(signs), KEPT_FOR, secure=secure, httponly=True, samesite="Lax")
    return response


def may_skip_the_wait(request: HttpRequest, learner: Learner) -> bool:
    if _sign_of(learner) not in _signs(request):
        return False
    key = f"spare-tries:{learner.pk}"
    if request.method == "POST":
        return counters.count(key, SPARE_PICTURE_TRIES) <= SPARE_PICTURE_TRIES.times
    return not counters.is_spent(key, SPARE_PICTURE_TRIES)


def _signs(request: HttpRequest) -> list[str]:
    return [sign for sign in request.COOKIES.get(COOKIE, "").split(".") if sign.isascii() and sign.isalnum()]


def _sign_of(learner: Learner) -> str:
    """Returns the mark that a learner leaves in a browser.

    It names nobody, and means nothing once the card is replaced or the learner is deleted.
    """
    return salted_hmac(COOKIE, learner.card_token, algorithm="sha256").hexdigest()[:12]
