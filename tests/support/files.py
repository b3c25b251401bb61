"""Files of questions as people make them, and what the readers make of them."""

import io
import zipfile
from pathlib import Path

import openpyxl
import pytest
from PIL import Image

from quizzes.formats import files
from quizzes.formats.contract import Choices
from quizzes.formats.messages import Unreadable


def read(content, name="", **choices):
    return files.read(content.encode() if isinstance(content, str) else content, name, Choices(**choices))


def found(content, **choices):
    """Each question as (text, options, right). Nothing may be skipped."""
    reading = read(content, **choices)
    assert [str(skip.reason) for skip in reading.skipped] == []
    return [(entry.text, list(entry.options), list(entry.right)) for entry in reading.entries]


def rights(content, **choices):
    return [right[0] for _text, _options, right in found(content, **choices)]


def only(content, **choices):
    reading = read(content, **choices)
    assert [str(skip.reason) for skip in reading.skipped] == []
    [entry] = reading.entries
    return entry


def skips(content, **choices):
    return [(str(skip.where), skip.reason.wording) for skip in read(content, **choices).skipped]


def notes(content):
    return {note.wording for note in read(content).notes}


def refusal(content, name=""):
    with pytest.raises(Unreadable) as refused:
        read(content, name)
    return refused.value.message


def workbook(*rows, change=None, **sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for title, lines in (sheets or {"Blad1": rows}).items():
        sheet = book.create_sheet(title)
        for line in lines:
            sheet.append(line)
    if change:
        change(sheet)
    book.save(out := io.BytesIO())
    return out.getvalue()


def zipped(parts):
    with zipfile.ZipFile(out := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in parts.items():
            archive.writestr(name, content)
    return out.getvalue()


def rewritten(data, old, new, part="xl/worksheets/sheet1.xml"):
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        parts = {name: archive.read(name) for name in archive.namelist()}
    assert old in parts[part]
    return zipped(parts | {part: parts[part].replace(old, new)})


def recording(ending="mp3"):
    """A beep, with "de fiets" as its title."""
    return (Path(__file__).parents[1] / f"quizzes/bank/sounds/beep.{ending}").read_bytes()


def png(colour="red"):
    Image.new("RGB", (40, 30), colour).save(out := io.BytesIO(), "PNG")
    return out.getvalue()
