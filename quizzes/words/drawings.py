"""Holds the drawings in `pictures/`, by names such as `fluent/bicycle`."""

from functools import cache
from pathlib import Path

import yaml

from quizzes.formats.markup import digest_of

FOLDER = Path(__file__).with_name("pictures")


def read_drawing(name: str) -> bytes:
    return (FOLDER / f"{name}.svg").read_bytes()


@cache
def digests() -> dict[str, str]:
    """Returns each drawing's digest, which is its id among the stored pictures."""
    names = sorted(f"{file.parent.name}/{file.stem}" for file in FOLDER.glob("*/*.svg"))
    return {name: digest_of(read_drawing(name)) for name in names}


@cache
def spare_drawings() -> dict[str, str]:
    """Returns the drawings that no word of ours has, with the Dutch words by which a teacher finds them."""
    return dict(yaml.safe_load((FOLDER / "spare.yaml").read_text(encoding="utf-8")))
