import os
from argparse import ArgumentParser
from typing import Any

from django.core.management.base import BaseCommand

from config.lib import locks
from config.lib.jobs import runner


class Command(BaseCommand):
    help = "Does one job, such as a large import. The site starts this by itself."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("job", type=int, metavar="ID")

    def handle(self, *args: Any, job: int, **options: Any) -> None:
        if hasattr(os, "nice"):
            os.nice(5)
        with locks.in_use():
            if found := runner.unfinished().filter(pk=job).first():
                runner.run(found)
