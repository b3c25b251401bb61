from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management.base import BaseCommand, CommandError
from django.db import connection

from config import data
from config.backup.writer import write_backup


class Command(BaseCommand):
    help = "Writes all data, pictures included, to one file. The site may be running."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path, metavar="FILE", help="such as monday.ontdek")

    def handle(self, *args: Any, file: Path, **options: Any) -> None:
        if connection.vendor == "sqlite" and not Path(settings.DATA, data.DATABASE).is_file():
            raise CommandError(f"There is no database in {settings.DATA}. Set ONTDEK_DATA.")
        rows = write_backup(file)
        self.stdout.write(f"Wrote {rows} rows to {file}. It holds every way to sign in, so keep it safe.")
