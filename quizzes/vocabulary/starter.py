"""Brings in the drawings, the dictionary and the ready lists of this version."""

from collections import defaultdict
from math import ceil

from django.db import transaction

from quizzes.bank.models import Picture
from quizzes.bank.pictures import SVG
from quizzes.words.drawings import digests, read_drawing
from quizzes.words.models import Word
from quizzes.words.starter import load_starter_words

from .models import ListedWord, WordList
from .questions import refresh_questions

IN_A_READY_LIST = 14  # At most. A theme's lists are about equally long.


@transaction.atomic
def load_vocabulary() -> None:
    stored = set(Picture.objects.values_list("pk", flat=True))
    missing = {digest: name for name, digest in digests().items() if digest not in stored}
    Picture.objects.bulk_create(
        Picture(pk=digest, media_type=SVG, data=read_drawing(name)) for digest, name in missing.items()
    )
    load_starter_words()
    arrange_ready_lists()
    refresh_questions()


@transaction.atomic
def arrange_ready_lists() -> None:
    """Cuts each theme into lists, the easiest words first."""
    themes, now = defaultdict(list), defaultdict(list)
    words = Word.objects.of_school().exclude(theme="").values_list("level", "pk", "theme")
    for _level, pk, theme in sorted(words, key=lambda row: (row[0] or "Z", row[1])):
        themes[theme].append(pk)
    wanted: dict[tuple[str, int], list[int]] = {}
    for theme, ids in themes.items():
        size = ceil(len(ids) / ceil(len(ids) / IN_A_READY_LIST))
        wanted |= {(theme, at // size + 1): ids[at : at + size] for at in range(0, len(ids), size)}
    ready = WordList.objects.exclude(theme="")
    WordList.objects.bulk_create(
        WordList(theme=theme, number=number)
        for theme, number in sorted(wanted.keys() - set(ready.values_list("theme", "number")))
    )
    for list_id, word_id in ListedWord.objects.filter(word_list__in=ready).values_list("word_list", "word"):
        now[list_id].append(word_id)
    lists = {
        pk: wanted.get((theme, number), [])
        for pk, theme, number in ready.values_list("pk", "theme", "number")
    }
    changed = {pk: ids for pk, ids in lists.items() if ids != now[pk]}
    ListedWord.objects.filter(word_list__in=changed).delete()
    ListedWord.objects.bulk_create(
        ListedWord(word_list_id=pk, word_id=word_id, position=place)
        for pk, ids in changed.items()
        for place, word_id in enumerate(ids)
    )
    ready.filter(pk__in=[pk for pk, ids in lists.items() if not ids]).delete()
