"""Turns a seat's view into what its table shows. A face-down card is drawn from its place alone."""

from typing import Any

from ...dutch.cards import Card, Rank, Suit
from ...dutch.state import WINDOW, Phase, Spot, Tip
from ...dutch.view import SeatView
from ...dutch.words import card_name, number_word
from ..pages import SeenSeat, Sight
from . import tips, words

INDEX = {Rank.ACE: "A", Rank.JACK: "B", Rank.QUEEN: "V", Rank.KING: "H"}  # As on Dutch cards.
MOVES_LISTED = 12
# The picture of each tip: a rank is a card, `None` a card that lies face down, and a word an icon.
SCENES: dict[Tip, tuple[Rank | str | None, ...]] = {
    Tip.VALUES: (Rank.EIGHT, Rank.ACE, Rank.FIVE, Rank.JACK, Rank.QUEEN, Rank.KING),
    Tip.SWAP: (Rank.KING, "arrow-left-right", Rank.TWO),
    Tip.BANISH: (Rank.KING, "zap", Rank.KING),
    Tip.QUEEN: (Rank.QUEEN, "eye", None),
    Tip.JACK: (Rank.JACK, None, "arrow-left-right", None),
    Tip.CALL: (Rank.ACE, Rank.TWO, "megaphone"),
}


def face(card: Card | None) -> dict[str, Any] | None:
    if card is None:
        return None
    about = {
        "index": INDEX.get(card.rank, int(card.rank)),
        "suit": card.suit.name.lower(),
        "points": card.points,
    }
    return about | {"name": card_name(card), "rank": card.rank.name.lower()}


def place_id(table_id: int, seat: int, place: int) -> str:
    return f"place-{table_id}-{seat}-{place}"


def context(sight: Sight) -> dict[str, Any]:
    view: SeatView = sight.view
    mover = next((seat for seat in view.held_up_by if seat in sight.mine), None)
    if sight.shared and view.me is not None:
        mover = view.me
    own = None if sight.shared or view.outcome else next(iter(sight.mine), None)
    flights = _flights(sight)
    seats = [_seat(sight, seat, mover, flights) for seat in sight.seats]
    # The others sit in the order of play, starting on one's left.
    others = seats if own is None else seats[own + 1 :] + seats[:own]
    has_history = len(view.history) > view.history[-1].number and not view.outcome
    listed = words.as_played(view.history)[-MOVES_LISTED:] if has_history else []
    has_hints = sight.chosen.get("guided") and sight.mine and not view.outcome
    is_open = view.guide is None or sight.wait.by_itself or bool(sight.offered("banish"))
    return {
        "phase": view.phase.name.lower(),
        "others": others,
        "own": None if own is None else seats[own],
        "headline": words.headline(sight, mover),
        "news": words.news(sight),
        "history": [words.told(sight, event) for event in reversed(listed)],
        "hint": tips.hint(sight, mover) if has_hints else "",
        "tip": tips.tip(sight),
        "scene": _scene(view.guide.tip) if view.guide and view.guide.tip else [],
        "is_guided": view.guide is not None,
        "shared": sight.shared,
        "team_looks": sight.team_glimpses,
        "must_move": mover is not None,
        "mover": sight.seats[mover] if sight.shared and mover is not None else None,
        "cover": sight.shared and view.me is not None and f"{sight.table_id}-{view.me}-{sight.wait.step}",
        "in_window": view.phase in WINDOW and is_open,
        "counts_down": sight.wait.by_itself,
        "deck": view.deck,
        "top": face(view.top),
        "top_flight": flights.get("pile"),
        "is_drawn": view.phase is Phase.DRAWN,
        "drawn": face(view.drawn),
        "drawn_flight": flights.get("drawn"),
        "may_take": bool(sight.offered("take")),
        "can": {kind: _offer(sight, mover, kind) for kind in ("draw", "discard", "decline", "play_on")},
        "calls": [(offer, sight.shared and sight.seats[offer.seat]) for offer in sight.offered("call")],
        "ending": view.outcome and words.ENDINGS[view.outcome.reason],
        "games": len(sight.earlier) + 1,
    }


