"""Holds what a first game explains: the tips that wait for a tap, and the hint above the table."""

from typing import Any

from django.utils.translation import gettext_lazy as _

from ...dutch.cards import Rank
from ...dutch.state import WINDOW, Phase, Tip
from ...dutch.view import SeatView
from ..pages import Sight, Words, say
from .words import power

BANISH_SAME_RANK = _("Do you have the same card as the open card? Banish it! A mistake costs a card.")
TIPS = {
    Tip.VALUES: (
        _("The lowest total wins"),
        _(
            "An eight counts 0 and an ace 1. Jack (B), queen (V) and king (H) count 10. "
            "The others count their number."
        ),
    ),
    Tip.SWAP: (
        _("Swap high for low"),
        _("Did you draw a low card? Swap it for one of your high cards."),
    ),
    Tip.BANISH: (
        _("Banish"),
        _("Do you have a card with the same points as the open card? Banish it! A mistake costs a card."),
    ),
    Tip.QUEEN: (_("The queen looks"), _("Throw away a queen (V), and you may look at one card.")),
    Tip.JACK: (
        _("The jack swaps"),
        _("Throw away a jack (B), and you may swap two cards, without looking."),
    ),
    Tip.CALL: (
        _("Call “dutch”"),
        _("Is your total the lowest? Call “dutch” after your turn. The others get one more turn."),
    ),
}
HINTS = {
    "peek": _("The lowest cards win. You may look at two of your four cards, once. Remember them!"),
    "turn": _("Draw a new card from the deck. Is the open card low? Then you can take that one."),
    "drawn": _("This card counts %(points)s. Keep a low card, and throw away a high card."),
    "queen": _("You threw away a queen (V). Now you may look at one card."),
    "jack": _("You threw away a jack (B). Now you may swap two cards, without looking."),
    "call": _("Do you think that your total is the lowest? Then call “dutch” after your turn."),
    "values": _("Low is good. An 8 counts 0 and an A counts 1. B, V and H count 10."),
    "last": _("This is the last round. Then everyone counts their cards."),
}


def tip(sight: Sight) -> dict[str, Any] | None:
    """Gives the tip that is being read, unless this screen's player has finished it."""
    view: SeatView = sight.view
    if not view.guide or not view.guide.tip:
        return None
    taps = sight.offered("understood")
    if sight.mine and not taps:
        return None
    return {
        "name": view.guide.tip.name.lower(),
        "title": TIPS[view.guide.tip][0],
        "text": _text(view, view.guide.tip),
        "number": int(view.guide.tip),
        "of": len(Tip),
        "tap": taps[-1] if taps else None,  # On a shared device, the last one counts for all.
    }


def hint(sight: Sight, mover: int | None) -> Words:
    """Gives the one rule that matters now."""
    view: SeatView = sight.view
    task = view.guide and view.guide.task
    if view.phase is Phase.PEEK:
        return HINTS["peek"]
    if rank := power(view, mover):
        return HINTS["queen" if rank is Rank.QUEEN else "jack"]
    if view.caller is not None:
        return HINTS["last"]
    if view.drawn:
        return say(HINTS["drawn"], points=view.drawn.points)
    if sight.offered("take"):
        return HINTS["turn"]
    if sight.offered("call") and (task or view.turn >= 2 * len(view.hands)):
        return HINTS["call"]
    if view.phase in WINDOW and sight.offered("banish") and not sight.offered("draw"):
        return _text(view, Tip.BANISH)
    return HINTS["values"]


def _text(view: SeatView, about: Tip) -> Words:
    return BANISH_SAME_RANK if about is Tip.BANISH and view.same_rank else TIPS[about][1]
