"""Holds one-time links that make teachers and admins."""

import hashlib
import secrets
from datetime import timedelta

from django.db.models import QuerySet
from django.utils import timezone

from .models import Invitation, Teacher

LIFETIME = timedelta(days=14)


def _hash(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()


def invite(*, by: Teacher | None, makes_admin: bool = False, note: str = "") -> str:
    token = secrets.token_urlsafe(24)
    Invitation.objects.create(
        token_hash=_hash(token),
        invited_by=by,
        makes_admin=makes_admin,
        note=note,
        expires=timezone.now() + LIFETIME,
    )
    return token


def invite_first_admin(*, replace: bool = True) -> str | None:
    """Returns a link while there is no admin. Processes that start together keep each other's."""
    if replace or _has_admin():
        Invitation.objects.filter(invited_by=None).delete()
    return None if _has_admin() else invite(by=None, makes_admin=True)


def _has_admin() -> bool:
    return Teacher.objects.admins().filter(is_active=True).exists()


def still_open() -> QuerySet[Invitation]:
    """Returns the invitations that can be used.

    An invitation lapses with the rights of its maker, and a first admin's once there is one.
    """
    unexpired = Invitation.objects.filter(expires__gt=timezone.now())
    if _has_admin():
        unexpired = unexpired.exclude(invited_by=None)
    return unexpired.exclude(invited_by__is_active=False).exclude(invited_by__is_superuser=False)


def find(token: str) -> Invitation | None:
    return still_open().filter(token_hash=_hash(token)).first()


def claim(invitation: Invitation) -> bool:
    """Uses an invitation up, and returns true for one caller only."""
    deleted, _by_model = Invitation.objects.filter(pk=invitation.pk).delete()
    return deleted > 0
