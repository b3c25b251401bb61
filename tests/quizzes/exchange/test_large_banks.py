"""Whatever we export, we can import, and a file is read only once."""

from io import BytesIO

import pytest
from django.core.management import CommandError, call_command
from django.urls import reverse

from quizzes.bank.models import Question
from quizzes.exchange import exports, import_plan, stored_readings
from quizzes.formats import contract, files
from quizzes.formats.files import WRITERS
from tests.support.school import signed_in

TYPED = "1. Welke vogel is wit?\na) de zwaan *\nb) de kraai\n\n2. Wat nu?\na) ja\nb) nee\n"
IN_DOUBT = "Vraag;A;B;C;Antwoord\nHoeveel?;2;1;3;1\nEn nu?;3;2;1;1"


@pytest.fixture
def entries(bank):
    return exports.entries_of(Question.objects.filter(category__position=0))


@pytest.mark.parametrize("name", WRITERS)
def test_each_part_of_a_large_export_is_within_the_limits_and_no_question_is_cut(entries, name, monkeypatch):
    monkeypatch.setattr(exports, "MAX_QUESTIONS", 50)
    monkeypatch.setattr(exports, "MAX_BYTES", 20_000)
    parts = exports.in_parts(entries, WRITERS[name])
    read = [files.read(part).entries for part in parts]
    assert max(map(len, parts)) <= 20_000
    assert max(map(len, read)) <= 50 < len(entries)
    assert [entry.text for part in read for entry in part] == [entry.text for entry in entries]
    assert sum(len({entry.id for entry in part}) for part in read) == len({entry.id for entry in entries})


@pytest.mark.parametrize("name", WRITERS)
def test_the_command_takes_an_export_past_the_limits(entries, name, monkeypatch, tmp_path, capsys):
    monkeypatch.setattr(contract, "MAX_QUESTIONS", 5)
    (file := tmp_path / "bank").write_bytes(WRITERS[name].write(entries))
    call_command("import_questions", file, "--dry-run")
    assert capsys.readouterr().out.startswith(f"{len({entry.id for entry in entries})} ")


def test_the_command_holds_other_files_to_the_limits(monkeypatch, tmp_path):
    monkeypatch.setattr(contract, "MAX_QUESTIONS", 1)
    (file := tmp_path / "les.txt").write_text(TYPED)
    with pytest.raises(CommandError, match="questions"):
        call_command("import_questions", file, "--dry-run")
    assert not files.is_own_export(BytesIO(b"PK\x03\x04 and then nothing"))


def test_a_stored_reading_is_the_reading(entries):
    for data in (WRITERS["json"].write(entries), TYPED.encode("cp1252"), IN_DOUBT.encode()):
        reading = import_plan.read(data, "file")
        back = stored_readings.unpack(stored_readings.pack(reading))
        assert back == reading
        assert [(entry.where, entry.notes) for entry in back.entries] == [
            (entry.where, entry.notes) for entry in reading.entries
        ]
    assert back.doubt


def test_a_file_is_read_once_from_upload_to_import(teacher, monkeypatch):
    client, times, read = signed_in(teacher), [], files.read
    monkeypatch.setattr(files, "read", lambda *file: times.append(1) or read(*file))
    preview = client.post(reverse("import_questions"), {"text": TYPED}).url
    client.get(preview)
    client.get(preview, {"new_category": "Vogels"})
    client.post(preview, {"confirm": ""})
    assert (len(times), Question.objects.count()) == (1, 1)


def test_a_paste_of_thirteen_megabytes_is_told_the_limit(teacher):
    reply = signed_in(teacher).post(reverse("import_questions"), {"text": "a" * 13 * 2**20})
    assert "10 MB" in reply.context["form"].non_field_errors()[0]
