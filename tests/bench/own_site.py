"""A site inside the measuring process, for figures that need no server."""

import django

from config import data


def prepare():
    data.prepare()
    django.setup()
    from django.core.management import call_command

    from config.server import assets
    from quizzes.bank.starter import load_starter_questions

    call_command("migrate", verbosity=0)
    load_starter_questions()
    assets.collect()
