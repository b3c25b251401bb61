"""Holds what every screen may know, and what the teacher's two may."""

from typing import Any

from quizzes.bank.display import show
from quizzes.kinds.question import judge
from quizzes.kinds.replies import DONT_KNOW, Reply
from quizzes.questions.levels import Level
from quizzes.rooms.frames import Viewer
from quizzes.rooms.ways_in import way_in

from .. import results
from ..models import Phase, QuizQuestion, Teaming
from ..phases import EXTRA_TIME
from ..players import as_asked
from ..snapshot import Said, Snapshot
from ..teacher_entries import RIGHT


def for_everyone(now: Snapshot) -> dict[str, Any]:
    quiz = now.quiz
    context: dict[str, Any] = {
        "room": now.room,
        "quiz": quiz,
        "counts_down": quiz.deadline and not quiz.overtime,
    }
    if quiz.phase in (Phase.ASKING, Phase.REVEALED):
        context |= asked(now.question) | {"category": now.question.category}
    if quiz.phase == Phase.REVEALED:
        context |= revealed(now.question)
    return context


def asked(
    question: QuizQuestion,
    level: Level | None = None,
    fewer_options: bool = False,
    as_text: bool = False,
    for_all: bool = False,
) -> dict[str, Any]:
    posed = as_asked(question.posed, fewer_options)
    shown = show(posed, question.language, level, as_text=as_text, for_all=for_all)
    return {"shown": shown, "language": question.language, "number": question.number}


def revealed(question: QuizQuestion) -> dict[str, Any]:
    return asked(question, as_text=True) | {
        "question_id": question.original_id,
        "answer": question.posed.solution,
        "illustrated": question.posed.illustrated,
        "explanation": question.posed.question.explanation,
    }


def for_staff(now: Snapshot, viewer: Viewer) -> dict[str, Any]:
    quiz = now.quiz
    context = for_everyone(now) | {
        **way_in(now.room, viewer, in_lobby=quiz.phase == Phase.LOBBY and not quiz.no_phones),
        "joined": len(now.people),
        "extra_seconds": EXTRA_TIME.seconds,
    }
    if quiz.phase == Phase.LOBBY and quiz.teams:
        context["to_deal"] = quiz.teaming == Teaming.BALANCED and any(
            not person.team for person in now.people
        )
    if quiz.phase == Phase.ASKING:
        expected = sum(
            player.present or player.no_device or player.id in now.own_replies for player in now.players
        )
        context |= {"answered": len(now.own_replies), "expected": expected}
    if quiz.no_phones and (quiz.phase == Phase.REVEALED or (quiz.phase == Phase.ASKING and now.taps)):
        context["taps"] = [(team, _taps(now, team.id)) for team in now.playing_teams]
    return context


def typed_answers(now: Snapshot) -> list[results.Typed]:
    if now.quiz.no_phones:
        return []
    names = {player.id: player.name for player in now.players}
    return results.typed_answers(now.given, names, now.question.posed)


def _taps(now: Snapshot, team: int) -> list[tuple[str, str, bool]]:
    """Returns a team's buttons: the choice that each sends, its letter if it has one, and whether it is
    pressed.
    """
    if now.quiz.phase == Phase.REVEALED:
        given = now.given_by[team].get(now.quiz.number)
        return [(RIGHT, "", bool(given and given.right)), (DONT_KNOW, "", bool(given and not given.right))]
    said = now.own_replies.get(team)
    return [(tap.choice, tap.letter, said == _said_by(now, tap.choice)) for tap in now.taps]


def _said_by(now: Snapshot, choice: str) -> Said:
    judged = judge(now.question.posed, Level(now.quiz.team_level), Reply(choice))
    return Said(judged.given, judged.agreed)
