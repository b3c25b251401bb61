"""Draws the teacher's own screen, which the class does not see. On a phone it is their remote control."""

from typing import Any

from django.utils.translation import gettext as _

from accounts.alphabet import sort_key
from accounts.models import Level
from quizzes.rooms.frames import Viewer, render

from .. import results
from ..models import Phase
from ..players import Player
from ..snapshot import Snapshot
from .context import asked, for_staff, typed_answers

STUCK_SHOWN = 20


def draw(now: Snapshot, viewer: Viewer) -> str:
    quiz, context = now.quiz, for_staff(now, viewer)
    asking, revealed = quiz.phase == Phase.ASKING, quiz.phase == Phase.REVEALED
    levels = {level: str(label) for level, label in Level.choices}
    own = not quiz.shares_answers

    def standing(player: Player) -> dict[str, Any]:
        return {
            "answered": asking and player.id in now.own_replies,
            "given": now.given_by[player.id].get(quiz.number) if revealed else None,
        }

    context["rows"] = [
        {"person": person, "team": now.team.get(person.team)}
        | ({"level": levels[person.level], "score": now.scores[person.id], **standing(person)} if own else {})
        for person in sorted(now.people, key=lambda person: sort_key(person.name))
    ]
    context["team_rows"] = [
        {"team": team, "score": now.team_scores[team.id]} | ({} if own else standing(team))
        for team in now.playing_teams
    ]
    if asking or revealed:
        context |= {"stuck": _stuck(now)[:STUCK_SHOWN], "entries": _entries(now)}
    if revealed:
        context["typed"] = typed_answers(now)
    return render("live/teacher.html", context)


def _stuck(now: Snapshot) -> list[tuple[Player, list[str]]]:
    """Returns who is stuck, with reasons, none of which tells whether an answer to the open question is
    right.
    """
    bad_run = results.on_a_bad_run(now.quiz)
    asking = now.quiz.phase == Phase.ASKING
    # Half the class is done, or the class's time is up.
    is_late = asking and (
        now.quiz.overtime or 2 * len(now.own_replies) >= sum(p.present for p in now.players)
    )
    stuck = []
    for player in sorted(now.players, key=lambda player: sort_key(player.name)):
        said, reasons = now.own_replies.get(player.id), []
        if is_late and said is None and player.present:
            reasons.append(
                _("using extra time") if now.quiz.overtime and player.extra_time else _("no answer yet")
            )
        if said and not said.text and not now.quiz.no_phones:
            reasons.append(_("does not know"))
        if player.id in bad_run:
            reasons.append(_("missed the last %(count)d") % {"count": results.BAD_RUN})
        if reasons:
            stuck.append((player, reasons))
    return sorted(stuck, key=lambda pair: -len(pair[1]))


def _entries(now: Snapshot) -> list[dict[str, Any]]:
    if now.quiz.no_phones:
        return []
    return [
        {
            "player": player,
            "said": now.own_replies.get(player.id),
            "shown": asked(now.question, player.level, player.fewer_options)["shown"],
            "key": f"{now.quiz.number}-{player.id}",
        }
        for player in now.players
        if player.no_device
    ]
