"""Tells progress which right answer a table is shown, since everyone there sees it, whoever answered."""

from typing import Any

from quizzes.bank.models import Question
from quizzes.progress import records
from quizzes.rooms.models import Participant

from ...discover.state import Phase, State, in_play
from ..models import Table
from . import deck


def note_settled(table: Table, material: Any, state: State) -> None:
    """Notes that the table has seen a right answer.

    Call it after each move, with the state that the move led to.
    """
    asked = state.asked
    if asked is None or not (state.phase is Phase.SETTLED or _is_marked_right(state)):
        return
    question = Question.objects.filter(pk=deck.question_id(material, asked.card, asked.colour))
    answered = table.log.filter(answer__question__in=question).values("answer__learner")
    at_the_table = Participant.objects.filter(seats__table=table).admitted().exclude(learner=None)
    records.note_shown(
        learner_ids=at_the_table.exclude(learner__in=answered).values_list("learner", flat=True),
        question_ids=question.values_list("pk", flat=True),
    )


def _is_marked_right(state: State) -> bool:
    """Says whether a typed answer has just been marked right.

    The table has then seen the answer, also if the host changes the mark and the question passes on.
    """
    typed = in_play(state).typed
    return state.phase is Phase.MARKED and typed is not None and typed.right
