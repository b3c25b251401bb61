"""Holds the data folder: the database, the secret key and the collected static files."""

import os
import secrets
import tempfile
from contextlib import suppress
from pathlib import Path

import platformdirs

SECRET, DATABASE = "secret-key", "ontdek.sqlite3"


def folder() -> Path:
    chosen = os.environ.get("ONTDEK_DATA") or platformdirs.user_data_dir("ontdek", appauthor=False)
    return Path(chosen).expanduser().resolve()


def stored_secret() -> str:
    try:
        return (folder() / SECRET).read_text(encoding="utf-8").strip()
    except (OSError, UnicodeDecodeError):
        return ""


def prepare() -> None:
    """Makes the folder, for its owner's eyes only, and a secret key that is kept from then on."""
    folder().mkdir(mode=0o700, parents=True, exist_ok=True)
    if stored_secret():
        return
    with suppress(FileNotFoundError):
        (folder() / SECRET).read_bytes()  # A key that we may not read is an error, not one to replace.
    store_secret(secrets.token_urlsafe(50))


def store_secret(key: str) -> None:
    # Written aside and moved into place, so that a power cut never leaves half a key.
    with tempfile.NamedTemporaryFile("w", dir=folder(), delete=False, encoding="utf-8") as draft:
        draft.write(key)
    Path(draft.name).replace(folder() / SECRET)
