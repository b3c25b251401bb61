import logging
import signal
from contextlib import suppress
from typing import Any

from django.conf import settings
from django.core.management.base import BaseCommand, CommandError

from config.backup import upgrade
from config.lib import locks
from config.server import timers


class Command(BaseCommand):
    help = "Runs a Celery worker with its sweeps, for the set-up with Redis. Any number may run."

    def handle(self, *args: Any, **options: Any) -> None:
        if not settings.REDIS_URL:
            raise CommandError(
                "A worker needs ONTDEK_REDIS_URL. Without Redis, `ontdek serve` runs the timers."
            )
        signal.signal(signal.SIGTERM, signal.default_int_handler)
        with suppress(KeyboardInterrupt), locks.in_use():
            with locks.one_at_a_time():
                upgrade.prepare_database()
            worker = timers.start()
            self.stderr.write("The timers are running. Stop with Ctrl+C.", style_func=str)
            worker.join()
            raise CommandError("The worker has stopped.")
        logging.disable()  # A timer that fires while the process ends finds no thread, which harms nothing.