def _scene(tip: Tip) -> list[dict[str, Any]]:
    """Returns the picture of a tip.

    Its cards are examples, so they have no name that could be taken for a card in play.
    """
    suits = (Suit.SPADES, Suit.DIAMONDS, Suit.HEARTS)
    return [
        {"icon": part}
        if isinstance(part, str)
        else {"face": part and (face(Card(part, suits[place % len(suits)])) or {}) | {"name": ""}}
        for place, part in enumerate(SCENES[tip])
    ]


def _offer(sight: Sight, seat: int | None, kind: str, *args: int) -> str:
    fitting = (
        offer for offer in sight.offered(kind) if offer.seat == seat and offer.move.args[: len(args)] == args
    )
    return str(next(fitting, ""))


def _seat(sight: Sight, seat: SeenSeat, mover: int | None, flights: dict[Any, Any]) -> dict[str, Any]:
    view: SeatView = sight.view
    number = seat.number
    row: dict[str, Any] = {
        "seat": seat,
        "active": number in (view.outcome.winners if view.outcome else view.held_up_by or (view.seat,)),
        "called": number == view.caller,
        "plays_here": number in sight.mine and not view.outcome,
        "places": [
            _place(sight, Spot(number, place), mover, flights) for place in range(len(view.hands[number]))
        ],
    }
    if view.totals:
        points = [place.card.points for place in view.hands[number] if place.card]
        games: list[Any] = [*sight.earlier, view]
        added, total = " plus ".join(map(number_word, points)), number_word(view.totals[number])
        row |= {
            "sum": " + ".join(map(number_word, points)),
            "total": view.totals[number],
            "total_word": total,
            "said": f"{added} is {total}" if added else total,
            "all_games": sum(game.totals[number] for game in games),
            "wins": sum(number in game.outcome.winners for game in games),
        }
    return row


def _place(sight: Sight, spot: Spot, mover: int | None, flights: dict[Any, Any]) -> dict[str, Any]:
    view: SeatView = sight.view
    seen, touching = (
        view.hands[spot.seat][spot.place],
        [event for event in words.latest(view) if spot in event.places],
    )
    shown_to_all = next((event.card for event in touching if event.kind == "wrong_banish"), None)
    is_movers = spot.seat == mover
    own_tap = is_movers and (
        _offer(sight, mover, "peek", spot.place) or _offer(sight, mover, "keep", spot.place)
    )
    return {
        "id": place_id(sight.table_id, *spot),
        "number": spot.place + 1,
        "filled": seen.filled,
        "face": face(seen.card or shown_to_all),
        "remembered": seen.card is not None and not view.outcome,
        "touched": touching[0].kind if touching else "",
        "flight": flights.get(spot),
        "tap": own_tap or _offer(sight, mover, "look", *spot),
        "take": is_movers and _offer(sight, mover, "take", spot.place),
        "swap": seen.filled
        and words.power(view, mover) is Rank.JACK
        and f"{mover}:exchange|{spot.seat}:{spot.place}",
        "banish": _offer(sight, spot.seat, "banish", spot.place),
    }


def _flights(sight: Sight) -> dict[Any, dict[str, Any]]:
    """Returns where each card that has just moved came from, so that the screen can let it fly."""
    table = sight.table_id
    flights: dict[Any, dict[str, Any]] = {}
    deck, pile, drawn = (f"{name}-{table}" for name in ("deck", "pile", "drawn"))
    for event in words.latest(sight.view):
        spots, places = event.places, [place_id(table, *spot) for spot in event.places]
        sources: dict[Any, str] = {}
        match event.kind:
            case "draw":
                sources = {"drawn": deck}
            case "discard":
                sources = {"pile": drawn}
            case "keep" | "take":
                sources = {"pile": places[0], spots[0]: drawn if event.kind == "keep" else pile}
            case "banish":
                sources = {"pile": places[0]}
            case "wrong_banish" | "penalty":
                sources = {spots[0]: deck if event.kind == "penalty" else pile}
            case "exchange":
                sources = dict(zip(spots, reversed(places), strict=True))
        flights |= {
            to: {"source": source, "key": f"{table}-{event.number}-{source}"}
            for to, source in sources.items()
        }
    return flights
