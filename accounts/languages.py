"""Decides which language a request gets, where Django's own choice (cookie, then browser) does not do."""

import re

from django.conf import settings
from django.http import HttpRequest, HttpResponse

from accounts.learner_session import current_learner
from accounts.models import Learner

STAFF_LANGUAGES = ("nl", "en")
STAFF_DOORS = ("/accounts/", "/admin/", "/invitation/")  # Staff pages that need no signing in.

# Tells a choice made just before signing in from one that the last user of a shared tablet left.
JUST_CHOSEN, JUST_CHOSEN_AGE = "ontdek_language_chosen", 15 * 60


def is_for_staff(request: HttpRequest) -> bool:
    # An error page may be drawn before the request has met the middleware.
    signed_in = hasattr(request, "user") and request.user.is_authenticated
    return signed_in or request.path_info.startswith(STAFF_DOORS)


def staff_language(request: HttpRequest) -> str:
    """Returns the first language for staff in the browser's list, which is in order of preference."""
    codes = re.findall(r"(?:^|,)\s*([a-z]+)", request.headers.get("Accept-Language", "").lower())
    return next((code for code in codes if code in STAFF_LANGUAGES), settings.LANGUAGE_CODE)


def note_choice(request: HttpRequest, response: HttpResponse, language: str) -> None:
    if learner := current_learner(request):
        Learner.objects.filter(pk=learner.pk).update(language=language)
    elif not request.user.is_authenticated:
        _set_cookie(response, JUST_CHOSEN, language, JUST_CHOSEN_AGE)


def follow_learner(request: HttpRequest, response: HttpResponse, learner: Learner) -> None:
    """Brings the device's language and the learner's in line.

    On signing in, a fresh choice becomes the learner's. Otherwise the device takes theirs.
    """
    if (chosen := request.COOKIES.get(JUST_CHOSEN, "")) in dict(settings.LANGUAGES):
        note_choice(request, response, chosen)
        response.delete_cookie(JUST_CHOSEN, samesite="Lax")
    elif learner.language:
        _set_cookie(response, settings.LANGUAGE_COOKIE_NAME, learner.language, settings.LANGUAGE_COOKIE_AGE)


def _set_cookie(response: HttpResponse, name: str, language: str, age: int | None) -> None:
    secure = settings.LANGUAGE_COOKIE_SECURE
    response.set_cookie(name, language, max_age=age, secure=secure, httponly=True, samesite="Lax")
