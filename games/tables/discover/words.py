"""Holds what the board says: whose turn it is, what to do, and what just happened."""

from django.utils.html import format_html
from django.utils.safestring import SafeString
from django.utils.translation import gettext_lazy as _

from ...discover.state import PIECES, Back, Event, Face, Phase
from ...discover.view import SeatView
from ...engine.game import HOST
from ..pages import Sight, Words, say, who_wins
from . import deck

BACKS = {
    Back.LIGHTHOUSE: _("the lighthouse"),
    Back.TULIPS: _("the mill in the sun"),
    Back.HOUSES: _("the houses"),
    Back.COW: _("the cow"),
    Back.LION: _("the Lucky Lion"),
    Back.BIKE: _("the Beloved Bike"),
    Back.MILL: _("the Mighty Mill"),
}
FACES = {
    Face.ORANGE: _("orange"),
    Face.GREEN: _("green"),
    Face.RED: _("red"),
    Face.BLUE: _("blue"),
    Face.WHITE: _("white"),
    Face.YELLOW: _("yellow"),
}

# To the one who must move, and about them to the others.
CHOOSING = _("%(actor)s is choosing.")
TO_DO = {
    Phase.PICK_FACE: (_("Pick one of the two dice."), CHOOSING),
    Phase.PICK_COLOURS: (_("Pick a category."), _("%(actor)s picks a category.")),
    Phase.PREDICT: (
        _("Will %(seat)s know the answer?"),
        _("%(actor)s predicts whether %(seat)s will know it."),
    ),
    Phase.OFFER: (_("Offer %(seat)s one option, right or not."), _("%(actor)s picks an option to offer.")),
    Phase.ANSWER: (_("Give your answer."), _("%(actor)s is answering.")),
    Phase.HAND_IN: (_("Hand in one card."), _("%(actor)s hands in a card.")),
    Phase.TRADE: (_("Three alike! You may trade one."), _("%(actor)s has three alike, and may trade.")),
    Phase.STEAL: (_("Take a card from someone."), _("%(actor)s may take a card from someone.")),
    Phase.GIVE: (_("Give a card to %(left)s."), _("%(actor)s must give a card to %(left)s.")),
}
NEWS = {
    "begins": _("%(seat)s begins."),
    "predicted_1": _("%(seat)s thinks that %(other)s will know it."),
    "predicted_0": _("%(seat)s thinks that %(other)s will not know it."),
    "rolled": _("%(seat)s rolled %(face)s."),
    "buzzed": _("%(seat)s was first."),
    "chose_wrongly": _("%(seat)s said “%(option)s”. That is not it."),
    "right": _("%(seat)s is right!"),
    "wrong": _("The answer of %(seat)s was not right."),
    "did_not_know": _("%(seat)s does not know."),
    "gave_no_answer": _("%(seat)s gave no answer."),
    "overruled": _("The host changed the mark."),
    "played_mill": _("%(seat)s played the Mighty Mill."),
    "mill_lapsed": _("The Mill of %(seat)s goes back to the pile."),
    "handed_in": _("%(seat)s handed in %(back)s."),
    "to_the_bottom": _("The card went to the bottom of the pile."),
    "took": _("%(seat)s got %(back)s."),
    "free_card": _("%(seat)s got %(back)s for free."),
    "prize": _("%(seat)s predicted well, and got %(back)s."),
    "traded": _("%(seat)s traded with %(other)s, and got %(back)s."),
    "special": _("%(seat)s turned up %(back)s."),
    "stole": _("%(seat)s took %(back)s from %(other)s."),
    "gave": _("%(seat)s gave %(back)s to %(other)s."),
    "nothing_to_take": _("There is no card to take."),
    "nothing_to_give": _("There is no card to give."),
    "skipped": _("%(seat)s was skipped."),
}
# The projector never shows who was wrong.
UNNAMED = {
    "chose_wrongly": _("“%(option)s” is not it."),
    "wrong": _("That was not it."),
    "did_not_know": _("No answer."),
    "gave_no_answer": _("No answer."),
}
WHAT_THE_MILL_DOES = _("Next turn, it can win the card without an answer.")
ENDINGS = {
    "complete": _("The picture is complete."),
    "alarm": _("The alarm rang. The most cards win."),
    "empty_pile": _("The pile is empty. The most pieces win."),
    "last_round": _("That was the last round. The most pieces win."),
}
ON_A_TIE = {
    "cards": _("With as many cards, the most different pieces win."),
    "pieces": _("With as many pieces, the most cards win."),
}


