"""Whole games, read as the screens tell them: no sentence contradicts another, and every promise is kept."""

from itertools import pairwise
from random import Random

import pytest
from django.utils.html import strip_tags

from games.discover.options import Key, Options, Rules
from games.discover.state import PIECES, Phase
from games.engine.game import ALARM, CLOCK, HOST, TIME_UP
from games.tables.discover import board
from games.tables.pages import Offer, SeenSeat, Sight
from quizzes.kinds.question import Posed, Question
from quizzes.questions.levels import Level
from tests.games.discover.table import ANNA, BRAM, GAME, ORANGE, RIGHT, Table

NAMES = ("Anna", "Bram", "Cas")
OPTIONS = ("north", "east", "south", "west")
POSED = Posed(Question("Where?", ("east",), ("north", "south", "west")), OPTIONS, "east")
MATERIAL = {
    "language": "en",
    "categories": [{"id": 1, "slug": "", "name": "Category"}] * 4,
    "cards": [[{"id": 1, "copy": POSED.as_json()}] * 4] * 48,
}
WAYS = [
    {},
    {"roll_twice": True, "prediction": True, "streak": True},
    {"extra_easy": True, "listening": True},
    {"rounds": 1, "two_alike": True},
    {"first_hand_up": True},
    {"leader": True, "free_yellow": True, "stealing_white": True},
]
MISSES = ("not right", "not it", "does not know", "no answer", "No answer")
CARD_MOVES = (" got ", " took ", " gave the", "went to the bottom", "turned up", "traded", "skipped")


def board_of(state, seat=None):
    """What this seat's phone shows, or else the projector."""
    player = HOST if seat is None else seat
    return board.context(
        Sight(
            table_id=1,
            url="",
            wait=GAME.waiting(state),
            view=GAME.seen_by(state, seat),
            seats=tuple(SeenSeat(n, NAMES[n], (), False, False) for n in range(len(state.hands))),
            mine=() if seat is None else (seat,),
            offers=tuple(Offer(player, move) for move in GAME.legal_moves(state, player)),
            shared=False,
            fewer_options=False,
            leads=False,
            on_the_wall=seat is None,
            earlier=(),
            chosen={},
            material=MATERIAL,
        )
    )


def news_on(shown):
    return strip_tags(" ".join(shown["news"]))


def states_of_a_game(rules, seed):
    """Everyone moves at random, time runs out now and then, and the alarm may ring at any moment."""
    luck, keys = Random(seed), ((Key(4, RIGHT),) * 4,) * 16
    state = GAME.start(Options(Rules(**rules), tuple(Level), 16, keys, always_a_first_turn=True), 3, seed)
    alarm_at, states = luck.choice([0, 20, 60, 400]), [state]
    while not state.outcome:
        moves = [(seat, move) for seat in (HOST, 0, 1, 2) for move in GAME.legal_moves(state, seat)]
        seat, move = luck.choice(moves) if luck.random() < 0.95 else (CLOCK, TIME_UP)
        if len(states) > alarm_at and not state.alarm:
            seat, move = CLOCK, ALARM
        state = GAME.play(state, seat, move._replace(text="typed") if move.kind == "typed" else move)
        states.append(state)
    return states


def cards_of(state):
    return [sum(len(hand[piece]) for piece in PIECES) for hand in state.hands]


def check_one_screen(state, shown):
    headline, news = strip_tags(shown["headline"]), news_on(shown)
    if state.phase is Phase.MARKED:
        assert news in ("", "The host changed the mark.")
    if state.asked and state.phase in (Phase.OFFER, Phase.ANSWER) and not state.asked.tried:
        assert not any(miss in news for miss in MISSES)
    if shown["asks"] or state.phase in (Phase.PICK_FACE, Phase.PREDICT):
        assert not any(moved in news for moved in CARD_MOVES)
    if "is right!" in news:
        assert headline == f"The card goes to {news.removesuffix(' is right!')}."
    if "aloud" in headline:
        assert shown["question"]["shown"]
    if headline == "Roll the die.":
        assert shown["rolls"]


