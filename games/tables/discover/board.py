"""Turns a seat's view into what its board shows. Words come from the deck only where the view allows."""

from collections import defaultdict
from string import ascii_uppercase
from typing import Any

from quizzes.bank.display import show
from quizzes.kinds.question import Posed
from quizzes.questions.marking import MAX_TYPED, is_close_to_an_option

from ...discover.state import PIECES, SPECIALS, Back, Face, Phase, Typed
from ...discover.view import SeatView, SeenQuestion
from ...engine.game import HOST
from ..pages import Offer, SeenSeat, Sight
from . import deck, words

ASKING = (Phase.OFFER, Phase.BUZZ, Phase.ANSWER, Phase.MARKED, Phase.SETTLED)
FROM_THE_PILE = ("took", "free_card", "prize", "special")
BUTTONS = (
    "begin",
    "at_random",
    "go_on",
    "decline",
    "dont_know",
    "mill",
    "show_text",
    "nobody_knows",
    "overrule",
)


def context(sight: Sight) -> dict[str, Any]:
    view: SeatView = sight.view
    mine = words.must_move(sight)
    seats = [_seat(sight, seat) for seat in sight.seats]
    own = [seats[number] for number in sight.mine if not sight.shared]
    winners = [seats[number] for number in view.outcome.winners] if view.outcome else []
    return {
        "phase": view.phase.name.lower(),
        "turn": view.turn,
        "language": sight.material["language"],
        "seats": seats,
        "own": next(iter(winners or own), None),
        "headline": words.headline(sight),
        "news": words.news(sight),
        "must_move": mine,
        "mover": words.name(sight, view.actor)
        if mine and sight.shared and view.phase not in (Phase.BUZZ, Phase.FIRST)
        else "",
        "my_turn": mine and not sight.shared and view.actor != HOST,
        "ending": words.ending(view),
        "complete": view.outcome and view.outcome.reason == "complete",
        "alarm": view.alarm,
        "on_the_wall": sight.on_the_wall,
        "top": view.top is not None and _back(view.top),
        "pile": view.pile,
        "has_die": view.rules.has_die,
        "rolls": view.rules.has_die and view.top is not None and view.top < Back.LION,
        "faces": [_face(sight, face) for face in view.faces or _just_rolled(sight)],
        "asks": view.phase in ASKING,
        "colours": [_face(sight, face) for face in view.colours] if view.phase is Phase.PREDICT else [],
        "round": view.round_colour is not None
        and view.phase is Phase.START
        and _face(sight, view.round_colour),
        "question": view.question and not view.outcome and _question(sight, view.question),
        "max_typed": MAX_TYPED,
        "can": {kind: next(iter(sight.offered(kind)), None) for kind in BUTTONS},
        **_choices(sight),
    }


def _just_rolled(sight: Sight) -> list[Face]:
    """Returns the roll that the board should show.

    A free card ends the turn at once, and the die must still be seen.
    """
    return [Face(event.value or 0) for event in words.last_move_events(sight) if event.kind == "rolled"]


def _back(back: Back) -> dict[str, Any]:
    return {"name": back.name.lower(), "label": words.BACKS[back]}


def _face(sight: Sight, face: Face) -> dict[str, Any]:
    category = deck.category(sight.material, face) if face < Face.WHITE else None
    return {"name": face.name.lower(), "label": words.FACES[face], "category": category}


def _seat(sight: Sight, seat: SeenSeat) -> dict[str, Any]:
    view: SeatView = sight.view
    hand, came_from = view.hands[seat.number], _arrivals(sight)

    def stack(back: Back) -> dict[str, Any]:
        return _back(back) | {"count": hand[back], "came_from": came_from.get((seat.number, back))}

    taker = view.question.taker if view.question and view.phase is Phase.SETTLED else None
    active = seat.number in (view.outcome.winners if view.outcome else (view.actor, taker))
    return {
        "seat": seat,
        "pieces": [stack(piece) for piece in PIECES],
        "specials": [stack(special) for special in SPECIALS if hand[special]],
        "active": active,
        "mine": seat.number in sight.mine and not sight.shared,
    }


def _arrivals(sight: Sight) -> dict[tuple[int | None, int | None], dict[str, Any]]:
    """Returns where each card that has just moved came from, so that the screen can let it fly."""
    moved: dict[tuple[int | None, int | None], tuple[int, int | None]] = {}
    for event in words.last_move_events(sight):
        if event.kind in FROM_THE_PILE:
            moved[event.seat, event.back] = event.step, None
        elif event.kind in ("stole", "traded"):
            moved[event.seat, event.back] = event.step, event.other
        if event.kind in ("gave", "traded"):
            moved[event.other, event.back if event.kind == "gave" else event.value] = event.step, event.seat
    table = sight.table_id
    return {
        where: {"step": step, "source": f"pile-{table}" if seat is None else f"seat-{table}-{seat}"}
        for where, (step, seat) in moved.items()
    }