def ending(view: SeatView) -> str:
    """Returns why the game is over and, if the first count was level, what decided it."""
    if view.outcome is None:
        return ""
    reason, winners = view.outcome.reason, view.outcome.winners
    counted = "cards" if reason == "alarm" else "pieces"
    hands = [hand[: len(PIECES)] for hand in view.hands]
    counts = [sum(hand) if counted == "cards" else sum(map(bool, hand)) for hand in hands]
    was_level = reason != "complete" and counts.count(max(counts)) > len(winners)
    return f"{ENDINGS[reason]} {ON_A_TIE[counted]}" if was_level else str(ENDINGS[reason])


def name(sight: Sight, seat: int | None) -> Words:
    return _("The leader") if seat is None or seat == HOST else sight.seats[seat].label


def must_move(sight: Sight) -> bool:
    view: SeatView = sight.view
    if view.phase is Phase.BUZZ:
        return bool(sight.offered("buzz"))
    return view.phase not in (Phase.MARKED, Phase.SETTLED, Phase.OVER) and any(
        offer.seat == view.actor for offer in sight.offers
    )


def headline(sight: Sight) -> SafeString:
    view: SeatView = sight.view
    seats = {"actor": view.actor, "seat": view.seat, "left": (view.seat + 1) % len(view.hands)}
    if view.question and view.question.taker is not None:
        seats["taker"] = view.question.taker
    names = {role: name(sight, seat) for role, seat in seats.items()}
    return who_wins(sight, view.outcome.winners) if view.outcome else say(_sentence(sight), **names)


def _sentence(sight: Sight) -> Words:
    view: SeatView = sight.view
    mine, question = must_move(sight), view.question
    if view.phase is Phase.FIRST:
        return _("Who came to the Netherlands last? That player begins.")
    if view.phase is Phase.START and mine:
        return _to_begin(view)
    if view.phase is Phase.START:
        return _("Wait for the leader.") if view.actor == HOST else _("It is the turn of %(actor)s.")
    if view.phase is Phase.BUZZ:
        return _("Do you know it? Be the first!") if mine else _("Who knows it first?")
    if question and view.phase is Phase.MARKED:
        return _("That is right!") if question.typed and question.typed.right else _("That does not count.")
    if question and view.phase is Phase.SETTLED:
        if question.taker is not None:
            return _("The card goes to %(taker)s.")
        return (
            _("Not this one. Here comes another question.")
            if question.to_come
            else _("Nobody gets this card.")
        )
    if view.phase is Phase.ANSWER and not mine and reads_aloud(sight):
        return _("Read the question aloud to %(actor)s.")
    if view.phase is Phase.PICK_COLOURS and view.faces[0] is Face.YELLOW:
        return _("Pick two categories.") if mine else _("%(actor)s picks two categories.")
    return TO_DO[view.phase][0 if mine else 1]


def _to_begin(view: SeatView) -> Words:
    if view.top is not None and view.top >= Back.LION:
        return _("A special card! Turn it up.")
    return _("Roll the die.") if view.rules.has_die else _("Take the next question.")


def reads_aloud(sight: Sight) -> bool:
    view: SeatView = sight.view
    is_questioner = sight.leads or (view.questioner in sight.mine and not sight.shared)
    is_new = view.question is not None and not view.question.tried and not view.rules.first_hand_up
    return is_questioner and is_new and not sight.seats[view.actor].is_bot


def last_move_events(sight: Sight) -> list[Event]:
    """Gives what the last move brought about. Older news would contradict the step that is on the screen."""
    return [event for event in sight.view.news if event.step == sight.wait.step - 1]


def _standing_prediction(view: SeatView) -> list[Event]:
    """Returns the prediction that is still open. A prediction is news until somebody has answered."""
    is_open = view.phase in (Phase.OFFER, Phase.ANSWER) and view.prediction is not None
    return [event for event in view.news[-1:] if is_open and event.kind == "predicted"]


def news(sight: Sight) -> list[SafeString]:
    view: SeatView = sight.view
    said = []
    for event in last_move_events(sight) or _standing_prediction(view):
        kind = f"predicted_{event.value:d}" if event.kind == "predicted" else event.kind
        if kind not in NEWS:
            continue
        parts = {"seat": name(sight, event.seat), "other": name(sight, event.other)}
        if event.back is not None:
            parts["back"] = BACKS[event.back]
        if kind == "rolled":
            parts["face"] = FACES[Face(event.value or 0)]
        if kind == "chose_wrongly":
            assert view.question is not None
            option = deck.posed(sight.material, view.question.card, view.question.colour).options[
                event.value or 0
            ]
            parts["option"] = format_html("<bdi>{}</bdi>", option)
        said.append(say(UNNAMED[kind] if sight.on_the_wall and kind in UNNAMED else NEWS[kind], **parts))
        if kind == "special" and event.back is Back.MILL and not view.outcome:
            said.append(say(WHAT_THE_MILL_DOES))
    return said
