"""What needs no real fault to be seen. `tests/faults/processes/` has the rest."""

import logging
import sys
from contextlib import contextmanager

import pytest
import redis
from django.db import OperationalError, connection
from django.urls import resolve

from config.lib import downtime
from config.server.logs import OutageFilter, RedactingFormatter
from quizzes.rooms import presence, tasks
from tests.support.school import visitor


@contextmanager
def unwritable():
    def refuse(execute, sql, *more):
        if sql.startswith(("INSERT", "UPDATE", "DELETE")):
            raise OperationalError("database or disk is full")
        return execute(sql, *more)

    with connection.execute_wrapper(refuse):
        yield


@pytest.mark.django_db(transaction=True)
def test_a_session_that_cannot_be_saved_gives_a_page_that_says_so(classroom):
    client = visitor(raise_request_exception=False)
    client.post("/join/", {"code": classroom.code})
    with unwritable():
        response = client.post("/join/", {"code": classroom.code}, headers={"Accept": "text/html"})
    assert (response.status_code, response["Retry-After"]) == (503, "2")
    assert "Nothing can be saved right now" in response.text


@pytest.mark.django_db(transaction=True)
def test_after_a_long_outage_the_first_answer_does_not_close_the_question(quiz, clock, monkeypatch):
    monkeypatch.setattr(downtime, "_last_beat", None)
    downtime.beat()
    first, second = quiz.join("Learner 1"), quiz.join("Learner 2")
    quiz.do("next")
    first.client.raise_request_exception = False
    with unwritable():
        assert first.answer().status_code == 503
    clock(presence.GRACE.seconds + 5)
    assert first.answer().status_code == 200
    tasks.sweep()
    assert second.answer().status_code == 200


def logged(message, *, request=None, error=None):
    try:
        raise error or StopIteration
    except Exception:
        record = logging.LogRecord("test", logging.ERROR, "", 0, message, (), error and sys.exc_info())
    record.request = request
    return RedactingFormatter().format(record)


def test_a_log_holds_no_token_password_or_refused_row(rf):
    secret = "s3cr3t-s3cr3t"
    request = rf.get(f"/games/{secret}/rules/")
    request.resolver_match = resolve(request.path)
    lines = [
        logged(f"Not Found: /card/{secret}/"),
        logged(f"Internal Server Error: {request.path}", request=request),
        logged("Failed", error=ValueError(f"No way to /invitation/{secret}/ or redis://:{secret}@host/0")),
        logged("Failed", error=ValueError(f"duplicate key\nDETAIL:  Key (card_token)=({secret}) exists")),
    ]
    assert secret not in "".join(lines)
    assert lines[1].endswith("/games/<slug:game>/rules/")
    assert 'File "' + __file__ in lines[2]


def test_a_part_that_is_away_gets_one_line_and_no_traceback():
    brief, away = (
        OutageFilter(),
        [redis.TimeoutError("slow"), OperationalError("gone"), redis.TimeoutError()],
    )
    records = [
        logging.LogRecord("test", logging.ERROR, "", 0, "Failed", (), (None, error, None)) for error in away
    ]
    assert [(record.getMessage(), record.exc_info) for record in records if brief.filter(record)] == [
        ("Redis does not work: slow", None),
        ("The database does not work: gone", None),
    ]
