"""Packs what was read from a file for the database, so that it is read only once."""

import json
import zlib
from base64 import b64decode, b64encode
from dataclasses import fields
from typing import Any

from quizzes.formats import messages
from quizzes.formats.contract import Answers, Choices, Doubt, Entry, Reading, Skipped
from quizzes.formats.messages import Message

PLAIN = ("format", "language", "language_is_known", "encoding", "has_alternatives", "proposed_exact")
ENTRY_FIELDS = [field.name for field in fields(Entry)]


def pack(reading: Reading) -> bytes:
    packed = {name: getattr(reading, name) for name in (*PLAIN, "skipped", "doubt")} | {
        "choices": vars(reading.choices),
        "notes": list(reading.notes.items()),
        "entries": [[getattr(entry, name) for name in ENTRY_FIELDS] for entry in reading.entries],
    }
    return zlib.compress(json.dumps(packed, default=_as_json).encode(), 1)


def unpack(data: bytes) -> Reading:
    packed = json.loads(zlib.decompress(data))
    choices, doubt = packed["choices"], packed["doubt"]
    return Reading(
        choices=Choices(**choices | {"answers": choices["answers"] and Answers(choices["answers"])}),
        entries=[_entry(dict(zip(ENTRY_FIELDS, values, strict=True))) for values in packed["entries"]],
        skipped=[Skipped(_message(where), _message(why), text) for where, why, text in packed["skipped"]],
        notes={_message(note): list(map(_message, places)) for note, places in packed["notes"]},
        doubt=doubt
        and Doubt(doubt[0], doubt[1], doubt[2], {Answers(way): right for way, right in doubt[3].items()}),
        **{name: packed[name] for name in PLAIN},
    )


def _as_json(value: bytes | Message) -> Any:
    if isinstance(value, bytes):
        return b64encode(value).decode()
    return type(value.wording).__name__, value.wording.name, value.values


def _message(packed: list[Any]) -> Message:
    group, name, values = packed
    return Message(getattr(messages, group)[name], tuple(map(tuple, values)))


def _entry(values: dict[str, Any]) -> Entry:
    entry = Entry(**values)
    entry.options, entry.right, entry.picture = (
        tuple(entry.options),
        tuple(entry.right),
        b64decode(entry.picture),
    )
    entry.sound = b64decode(entry.sound)
    entry.pair_pictures = {digest: b64decode(data) for digest, data in entry.pair_pictures.items()}
    entry.where, entry.notes = _message(values["where"]), list(map(_message, values["notes"]))
    return entry
