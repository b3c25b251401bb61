"""Collects the static files.

Static files get a hash in their name, so that a phone on bad wifi fetches each one once.
"""

import hashlib
from functools import lru_cache
from operator import itemgetter
from pathlib import Path
from typing import Any

from django.conf import settings
from django.contrib.staticfiles import finders
from django.core.management import call_command
from whitenoise.storage import CompressedManifestStaticFilesStorage


class Storage(CompressedManifestStaticFilesStorage):  # type: ignore[misc]
    support_js_module_import_aggregation = True

    def __init__(self, *args: Any, **options: Any) -> None:
        super().__init__(*args, **options)
        self.url = lru_cache(maxsize=1000)(super().url)  # Every icon asks for one.


def collect() -> None:
    """Copies the static files to the data folder, unless they are there already."""
    digest = hashlib.sha256()
    for finder in finders.get_finders():
        for name, storage in sorted(finder.list([]), key=itemgetter(0)):
            digest.update(name.encode() + Path(storage.path(name)).read_bytes())
    done = Path(str(settings.STATIC_ROOT), f"{digest.hexdigest()[:16]}.collected")
    if not done.exists():
        done.parent.mkdir(exist_ok=True)
        call_command("collectstatic", interactive=False, clear=True, verbosity=0)
        done.touch()
