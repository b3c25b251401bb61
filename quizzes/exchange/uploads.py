"""Keeps a file, and what was read from it, while it waits in its preview."""

from datetime import timedelta
from importlib.metadata import version
from typing import Any

from django.db.models import Q
from django.utils import timezone

from accounts.models import Teacher
from quizzes.formats.contract import Reading
from quizzes.formats.files import check_size
from quizzes.formats.words import tidy

from . import import_plan, stored_readings
from .models import MAX_NAME, Upload
from .pictures import store_all

UPLOADS_LAST, UPLOADS_EACH = timedelta(days=1), 5


def keep_upload(*, data: bytes, name: str, by: Teacher) -> Upload:
    """Stores a file with its reading. Raises `Unreadable` for one that is not worth a preview."""
    reading = import_plan.read(data, name)
    upload = keep_unread(data=data, name=name, by=by)
    _remember(upload, reading, {})
    return upload


def keep_unread(*, data: bytes, name: str, by: Teacher) -> Upload:
    check_size(len(data))
    older = Upload.objects.filter(by=by).order_by("-pk").values_list("pk", flat=True)[UPLOADS_EACH - 1 :]
    stale = Q(at__lt=timezone.now() - UPLOADS_LAST) | Q(pk__in=list(older))
    Upload.objects.filter(stale).delete()
    return Upload.objects.create(by=by, name=tidy(name)[-MAX_NAME:], data=data)


def is_read(upload: Upload, choices: dict[str, Any]) -> bool:
    return bool(upload.read_with == _key(choices))


def reading_of(upload: Upload, choices: dict[str, Any]) -> Reading:
    """Returns what the file says with these choices, or raises `Unreadable`."""
    if is_read(upload, choices):
        return stored_readings.unpack(bytes(upload.reading))
    reading = import_plan.read(bytes(upload.data), upload.name, **choices)
    _remember(upload, reading, choices)
    return reading


def _remember(upload: Upload, reading: Reading, choices: dict[str, Any]) -> None:
    upload.pictures = upload.pictures or store_all(reading)
    changes = {
        "pictures": upload.pictures,
        "reading": stored_readings.pack(reading),
        "read_with": _key(choices),
    }
    Upload.objects.filter(pk=upload.pk).update(**changes)


def _key(choices: dict[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in choices.items() if value} | {"version": version("ontdek")}
