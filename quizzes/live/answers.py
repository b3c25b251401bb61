"""Takes or refuses an answer: its kind judges it, `progress` records it, and `rooms` tells the screens."""

from collections.abc import Collection
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import timedelta

from django.db import IntegrityError, transaction
from django.db.models import QuerySet
from django.utils.translation import gettext as _

from accounts.prepared import first_for_share, first_of, insert
from config.lib import arrivals
from config.lib.priority import write_in_turn
from config.lib.refusal import Refusal
from quizzes.kinds.question import judge
from quizzes.kinds.replies import Judged, NotAReply, NothingTyped, Reply
from quizzes.progress import records
from quizzes.progress.models import Answer
from quizzes.questions.levels import Level
from quizzes.rooms.hub import announce
from quizzes.rooms.models import Participant

from . import phases
from .models import LiveQuiz, Phase, QuizAnswer, QuizQuestion
from .players import as_asked

TRIES_TO_CHANGE = 8  # Of team-mates who change one answer at once, one gets through at each try.


@dataclass(frozen=True)
class Answerer:
    """Describes who gives an answer.

    With no participant it is a team, and the answer counts toward nobody's progress.
    """

    level: Level
    team: int | None
    participant_id: int | None = None
    learner_id: int | None = None
    extra_time: bool = False
    fewer_options: bool = False
    by_teacher: bool = False
    known: Collection[str] | None = None


def give_answer(
    *,
    participant: Participant,
    level: Level,
    number: int,
    reply: Reply,
    extra_time: bool = False,
    fewer_options: bool = False,
    known: Collection[str] | None = None,
) -> None:
    """Returns once the answer is stored, also if it already was. Raises `Refusal` or `NotAReply`.

    A sheet says in `known` which texts it has had on this line. It replaces no other, which is a team-mate's.
    """
    quiz = phases.caught_up(participant.room)
    if quiz.no_phones:
        raise Refusal(_("Look at the big screen."))
    if quiz.teams and participant.team is None and quiz.phase != Phase.LOBBY:
        raise Refusal(_("Choose your team"))
    who = Answerer(level, participant.team, participant.pk, participant.learner_id, extra_time, fewer_options)
    if quiz.shares_answers:
        who = team_answerer(quiz, participant.team)
    who = replace(who, known=known)
    try:
        submit(quiz, who, number, reply)
    except NothingTyped:
        if not quiz.is_pub_quiz or (known is None and reply.typed.strip()):
            raise
        _erase(quiz, who, number)


def team_answerer(quiz: LiveQuiz, team: int | None, *, by_teacher: bool = False) -> Answerer:
    return Answerer(Level(quiz.team_level), team, by_teacher=by_teacher)


def submit(quiz: LiveQuiz, who: Answerer, number: int, reply: Reply) -> None:
    may_change = quiz.is_pub_quiz or who.by_teacher
    try:
        _check_open(quiz, who, number)
        question = _question(quiz.pk, number)
        if question is None:
            raise QuizQuestion.DoesNotExist
        judged = judge(as_asked(question.posed, who.fewer_options), who.level, reply)
        (_replace if may_change else _store)(quiz, question, who, judged)
    except (Refusal, NotAReply, IntegrityError):
        earlier = _answers_of(who).filter(question__quiz=quiz, question__number=number).first()
        if earlier and _is_repeat(earlier, who, reply):
            return
        if earlier is None or may_change:
            raise
        raise _already_answered(who) from None
    announce(quiz.pk, calmly=True)
    phases.close_if_all_answered(quiz)


@first_of
def _question(quiz_id: int, number: int) -> QuerySet[QuizQuestion]:
    return QuizQuestion.objects.filter(quiz=quiz_id, number=number)


@first_for_share
def _hold_step(quiz_id: int) -> QuerySet[LiveQuiz, tuple[int, str]]:
    return LiveQuiz.objects.filter(pk=quiz_id).values_list("number", "phase")


def _hold_open(quiz: LiveQuiz, who: Answerer) -> None:
    """Refuses a late answer, and keeps the question open until the commit.

    The question may have closed while this request waited for its turn to write.
    """
    number, phase = _hold_step(quiz.pk) or (0, Phase.ENDED)
    if number not in quiz.round or phase not in _open_in(who):
        raise Refusal(_("Too late: this question has closed."))


@write_in_turn()
def _store(quiz: LiveQuiz, question: QuizQuestion, who: Answerer, judged: Judged) -> None:
    _hold_open(quiz, who)
    time_left = _time_left(quiz, who)
    in_quiz = QuizAnswer(
        answer=records.record(
            learner_id=who.learner_id,
            question_id=question.original_id,
            category_id=question.category_id,
            judged=judged,
            source=Answer.Source.LIVE_QUIZ,
        ),
        question=question,
        participant_id=who.participant_id,
        team=who.team,
        by_teacher=who.by_teacher,
        time_left=time_left,
        points=quiz.points(right=judged.right, choices=judged.choices, time_left=time_left),
        slip=judged.slip,
        doubtful=judged.doubtful,
    )
    insert(in_quiz)
    if who.by_teacher:
        phases.count_answers(quiz)


