"""What must hold for every game. A game joins by adding its examiner below."""

import copy
from random import Random

import pytest

from games.catalogue import GAMES
from games.engine.game import CLOCK, HOST, MAX_SEATS, MIN_SEATS, TIME_UP, IllegalMove, Move
from games.engine.replay import replay
from games.engine.simulation import MAX_MOVES, simulate
from tests.games.discover import examiner as discover
from tests.games.dutch import examiner as dutch

pytestmark = pytest.mark.slow

# Each has random_options(luck, seats), cards(state), and disguise(state, seat, luck), which changes
# what that seat may not see.
EXAMINERS = {"discover": discover, "dutch": dutch}
GAMES_A_SIZE = 24
NONSENSE = [Move("fly"), Move("choose", (99,)), Move("choose", (-1,)), Move("trade"), Move("level", (9, 0))]

every_table = pytest.mark.parametrize(
    ("name", "seats"), [(name, seats) for name in GAMES for seats in range(MIN_SEATS, MAX_SEATS + 1)]
)


def random_move(game, state, seats, luck):
    players = [seat for seat in (*range(seats), HOST) if game.legal_moves(state, seat)]
    wait = game.waiting(state)
    assert wait.by_itself or set(wait.seats) & set(players), "Nobody whom the game waits for can move."
    assert TIME_UP in game.legal_moves(state, CLOCK)
    if not players or luck.random() < (0.3 if wait.by_itself else 0.03):
        return CLOCK, TIME_UP if luck.random() < 0.8 else luck.choice(game.legal_moves(state, CLOCK))
    seat = luck.choice(players)
    return seat, luck.choice(game.legal_moves(state, seat))


@every_table
def test_random_games_keep_their_cards_and_secrets_end_and_replay(name, seats):
    game, examiner = GAMES[name], EXAMINERS[name]
    for seed in range(GAMES_A_SIZE):
        luck = Random(f"{seats}/{seed}")
        options = examiner.random_options(luck, seats)
        state = game.start(options, seats, seed)
        cards, log = sorted(examiner.cards(state)), []
        while game.outcome(state) is None:
            assert len(log) < MAX_MOVES
            seat, move = random_move(game, state, seats, luck)
            state = game.play(state, seat, move)
            log.append((seat, move))
            assert sorted(examiner.cards(state)) == cards
            viewer = luck.choice([None, HOST, *range(seats)])
            assert game.seen_by(examiner.disguise(state, viewer, luck), viewer) == game.seen_by(state, viewer)
            if luck.random() < 0.2:
                refuses_an_illegal_move(game, state, seats, [*NONSENSE, *(move for _seat, move in log)], luck)
        assert set() < set(game.outcome(state).winners) <= set(range(seats))
        assert not any(game.legal_moves(state, seat) for seat in range(CLOCK, seats))
        assert replay(game, game.start(options, seats, seed), log) == state


def refuses_an_illegal_move(game, state, seats, moves, luck):
    seat, move, before = luck.randrange(CLOCK - 1, seats + 1), luck.choice(moves), copy.copy(state)
    if move not in game.legal_moves(state, seat):
        with pytest.raises(IllegalMove):
            game.play(state, seat, move)
        assert hash(state) == hash(before)  # A state that can be hashed holds nothing that can change.


@every_table
def test_the_bots_finish_any_mix_of_options(name, seats):
    game = GAMES[name]
    for seed in range(GAMES_A_SIZE // 4):
        luck = Random(f"{seats}/{seed}")
        options, players = EXAMINERS[name].random_options(luck, seats), luck.choices(game.bots, k=seats)
        totals = simulate(game, options, players, games=2, seed=seed)
        assert (totals.unfinished, sum(totals.wins) + totals.shared) == (0, 2)
