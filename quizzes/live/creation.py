"""Makes a quiz, with its own copy of the questions."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import partial
from itertools import accumulate, chain, zip_longest
from random import Random
from secrets import SystemRandom

from django.db import transaction
from django.db.models import Max
from django.utils.translation import gettext as _

from accounts.models import Classroom, Level
from config.lib.refusal import Refusal
from quizzes.bank.accepted import accepted_in
from quizzes.bank.models import Category, QuestionText
from quizzes.bank.selection import in_order, pick
from quizzes.questions.asking import pose
from quizzes.rooms.host_actions import open_room

from .models import KIND, Devices, LiveQuiz, QuizQuestion, Teaming
from .team_assignment import seat_the_class


@transaction.atomic
def create_quiz(
    *,
    classroom: Classroom,
    language: str,
    categories: Iterable[Category] = (),
    length: int = 0,
    question_ids: Sequence[int] = (),
    seconds: int | None = None,
    total_seconds: int | None = None,
    moves_by_itself: bool = False,
    speed_bonus: bool = False,
    allows_guests: bool = False,
    teams: int = 0,
    teaming: Teaming = Teaming.CHOSEN,
    devices: Devices = Devices.EACH,
    team_level: str = "",
    round_length: int = 0,
    rounds_per_category: int = 1,
    luck: Random | None = None,
) -> LiveQuiz:
    """A `round_length` makes it a pub quiz, whose length follows from its rounds."""
    luck, categories = luck or SystemRandom(), list(categories)
    texts = in_order(audience=classroom, language=language, question_ids=question_ids)
    if not texts:
        draw = partial(
            pick, audience=classroom, language=language, last_asked=_last_asked(classroom), luck=luck
        )
        if round_length:
            count = round_length * rounds_per_category
            texts = [text for category in categories for text in draw(categories=[category], count=count)]
        else:
            texts = draw(categories=categories, count=length)
    if not texts:
        raise Refusal(_("There are no questions in these categories and this language."))
    rounds = _in_rounds(texts, round_length) if round_length else []
    quiz = LiveQuiz.objects.create(
        room=open_room(kind=KIND, classroom=classroom, allows_guests=allows_guests),
        language=language,
        length=len(texts),
        seconds=seconds,
        total_seconds=total_seconds,
        moves_by_itself=moves_by_itself,
        speed_bonus=speed_bonus,
        teams=teams,
        teaming=teaming,
        devices=devices,
        team_level=team_level or (Level.HARD if rounds else classroom.level),
        round_ends=list(accumulate(map(len, rounds))),
    )
    _copy(list(chain(*rounds)) or texts, quiz, luck)
    if teaming == Teaming.BALANCED and quiz.shares_answers:
        seat_the_class(quiz)
    return quiz


def _in_rounds(texts: list[QuestionText], length: int) -> list[list[QuestionText]]:
    """A round has one category, and the categories take turns."""
    piles = defaultdict(list)
    for text in texts:
        piles[text.question.category_id].append(text)
    cut = [[pile[at : at + length] for at in range(0, len(pile), length)] for pile in piles.values()]
    return [one for one in chain.from_iterable(zip_longest(*cut)) if one]


def _copy(texts: list[QuestionText], quiz: LiveQuiz, luck: Random) -> None:
    accepted = {code: accepted_in(quiz.classroom, code) for code in {text.language for text in texts}}
    QuizQuestion.objects.bulk_create(
        QuizQuestion(
            quiz=quiz,
            number=number,
            original=text.question,
            category_id=text.question.category_id,
            language=text.language,
            copy=pose(text.as_question(accepted[text.language].get(text.question_id)), luck).as_json(),
        )
        for number, text in enumerate(texts, start=1)
    )


def _last_asked(classroom: Classroom) -> dict[int, int]:
    asked = QuizQuestion.objects.filter(quiz__room__classroom=classroom, revealed=True)
    return dict(asked.order_by().values_list("original").annotate(Max("quiz")))
