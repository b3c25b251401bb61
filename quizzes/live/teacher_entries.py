"""Lets the teacher enter an answer, for a learner with no device or for a team."""

from django.utils.translation import gettext as _

from config.lib.refusal import Refusal
from quizzes.kinds.replies import Reply
from quizzes.rooms.models import Participant, Room
from quizzes.rooms.people import people_in

from . import answers, phases
from .models import LiveQuiz
from .players import Player, Team, as_asked, players_of

RIGHT = "right"  # In place of a choice: what they wrote or said was the right answer.


def enter_answer(*, room: Room, player_id: int, number: int, reply: Reply) -> None:
    quiz = phases.caught_up(room)
    player = next((player for player in players_of(quiz, people_in(room)) if player.id == player_id), None)
    if player is None:
        raise Refusal(_("They are not in this quiz."))
    if reply.choice == RIGHT:
        # Not earlier, or the screen would show it as their answer.
        question = quiz.questions.filter(number=number, revealed=True).first()
        if question is None:
            raise Refusal(_("Show the answer first."))
        reply = as_asked(question.posed, player.fewer_options).right_reply(player.level)
    answers.submit(quiz, _answerer(quiz, player), number, reply)


def _answerer(quiz: LiveQuiz, player: Player) -> answers.Answerer:
    if isinstance(player, Team):
        return answers.team_answerer(quiz, player.id, by_teacher=True)
    return answers.Answerer(
        level=player.level,
        team=player.team,
        participant_id=player.id,
        learner_id=Participant.objects.get(pk=player.id).learner_id,
        extra_time=player.extra_time,
        fewer_options=player.fewer_options,
        by_teacher=True,
    )