def _question(sight: Sight, seen: SeenQuestion) -> dict[str, Any]:
    view: SeatView = sight.view
    posed = deck.posed(sight.material, seen.card, seen.colour, seen.offered)
    picks = {offer.move.args[0]: offer for offer in sight.offered("choose", "offer")}
    # With nobody there to read it out, there is nothing to listen to.
    reader = None if view.questioner == HOST else sight.seats[view.questioner]
    shows_text = seen.shows_text or (reader is not None and (reader.is_bot or reader.away))
    spared = deck.spared(posed, seen.struck) if sight.fewer_options and not sight.offered("offer") else set()
    question: dict[str, Any] = {
        "shown": show(posed, sight.material["language"]) if shows_text else None,
        "picture": posed.question.picture,
        "picture_alt": posed.question.picture_alt,
        "face": _face(sight, seen.colour),
        "offered": posed.offered,
        "typed": seen.typed and _typed(sight, seen.typed, posed),
        "is_open": seen.is_open,
        "keeps_options": seen.is_open and bool(seen.options),
        "place": len(view.colours) > 1 and (len(view.colours) - len(seen.to_come), len(view.colours)),
        "options": [
            {
                "letter": ascii_uppercase[n],
                "text": posed.options[n],
                "struck": n in seen.struck,
                "pick": picks.get(n),
            }
            for n in sorted({*seen.options, *picks} - spared)
        ],
    }
    if seen.right is not None:
        question |= {
            "options": [],
            "id": deck.question_id(sight.material, seen.card, seen.colour),
            "answer": posed.options[seen.right],
            "explanation": posed.question.explanation,
        }
    return question


def _typed(sight: Sight, typed: Typed, posed: Posed) -> dict[str, Any]:
    """Describes a typed answer for the board.

    A bot types no words: it gives the answer only when it knows it, so its mark needs no second look.
    """
    by_a_bot = typed.right and not typed.text
    text = posed.answer if by_a_bot else typed.text
    is_for_all = typed.right and is_close_to_an_option(text, (*posed.question.right, *posed.question.wrong))
    return {
        "text": text,
        "right": typed.right,
        "by_a_bot": by_a_bot,
        "folded": sight.on_the_wall and not is_for_all,
    }


def _choices(sight: Sight) -> dict[str, Any]:
    def by_answer(kind: str) -> dict[str, Offer]:
        return {"yes" if offer.move.args[0] else "no": offer for offer in sight.offered(kind)}

    def faces_of(offer: Offer) -> list[dict[str, Any]]:
        return [_face(sight, Face(face)) for face in offer.move.args]

    typed, takings = next(iter(sight.offered("typed")), None), _takings(sight)
    return {
        "firsts": [(offer, sight.seats[offer.move.args[0]]) for offer in sight.offered("first")],
        "buzzers": [
            (offer, sight.seats[offer.seat] if sight.shared else None) for offer in sight.offered("buzz")
        ],
        "stay_out": None if sight.shared else next(iter(sight.offered("stay_out")), None),
        "verdicts": by_answer("judge") or by_answer("predict"),
        "send_typed": typed and f"{typed.seat}:typed",
        # Two categories are offered in one order only: six buttons are enough.
        "face_picks": [
            (offer, faces_of(offer))
            for offer in sight.offered("face", "colours")
            if list(offer.move.args) == sorted(offer.move.args)
        ],
        "own_cards": [_own_card(sight, offer) for offer in sight.offered("give", "hand_in")],
        "takings": takings,
        "gains_nothing": not any(card["is_new"] for row in takings for card in row["cards"]),
    }


def _own_card(sight: Sight, offer: Offer) -> dict[str, Any]:
    piece, left = Back(offer.move.args[0]), (offer.seat + 1) % len(sight.seats)
    lets_win = offer.move.kind == "give" and _is_whole(sight.view.hands[left], gets=piece)
    return {"offer": offer, "back": _back(piece), "winner": lets_win and sight.seats[left]}


def _takings(sight: Sight) -> list[dict[str, Any]]:
    """Returns cards to steal or to trade for, in a row for each owner and each card that would be given."""
    hands, rows = sight.view.hands, defaultdict(list)
    for offer in sight.offered("steal", "trade"):
        *give, owner, piece = offer.move.args
        lets_win = bool(give) and _is_whole(hands[owner], gets=give[0], loses=piece)
        card = {
            "offer": offer,
            "back": _back(Back(piece)),
            "is_new": not hands[offer.seat][piece],
            "wins": _is_whole(hands[offer.seat], gets=piece),
        }
        rows[tuple(give), owner, lets_win].append(card)
    return [
        {
            "give": give and _back(Back(give[0])),
            "owner": sight.seats[owner],
            "lets_win": lets_win,
            "cards": cards,
        }
        for (give, owner, lets_win), cards in rows.items()
    ]


def _is_whole(hand: tuple[int, ...], *, gets: int, loses: int | None = None) -> bool:
    """Says whether a hand holds the whole picture after these cards have moved."""
    return all(hand[piece] + (piece == gets) - (piece == loses) for piece in PIECES)
