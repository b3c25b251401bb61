"""Keeps the school's dictionary in memory, and reads it again only when it has changed."""

from functools import lru_cache

from django.core.cache import cache
from django.db import transaction
from django.db.models import Count, Max

from .glossary import Glossary
from .models import Word

EDITION = "words:edition"
EDITION_LASTS = 300  # For a change by a process that does not share our cache.


def edition() -> str:
    return str(cache.get_or_set(EDITION, _stored_edition, EDITION_LASTS))


def _stored_edition() -> str:
    return str(Word.objects.of_school().aggregate(Count("pk"), Max("pk"), Max("changed")))


def glossary() -> Glossary:
    return _read_glossary(edition())


@lru_cache(maxsize=1)
def _read_glossary(_edition: str) -> Glossary:
    return Glossary(word.entry for word in Word.objects.of_school().order_by("pk") if not word.is_bare)


def forget_glossary(**_signal: object) -> None:
    cache.delete(EDITION)
    # Another thread may read the old words again before the new ones are committed.
    transaction.on_commit(lambda: cache.delete(EDITION))
