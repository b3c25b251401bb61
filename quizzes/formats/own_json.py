"""Reads our own JSON, which loses nothing."""

import json
import re
from base64 import b64encode
from collections.abc import Sequence
from typing import Any

from .contract import Entry, Reading, Writer, check_count
from .depth_limits import check_json
from .details import details_of, give_details
from .exercises import NOTATIONS
from .markup import data_address, from_base64
from .messages import Note, Place, Refuse, Skip, Unreadable, Unusable
from .words import FALSE, TRUE, loose

VERSION = 1
_BY_HAND = re.compile(r'("(?:[^"\\]++|\\.)*+"?)|//.*|,(?=\s*+[\]}])')  # A comment, or a last comma
# What people call the fields when they write the file themselves.
_OTHER_NAMES = {"question": "text", "vraag": "text", "choices": "options", "opties": "options"}
_OTHER_NAMES |= dict.fromkeys(["answer", "correct_answer", "correctanswer", "correct", "antwoord"], "right")
_OTHER_NAMES |= dict.fromkeys(["incorrect_answers", "fout"], "wrong")


def recognises(text: str) -> bool:
    return bool(re.match(r'(?:\s*+//.*+)*+\s*+(\{\s*+("|\}\Z|//)|\[\s*+([\[{"]|\]\Z))', text))


def read(text: str, reading: Reading) -> None:
    reading.format = "json"
    text = _BY_HAND.sub(lambda found: found[1] or " ", text)
    check_json(text)
    try:
        # Numbers stay as they were typed, and cost nothing however long they are.
        document = json.loads(text, strict=False, parse_float=str, parse_int=_whole, parse_constant=str)
    except json.JSONDecodeError as error:
        broken = Refuse.BROKEN(kind="JSON", line=error.lineno, column=error.colno, detail=error.msg)
        raise Unreadable(broken) from None
    if isinstance(document, list) and len(document) == 1 and "questions" in _fields(document[0]):
        document = document[0]
    about = _fields(document)
    if str(about.get("version") or VERSION).partition(".")[0] != str(VERSION):
        raise Unreadable(Refuse.NEWER_JSON(version=about["version"]))
    questions = about.get("questions", document)
    if not isinstance(questions, list):
        raise Unreadable(Refuse.OTHER_JSON())
    check_count(len(questions))
    for number, question in enumerate(questions, 1):
        fields = _fields(question)
        with reading.at(Place.QUESTION(number=number), str(fields.get("text") or "")) as add:
            add(_entry(fields))


def _whole(digits: str) -> int | str:
    return int(digits) if len(digits) < 20 else digits


def _fields(value: object) -> dict[str, Any]:
    if not isinstance(value, dict):
        return {}
    fields = {loose(name): field for name, field in value.items()}
    return {_OTHER_NAMES[name]: fields[name] for name in _OTHER_NAMES if name in fields} | fields


def _entry(fields: dict[str, Any]) -> Entry:
    def text(name: str) -> str:
        return _text(fields.get(name), name)

    def texts(name: str) -> tuple[str, ...]:
        value = fields.get(name)
        values = value if isinstance(value, list) else [] if value is None else [value]
        return tuple(_text(item, name) for item in values)

    entry = Entry(text("text"), texts("options"), texts("right"), text("explanation"), text("category"))
    if text("exercise") and text("kind") in NOTATIONS:
        entry.kind, entry.exercise, entry.options = text("kind"), text("exercise"), ()
        pictures = _fields(fields.get("pair_pictures"))
        entry.pair_pictures = {
            digest: _data(_text(data, "pair_pictures")) for digest, data in pictures.items()
        }
    elif (
        type(right := fields.get("right")) is int and 0 <= right <= len(entry.options) > 0
    ):  # A place or a text?
        raise Unusable(Skip.BAD_FIELD(field="right"))
    elif not entry.options and (wrong := texts("wrong")):
        entry.options = entry.right[:1] + wrong
    elif not entry.options and "options" not in fields and any(map(_is_list, _unknown(fields))):
        raise Unusable(Skip.BAD_FIELD(field="options"))
    give_details(entry, fields)
    if address := text("picture"):
        entry.picture = _data(address)
        entry.picture_alt = text("picture_alt") if entry.picture else ""
        if not entry.picture:
            entry.notes.append(Note.BAD_PICTURE() if address.startswith("data:") else Note.LINKED_PICTURE())
    if address := text("sound"):
        entry.sound = _data(address)
        entry.notes += [] if entry.sound else [Note.BAD_SOUND()]
    return entry


def _data(address: str) -> bytes:
    return from_base64(address.partition(";base64,")[2])


def _unknown(fields: dict[str, Any]) -> list[object]:
    return [value for name, value in fields.items() if name not in ("right", "tags", *_OTHER_NAMES)]


def _is_list(value: object) -> bool:
    return isinstance(value, list | dict) and bool(value)


def _text(value: object, name: str) -> str:
    if isinstance(value, list | dict):
        raise Unusable(Skip.BAD_FIELD(field=name))
    return "" if value is None else TRUE if value is True else FALSE if value is False else str(value)


def as_json(entry: Entry) -> dict[str, Any]:
    return {
        "text": entry.text,
        "kind": entry.kind,
        "options": list(entry.options),
        "right": list(entry.right),
        "explanation": entry.explanation,
        "category": entry.category,
        **details_of(entry),
        "picture": data_address(entry.picture) if entry.picture else None,
        "picture_alt": entry.picture_alt,
        "exercise": entry.exercise,
        "pair_pictures": {digest: data_address(data) for digest, data in entry.pair_pictures.items()},
        "sound": _sound_address(entry.sound) if entry.sound else None,
    }


def _sound_address(sound: bytes) -> str:
    return f"data:audio/{'mp4' if sound[4:8] == b'ftyp' else 'mpeg'};base64,{b64encode(sound).decode()}"


def write(entries: Sequence[Entry]) -> bytes:
    """Writes a question to a line, which is small and easy to compare."""
    lines = ",\n".join(json.dumps(as_json(entry), ensure_ascii=False) for entry in entries)
    return f'{{"version": {VERSION}, "questions": [\n{lines}\n]}}\n'.encode()


WRITER = Writer("json", "application/json", write, has_pictures=True, has_sounds=True)
