"""Holds what a game adds to the tables: its set-up form, its material and its board."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, NamedTuple

from django import forms
from django.utils.html import conditional_escape, format_html
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import gettext as _

from accounts.models import Classroom, Teacher
from quizzes.bank.selection import Audience
from quizzes.progress.models import Answer
from quizzes.questions.levels import Level

from ..catalogue import GAMES
from ..engine.game import Move, Wait
from ..engine.simulation import AnyGame
from .models import Table

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise

    Words = StrOrPromise
else:
    Words = str

Chosen = dict[str, Any]


class Preset(NamedTuple):
    name: Words
    about: Words
    values: dict[str, Any]  # For the fields of the set-up page. Any that it leaves out is off.


class SeenSeat(NamedTuple):
    number: int
    name: str
    members: tuple[str, ...]  # Of a team.
    is_bot: bool  # Also while one stands in.
    away: bool

    @property
    def label(self) -> SafeString:
        return format_html("<bdi>{}</bdi>", self.name)


class Offer(NamedTuple):
    """Holds a move that this screen may send."""

    seat: int
    move: Move

    def __str__(self) -> str:
        return ":".join(map(str, (self.seat, self.move.kind, *self.move.args)))


@dataclass(frozen=True)
class Sight:
    """Holds all that one screen gets of a table.

    It holds a view, never the state. Equal sights draw alike.
    """

    table_id: int
    url: str
    wait: Wait
    view: Any
    seats: tuple[SeenSeat, ...]
    mine: tuple[int, ...]  # The seats that this screen plays for.
    offers: tuple[Offer, ...]
    shared: bool  # One device for several people.
    fewer_options: bool
    leads: bool  # It is the leader's own screen.
    on_the_wall: bool
    earlier: tuple[Any, ...]  # The last views of the games that this one is a rematch of.
    chosen: Chosen = field(compare=False, repr=False)
    material: Any = field(compare=False, repr=False)
    team_glimpses: tuple[str, ...] = ()  # What someone in the same seat has just been shown.

    def offered(self, *kinds: str) -> list[Offer]:
        return [offer for offer in self.offers if offer.move.kind in kinds]


@dataclass(frozen=True)
class Played:
    """Holds a move that a person is about to make."""

    table: Table
    material: Any
    state: Any
    seat: int
    move: Move
    learner_id: int | None  # Whose progress it is, if anyone's.
    by_teacher: bool
    fewer_options: bool


class Pages(ABC):
    """Puts one game on the site.

    Its templates are in `tables/NAME/`: head, board, summary and rules. Its styles are `css/NAME.css`.
    """

    name: str
    title: Words
    about: Words
    picture: str
    presets: Mapping[str, Preset] = {}
    bots: Mapping[str, Words]  # The first is the default for playing alone.
    usual_bot: str
    levels: Mapping[Level, Words]  # What each means in this game.
    has_alarm = False
    paper = ""  # The name of the page that prints it, if there is one.
    first_preset = ""  # For someone who has never played it.
    common_moves: Collection[str] = ()  # Kinds of move that do the same whoever makes them, the clock too.

    @property
    def game(self) -> AnyGame:
        return GAMES[self.name]

    @abstractmethod
    def form(self, data: Any, audience: Audience, initial: Chosen | None = None) -> forms.Form:
        """Returns the game's own options.

        Its `cleaned_data` is stored as JSON, and comes back as `chosen`.
        """

    @abstractmethod
    def options(self, chosen: Chosen, material: Any, levels: tuple[Level, ...], first: int | None) -> Any:
        """Returns the game's options. With no material they are for a simulation."""

    @abstractmethod
    def board(self, sight: Sight) -> dict[str, Any]:
        """Returns the context of its board and its summary."""

    def teachers_form(
        self, data: Any, audience: Audience, teacher: Teacher, initial: Chosen | None = None
    ) -> forms.Form:
        """Works as `form`, and may offer what only this teacher may see."""
        return self.form(data, audience, initial)

    def material(self, chosen: Chosen, classroom: Classroom | None) -> Any:
        """Raises `Refusal`."""
        return {}

    def first_material(
        self, chosen: Chosen, classroom: Classroom | None, *, people: int, shared: bool
    ) -> Any:
        """Returns the material of a table that is no rematch. Its first `people` seats are not bots'."""
        return self.material(chosen, classroom)

    def is_led(self, chosen: Chosen) -> bool:
        """Says whether the host leads the game, and so holds no seat."""
        return False

    def asks_who_begins(self, chosen: Chosen) -> bool:
        return False

    def why_not(self, chosen: Chosen, way: str) -> str:
        return ""

    def read_move(self, played: Played) -> Move:
        """Returns the move for the log, from the one that the browser sent. Raises `Refusal`."""
        return played.move._replace(text="")

    def record(self, played: Played) -> Answer | None:
        return None

    def after_move(self, table: Table, material: Any, state: Any) -> None:  # noqa: B027
        """Is called in each move's transaction, with the state that the move led to."""

    def glimpse(self, played: Played) -> str:
        """Returns HTML that only the mover sees, once.

        It is in no frame, so a reload does not bring it back.
        """
        return ""

    def is_timed(self, wait: Wait, *, shared: bool) -> bool:
        """Says whether the turn timer, if the table has one, runs during this wait."""
        return wait.timed

    def held_up_by(self, view: Any, wait: Wait) -> tuple[int, ...]:
        return wait.seats

    def holding_the_device(self, view: Any, waited_for: tuple[int, ...]) -> int | None:
        """Returns whose view a shared device shows, given the projector's view and its seats that
        must move.
        """
        return next(iter(waited_for), None)


def say(sentence: Words, **parts: Any) -> SafeString:
    """Returns one of our sentences, with users' text in it as text."""
    escaped = {name: conditional_escape(part) for name, part in parts.items()}
    return mark_safe(conditional_escape(sentence) % escaped)


def who_wins(sight: Sight, winners: tuple[int, ...]) -> SafeString:
    names = mark_safe(" &amp; ".join(sight.seats[seat].label for seat in winners))
    return say(
        _("%(winners)s wins!") if len(winners) == 1 else _("%(winners)s share the win!"), winners=names
    )
