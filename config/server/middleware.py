from collections.abc import Callable

from django.http import HttpRequest, HttpResponse
from django.utils import translation

from accounts import languages
from accounts.learner_session import current_learner

View = Callable[[HttpRequest], HttpResponse]

POLICY = "default-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'; object-src 'none'"


def private_pages(get_response: View) -> View:
    """Sets the content policy and forbids caching.

    No page loads from another host, and none is kept for the next person on a shared tablet.
    """

    def middleware(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        response.setdefault("Content-Security-Policy", POLICY)
        if "immutable" not in response.get("Cache-Control", ""):
            response["Cache-Control"] = "no-store"
        return response

    return middleware


def fitting_language(get_response: View) -> View:
    """Chooses a request's language.

    Staff get a language that their pages exist in, and a learner's own comes along to each device.
    """

    def middleware(request: HttpRequest) -> HttpResponse:
        if request.LANGUAGE_CODE not in languages.STAFF_LANGUAGES and languages.is_for_staff(request):
            request.LANGUAGE_CODE = languages.staff_language(request)
            translation.activate(request.LANGUAGE_CODE)
        response = get_response(request)
        # Signing in changes the session and little else does, so other requests cost no query here.
        if request.session.modified and (learner := current_learner(request)):
            languages.follow_learner(request, response, learner)
        return response

    return middleware
