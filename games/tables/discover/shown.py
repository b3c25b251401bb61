"""Tells progress which right answer a table is shown, since everyone there sees it, whoever answered."""

from typing import Any

from quizzes.bank.models import Question
from quizzes.progress import recording
from quizzes.rooms.models import Participant

from ...discover.state import Phase, State, in_play
from ..models import Table


def note_settled(table: Table, material: Any, state: State) -> None:
    """Call it after each move, with the state that the move led to."""
    if state.phase is not Phase.SETTLED:
        return
    asked = in_play(state)
    question = Question.objects.filter(pk=material["cards"][asked.card][asked.colour]["id"])
    answered = table.log.filter(answer__question__in=question).values("answer__learner")
    at_the_table = Participant.objects.filter(seats__table=table).seated().exclude(learner=None)
    recording.note_shown(
        learner_ids=at_the_table.exclude(learner__in=answered).values_list("learner", flat=True),
        question_ids=question.values_list("pk", flat=True),
    )
