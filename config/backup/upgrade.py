"""Makes the database ready for this version. One process does so at a time."""

import time
from pathlib import Path

from django.conf import settings
from django.core.management import call_command
from django.core.management.base import CommandError
from django.db import connection
from django.db.migrations.executor import MigrationExecutor
from django.utils import timezone

from .. import data
from ..models import Site
from . import schema, writer

BACKUPS = "before-upgrade"
BACKUPS_LAST_DAYS = 30  # They hold learners who may since have asked to be forgotten.


def prepare_database() -> Path | None:
    """Gives the backup that was made first, if this was an upgrade of a SQLite database."""
    executor, saved = MigrationExecutor(connection), None
    applied = set(executor.loader.applied_migrations)
    if unknown := schema.unknown(applied):
        raise CommandError(f"A newer Ontdek has changed this database ({unknown}). Install that version.")
    if executor.migration_plan(executor.loader.graph.leaf_nodes()):
        if applied and connection.vendor == "sqlite":
            saved = _back_up(len(applied))
        migrate()
    share_secret()
    return saved


def migrate() -> None:
    call_command("migrate", interactive=False, verbosity=0)


def _back_up(migrations: int) -> Path:
    path = Path(settings.DATA, BACKUPS, f"{timezone.localtime():%Y-%m-%d-%H%M%S}-{migrations}.ontdek")
    path.parent.mkdir(exist_ok=True)
    writer.write_backup(path)
    return path


def remove_old_backups() -> None:
    for path in Path(settings.DATA, BACKUPS).glob("*.ontdek"):
        if path.stat().st_mtime < time.time() - BACKUPS_LAST_DAYS * 24 * 3600:
            path.unlink(missing_ok=True)


def share_secret() -> None:
    """Makes all processes use one secret key.

    The first process gives the database its key. Others copy it, as settings are read before a query.
    """
    site, _new = Site.objects.get_or_create(pk=1, defaults={"secret_key": settings.SECRET_KEY})
    settings.SECRET_KEY = site.secret_key
    if data.stored_secret() != site.secret_key:
        data.store_secret(site.secret_key)