def _replace(quiz: LiveQuiz, question: QuizQuestion, who: Answerer, judged: Judged) -> None:
    for _try in range(TRIES_TO_CHANGE):
        with suppress(IntegrityError), transaction.atomic():
            _hold_step(quiz.pk)  # Before any answer's row, as a reveal takes them.
            earlier = _answers_of(who).filter(question=question).select_related("answer").first()
            if earlier and not earlier.by_teacher and who.by_teacher:
                raise _already_answered(who)
            if (
                earlier
                and earlier.answer.given
                and not (judged.given or who.participant_id or who.by_teacher)
            ):
                raise _already_answered(who)  # One member's "I don't know" is not the team's.
            if earlier:
                _take_back(earlier, who)
            _store(quiz, question, who, judged)
            return
    raise Refusal(_("Try again."))


@transaction.atomic
def _erase(quiz: LiveQuiz, who: Answerer, number: int) -> None:
    """Takes back an answer whose box was emptied. An empty box on a sheet is no answer."""
    _hold_open(quiz, who)
    if earlier := _answers_of(who).filter(question__quiz=quiz, question__number=number).first():
        _take_back(earlier, who)
        announce(quiz.pk, calmly=True)


def _take_back(earlier: QuizAnswer, who: Answerer) -> None:
    if who.known is not None and earlier.answer.given not in who.known:
        raise Refusal(_("This answer was changed on another phone. Look at it again."))
    earlier.answer.delete()


def _open_in(who: Answerer) -> list[Phase]:
    """Returns the phases in which they may answer.

    A teacher may still be tapping when the timer goes, or be reading a team's paper.
    """
    return [Phase.ASKING, Phase.REVEALED] if who.by_teacher else [Phase.ASKING]


def _check_open(quiz: LiveQuiz, who: Answerer, number: int) -> None:
    if quiz.phase == Phase.LOBBY or number > quiz.round[-1]:
        raise Refusal(_("This question is not open yet."))
    # Where teams share an answer they all get the extra time, or team-mates would know whose it is.
    out_of_time = quiz.overtime and not (who.extra_time or who.by_teacher or quiz.shares_answers)
    if number < quiz.round[0]:  # The phone shows a later question, so "this question" would mislead.
        raise Refusal(_("Too late: question %(number)d has closed.") % {"number": number})
    if quiz.phase not in _open_in(who) or out_of_time or _arrived_late(quiz, who):
        raise Refusal(_("Too late: this question has closed."))
    if quiz.paused_at and not who.by_teacher:
        raise Refusal(_("The quiz is paused. Answer when it goes on."))


def _arrived_late(quiz: LiveQuiz, who: Answerer) -> bool:
    """Says whether an answer came after its time, while the question waits for others that came before."""
    may_get_longer = not quiz.overtime and (who.extra_time or quiz.shares_answers)
    ends = filter(None, [quiz.ends_at, None if may_get_longer else quiz.deadline])
    return not (who.by_teacher or quiz.paused_at) and any(end <= arrivals.moment() for end in ends)


def _answers_of(who: Answerer) -> QuerySet[QuizAnswer]:
    answers = QuizAnswer.objects.filter(participant=who.participant_id)
    return answers if who.participant_id else answers.filter(team=who.team)


def _already_answered(who: Answerer) -> Refusal:
    if who.by_teacher:
        return Refusal(_("They have given their own answer."))
    if who.participant_id:
        return Refusal(_("You have already answered this question."))
    return Refusal(_("Your team has already answered."))


def _is_repeat(earlier: QuizAnswer, who: Answerer, reply: Reply) -> bool:
    stored = earlier.answer
    try:
        again = judge(as_asked(earlier.question.posed, who.fewer_options), Level(stored.level), reply)
    except NotAReply:
        return False
    return (again.given, again.agreed) == (stored.given, stored.agreed)


def _time_left(quiz: LiveQuiz, who: Answerer) -> float:
    """Returns the time that is left, as a share of the answerer's own time."""
    if not (quiz.speed_bonus and quiz.deadline and quiz.seconds and quiz.phase == Phase.ASKING):
        return 0.0
    extra = quiz.extra_time if who.extra_time else timedelta()
    left = quiz.deadline - (quiz.extra_time if quiz.overtime else timedelta()) + extra - arrivals.moment()
    return min(max(left / (timedelta(seconds=quiz.seconds) + extra), 0.0), 1.0)
