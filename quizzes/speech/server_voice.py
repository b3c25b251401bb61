"""Speaks for phones that have no voice: with espeak-ng, and only texts that a page of ours has shown."""

import shutil
import subprocess
from base64 import urlsafe_b64encode
from functools import lru_cache
from threading import Lock

from django.utils.crypto import constant_time_compare, salted_hmac

from .pronunciation import spelt_out

VOICES = {"nl": "nl", "en": "en-gb", "ar": "ar", "tr": "tr", "uk": "uk", "fa": "fa", "ti": "ti"}
MAX_SPOKEN = 2000
WORDS_A_MINUTE, SLOWLY = 150, 100
WAIT, TIME_LIMIT = 1, 5

# One at a time, so that speech never takes the processor from a lesson's answers.
_speaking = Lock()


class NoVoice(Exception): ...


class Busy(Exception): ...


def seal(text: str, language: str) -> str:
    """Returns a text's signature. It is short, since every option of every question carries one."""
    digest = salted_hmac("speech", f"{language}\n{' '.join(text.split())}", algorithm="sha256").digest()
    return urlsafe_b64encode(digest[:9]).decode()


def is_sealed(text: str, language: str, claimed: str) -> bool:
    return constant_time_compare(seal(text, language), claimed)


def is_installed() -> bool:
    return shutil.which("espeak-ng") is not None


def speak(text: str, language: str, *, slow: bool) -> bytes:
    """Returns a WAV file."""
    program = shutil.which("espeak-ng")
    if program is None or language not in VOICES:
        raise NoVoice
    if not _speaking.acquire(timeout=WAIT):
        raise Busy
    try:
        words = " ".join(spelt_out(" ".join(text.split()), language).split())
        return _record(program, words, VOICES[language], SLOWLY if slow else WORDS_A_MINUTE)
    finally:
        _speaking.release()


@lru_cache(maxsize=16)  # A class asks for the same question at the same moment.
def _record(program: str, text: str, voice: str, speed: int) -> bytes:
    # The text goes in by standard input, so it can never be an argument.
    command = [program, "--stdin", "--stdout", "-b", "1", "-v", voice, "-s", str(speed)]
    line = f"{text}\n".encode()  # Versions 1.50 to 1.52 drop the last byte.
    try:
        done = subprocess.run(command, input=line, capture_output=True, timeout=TIME_LIMIT)
    except subprocess.TimeoutExpired:
        raise Busy from None
    if done.returncode or not done.stdout:
        raise NoVoice  # Older versions lack some of the languages.
    return _with_lengths(done.stdout)


def _with_lengths(wav: bytes) -> bytes:
    """Fills in the lengths of a WAV file.

    Writing to a pipe, espeak-ng cannot go back to fill in the header.
    """
    whole, samples = (len(wav) - 8).to_bytes(4, "little"), (len(wav) - 44).to_bytes(4, "little")
    return wav[:4] + whole + wav[8:40] + samples + wav[44:]
