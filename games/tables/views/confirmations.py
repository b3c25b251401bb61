"""Holds the questions that come before something at a table is ended, removed or replaced."""

from django.http import HttpRequest
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from config.lib.confirmation import confirm
from quizzes.rooms.models import Participant
from quizzes.rooms.people import people_in

from .. import lobby, rematches, roles
from ..catalogue import PAGES
from ..models import GameRoom, Table, Way


def before_ending(request: HttpRequest, game: GameRoom) -> None:
    if game.ended:
        return
    title = {"game": PAGES[game.game].title}
    if game.room.closed:
        question = _("Close “%(game)s”? Nobody can play again. The results stay.") % title
    elif game.way != Way.PHONES:
        question = _("End “%(game)s”? You cannot go on with it later.") % title
    else:
        question = _("End “%(game)s” for everyone?") % title
        if playing := game.tables.playing().count():
            still = ngettext(
                "%(count)d table is still playing.", "%(count)d tables are still playing.", playing
            )
            question += " " + still % {"count": playing}
    confirm(request, question, button=_("End"), about=game.pk)


def before_new_game(request: HttpRequest, host: Participant) -> None:
    for game in lobby.games_left_by(host):
        question = _("You are still playing “%(game)s”. End that game, and start a new one?")
        confirm(request, question % {"game": PAGES[game.game].title}, button=_("New game"), about=game.pk)


def before_ringing(request: HttpRequest, game: GameRoom) -> None:
    confirm(request, _("Ring the alarm now? Each table finishes its turn."), about=game.pk)


def before_removing(request: HttpRequest, name: str, about: object) -> None:
    confirm(request, _("Remove %(name)s from the game?") % {"name": name}, button=_("Remove"), about=about)


def before_standing_in(request: HttpRequest, game: GameRoom, table: Table, seat: int) -> None:
    """Asks only about someone who is there, and who would lose their turn to the bot."""
    for sitting in roles.sittings([table], people_in(game.room))[table.pk]:
        if sitting.seat.number == seat and sitting.is_attended and not sitting.seat.bot:
            question = _("Let a bot play for %(name)s? They are still here.")
            confirm(request, question % {"name": _names([sitting])}, about=sitting.seat.pk)


def before_dealing(request: HttpRequest, game: GameRoom, table: Table) -> None:
    if reading := rematches.undecided(roles.sittings([table], people_in(game.room))[table.pk]):
        question = _("Start a new game now? Not ready yet: %(names)s.")
        confirm(request, question % {"names": _names(reading)}, button=_("Start now"), about=table.pk)


def _names(seats: list[roles.OccupiedSeat]) -> str:
    return ", ".join(
        sitting.seat.name or " & ".join(member.name for member in sitting.members) for sitting in seats
    )
