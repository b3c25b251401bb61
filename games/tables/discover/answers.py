"""Takes an answer at a table down the same road as any other: its kind judges it, and `progress`
records it.
"""

from dataclasses import replace

from django.utils.translation import gettext as _

from config.lib.refusal import Refusal
from quizzes.bank.models import Category, Question
from quizzes.kinds.question import Posed, judge
from quizzes.kinds.replies import DONT_KNOW, NO, YES, Judged, NotAReply, Reply
from quizzes.progress import records
from quizzes.progress.models import Answer
from quizzes.questions.levels import Level
from quizzes.questions.marking import fold

from ...discover import moves
from ...discover.state import Phase, in_play, must_type
from ...engine.game import Move
from ..pages import Played
from . import deck

ANSWERS = ("choose", "judge", "typed", "dont_know")


def read_move(played: Played) -> Move:
    """Returns the move for the log. The mark of a typed answer is ours to give, whatever the browser sent."""
    state = played.state
    if played.move.kind != "typed" or state.phase is not Phase.ANSWER or state.actor != played.seat:
        return played.move._replace(text="")
    if _level(played) is not Level.HARD:
        raise Refusal(_("That move is not possible now."))
    try:
        judged = judge(_posed(played), Level.HARD, Reply(typed=played.move.text))
    except NotAReply as problem:
        raise Refusal(problem.worded(_)) from None
    spelt = (
        []
        if judged.right
        else [n for n, option in enumerate(_posed(played).options) if fold(option) == fold(judged.given)]
    )
    return moves.typed(right=judged.right, option=next(iter(spelt), -1), text=judged.given)


def record(played: Played) -> Answer | None:
    if played.move.kind == "overrule" and played.by_teacher:
        # A learner who hosts has the last word on the game, but not on anyone's progress.
        typed = played.table.log.filter(kind="typed").last()
        if typed and typed.answer:
            records.correct(typed.answer, right=bool(played.move.args[0]))
    if played.move.kind not in ANSWERS or played.learner_id is None:
        return None
    asked = in_play(played.state)
    category_id = deck.category_id(played.material, asked.card, asked.colour)
    if not Category.objects.filter(pk=category_id).exists():
        return None
    judged = _judged(played)
    if judged.choices == 1:
        return None  # The others have struck out every wrong option, so this shows no knowledge.
    question = Question.objects.filter(pk=deck.question_id(played.material, asked.card, asked.colour))
    answer = records.record(
        learner_id=played.learner_id,
        question_id=question.values_list("pk", flat=True).first(),
        category_id=category_id,
        judged=judged,
        source=Answer.Source.TABLE,
    )
    records.count(Answer.objects.filter(pk=answer.pk))  # The table hears the mark at once.
    return answer


def _judged(played: Played) -> Judged:
    match played.move:
        case Move("choose", (option,)):
            reply = Reply(str(option))
        case Move("judge", (agrees,)):
            reply = Reply(YES if agrees else NO)
        case Move("typed", _, text):
            reply = Reply(typed=text)
        case _:
            reply = Reply(DONT_KNOW)
    judged = judge(_posed(played), _level(played), reply)
    if played.move.kind != "choose":
        return judged
    # Fewer options make a guess likelier, and mastery must know that.
    struck = in_play(played.state).struck
    spared = deck.spared(_posed(played), struck) if played.fewer_options else ()
    return replace(judged, choices=judged.choices - len(struck) - len(spared))


def _level(played: Played) -> Level:
    if in_play(played.state).offered is not None:
        return Level.EASY
    return Level.HARD if must_type(played.state, played.seat) else Level.NORMAL


def _posed(played: Played) -> Posed:
    asked = in_play(played.state)
    return deck.posed(played.material, asked.card, asked.colour, asked.offered)
