from typing import Any

from django.conf import settings
from django.http import HttpRequest
from django.utils.functional import SimpleLazyObject

from . import permissions
from .learner_session import current_learner


def account(request: HttpRequest) -> dict[str, Any]:
    return {
        # An error page may be drawn before the request has met the middleware.
        "me": current_learner(request) if hasattr(request, "user") else None,
        "may": SimpleLazyObject(lambda: permissions.for_templates(getattr(request, "user", None))),
        "has_mail": settings.HAS_MAIL,
        "open_signup": settings.OPEN_SIGNUP,
    }
