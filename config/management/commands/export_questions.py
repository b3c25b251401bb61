import sys
from argparse import ArgumentParser
from collections import Counter
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management.base import BaseCommand, CommandError
from django.utils import translation

from config.backup import upgrade
from config.lib import locks
from quizzes.bank.models import Question, StarterRecord
from quizzes.bank.starter import load_starter_questions
from quizzes.exchange import exports
from quizzes.formats.files import WRITERS
from quizzes.formats.limits import MAX_BYTES, MAX_QUESTIONS


class Command(BaseCommand):
    help = "Writes the questions of the school's bank to a file, or to standard output."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--format", required=True, choices=WRITERS)
        parser.add_argument("--language", default="", choices=dict(settings.LANGUAGES), help="else all")
        parser.add_argument("--output", type=Path, metavar="FILE", help="else standard output")

    @translation.override("en")
    def handle(self, *args: Any, language: str, output: Path | None, **given: Any) -> None:
        writer = WRITERS[given["format"]]
        if given["format"] == "xlsx" and not output and sys.stdout.isatty():
            raise CommandError("A workbook cannot be shown in a terminal. Give --output FILE.")
        with locks.one_at_a_time():
            upgrade.prepare_database()
            if not (Question.objects.exists() or StarterRecord.objects.exists()):  # A new data folder
                load_starter_questions()
        entries = exports.entries_of(Question.objects.filter(owner=None), language)
        data = writer.write(entries)
        try:
            if output:
                output.write_bytes(data)
            else:
                sys.stdout.buffer.write(data)
                sys.stdout.buffer.flush()
        except OSError as error:
            raise CommandError(f"Cannot write {output or 'the output'}: {error.strerror}.") from None
        if not writer.has_pictures and any(entry.picture or entry.pair_pictures for entry in entries):
            self.stderr.write("A spreadsheet holds no pictures. JSON, GIFT and Moodle XML do.", str)
        if not writer.has_sounds and any(entry.sound for entry in entries):
            self.stderr.write("Only JSON holds recordings.", str)
        if left_out := Counter(entry.kind for entry in entries if not writer.holds(entry)):
            named = ", ".join(f"{count} of the kind {kind}" for kind, count in left_out.items())
            self.stderr.write(f"This format cannot hold, and so lacks: {named}. JSON holds them.", str)
        if len(data) > MAX_BYTES or len(entries) > MAX_QUESTIONS:
            self.stderr.write("This file is too large for the import page. `import_questions` takes it.", str)
