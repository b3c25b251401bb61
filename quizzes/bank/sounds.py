"""Checks teachers' recordings, and keeps them in the database beside the pictures."""

import re
from io import BytesIO

from django.utils.translation import gettext as _
from tinytag import TinyTag, TinyTagException

from config.lib.refusal import Refusal

from .models import Sound
from .pictures import digest_of

MAX_BYTES, MAX_MINUTES = 5_000_000, 5
MP3, M4A = "audio/mpeg", "audio/mp4"

_MP3_FRAME = re.compile(rb"\0*\xff[\xe2\xe3\xf2\xf3\xfa\xfb]")
_WITH_BOXES, _WITH_TAGS = (b"moov", b"trak"), (b"udta", b"meta")


def checked_sound(data: bytes) -> tuple[bytes, str]:
    """Returns a recording that browsers play, without its title and other tags, which may tell the answer."""
    if len(data) > MAX_BYTES:
        raise Refusal(_("A recording is at most %(limit)d MB.") % {"limit": MAX_BYTES // 1_000_000})
    if data[4:8] == b"ftyp":
        data, media_type = _bare_m4a(data), M4A
        is_playable = b"mp4a" in data and not re.search(rb"hdlr\0{8}vide", data)
    else:
        data, media_type = _bare_mp3(data), MP3
        is_playable = bool(_MP3_FRAME.match(data))
    seconds = _duration(data, media_type) if is_playable else 0
    if not seconds:
        raise Refusal(_("This is not a recording that we can play. Use an MP3 or M4A file."))
    if seconds > MAX_MINUTES * 60:
        raise Refusal(_("A recording lasts at most %(limit)d minutes.") % {"limit": MAX_MINUTES})
    return data, media_type


def store_sound(data: bytes) -> Sound:
    data, media_type = checked_sound(data)
    fields = {"data": data, "media_type": media_type}
    sound, _new = Sound.objects.update_or_create(
        pk=digest_of(data), defaults={"unused_since": None}, create_defaults=fields
    )
    return sound


def _duration(data: bytes, media_type: str) -> float:
    name = "sound.m4a" if media_type == M4A else "sound.mp3"  # The library chooses its reader by it.
    try:
        return TinyTag.get(name, BytesIO(data), tags=False).duration or 0
    except TinyTagException:
        return 0


def _bare_mp3(data: bytes) -> bytes:
    if data.startswith(b"ID3") and len(data) > 10:
        size = sum(byte << 7 * place for place, byte in enumerate(reversed(data[6:10])))
        data = data[10 + size + (10 if data[5] & 0x10 else 0) :]
    return data[:-128] if data[-128:].startswith(b"TAG") else data


def _bare_m4a(data: bytes) -> bytes:
    """Blanks the boxes that hold tags. They keep their size, since others point into the file."""
    bare, at = bytearray(data), 0
    while at + 8 <= len(bare):
        size, name = int.from_bytes(bare[at : at + 4]), bytes(bare[at + 4 : at + 8])
        size = int.from_bytes(bare[at + 8 : at + 16]) if size == 1 else size or len(bare) - at
        if not 8 <= size <= len(bare) - at:
            return b""
        if name in _WITH_TAGS:
            bare[at : at + size] = size.to_bytes(4) + b"free" + bytes(size - 8)
        at += 8 if name in _WITH_BOXES else size
    return bytes(bare)
