import json
import sys
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError
from django.utils import translation

from config.backup import upgrade
from config.lib import locks
from quizzes.formats.limits import MAX_BYTES
from quizzes.formats.messages import Unreadable, WordMessage
from quizzes.formats.word_lists import WordFile, read
from quizzes.formats.words import tidy
from quizzes.vocabulary import word_lists
from quizzes.vocabulary.staff_forms import title_of
from quizzes.vocabulary.starter import load_vocabulary
from quizzes.words.starter import is_ours


class Command(BaseCommand):
    help = "Makes a word list of a file, for all teachers. Words that the dictionary lacks are added to it."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path, metavar="FILE", help="text, CSV, a workbook or a .docx")
        parser.add_argument("--dry-run", action="store_true", help="only read it; needs no database")
        parser.add_argument("--json", action="store_true", help="print the result as JSON")
        parser.add_argument("--name", default="", help="of the list; else its heading, or the file's name")
        parser.add_argument("--encoding", default="", help="of a text file, such as cp1254; else guessed")

    @translation.override("en")
    def handle(self, *args: Any, file: Path, dry_run: bool, name: str, encoding: str, **given: Any) -> None:
        try:
            with file.open("rb") as opened:
                found = read(opened.read(MAX_BYTES + 1), file.name, known=is_ours, encoding=encoding)
        except OSError as error:
            raise CommandError(f"Cannot read {file}: {error.strerror}.") from None
        except Unreadable as unreadable:
            raise CommandError(str(unreadable.message)) from None
        if found.text:
            raise CommandError(str(WordMessage.RUNNING_TEXT()))
        if found.words and not dry_run:
            with locks.one_at_a_time():
                upgrade.prepare_database()
                load_vocabulary()
            word_lists.create(owner=None, name=tidy(name) or found.title or title_of(file.name), file=found)
        self.stdout.write(json.dumps(_result(found)) if given["json"] else _in_words(found, dry_run))
        if not (found.words or dry_run):
            raise CommandError("Nothing was imported: no line of this file is a word.")


def _in_words(found: WordFile, dry_run: bool) -> str:
    count, encoding = len(found.words), sys.stdout.encoding or "utf-8"
    lines = [f"{count} {'word' if count == 1 else 'words'} {'would be imported' if dry_run else 'imported'}."]
    lines += [f"Skipped {where}: {reason}" for where, reason, _text in found.skipped]
    lines += [f"Note: {note}" for note in found.notes]
    return "\n".join(lines).encode(encoding, "replace").decode(encoding)


def _result(found: WordFile) -> dict[str, Any]:
    return {
        "words": [{"word": word, "meanings": meanings} for word, meanings in found.words],
        "skipped": [{"where": str(where), "reason": str(reason)} for where, reason, _text in found.skipped],
        "notes": list(map(str, found.notes)),
    }
