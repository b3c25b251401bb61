"""Static files get a hash in their name, so that a phone on bad wifi fetches each one once."""

import hashlib
from functools import lru_cache
from pathlib import Path
from typing import Any

import django
from django.conf import settings
from django.core.management import call_command
from whitenoise.storage import CompressedManifestStaticFilesStorage


class Storage(CompressedManifestStaticFilesStorage):  # type: ignore[misc]
    support_js_module_import_aggregation = True

    def __init__(self, *args: Any, **options: Any) -> None:
        super().__init__(*args, **options)
        self.url = lru_cache(maxsize=1000)(super().url)  # Every icon asks for one.


def collect() -> None:
    """Copies the package's static files to the data folder, unless they are there already."""
    digest = hashlib.sha256(django.get_version().encode())
    for path in sorted((settings.PACKAGE / "static").rglob("*.*")):
        digest.update(path.name.encode() + path.read_bytes())
    done = Path(str(settings.STATIC_ROOT), f"{digest.hexdigest()[:16]}.collected")
    if not done.exists():
        done.parent.mkdir(exist_ok=True)
        call_command("collectstatic", interactive=False, clear=True, verbosity=0)
        done.touch()
