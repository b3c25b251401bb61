"""What the shared random-play suite needs to know of Dutch."""

from games.dutch.cards import DECK
from games.dutch.options import Options
from games.engine.game import LEVELS
from quizzes.questions.levels import Level


def random_options(luck, seats):
    levels = tuple(luck.choices(LEVELS, k=seats))
    return Options(luck.random() < 0.3, luck.choice([0, 3, 10]), levels, luck.choice([None, *range(seats)]))


def cards(state):
    on_the_table = [place.card for hand in state.hands for place in hand]
    return [card for card in (*state.deck, *state.pile, state.drawn, *on_the_table) if card]


def disguise(state, seat, luck):
    if state.outcome:
        return state
    visible = {state.pile[0], state.drawn if seat == state.seat else None}
    if seat is not None and seat >= 0 and state.levels[seat] is Level.EASY:
        visible |= state.seen[seat]
    return shuffle_all_but(state, visible, luck)


def shuffle_all_but(state, visible, luck):
    hidden = [card for card in DECK if card not in visible]
    stand_ins = dict(zip(hidden, luck.sample(hidden, len(hidden)), strict=True))

    def other(card):
        return stand_ins.get(card, card)

    return state._replace(
        deck=tuple(map(other, state.deck)),
        pile=tuple(map(other, state.pile)),
        drawn=other(state.drawn),
        hands=tuple(tuple(place._replace(card=other(place.card)) for place in hand) for hand in state.hands),
        seen=tuple(frozenset(map(other, seen)) for seen in state.seen),
    )
