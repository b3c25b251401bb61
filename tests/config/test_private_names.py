"""Where a library has no public way, one module uses a private name. These fail when such a name changes.

Run them, and the whole suite, before raising that library's upper bound. Ruff refuses any other private name.
"""

import inspect
import io

import pytest
from allauth.account.adapter import DefaultAccountAdapter
from celery.worker.consumer import Consumer
from django.db.models.query import ModelIterable
from openpyxl import load_workbook
from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

from accounts.adapter import Adapter
from accounts.models import Learner
from config.server.http_protocol import Protocol
from config.server.timers import ReconnectingConsumer
from tests.support.files import workbook


@pytest.mark.parametrize(
    ("ours", "theirs", "names"),
    [
        (Adapter, DefaultAccountAdapter, ["_get_login_attempts_cache_key"]),
        (ReconnectingConsumer, Consumer, ["ensure_connected"]),
        (
            Protocol,
            HttpToolsProtocol,
            ["data_received", "on_message_begin", "on_headers_complete", "on_body"],
        ),
    ],
)
def test_what_we_override_is_there_with_the_same_arguments(ours, theirs, names):
    for name in names:
        expected, found = (list(inspect.signature(vars(cls)[name]).parameters) for cls in (ours, theirs))
        assert found == expected, name


def test_celery_still_reads_the_mark_that_our_consumer_sets():
    assert "self.first_connection_attempt" in inspect.getsource(Consumer.start)


def test_openpyxl_names_the_file_of_a_sheet():
    book = load_workbook(io.BytesIO(workbook(["Vraag"])), read_only=True)
    assert book.worksheets[0]._worksheet_path == "xl/worksheets/sheet1.xml"


def test_django_describes_a_query_as_prepared_queries_expect():
    learners = Learner.objects.select_related("membership")
    compiler = learners.query.get_compiler("default")
    compiler.as_sql()
    assert learners._iterable_class is ModelIterable
    assert {"model", "select_fields", "related_klass_infos"} <= set(compiler.klass_info)
    assert {"local_setter", "remote_setter"} <= set(compiler.klass_info["related_klass_infos"][0])
