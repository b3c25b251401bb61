from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management.base import BaseCommand, CommandError

from config.backup.restoration import restore


class Command(BaseCommand):
    help = "Brings back a backup, on SQLite or PostgreSQL, whichever it was made on. Stop the site first."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path, metavar="FILE", help="made by `ontdek backup`")
        parser.add_argument("--force", action="store_true", help="replace the data that is there")

    def handle(self, *args: Any, file: Path, force: bool, **options: Any) -> None:
        try:
            restore(file, force=force)
        except OSError as error:
            raise CommandError(f"Cannot use the data folder {settings.DATA}: {error.strerror}.") from None
        self.stdout.write(f"Restored {file}. Start the site with `ontdek serve`.")
