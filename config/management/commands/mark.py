from argparse import ArgumentParser
from typing import Any

from django.core.management.base import BaseCommand, CommandError

from quizzes.questions.marking import MAX_TYPED, Reason, differing_words, mark_exactly, mark_typed, nearest


class Command(BaseCommand):
    help = "Marks a typed answer. Prints right, wrong or empty, and on the next line why."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("key", metavar="KEY", help="the right answer")
        parser.add_argument("typed", metavar="TYPED", help="what the learner typed")
        parser.add_argument(
            "--also", metavar="ANSWER", action="append", default=[], help="another answer that counts"
        )
        parser.add_argument("--wrong", metavar="OPTION", action="append", default=[], help="a wrong option")
        parser.add_argument("--question", metavar="TEXT", default="", help="an answer may repeat its words")
        parser.add_argument("--exact", action="store_true", help="forgive only the keyboard, as for grammar")

    def handle(self, *args: Any, key: str, typed: str, **options: Any) -> None:
        also, wrong = options["also"], options["wrong"]
        if not key.strip():
            raise CommandError("KEY is empty: give the right answer.")
        if any(len(text) > MAX_TYPED for text in (key, typed, *also, *wrong)):
            raise CommandError(f"An answer has at most {MAX_TYPED} characters.")
        right, question = [key, *also], options["question"]
        if options["exact"]:
            mark = mark_exactly(typed, right=right, question=question)
        else:
            mark = mark_typed(typed, right=right, wrong=wrong, question=question)
        why = _what_differs(typed, nearest(typed, right)) if mark.reason is Reason.NOT_EXACT else []
        self.stdout.write(f"{mark.verdict}\n{' '.join([mark.reason.value, *why])}")


def _what_differs(typed: str, key: str) -> list[str]:
    return [
        f'"{given}" should be "{wanted}".'
        if given and wanted
        else f'"{wanted}" is missing.'
        if wanted
        else f'"{given}" does not belong there.'
        for given, wanted in differing_words(" ".join(typed.split()), " ".join(key.split()))
    ]
