"""Gives a text that may be heard but not read an id, from which only the server can get the text back."""

from base64 import urlsafe_b64decode, urlsafe_b64encode

from cryptography.exceptions import InvalidTag
from cryptography.hazmat.primitives.ciphers.aead import AESSIV
from django.utils.crypto import salted_hmac

BLOCK = 96  # Texts are padded to so many bytes, so that an id does not tell their length.


def id_of(text: str, language: str) -> str:
    """Returns the same id each time, so that a screen that is drawn again does not change."""
    data = text.encode()
    padded = data + b" " * (BLOCK - len(data) % BLOCK)
    return urlsafe_b64encode(_cipher().encrypt(padded, [language.encode()])).decode()


def text_of(sound_id: str, language: str) -> str | None:
    try:
        return _cipher().decrypt(urlsafe_b64decode(sound_id), [language.encode()]).decode().strip()
    except (InvalidTag, ValueError):
        return None


def _cipher() -> AESSIV:
    return AESSIV(salted_hmac("sound id", "", algorithm="sha256").digest())
