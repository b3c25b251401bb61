"""The two commands, in processes of their own where that matters."""

import json
import os
import subprocess
import sys

import pytest
from django.core.management import CommandError, call_command

pytestmark = pytest.mark.slow

TABLE = "Vraag;A;B;Antwoord\nWat is de hoofdstad van België?;Gent;Brussel;B\nWaar?;hier;daar;C\n"
SKIPPED = {"where": "row 3", "reason": "The right answer “C” is not one of the options."}


@pytest.fixture
def ontdek(tmp_path):
    (tmp_path / "les.csv").write_text(TABLE, encoding="utf-8")
    own = {name: value for name, value in os.environ.items() if not name.startswith("ONTDEK_")}

    def run(*words):
        words = [str(tmp_path / word) if "." in word else word for word in words]
        environment = own | {"ONTDEK_DATA": str(tmp_path / "data")}
        return subprocess.run([sys.executable, "manage.py", *words], env=environment, capture_output=True)

    return run


def test_a_dry_run_needs_no_data_folder(ontdek, tmp_path):
    result = json.loads(ontdek("import_questions", "les.csv", "--dry-run", "--json").stdout)
    [question] = result["questions"]
    assert (result["format"], result["skipped"]) == ("csv", [SKIPPED])
    wanted = {"text": "Wat is de hoofdstad van België?", "options": ["Gent", "Brussel"], "right": ["Brussel"]}
    assert (
        question.items()
        >= (wanted | {"explanation": "", "category": "", "language": "nl", "source": ""}).items()
    )
    assert not (tmp_path / "data").exists()


def test_a_fresh_data_folder_takes_a_file_once_and_gives_it_back(ontdek):
    assert ontdek("import_questions", "les.csv").stdout.startswith(b"1 question imported from csv.")
    again = json.loads(ontdek("import_questions", "les.csv", "--json").stdout)
    assert (again["questions"], len(again["skipped"])) == ([], 2)
    exported = json.loads(ontdek("export_questions", "--format", "json").stdout)
    assert exported["version"] == 1
    assert [(question["right"], question["category"]) for question in exported["questions"]] == [
        (["Brussel"], "Imported")
    ]


@pytest.mark.parametrize(
    ("content", "words"),
    [(None, "Cannot read"), ("", "is empty"), ("Waarom?{}", "Skipped line 1: An essay")],
)
def test_a_refusal_says_why_in_english(tmp_path, content, words):
    if content is not None:
        (tmp_path / "les.txt").write_text(content)
    with pytest.raises(CommandError, match=words):
        call_command("import_questions", tmp_path / "les.txt")


def test_an_ambiguous_column_is_named_with_the_way_to_settle_it(tmp_path, capsys):
    (file := tmp_path / "les.csv").write_text("Vraag;A;B;C;Goed\nHoeveel?;3;2;1;1")
    call_command("import_questions", file, dry_run=True)
    said = capsys.readouterr().out
    assert all(words in said for words in ("row 2", "“Goed”", "--answers text", "--answers from-1"))
    call_command("import_questions", file, dry_run=True, json=True, answers="text", category="Les 1")
    [question] = json.loads(capsys.readouterr().out)["questions"]
    assert (question["right"], question["category"]) == (["1"], "Les 1")


def test_the_encoding_can_be_given(tmp_path, capsys):
    (file := tmp_path / "les.csv").write_text("Question;Answer\nbaşkenti?;Ankara", encoding="cp1254")
    for encoding, text in (("cp1254", "başkenti?"), ("cp1252", "baþkenti?")):
        call_command("import_questions", file, "--dry-run", "--json", "--encoding", encoding)
        assert json.loads(capsys.readouterr().out)["questions"][0]["text"] == text
    with pytest.raises(CommandError, match="klingon"):
        call_command("import_questions", file, "--dry-run", "--encoding", "klingon")
