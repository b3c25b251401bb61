"""Computes what came of the questions that have been revealed.

Nothing here reads a question that is still open.
"""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, NamedTuple

from django.db.models import Avg, Count, QuerySet, Sum

from accounts.prepared import rows_of
from quizzes.kinds.question import Posed
from quizzes.questions.marking import fold, is_close_to_an_option

from .models import LiveQuiz, QuizAnswer
from .players import Player

PODIUM = 3
BAD_RUN = 3
MISTAKES = 3


class Given(NamedTuple):
    id: int
    number: int
    player_id: int
    level: str
    text: str
    agreed: bool | None
    right: bool
    points: int
    slip: bool
    doubtful: bool
    overruled: bool
    on_projector: bool = False
    typed: bool = False
    parts: Sequence[str] = ()

    @property
    def near_miss(self) -> bool:
        return self.doubtful and not self.overruled


def _revealed(quiz_id: int) -> QuerySet[QuizAnswer]:
    return QuizAnswer.objects.filter(question__quiz=quiz_id, question__revealed=True)


def answers_given(quiz: LiveQuiz, number: int | None = None) -> list[Given]:
    first, last = (1, quiz.length) if number is None else (number, number)
    return [Given(*row) for row in _given(quiz.pk, first, last, player=quiz.player_field)]


@rows_of
def _given(quiz_id: int, first: int, last: int, *, player: str) -> QuerySet[QuizAnswer, Any]:
    answers = _revealed(quiz_id).filter(question__number__gte=first, question__number__lte=last)
    return answers.order_by("pk").values_list(
        *("pk", "question__number", player),
        *("answer__level", "answer__given", "answer__agreed", "answer__right"),
        *("points", "slip", "doubtful", "overruled", "on_projector", "answer__is_typed", "answer__parts"),
    )


def scores(quiz: LiveQuiz) -> Counter[int]:
    """Returns the points by player id."""
    return Counter(dict(_scores(quiz.pk, player=quiz.player_field)))


@rows_of
def _scores(quiz_id: int, *, player: str) -> QuerySet[QuizAnswer, Any]:
    return _revealed(quiz_id).values_list(player).annotate(Sum("points"))


def team_scores(quiz: LiveQuiz) -> Counter[int]:
    """Returns the points by team.

    For each question a team gets the average of its answers, so a small team can win too.
    """
    answers = _revealed(quiz.pk).exclude(team=None)
    totals: Counter[int] = Counter()
    for team, _question, average in answers.values_list("team", "question").annotate(Avg("points")):
        totals[team] += round(average)
    return totals


def on_a_bad_run(quiz: LiveQuiz) -> set[int]:
    """Returns the players who answered the last few revealed questions, and got none of them right."""
    latest = quiz.questions.filter(revealed=True).order_by("-number").values("pk")[:BAD_RUN]
    misses = QuizAnswer.objects.filter(question__in=latest, answer__right=False)
    counts = misses.values_list(quiz.player_field).annotate(count=Count("pk")).filter(count=BAD_RUN)
    return {player_id for player_id, _count in counts}


@dataclass(frozen=True)
class Tally:
    """Holds how the class answered, with all levels pooled, so that no level and no learner stands out."""

    options: list[tuple[str, int, bool]]  # The option, how many gave it, and whether it is the right one.
    other: int
    right: int
    answers: int  # With the blanks.
    blank: int = 0
    mistakes: Sequence[tuple[str, int]] = ()
    silent: int = 0  # Learners in the report who gave none. They may have been away, so they do not count.

    @property
    def is_hard(self) -> bool:
        return 2 * self.right < self.answers


def answers_due(quiz: LiveQuiz, players: Iterable[Player], answers: Iterable[Given]) -> int:
    """Returns how many answers each question should have.

    A team that shares its answer owes one to every question, so a blank counts as not right. A learner owes
    none, since they may have come late or been away.
    """
    if not quiz.shares_answers:
        return 0
    return len({player.id for player in players} | {given.player_id for given in answers})


def tally(posed: Posed, answers: Collection[Given], due: int = 0, *, typed: bool = False) -> Tally:
    """Counts the answers. With `typed`, the commonest mistakes may be in learners' own words."""
    like = {fold(option): option for option in posed.question.wrong}
    counts: Counter[str | None] = Counter()
    for given in answers:
        if given.right:
            counts[posed.answer] += 1
        elif given.typed:
            counts[like.get(fold(given.text))] += 1
        else:
            counts[given.text if given.text in posed.question.wrong else None] += 1
    options = [(option, counts[option], option == posed.answer) for option in posed.options]
    blank = max(due - counts.total(), 0)
    mistakes = _common_mistakes(posed, answers, typed=typed)
    return Tally(options, counts[None], counts[posed.answer], counts.total() + blank, blank, mistakes)


def _common_mistakes(posed: Posed, answers: Iterable[Given], *, typed: bool) -> list[tuple[str, int]]:
    """Returns the wrong orders, gaps or pairs that were given most."""
    wrong = (given for given in answers if not given.right and (typed or not given.typed))
    made = (mistake for given in wrong for mistake in posed.mistakes(given.level, given.text, given.parts))
    return Counter(made).most_common(MISTAKES)


@dataclass(frozen=True)
class Typed:
    """Holds like answers, which the teacher overrules as one."""

    example: Given
    names: list[str]
    options: tuple[str, ...] = ()  # The accepted answers and the wrong options.

    @property
    def is_close(self) -> bool:
        return _is_close(self.example.text, self.options)

    @property
    def may_be_projected(self) -> bool:
        """Says whether the class may see it.

        A learner's own words stay off the projector, whatever their mark, until the teacher shows them.
        """
        return self.example.on_projector or self.is_close


_is_close = lru_cache(maxsize=1024)(is_close_to_an_option)  # Every push asks again.


def typed_answers(
    answers: Iterable[Given], names: Mapping[int, str], posed: Posed | None = None
) -> list[Typed]:
    """Groups the typed answers: the doubtful first and the literally right last, as a teacher checks them.

    Overruling changes nothing of this order, so no button moves from under the teacher's finger.
    """
    groups, folded = defaultdict(list), posed.question.folded if posed else fold
    for given in answers:
        if given.typed and given.player_id in names:
            groups[folded(given.text), given.right].append(given)
    options = (*posed.question.right, *posed.question.wrong) if posed else ()
    keys = set(map(folded, posed.question.right if posed else ()))

    def place(group: list[Given]) -> tuple[bool, bool, int]:
        return not group[0].doubtful, folded(group[0].text) in keys, -len(group)

    return [
        Typed(group[0], [names[given.player_id] for given in group], options)
        for group in sorted(groups.values(), key=place)
    ]


class Placed(NamedTuple):
    place: int
    points: int
    people: list[Player]


def podium(people: Sequence[Player], points: Mapping[int, int]) -> list[Placed]:
    """Returns the top three, where ties share a place. It never shows who is last, so it may be shorter."""
    by_points = defaultdict(list)
    for person in people:
        by_points[points.get(person.id, 0)].append(person)
    high_to_low = sorted(by_points, reverse=True)
    placed, place = [], 1
    for score in high_to_low[:-1] or high_to_low:
        if place <= PODIUM and score > 0:
            placed.append(Placed(place, score, by_points[score]))
        place += len(by_points[score])
    return placed
