"""The prepared deal teaches everything, whatever the table is like and whatever its newcomers do."""

from random import Random

import pytest

from games.dutch import guide
from games.dutch.cards import DECK, Rank
from games.dutch.options import Options
from games.dutch.state import Tip
from games.dutch.view import glimpse
from games.engine.game import CLOCK, LEVELS, MAX_SEATS, MIN_SEATS, TIME_UP, BadOptions, IllegalMove, Move
from games.engine.replay import replay

from . import examiner
from .tables import GAME

GAMES_A_TABLE = 6
every_table = pytest.mark.parametrize(
    ("seats", "newcomers"),
    [(seats, people) for seats in range(MIN_SEATS, MAX_SEATS + 1) for people in range(1, seats + 1)],
)


def any_move(moves, luck):
    """Each kind of move is as likely as the next, so a jack's many pairs do not crowd out the rest."""
    kind = luck.choice(sorted({move.kind for move in moves}))
    return luck.choice([move for move in moves if move.kind == kind])


def first_game(seats, newcomers, seed, skips=0.0):
    """Gives each state with the move made in it. The newcomers tap whatever can be tapped."""
    luck = Random(f"{seats}/{newcomers}/{seed}")
    levels, bots = tuple(luck.choices(LEVELS, k=seats)), luck.choices(GAME.bots, k=seats)
    options = Options(luck.random() < 0.5, 8, levels, 0, newcomers, one_device=luck.random() < 0.5)
    state, patience = GAME.start(options, seats, seed), luck.choice([0.05, 0.5, 0.95])
    while state.guide:
        wait = GAME.waiting(state)
        made = [
            (
                seat,
                any_move(moves, luck) if seat < newcomers else GAME.bot_move(state, seat, bots[seat], luck),
            )
            for seat in wait.seats
            if (moves := GAME.legal_moves(state, seat))
        ]
        made = [(seat, move) for seat, move in made if move]
        if luck.random() < skips or (wait.by_itself and (not made or luck.random() < patience)):
            made = [(CLOCK, TIME_UP)]
        seat, move = luck.choice(made)
        yield state, seat, move
        state = GAME.play(state, seat, move)
    yield state, None, None


def lessons_read(game, newcomer):
    return [
        guide.tip(state)
        for state, seat, move in game
        if move == guide.ALL_UNDERSTOOD or (seat, move) == (newcomer, guide.UNDERSTOOD)
        if newcomer in state.guide.readers
    ]


@every_table
def test_every_newcomer_taps_every_lesson_and_every_move_is_practised(seats, newcomers):
    for seed in range(GAMES_A_TABLE):
        game = list(first_game(seats, newcomers, seed))
        assert all(lessons_read(game, seat) == list(Tip) for seat in range(newcomers))
        last = game[-1][0]
        practised = {event.kind for event in last.history if event.seat in range(newcomers)}
        assert practised >= {"peek", "draw", "keep", "discard", "banish", "look", "exchange"}
        before, caller, _move = game[-2]
        assert [move.kind for move in GAME.legal_moves(before, caller)] == ["call", "play_on"]
        assert (before.caller, last.outcome) == (None, None)
        assert all(sorted(examiner.cards(state)) == sorted(DECK) for state, _seat, _move in game)
        assert replay(GAME, game[0][0], [(seat, move) for _state, seat, move in game[:-1]]) == last


@pytest.mark.parametrize(("seats", "newcomers"), [(2, 1), (3, 1), (4, 3), (8, 1), (8, 8)])
def test_no_clock_or_bot_ends_a_lesson_or_its_task(seats, newcomers):
    stops = [state for state, _seat, _move in first_game(seats, newcomers, 0) if guide.waited_for(state)]
    assert {guide.tip(state) for state in stops} >= set(Tip)
    for state in stops:
        wait = GAME.waiting(state)
        assert (wait.by_itself, wait.timed) == (False, False)
        bots_moves = {move.kind for bot in range(newcomers, seats) for move in GAME.legal_moves(state, bot)}
        assert bots_moves <= {"peek"}


@every_table
def test_skipping_someone_costs_the_table_no_lesson_and_the_game_ends(seats, newcomers):
    for seed, skips in enumerate((0.2, 0.5, 1)):
        game = list(first_game(seats, newcomers, seed, skips))
        assert {guide.tip(state) for state, _seat, _move in game} >= set(Tip)
        state = game[-1][0]
        for _move in range(200):
            state = state if state.outcome else GAME.play(state, CLOCK, TIME_UP)
        assert state.outcome


@pytest.mark.parametrize("places", [(0, 1), (3, 0), (2, 3), (1, 0)])
def test_any_two_cards_that_a_newcomer_picks_are_the_kings(places):
    state = GAME.play(GAME.start(Options(newcomers=1), 2, 0), 0, guide.UNDERSTOOD)
    for place in places:
        [seen] = glimpse(state, 0, Move("peek", (place,)))
        state = GAME.play(state, 0, Move("peek", (place,)))
        assert seen.card == state.hands[0][place].card
    assert [state.hands[0][place].card.rank for place in places] == [Rank.KING] * 2


def test_on_their_own_phones_nobody_taps_a_lesson_away_for_the_others():
    with pytest.raises(IllegalMove):
        GAME.play(GAME.start(Options(newcomers=2), 2, 0), 0, guide.ALL_UNDERSTOOD)


@pytest.mark.parametrize("options", [Options(newcomers=3), Options(first=1, newcomers=1)])
def test_newcomers_sit_first_and_begin(options):
    with pytest.raises(BadOptions):
        GAME.start(options, 2, 0)
