"""Finds the questions in a bank that are like those in a file."""

from collections import defaultdict
from dataclasses import dataclass
from functools import cached_property

from django.db.models import Q

from accounts.models import Teacher
from quizzes.bank.content import ABOUT, MORE_ABOUT, MORE_WORDS, WORDS, Content
from quizzes.bank.models import Question, QuestionText, Revision
from quizzes.formats.contract import Entry

from .entries import fingerprint, fingerprint_of
from .models import Arrival


@dataclass(slots=True)
class Twin:
    pk: int
    status: str
    category: str
    content: Content
    was_undone: bool


class Twins:
    """Holds a bank's own questions, and the school's that its quizzes draw on too."""

    def __init__(self, owner: Teacher | None) -> None:
        self._questions = Question.objects.filter(
            Q(owner=owner) | Q(owner=None, status=Question.Status.PUBLISHED)
        )
        retired = self._questions.filter(owner=owner, status=Question.Status.RETIRED)
        undone = set(retired.filter(arrival__batch__is_undone=True).values_list("pk", flat=True))
        self.by_id: dict[str, Twin] = {}
        by_pk: dict[int, Twin] = {}
        for row in self._questions.values(
            "pk", "uid", "status", "category__name", *ABOUT, *MORE_ABOUT
        ).iterator():
            content: Content = {name: row[name] for name in ABOUT + MORE_ABOUT} | {"texts": {}}
            content["checked"] = row["checked"] and str(row["checked"])
            twin = Twin(row["pk"], row["status"], row["category__name"], content, row["pk"] in undone)
            by_pk[twin.pk] = twin
            if not twin.was_undone:
                self.by_id[row["uid"]] = twin
        self._by_fingerprint: dict[str, list[Twin]] = defaultdict(list)
        texts = QuestionText.objects.filter(question__in=self._questions).order_by("question", "pk")
        for pk, language, *values in texts.values_list(
            "question", "language", *WORDS, *MORE_WORDS
        ).iterator():
            if pk in by_pk:  # A question may have been written since the first query.
                words = by_pk[pk].content["texts"][language] = dict(
                    zip(WORDS + MORE_WORDS, values, strict=True)
                )
                main = words["right"][0] if words["right"] else ""
                options = [main, *words["wrong"]] if words["wrong"] else []
                self._by_fingerprint[fingerprint(words["text"], main, options, words["passage"])].append(
                    by_pk[pk]
                )
        arrivals = Arrival.objects.filter(question__in=self._questions).order_by("question")
        for pk, fingerprints in arrivals.values_list("question", "fingerprints"):
            for arrived in fingerprints.split() if pk in by_pk else ():
                self._by_fingerprint[arrived].append(by_pk[pk])

    def of(self, entry: Entry, picture: str | None) -> list[Twin]:
        """Gives those with the same text, right answer and options, now or when they were imported."""
        alike = self._by_fingerprint.get(fingerprint_of(entry), [])
        alike = [twin for twin in alike if twin.content["listening"] == entry.listening]
        return [twin for twin in alike if not picture or twin.content["picture"] in (None, picture)]

    def versions_of(self, twin: Twin) -> list[Content]:
        """Returns every version that a question has had.

        A file that has an earlier version is merely old, and was not edited.
        """
        return [twin.content, *self._earlier.get(twin.pk, [])]

    @cached_property
    def _earlier(self) -> dict[int, list[Content]]:
        versions = defaultdict(list)
        revisions = Revision.objects.filter(question__in=self._questions, content__isnull=False)
        for pk, content in revisions.values_list("question", "content"):
            assert content
            versions[pk].append(content)
        return versions
