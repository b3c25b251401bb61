from random import Random

import pytest

from games.dutch.cards import DECK
from games.dutch.moves import CALL, DRAW, exchange, keep, take
from games.dutch.options import Options
from games.dutch.state import Spot
from games.dutch.view import recall
from games.engine.game import CLOCK, TIME_UP
from games.engine.simulation import simulate
from tests.games.dutch.examiner import random_options, shuffle_all_but
from tests.games.dutch.tables import GAME, aimed, banish, begun, cards, play, turn

pytestmark = pytest.mark.slow

RIVAL = "3h 5h Jh Qh"


def ask(bot, state, seat=0):
    return GAME.bot_move(state, seat, bot, Random(0))


def share(bot, rival, games):
    wins = simulate(GAME, Options(), [bot, rival], games=games, seed=5).wins
    return wins[0] / sum(wins)


@pytest.mark.parametrize("bot", GAME.bots)
@pytest.mark.parametrize("seats", [2, 3, 5])
def test_a_bot_s_move_does_not_depend_on_what_its_seat_never_saw(bot, seats):
    for seed in range(4):
        luck = Random(seed)
        state = GAME.start(random_options(luck, seats), seats, seed)
        while not state.outcome:
            made = []
            for seat in GAME.waiting(state).seats:
                twin = shuffle_all_but(state, state.seen[seat], luck)
                assert recall(twin, seat) == recall(state, seat)
                move = ask(bot, state, seat)
                assert ask(bot, twin, seat) == move
                assert move is None or move in GAME.legal_moves(state, seat)
                # Random moves lead the bot into games that it would not have played itself.
                if move := move if luck.random() < 0.7 else GAME.bot_move(state, seat, "random", luck):
                    made.append((seat, move))
            state = GAME.play(state, *(luck.choice(made) if made else (CLOCK, TIME_UP)))


def test_a_seat_has_seen_only_its_looks_its_draws_and_what_lay_face_up():
    state = turn(turn(begun("2c 5c Kc 5d", RIVAL, deck="As 4s"), keep(2)), keep(0))
    assert recall(state, 0).seen == set(cards("2c 5c As 9s Kc 3h"))


@pytest.mark.parametrize("bot", GAME.bots)
def test_a_table_of_one_kind_of_bot_finishes(bot):
    assert simulate(GAME, Options(), [bot] * 2, games=20, seed=1).unfinished == 0


def test_sharp_stays_well_above_steady():
    assert share("sharp", "steady", 150) > 0.72


def test_forgetful_is_weaker_than_steady_and_stronger_than_random():
    assert share("forgetful", "steady", 200) < 0.45
    assert share("forgetful", "random", 100) > 0.75


def test_forgetful_remembers_only_the_last_two_cards_that_it_saw():
    state = turn(turn(begun("2c 3c 7c 7d", RIVAL, deck="As 2s"), keep(3)))
    assert (ask("steady", state), ask("forgetful", state)) == (aimed(state, 0, 0), None)


def test_sharp_uses_a_jack_to_get_the_low_card_that_it_saw_a_rival_take():
    state = play(begun("9c 2c 7c 7d", RIVAL, top="8s", deck="Js", first=1), 1, take(1))
    assert ask("sharp", turn(state)) in [exchange(Spot(0, own), Spot(1, 1)) for own in (0, 2, 3)]


def test_sharp_discards_one_of_a_pair_to_banish_the_other():
    assert ask("sharp", play(begun("9c 9d 7c 7d", RIVAL, deck="4s"), 0, DRAW)) in (keep(0), keep(1))


def test_sharp_calls_when_it_is_far_ahead_and_not_before():
    assert ask("sharp", turn(begun("9c 7c Kd Td", "9h 7h 6h 5h", deck="Ks"))) is None
    state = turn(begun("Tc Kc Kd Td", "9h 7h 6h 5h", deck="Ks"))
    assert ask("sharp", banish(state, 0, 0, 1, 2, 3)) == CALL


def test_sharp_tries_its_unknown_cards_once_a_wrong_banish_is_free():
    state = turn(begun("2c 3c 7c 7d", RIVAL, deck="7s", only=True))
    assert ask("sharp", state) in (aimed(state, 0, 2), aimed(state, 0, 3))


def test_sharp_plays_on_when_it_has_seen_every_card():
    state = turn(begun("2c 3c 7c 7d", RIVAL, deck="Js", only=True))
    assert ask("sharp", state._replace(seen=(frozenset(DECK),) * 2)) in GAME.legal_moves(state, 0)
