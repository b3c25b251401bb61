"""Signs learners in and out. None of this touches Django's users, so it can never open staff pages."""

from datetime import timedelta
from hmac import compare_digest
from math import ceil
from typing import Any

from django.conf import settings
from django.contrib import auth
from django.db.models import QuerySet
from django.http import HttpRequest
from django.middleware.csrf import rotate_token
from django.shortcuts import resolve_url
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from config.lib.refusal import Refusal

from .models import Classroom, Learner
from .prepared import first_of

LEARNER, DOOR, EARLIER = "learner", "door", "earlier"
STAYS_SIGNED_IN = timedelta(days=180)
DOOR_STAYS_OPEN = timedelta(minutes=30)

FREE_TRIES = 5
FIRST_WAIT, LONGEST_WAIT = timedelta(minutes=1), timedelta(hours=4)


def current_learner(request: HttpRequest) -> Learner | None:
    if "_learner" not in vars(request):
        vars(request)["_learner"] = _find_learner(request)
    learner: Learner | None = vars(request)["_learner"]
    return learner


def _find_learner(request: HttpRequest) -> Learner | None:
    if LEARNER not in request.session or request.user.is_authenticated:
        return None
    learner = _holder_of(*request.session[LEARNER])
    if learner and learner.classroom is None and learner.visited != timezone.localdate():
        Learner.objects.filter(pk=learner.pk).update(visited=timezone.localdate())
        request.session.modified = True  # A guest has no other way back in, so their session is renewed.
    return learner


@first_of
def _holder_of(pk: int, card_number: int) -> QuerySet[Learner]:
    return Learner.objects.active().filter(pk=pk, card_number=card_number).order_by()


def sign_in(request: HttpRequest, learner: Learner) -> str:
    """Leaves nothing of whoever used this browser before. Returns where the learner goes now.

    Someone who practised here with no class may be the same person, so they are asked about that first.
    """
    going_to: str = request.session.get(DOOR, {}).get("next") or "/"
    before = earlier_self(request) or current_learner(request)
    auth.logout(request)
    request.session[LEARNER] = [learner.pk, learner.card_number]
    request.session.set_expiry(int(STAYS_SIGNED_IN.total_seconds()))
    rotate_token(request)
    vars(request)["_learner"] = learner
    if before and before != learner and (before.is_guest or (before.own_code and learner.classroom)):
        request.session[EARLIER] = {
            "who": [before.pk, before.card_number],
            "next": going_to,
            "until": _soon(),
        }
        return resolve_url(settings.BRING_PROGRESS_URL)
    return going_to


def earlier_self(request: HttpRequest) -> Learner | None:
    """Returns who was signed in here with no class, just before the present learner, until that
    one answers.
    """
    earlier = request.session.get(EARLIER)
    return _holder_of(*earlier["who"]) if earlier else None


def forget_earlier_self(request: HttpRequest) -> str:
    """Returns where the learner was going, unless that was long ago."""
    recent = _unexpired(request, EARLIER)
    request.session.pop(EARLIER, None)
    return str(recent["next"]) if recent else "/"


def allow_class_sign_in(request: HttpRequest, classroom: Classroom, *, then: str = "") -> None:
    """Lets this browser see the names of one class for a while, to sign in."""
    # The code itself, and not the id, so that a new code shuts the door.
    request.session[DOOR] = {"code": classroom.code, "next": then, "until": _soon()}


def allow_own_sign_in(request: HttpRequest, code: str) -> bool:
    """Says whether this is the code on someone's own card. This browser may then try their pictures."""
    if found := Learner.objects.filter(own_code=code).exists():
        request.session[DOOR] = {"code": code, "until": _soon()}
    return found


def classroom_signing_in(request: HttpRequest) -> Classroom | None:
    door = _unexpired(request, DOOR)
    return Classroom.objects.filter(code=door["code"]).first() if door else None


def learner_signing_in(request: HttpRequest) -> Learner | None:
    door = _unexpired(request, DOOR)
    return Learner.objects.filter(own_code=door["code"]).first() if door else None


def _soon() -> float:
    return (timezone.now() + DOOR_STAYS_OPEN).timestamp()


def _unexpired(request: HttpRequest, key: str) -> dict[str, Any] | None:
    note = request.session.get(key)
    return note if note and note["until"] >= timezone.now().timestamp() else None


def check_pictures(learner: Learner, pictures: str) -> None:
    """Raises `Refusal` unless these are the learner's pictures.

    After five wrong tries, each further one doubles the wait. The card keeps working.
    """
    refuse_while_blocked(learner)
    tries = learner.wrong_tries + 1
    wait = min(FIRST_WAIT * 2 ** min(tries - FREE_TRIES, 10), LONGEST_WAIT) if tries >= FREE_TRIES else None
    blocked_until = timezone.now() + wait if wait else None
    # The try is counted before it is judged, so that tries sent at once do not all get a verdict.
    unchanged = Learner.objects.filter(pk=learner.pk, wrong_tries=learner.wrong_tries)
    if not unchanged.update(wrong_tries=tries, blocked_until=blocked_until):
        raise Refusal(_("Try again."))
    if not compare_digest(pictures.encode(), learner.picture_password.encode()):
        learner.blocked_until = blocked_until
        refuse_while_blocked(learner)
        raise Refusal(_("These are not your pictures. Look at your card and try again."))
    unblock(learner)


def refuse_while_blocked(learner: Learner) -> None:
    if learner.blocked_until and learner.is_blocked:
        minutes = ceil((learner.blocked_until - timezone.now()) / timedelta(minutes=1))
        message = ngettext(
            "Too many tries. Wait %(minutes)d minute, scan your card, or ask your teacher.",
            "Too many tries. Wait %(minutes)d minutes, scan your card, or ask your teacher.",
            minutes,
        )
        raise Refusal(message % {"minutes": minutes})


def unblock(learner: Learner) -> None:
    Learner.objects.filter(pk=learner.pk).update(wrong_tries=0, blocked_until=None)
