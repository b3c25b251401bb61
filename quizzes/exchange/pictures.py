"""Hands the pictures and recordings in a file to the bank, which checks them."""

import time
from collections.abc import Callable, Mapping

from django.utils.translation import gettext as _

from config.lib.refusal import Refusal
from quizzes.bank.pictures import checked_picture, digest_of, store_picture
from quizzes.bank.sounds import checked_sound, store_sound
from quizzes.formats.contract import Reading
from quizzes.formats.messages import Note, Skip

LONGEST_WAIT = 60

Stored = Mapping[str, str]  # The bank's picture or sound for the digest of each one in the file that it took.


def store_all(reading: Reading) -> Stored:
    """Stores the pictures before the import's transaction, since redrawing is slow.

    The bank clears what stays unused.
    """
    return _each(reading, lambda data: store_picture(data).pk, lambda data: store_sound(data).pk)


def check_all(reading: Reading) -> Stored:
    """Works as `store_all`, with no database."""
    return _each(
        reading,
        lambda data: digest_of(checked_picture(data)[0]),
        lambda data: digest_of(checked_sound(data)[0]),
    )


def _each(reading: Reading, picture: Callable[[bytes], str], sound: Callable[[bytes], str]) -> Stored:
    stored, deadline = {}, time.monotonic() + LONGEST_WAIT
    files = {
        data: picture for entry in reading.entries for data in (entry.picture, *entry.pair_pictures.values())
    }
    files |= {entry.sound: sound for entry in reading.entries}
    files.pop(b"", None)
    for data, take in files.items():
        if time.monotonic() > deadline:
            raise Refusal(_("The pictures in this file take too long. Split it, and import the parts."))
        try:
            stored[digest_of(data)] = take(data)
        except Refusal:
            continue
    return stored


def leave_out_refused(reading: Reading, stored: Stored) -> None:
    found, reading.entries = reading.entries, []
    for entry in found:
        if not all(digest_of(data) in stored for data in entry.pair_pictures.values()):
            assert entry.where
            reading.skip(entry.where, Skip.PAIR_PICTURE(), entry.text)
            continue
        reading.entries.append(entry)
        if entry.sound and digest_of(entry.sound) not in stored:
            entry.sound = b""
            reading.note(Note.BAD_SOUND(), entry.where)
        if entry.picture and digest_of(entry.picture) not in stored:
            entry.picture, entry.picture_alt = b"", ""
            reading.note(Note.BAD_PICTURE(), entry.where)
        elif entry.picture and not entry.picture_alt:
            reading.note(Note.NO_DESCRIPTION(), entry.where)


def stored_as(picture: bytes, stored: Stored) -> str | None:
    return stored[digest_of(picture)] if picture else None
