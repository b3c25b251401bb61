"""A stored table is a seed and a log. If this fails, the change needs a new `rules_version`."""

from hashlib import sha256
from random import Random

from games.dutch.options import Options
from games.engine.game import CLOCK, TIME_UP

from .tables import GAME

FINGERPRINT = "eac424098a8a714e"


def random_game(seed):
    """Gives all that a game's rules decide, after each move. Only `random()` is the same in every Python."""
    luck, seats = Random(seed), 2 + seed % 7
    state = GAME.start(Options(same_rank=seed % 2 == 1, first=None), seats, seed)
    while not state.outcome:
        seat = int(luck.random() * seats)
        moves = GAME.legal_moves(state, seat)
        if moves and luck.random() < 0.7:
            state = GAME.play(state, seat, moves[int(luck.random() * len(moves))])
        else:
            state = GAME.play(state, CLOCK, TIME_UP)
        yield state.step, state.hands, state.deck, state.pile, state.history[-3:], state.outcome


def test_games_of_the_first_rules_replay_move_for_move():
    games = [list(random_game(seed)) for seed in range(42)]
    assert (GAME.rules_version, sha256(repr(games).encode()).hexdigest()[:16]) == (1, FINGERPRINT)
