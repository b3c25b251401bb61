from datetime import datetime
from typing import Any

from django.contrib.sessions.backends import db
from django.contrib.sessions.backends.base import UpdateError
from django.contrib.sessions.models import Session
from django.db.models import QuerySet
from django.utils import timezone

from accounts.prepared import first_of
from config.lib import outages


@first_of
def _data_of(key: str, now: datetime) -> QuerySet[Session, str]:
    return Session.objects.filter(pk=key, expire_date__gt=now).values_list("session_data", flat=True)


class SessionStore(db.SessionStore):
    def __init__(self, session_key: str | None = None) -> None:
        super().__init__(session_key if session_key and session_key.isalnum() else None)  # It may hold NUL.

    def load(self) -> dict[str, Any]:
        if self.session_key and (data := _data_of(self.session_key, timezone.now())):
            return self.decode(data)
        return super().load()  # It finds none either, and drops the key.

    def save(self, must_create: bool = False) -> None:
        try:
            super().save(must_create)
        except UpdateError as error:
            # Django takes any failure for a session that was deleted, and blames the request.
            raise outages.of_database(error) or error from None
