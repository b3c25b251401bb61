"""SQLite allows 32,766 variables in a query unless it was built for more, as Debian's is."""

import sqlite3

import pytest
from django.db import connection

from accounts import deletion
from accounts.models import Classroom, Learner
from config.privacy import retention
from quizzes.bank.models import Category
from quizzes.progress.models import Answer
from tests.support.school import make_learner

pytestmark = pytest.mark.slow

STOCK_LIMIT = 32_766


@pytest.fixture(autouse=True)
def stock_sqlite(db):
    if connection.vendor != "sqlite":
        yield
        return
    connection.ensure_connection()
    usual = connection.connection.setlimit(sqlite3.SQLITE_LIMIT_VARIABLE_NUMBER, STOCK_LIMIT)
    yield
    connection.connection.setlimit(sqlite3.SQLITE_LIMIT_VARIABLE_NUMBER, usual)


def give_answers(learner, doublings):
    category = Category.objects.get_or_create(slug="wonen")[0]
    Answer.objects.create(learner=learner, category=category, choices=4, right=True)
    columns = ", ".join(f'"{field.column}"' for field in Answer._meta.fields if not field.primary_key)
    copy = f"INSERT INTO progress_answer ({columns}) SELECT {columns} FROM progress_answer"
    with connection.cursor() as cursor:
        for _ in range(doublings):
            cursor.execute(f"{copy} WHERE learner_id = %s", [learner.pk])


def test_a_well_used_class_can_be_deleted(classroom):
    for number in range(17):
        give_answers(make_learner(classroom, f"Learner {number}"), 11)
    assert Answer.objects.count() > STOCK_LIMIT
    deletion.delete_classroom(classroom)
    assert (Classroom.objects.count(), Learner.objects.count(), Answer.objects.count()) == (0, 0, 0)


def test_retention_removes_one_learner_with_more_answers_than_the_limit(learner, clock):
    give_answers(learner, 15)
    assert Answer.objects.count() > STOCK_LIMIT
    clock(3 * 365 * 24 * 3600)
    retention.apply_some()
    assert (Learner.objects.count(), Answer.objects.count()) == (0, 0)


def test_a_filter_takes_a_list_of_any_length(classroom, learner):
    other = make_learner(classroom, 'Şükrü "100%"')
    numbers = [learner.pk, *range(-STOCK_LIMIT, 0)]
    assert list(Learner.objects.filter(pk__in=numbers)) == [learner]
    assert list(Learner.objects.exclude(pk__in=numbers)) == [other]
    assert list(Learner.objects.filter(membership__learner__in=numbers)) == [learner]
    assert list(Learner.objects.filter(name__in=[other.name, *map(str, numbers)])) == [other]
