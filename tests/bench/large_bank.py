"""The bank's pages with 20,000 questions in two languages and a million answers, on SQLite."""

import json
import subprocess
import sys
from datetime import UTC, datetime
from random import Random
from statistics import median
from tempfile import TemporaryDirectory
from time import process_time

from tests.support.server import CHECKOUT, environment

QUESTIONS, IN_USE, SITTINGS, CLASS_SIZE, ROUNDS = 20_000, 2_000, 40_000, 25, 5


def figures(size=QUESTIONS, sittings=SITTINGS):
    with TemporaryDirectory() as folder:
        own_site = environment(folder, DJANGO_SETTINGS_MODULE="config.settings")
        command = [sys.executable, "-m", __name__, str(size), str(sittings)]
        times = json.loads(subprocess.check_output(command, cwd=CHECKOUT, env=own_site))
    return [{"name": f"large_bank.{name}", "value": ms, "unit": "ms"} for name, ms in times.items()]


def _fill_bank(size):
    """With the starter questions, over and over."""
    from quizzes.bank.content import content_of, fill
    from quizzes.bank.models import Question, QuestionText

    starters = [
        (question.category_id, content_of(question))
        for question in Question.objects.prefetch_related("texts")
    ]
    questions, texts = [], []
    for number in range(size - len(starters)):
        category, content = starters[number % len(starters)]
        questions.append(Question(category_id=category))
        texts += fill(questions[-1], content)
    Question.objects.bulk_create(questions)
    QuestionText.objects.bulk_create(texts)
    return list(Question.objects.values_list("pk", "category"))


def _answers(questions, learners, sittings):
    """A class answers one question together. A third of them type, and one question in fifty is hard."""
    luck, at = Random(1), str(datetime.now(UTC).replace(tzinfo=None))
    in_use = luck.sample(questions, IN_USE)
    for _sitting in range(sittings):
        question, category = luck.choice(in_use)
        for place, learner in enumerate(learners):
            right = luck.random() < (0.65 if question % 50 else 0.1)
            level, given = ("easy", "normal", "hard")[place % 3], f"word {luck.randrange(12)}"
            is_typed = level == "hard"
            yield (
                learner.pk,
                question,
                category,
                level,
                "live_quiz",
                given,
                is_typed,
                4,
                right,
                True,
                True,
                at,
            )


def _measure(size, sittings):
    from django.db import connection, transaction
    from django.test import Client

    from accounts.models import Learner, Teacher
    from quizzes.bank.selection import published
    from quizzes.progress.models import Answer

    questions = _fill_bank(size)
    learners = Learner.objects.bulk_create(Learner(name=f"Learner {number}") for number in range(CLASS_SIZE))
    given = [
        "learner",
        "question",
        "category",
        "level",
        "source",
        "given",
        "is_typed",
        "choices",
        "right",
        "counted",
        "digested",
        "at",
    ]
    others = [field for field in Answer._meta.fields if field.name not in (*given, "id")]
    defaults = tuple(field.get_db_prep_save(field.get_default(), connection) for field in others)
    columns = [f'"{field.column}"' for field in (*map(Answer._meta.get_field, given), *others)]
    insert = f"INSERT INTO progress_answer ({', '.join(columns)}) VALUES ({', '.join(['%s'] * len(columns))})"
    with transaction.atomic(), connection.cursor() as cursor:
        cursor.executemany(insert, (row + defaults for row in _answers(questions, learners, sittings)))
    client = Client(SERVER_NAME="localhost")
    client.force_login(Teacher.objects.create_superuser("admin@example.org", name="Admin"))

    def timed(url, form=None):
        began = process_time()
        response = client.post(url, form) if form else client.get(url)
        assert response.status_code == (302 if form else 200), url
        return 1000 * (process_time() - began)

    pages = {
        "list": "/questions/",
        "last_page": "/questions/?page=9999",
        "search": "/questions/?q=amsterdam+museum",
        "filters": "/questions/?language=-tr&kind=starter&bank=school",
        "question": "/questions/1/",
        "editor": "/questions/1/edit/",
        "categories": "/categories/",
        "queue": "/questions/to-check/",
        "django_admin_list": "/admin/bank/question/",
    }
    times = {name: median(timed(url) for _round in range(ROUNDS)) for name, url in pages.items()}
    times["moving_all"] = timed("/questions/many/", {"all": "on", "action": "move", "category": 1})
    assert published(None).filter(category=1).count() == size
    return times


if __name__ == "__main__":
    from .own_site import prepare

    prepare()
    print(json.dumps(_measure(*map(int, sys.argv[1:]))))
