"""Loads the words in starter.yaml, without undoing what a school has edited or deleted."""

from pathlib import Path

import yaml
from django.db import transaction

from .help_links import forget_glossary
from .models import StarterWord, Word

FILE = Path(__file__).with_suffix(".yaml")


def read_words(file: Path = FILE) -> list[Word]:
    entries = yaml.load(file.read_text(encoding="utf-8"), getattr(yaml, "CSafeLoader", yaml.SafeLoader))
    return [
        Word(
            term=term,
            forms=entry.pop("forms", ""),
            not_with=entry.pop("not_with", ""),
            explanation=entry.pop("nl"),
            translations=entry,
        )
        for term, entry in entries.items()
    ]


@transaction.atomic
def load_starter_words(file: Path = FILE) -> None:
    delivered = dict(StarterWord.objects.values_list("term", "content"))
    stored = Word.objects.in_bulk(field_name="term")
    changed = [word for word in read_words(file) if word.content != delivered.get(word.term)]
    for word in changed:
        if word.term in stored and stored[word.term].content == delivered.get(word.term):
            Word.objects.filter(term=word.term).update(**word.content)
    # This comes after the corrections, which may free a form that is now a word of its own.
    taken = {key for word in Word.objects.all() for key in word.entry.keys}
    new = [word for word in changed if word.term not in delivered and word.entry.keys[0] not in taken]
    Word.objects.bulk_create(new, ignore_conflicts=True)
    StarterWord.objects.bulk_create(
        [StarterWord(term=word.term, content=word.content) for word in changed],
        update_conflicts=True,
        unique_fields=["term"],
        update_fields=["content"],
    )
    forget_glossary()
