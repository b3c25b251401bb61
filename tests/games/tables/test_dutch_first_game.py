"""A guided game of Dutch at a table, in each way in which it can be set up."""

import re
from html import unescape
from random import Random

import pytest

from games.dutch.game import Dutch
from games.dutch.options import Options
from games.dutch.state import Tip
from games.engine.game import CLOCK, TIME_UP
from games.tables import states
from games.tables.models import Table
from games.tables.move_log import LockedTable
from quizzes.rooms import presence, tasks
from tests.support.game_room import GameInPlay

GUIDED = {"guided": True, "pause": 30}
UNHURRIED = 30_000  # A pace at which no bot moves before the test lets it.


def alone(classroom, learner, **settings):
    game = GameInPlay(classroom, "dutch", learner, "alone", GUIDED, bots=["sharp", "random"], **settings)
    return game, [game.join(learner.name)]


def one_device(classroom, learner, **settings):
    game = GameInPlay(classroom, "dutch", learner, "one_device", GUIDED, **settings)
    device = game.join(learner.name)
    device.wish("add_name", name="Friend")
    device.wish("start")
    return game, [device]


def phones(classroom, _learner, **settings):
    game = GameInPlay(classroom, "dutch", chosen=GUIDED | {"same_rank": True}, **settings)
    return game, game.started_with("hard", "easy")


def taps_on(html):
    """A jack's move is two taps, which the page's script puts together."""
    cards = re.findall(r'data-swap="([^|]+)\|([^"]+)"', html)
    swaps = [f"{cards[0][0]}:{':'.join(sorted(spot for _move, spot in cards[:2]))}"] if cards else []
    return swaps + re.findall(r'name="move" value="([^"]+)"', html)


def play_on_by_itself(game):
    running = LockedTable(game.table.pk)
    upcoming = running.next_by_itself()
    running.play(upcoming.seat, upcoming.move)


@pytest.mark.slow
@pytest.mark.parametrize("set_up", [alone, one_device, phones])
def test_every_screen_shows_every_tip_until_it_is_tapped(set_up, classroom, learner, clock):
    game, screens = set_up(classroom, learner, turn_seconds=10, pace=UNHURRIED)
    Table.objects.update(seed=1)
    luck, read = Random(1), {screen: [] for screen in screens}
    while game.state.guide:
        shown = {screen: screen.html for screen in screens}
        reader = next((screen for screen in screens if 'class="tip"' in shown[screen]), None)
        if reader:
            clock(600)
            presence.wait_for_everyone()
            tasks.sweep()
            read[reader] += re.findall(r'id="tip-(\w+)">\s*<section', reader.html)
        taps = [
            (screen, tap) for screen in ([reader] if reader else screens) for tap in taps_on(shown[screen])
        ]
        if not taps or (Dutch().waiting(game.state).by_itself and luck.random() < 0.8):
            play_on_by_itself(game)
        else:
            screen, tap = luck.choice(taps)
            assert screen.move(tap).status_code == 200
    assert list(read.values()) == [[tip.name.lower() for tip in Tip]] * len(screens)
    assert game.table.due is not None


def test_a_guided_game_that_was_stored_with_a_plain_shuffle_keeps_it(classroom, learner):
    game, _screens = alone(classroom, learner)
    Table.objects.update(material={})
    states._replays.clear()
    assert game.state == Dutch().start(Options(False, 30, game.state.levels, 0), 3, game.table.seed)


def test_playing_again_is_a_real_shuffle_with_hints(classroom, learner):
    game, [phone] = alone(classroom, learner)
    while not game.state.outcome:
        LockedTable(game.table.pk).play(CLOCK, TIME_UP)
    phone.do("rematch")
    assert (game.state.turn, game.state.guide) == (0, None)
    assert 'id="hint"' in phone.html


def test_the_hint_gives_a_drawn_cards_points_and_names_the_last_round_on_ones_own_turn(classroom):
    game, (first, second) = phones(classroom, None)
    Table.objects.update(material={}, seed=1)
    game.teacher.do("skip")
    first.move("0:draw")
    assert f"This card counts {game.state.drawn.points}." in first.html
    game.teacher.do("skip")
    first.move("0:call")
    game.teacher.do("skip")
    assert all(part in unescape(second.html) for part in ('value="1:draw"', "This is the last round"))
