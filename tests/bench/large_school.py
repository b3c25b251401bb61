"""A class's progress page and the next practice question, in a school with a long history.

One class answers through the real code. The other classes are copies of it, made in SQL.
"""

import json
import subprocess
import sys
import tempfile
from datetime import timedelta
from pathlib import Path
from random import Random
from statistics import median
from time import perf_counter

from config import data

from . import own_site

IN_A_CLASS, ANSWERS_EACH, CLASSES, ROUNDS = 25, 500, 80, 21
AT_MOST_MS, AT_MOST_GROWTH = 200, 2


def figures():
    from tests.support.server import CHECKOUT, environment

    with tempfile.TemporaryDirectory() as folder:
        variables = environment(folder, DJANGO_SETTINGS_MODULE="config.settings")
        command = [sys.executable, "-m", __name__]
        printed = subprocess.run(
            command, cwd=CHECKOUT, env=variables, check=True, stdout=subprocess.PIPE
        ).stdout
        stored = sum(file.stat().st_size for file in Path(folder).rglob(data.DATABASE))
    tenth, whole = json.loads(printed)
    rows = [("large_school.database", stored / 10**6, "MB", None)]
    for name, ms in whole.items():
        rows += [
            (f"large_school.{name}", ms, "ms", AT_MOST_MS),
            (f"large_school.{name}.against_a_tenth", ms / tenth[name], "x", AT_MOST_GROWTH),
        ]
    return [{"name": n, "value": round(v, 2), "unit": unit, "at_most": most} for n, v, unit, most in rows]


def _first_class():
    from django.utils import timezone

    from accounts import classrooms
    from accounts.models import Teacher
    from quizzes.bank.models import Question
    from quizzes.progress.digests import catch_up
    from quizzes.progress.models import Answer

    teacher = Teacher.objects.create_user("teacher@example.org", name="Teacher")
    classroom, luck = classrooms.create_classroom(name="Class", teacher=teacher), Random(1)
    names = "\n".join(f"Learner {number}" for number in range(IN_A_CLASS))
    learners = classrooms.add_learners(classroom=classroom, pasted=names).learners
    questions = list(Question.objects.values_list("pk", "category"))
    same = {"level": "normal", "choices": 4, "source": "practice", "counted": True}
    Answer.objects.bulk_create(
        Answer(
            learner=learner,
            question_id=question,
            category_id=category,
            right=luck.random() < 0.6,
            given=f"Option {luck.randrange(3)}",
            at=timezone.now() - timedelta(hours=6 * age),
            **same,
        )
        for age in range(ANSWERS_EACH, 0, -1)
        for learner in learners
        for question, category in [luck.choice(questions)]
    )
    catch_up([learner.pk for learner in learners])
    return teacher, classroom, learners


def _copy_class(classroom, learners, times):
    from django.db import connection, transaction

    from accounts import classrooms
    from quizzes.progress.models import Answer, Review, Standing

    with transaction.atomic(), connection.cursor() as cursor:
        for _copy in range(times):
            other = classrooms.create_classroom(name="Other", teacher=classroom.teachers.get())
            added = classrooms.add_learners(classroom=other, pasted="\n".join(map(str, learners))).learners
            for model in (Answer, Review, Standing):
                fields = [f'"{f.column}"' for f in model._meta.fields if f.name not in ("id", "learner")]
                columns, table = ", ".join(fields), model._meta.db_table
                cursor.execute(
                    f"INSERT INTO {table} (learner_id, {columns}) SELECT learner_id + %s, {columns}"
                    f" FROM {table} WHERE learner_id BETWEEN %s AND %s",
                    [added[0].pk - learners[0].pk, learners[0].pk, learners[-1].pk],
                )


def _timed(request, *arguments, **options):
    began = perf_counter()
    response = request(*arguments, **options)
    assert response.status_code == 200, response.status_code
    return 1000 * (perf_counter() - began), response


def _measure(teacher, classroom, learners):
    from django.test import Client
    from django.urls import reverse

    laptop, times = Client(SERVER_NAME="localhost"), []
    laptop.force_login(teacher)
    for learner in learners[:ROUNDS]:
        phone = Client(SERVER_NAME="localhost")
        phone.get(reverse("card", args=[learner.card_token]))
        first, page = _timed(phone.post, reverse("practise"), {"fresh": 1}, follow=True)
        answer = page.redirect_chain[-1][0] + "answers/1/"
        following, _reply = _timed(
            phone.post, answer, {"choice": "unknown"}, headers={"Accept": "application/json"}
        )
        times.append(
            (_timed(laptop.get, reverse("class_progress", args=[classroom.pk]))[0], first, following)
        )
    names = ("classroom_page", "new_round", "next_question")
    return dict(zip(names, map(median, zip(*times, strict=True)), strict=True))


def _main():
    own_site.prepare()
    teacher, classroom, learners = _first_class()
    results = []
    for more in (CLASSES // 10 - 1, CLASSES - CLASSES // 10):
        _copy_class(classroom, learners, more)
        results.append(_measure(teacher, classroom, learners))
    print(json.dumps(results))


if __name__ == "__main__":
    _main()
