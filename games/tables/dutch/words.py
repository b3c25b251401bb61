"""Holds what the table says: what to do, and what has just happened."""

from django.utils.html import format_html
from django.utils.safestring import SafeString
from django.utils.translation import gettext_lazy as _

from ...dutch.cards import Card, Rank
from ...dutch.state import PEEKS, Event, Phase, Tip
from ...dutch.view import SeatView, SeenGuide
from ...dutch.words import card_name
from ..pages import Sight, Words, say, who_wins

NEWS = {
    "deal": _("The first card is %(card)s."),
    "peek": _("%(seat)s looks at card %(place)s."),
    "draw": _("%(seat)s draws a card."),
    "take": _("%(seat)s takes %(taken)s, and throws away %(card)s."),
    "keep": _("%(seat)s keeps it, and throws away %(card)s."),
    "discard": _("%(seat)s throws away %(card)s."),
    "banish": _("%(seat)s banishes %(card)s."),
    "wrong_banish": _("%(seat)s tries %(card)s. It does not match."),
    "penalty": _("One more card."),
    "look": _("%(seat)s looks at card %(place)s of %(owner)s."),
    "exchange": _("%(seat)s swaps card %(place)s of %(owner)s and card %(other_place)s of %(other_owner)s."),
    "decline": _("%(seat)s does nothing with it."),
    "call": _("%(seat)s calls “dutch”! The others get one more turn."),
    "timed_out": _("%(seat)s was skipped."),
}
ENDINGS = {
    "called": _("Someone called “dutch”. The lowest total wins."),
    "empty_deck": _("The deck is empty. The lowest total wins."),
}


def _named(card: Card | None) -> SafeString:
    return format_html('<b lang="nl" dir="ltr">{}</b>', card_name(card) if card else "")


def told(sight: Sight, event: Event) -> SafeString:
    parts: dict[str, object] = {"card": _named(event.card), "taken": _named(event.taken)}
    if event.seat is not None:
        parts["seat"] = sight.seats[event.seat].label
    for prefix, (owner, place) in zip(("", "other_"), event.places, strict=False):
        parts |= {f"{prefix}owner": sight.seats[owner].label, f"{prefix}place": place + 1}
    return say(NEWS.get(event.kind, ""), **parts)


def as_played(history: tuple[Event, ...]) -> list[Event]:
    """Leaves out the draw and the discard of a skipped turn, which its player did not make."""
    events: list[Event] = []
    is_skipped = False
    for event in history:
        if not is_skipped:
            events.append(event)
        is_skipped = event.kind == "timed_out" or (is_skipped and event.kind == "draw")
    return events


def news(sight: Sight) -> list[Words]:
    view: SeatView = sight.view
    if view.phase is Phase.FIRST_TURN and any(_looks_taken(view, seat) < PEEKS for seat in sight.mine):
        return [_("The time to look at your cards is over.")]
    last = as_played(view.history)[-1]
    return [told(sight, event) for event in ((last,) if last.kind == "timed_out" else latest(view))]


def _looks_taken(view: SeatView, seat: int) -> int:
    return sum(place.counter for place in view.hands[seat])


def latest(view: SeatView) -> tuple[Event, ...]:
    """Returns the last thing that happened. A wrong banish and its penalty are one thing."""
    return view.history[-2:] if view.history[-1].kind == "penalty" else view.history[-1:]


def headline(sight: Sight, mover: int | None) -> SafeString:
    view: SeatView = sight.view
    if view.outcome:
        return who_wins(sight, view.outcome.winners)
    waited_for = next(iter((view.guide and view.guide.readers) or view.held_up_by), view.seat)
    return say(_sentence(sight, mover), actor=sight.seats[waited_for].label)


def _sentence(sight: Sight, mover: int | None) -> Words:
    view: SeatView = sight.view
    if view.guide and (guided := _guided_sentence(sight, view.guide, mover)):
        return guided
    if view.phase is Phase.PEEK:
        if mover is None:
            return _("Everyone looks at two of their cards.")
        return _("Tap a card to look at it.") if view.peeks_left[mover] > 1 else _("Look at one more card.")
    if view.powers:
        if power(view, mover) is Rank.QUEEN:
            return _("Queen! Tap any card to look at it.")
        if power(view, mover) is Rank.JACK:
            return _("Jack! Tap two cards to swap them.")
        is_queen = power(view, view.held_up_by[0]) is Rank.QUEEN
        return _("%(actor)s may look at a card.") if is_queen else _("%(actor)s may swap two cards.")
    if view.phase is Phase.PAUSE:
        return (
            _("Last chance to banish!")
            if view.is_last_window
            else _("Only if you have the same points: banish it.")
        )
    if mover is None:
        return _("It is the turn of %(actor)s.")
    if view.phase is Phase.DRAWN:
        return _("Tap a card to swap it, or throw this one away.")
    return _("Draw a card, or take the open card.")


def _guided_sentence(sight: Sight, guide: SeenGuide, mover: int | None) -> Words:
    """Says what to do in a first game.

    During the tips fewer moves are on offer, so the usual sentence would promise too much.
    """
    if sight.offered("understood"):
        return _("A new rule.")
    if guide.tip and mover is None:
        return _("%(actor)s is still reading.")
    if guide.task is Tip.BANISH:
        return _("%(actor)s may banish a card.") if mover is None else _("The same points? Banish it now.")
    if guide.task is Tip.CALL:
        return _("%(actor)s may call “dutch”.") if mover is None else _("Call “dutch”, or play on.")
    if sight.offered("draw"):
        return _("Tap the deck to draw a card.")
    if sight.offered("keep") and not sight.offered("discard"):
        return _("Tap a high card to swap it.")
    return _("A high card. Throw it away.") if sight.offered("discard") and not sight.offered("keep") else ""


def power(view: SeatView, seat: int | None) -> Rank | None:
    return next((power.rank for power in view.powers if power.seat == seat), None)
