"""Says which words a learner knows and is learning, and which ones a class finds hard."""

from collections import Counter
from typing import NamedTuple

from accounts.models import Classroom, Learner
from quizzes.progress import records
from quizzes.progress.figures import reviews_of
from quizzes.progress.models import Bookmark
from quizzes.words.models import Word

from .questions import questions_for

HARDEST = 12
WORD = "question__of_word__word"


class MyWords(NamedTuple):
    """Holds the words that a learner has met, the latest first."""

    hard: list[Word]  # Wrong at the last try, or looked up since.
    practised: list[Word]  # Right, but only just after the answer was seen.
    known: list[Word]


def my_words(learner: Learner) -> MyWords:
    reviews = reviews_of([learner]).filter(question__of_word__isnull=False)
    rows = [
        (at, pk, "hard" if missed else "known" if known else "practised")
        for at, pk, missed, known in reviews.values_list("answered", WORD, "missed", "known")
    ]
    rows += [(at, pk, "hard") for at, pk in learner.bookmarks.open().values_list("at", WORD) if pk]
    state = {pk: name for _at, pk, name in sorted(rows)}
    latest = dict.fromkeys(pk for _at, pk, _name in sorted(rows, reverse=True))
    words = Word.objects.in_bulk(state)
    return MyWords(*([words[pk] for pk in latest if state[pk] == name] for name in MyWords._fields))


def keep(*, learner: Learner, word: Word) -> None:
    for question_id in questions_for([word]):
        records.bookmark(learner=learner, question_id=question_id)


def hard_words(classroom: Classroom) -> list[tuple[Word, int]]:
    """Ranks words by how many learners had them wrong at their last try, or looked them up since."""
    learners = list(Learner.objects.of(classroom).active())
    missed = reviews_of(learners).filter(missed=True).values_list(WORD, "learner")
    looked_up = Bookmark.objects.filter(learner__in=learners).open().values_list(WORD, "learner")
    hardest = Counter(sorted(pk for pk, _learner in {*missed, *looked_up} if pk)).most_common(HARDEST)
    words = Word.objects.in_bulk([pk for pk, _count in hardest])
    return [(words[pk], count) for pk, count in hardest]
