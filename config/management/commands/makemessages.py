from fnmatch import fnmatch
from pathlib import Path
from typing import Any

from django.conf import settings
from django.conf.locale import LANG_INFO
from django.core.management.commands import makemessages

from accounts.languages import STAFF_LANGUAGES

SOURCES = ("accounts", "config", "games", "quizzes", "templates")
SOURCE_LANGUAGE = "en"
DJANGOS_OWN = "config/pages/django_messages.py"


def staff_only() -> list[str]:
    lines = Path(settings.PACKAGE, "locale", "staff_only.txt").read_text(encoding="utf-8").splitlines()
    return [line for line in lines if line and not line.startswith("#")]


class Command(makemessages.Command):
    help = "Brings the catalogues in line with the source: Dutch gets all messages, others the learners'."

    # A guessed translation is worse than an empty one, which the tests find.
    msgmerge_options = [*makemessages.Command.msgmerge_options, "--no-fuzzy-matching"]

    def handle(self, *args: Any, **options: Any) -> None:
        groups: dict[tuple[str, ...], list[str]] = {}
        for code in options["locale"] or [code for code, _name in settings.LANGUAGES]:
            if code != SOURCE_LANGUAGE:
                left_out = [] if code in STAFF_LANGUAGES else staff_only()
                left_out += [DJANGOS_OWN] if code in LANG_INFO else []
                groups.setdefault(tuple(left_out), []).append(code)
        tidy = {"no_location": True, "no_obsolete": True, "no_wrap": True}
        for patterns, codes in groups.items():
            self.left_out = patterns
            super().handle(*args, **options | tidy | {"locale": codes})

    def find_files(self, root: str) -> list[Any]:
        find = super().find_files
        return [
            file
            for folder in SOURCES
            for file in find(folder)
            if not any(fnmatch(Path(file.path).as_posix(), pattern) for pattern in self.left_out)
        ]
