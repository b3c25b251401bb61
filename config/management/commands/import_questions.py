import json
import sys
from argparse import ArgumentParser
from contextlib import nullcontext
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management.base import BaseCommand, CommandError
from django.utils import translation

from config.backup import upgrade
from config.lib import locks
from config.lib.refusal import Refusal
from quizzes.exchange import import_plan, imports, pictures
from quizzes.formats.contract import Answers, Reading
from quizzes.formats.files import is_own_export
from quizzes.formats.limits import MAX_BYTES, MAX_CATEGORY, lifted
from quizzes.formats.messages import Skip, Unreadable
from quizzes.formats.own_json import as_json
from quizzes.formats.words import tidy

WAYS = {
    Answers.TEXT: "the column has the text of the right option",
    Answers.FROM_ONE: "1 or A is the first option",
    Answers.FROM_ZERO: "0 is the first option",
    Answers.APART: "the option columns hold only the wrong ones",
    Answers.MARKED: "the right option is bold, underlined or coloured",
    Answers.FIRST: "the first option is always the right one",
}
CHOICES = ("language", "answers", "encoding", "whole_answers", "marking")
PLACES_NAMED = 10


class Command(BaseCommand):
    help = "Adds the questions in a file to the school's bank, all or none. What is skipped is named."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        ways = "; ".join(f"{way}: {meaning}" for way, meaning in WAYS.items())
        parser.add_argument("file", type=Path, metavar="FILE", help="of any format that Ontdek reads")
        parser.add_argument("--dry-run", action="store_true", help="only read it; needs no database")
        parser.add_argument("--json", action="store_true", help="print the result as JSON")
        parser.add_argument("--category", default="", metavar="NAME", help="one category for all questions")
        parser.add_argument("--language", default="", choices=dict(settings.LANGUAGES), help="else guessed")
        parser.add_argument("--answers", default="", choices=[*map(str, WAYS)], help=f"if ambiguous. {ways}")
        parser.add_argument("--encoding", default="", help="of a text file, such as cp1254; else guessed")
        parser.add_argument(
            "--whole-answers", action="store_true", help="do not read 'borg / waarborgsom' as two answers"
        )
        parser.add_argument(
            "--marking",
            default="",
            choices=import_plan.MARKINGS,
            help="else exact where it looks like grammar",
        )

    @translation.override("en")
    def handle(self, *args: Any, file: Path, dry_run: bool, category: str, **given: Any) -> None:
        if len(category := tidy(category)) > MAX_CATEGORY:
            raise CommandError(f"The name of a category has at most {MAX_CATEGORY} characters.")
        try:
            with file.open("rb") as opened:
                data = opened.read(MAX_BYTES + 1)
                # A bank may outgrow the limits on a file, and its export must still come back.
                is_own = opened.seekable() and opened.seek(0) == 0 and is_own_export(opened)
            choices = {name: given[name] for name in CHOICES}
            with lifted() if is_own else nullcontext():
                reading = import_plan.read(file.read_bytes() if is_own else data, file.name, **choices)
        except OSError as error:
            raise CommandError(f"Cannot read {file}: {error.strerror}.") from None
        except Unreadable as unreadable:
            raise CommandError(str(unreadable.message)) from None
        is_usable = bool(reading.entries)
        for entry in reading.entries if category else []:
            entry.category, entry.category_id, entry.category_colour = category, "", ""
        try:
            with lifted():  # It has been read, and what the bank has already is now counted as skipped.
                count = (
                    self.only_check(reading) if dry_run or not is_usable else self.store(reading, file.name)
                )
        except Refusal as refusal:
            raise CommandError(str(refusal)) from None
        self.report(reading, count, as_json=given["json"], dry_run=dry_run, is_usable=is_usable)

    def only_check(self, reading: Reading) -> int:
        pictures.leave_out_refused(reading, pictures.check_all(reading))
        return len({entry.id or id(entry) for entry in reading.entries})

    def store(self, reading: Reading, name: str) -> int:
        with locks.one_at_a_time():
            upgrade.prepare_database()
        batch = imports.import_questions(
            reading=reading,
            pictures=pictures.store_all(reading),
            name=name,
            owner=None,
            by=None,
            category=None,
            otherwise="Imported",
        )
        return batch.count if batch else 0

    def report(self, reading: Reading, count: int, *, as_json: bool, dry_run: bool, is_usable: bool) -> None:
        skipped = [f"Skipped {where}: {reason}" for where, reason in _reasons(reading)]
        if as_json:
            self.stdout.write(json.dumps(_result(reading)))
        elif is_usable or dry_run:
            verb = "would be imported" if dry_run else "imported"
            lines = [f"{count} {'question' if count == 1 else 'questions'} {verb} from {reading.format}."]
            lines += [*skipped, *(f"Note: {note}" for note in _notes(reading))]
            encoding = sys.stdout.encoding or "utf-8"  # An old Windows console lacks most letters.
            self.stdout.write("\n".join(lines).encode(encoding, "replace").decode(encoding))
        if not (is_usable or dry_run):
            raise CommandError(
                "\n".join(["Nothing was imported: no question in this file can be used.", *skipped])
            )


def _reasons(reading: Reading) -> list[tuple[str, str]]:
    """Words why each question was skipped.

    A question that was skipped for a doubt is told how to settle it.
    """
    advice = ""
    if reading.doubt and reading.choices.answers is None:
        advice = (
            " Give " + ", or ".join(f"--answers {way} if {WAYS[way]}" for way in reading.doubt.ways) + "."
        )
    about = {Skip.AMBIGUOUS}
    if reading.doubt and Answers.FIRST in reading.doubt.ways:
        about.add(Skip.NO_RIGHT)
    if reading.doubt and Answers.APART in reading.doubt.ways:
        about.add(Skip.NOT_AN_OPTION)
    return [
        (str(where), str(reason) + advice * (reason.wording in about))
        for where, reason, _text in reading.skipped
    ]


def _notes(reading: Reading) -> list[str]:
    notes = []
    for note, places in reading.notes.items():
        named = ", ".join(map(str, places[:PLACES_NAMED]))
        more = f" and {len(places) - PLACES_NAMED} more" if len(places) > PLACES_NAMED else ""
        notes.append(f"{note} ({named}{more})" if places else str(note))
    if reading.entries and reading.language and not reading.choices.language:
        how = "was guessed to be" if reading.language_is_known else "could not be told, and was taken to be"
        notes.append(f"The language {how} {reading.language}. Give --language for another.")
    return notes


def _result(reading: Reading) -> dict[str, Any]:
    return {
        "format": reading.format,
        "questions": [as_json(entry) for entry in reading.entries],
        "skipped": [{"where": where, "reason": reason} for where, reason in _reasons(reading)],
        "notes": _notes(reading),
    }