def check_promises(before, after, last):
    shown = board_of(before)
    headline = strip_tags(shown["headline"])
    if shown["alarm"]:
        assert last.turn == max(before.turn, 1)
    if after.step == before.step:
        return
    if headline.startswith("The card goes to"):
        taker = NAMES.index(headline.split()[-1].rstrip("."))
        assert cards_of(after)[taker] > cards_of(before)[taker]
    if "Here comes another question" in headline:
        assert (after.asked.card, after.asked.settled) == (before.asked.card, False)
    if headline == "Nobody gets this card.":
        assert before.pile[0] in after.pile or before.prediction is not None


@pytest.mark.parametrize("rules", WAYS, ids=lambda rules: "-".join(rules) or "plain")
def test_no_screen_contradicts_itself_or_promises_what_does_not_happen(rules):
    for seed in range(12):
        states = states_of_a_game(rules, seed)
        for before, after in pairwise(states):
            check_promises(before, after, states[-1])
            for seat in (None, 0, 1, 2):
                check_one_screen(after, board_of(after, seat))


def test_turning_up_the_mill_says_what_it_does_unless_the_game_is_over():
    explained = "Anna turned up the Mighty Mill. Next turn, it can win the card without an answer."
    assert news_on(board_of(Table("Mabc").begin(ANNA).state, ANNA)) == explained
    assert news_on(board_of(Table("Mabc").alarm().begin(ANNA).state)) == "Anna turned up the Mighty Mill."


def test_a_prediction_stays_on_the_screen_while_an_option_is_offered():
    table = Table(hands=("", ""), easy=[ANNA], prediction=True).roll(ANNA, ORANGE)
    table.play(BRAM, "predict", 1).play(BRAM, "offer", RIGHT)
    assert news_on(board_of(table.state, ANNA)) == "Bram thinks that Anna will know it."


@pytest.mark.parametrize(
    ("hands", "rules", "gains_nothing", "lets_win"),
    [
        (("aab", "bbcd"), {}, True, [True]),
        (("aa", "bbc"), {}, False, [False]),
        (("aa", "bbcd"), {"two_alike": True}, False, [True, False]),
    ],
)
def test_a_trade_says_if_it_gains_nothing_or_lets_the_other_win(hands, rules, gains_nothing, lets_win):
    table = Table("abcd", hands, **rules)
    if not rules:
        table.wins_the_card(ANNA)
    shown = board_of(table.state, ANNA)
    assert (shown["gains_nothing"], [row["lets_win"] for row in shown["takings"]]) == (
        gains_nothing,
        lets_win,
    )
    for row in shown["takings"]:
        for card in row["cards"]:
            assert bool(GAME.play(table.state, ANNA, card["offer"].move).outcome) == row["lets_win"]


def test_a_trade_that_completes_both_pictures_says_so():
    [row] = board_of(Table("abcd", ("aabc", "bcdd")).wins_the_card(ANNA).state, ANNA)["takings"]
    assert (row["lets_win"], [card["wins"] for card in row["cards"]]) == (True, [True])


def test_the_bike_warns_of_the_card_that_lets_the_neighbour_win():
    shown = board_of(Table("Babc", ("ab", "bcd")).begin(ANNA).state, ANNA)
    assert [card["winner"] and card["winner"].name for card in shown["own_cards"]] == ["Bram", False]


@pytest.mark.parametrize(
    ("hands", "tie_break"),
    [
        (("ab", "cc"), " With as many cards, the most different pieces win."),
        (("ab", "c"), ""),
        (("a", "c"), ""),
    ],
)
def test_the_ending_says_what_decided_between_equal_counts(hands, tie_break):
    ending = board_of(Table(hands=hands).alarm().time_up().state)["ending"]
    assert ending == "The alarm rang. The most cards win." + tie_break
