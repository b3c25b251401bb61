"""An outage is not playing time, at a table of either game."""

from datetime import timedelta

import pytest
from django.utils import timezone

from config.lib.downtime import TIME_TO_RECONNECT, Outage, outage_ended
from games.discover.state import Phase as DiscoverPhase
from games.dutch.state import Phase
from games.tables.models import Table
from quizzes.rooms import presence, tasks
from tests.support.game_room import GameInPlay


@pytest.fixture
def outage(clock):
    """`outage(seconds)` takes the site away from the last move, or from `began`, until so much later."""

    def last(seconds, began=None):
        clock(seconds)
        gap = Outage(began or Table.objects.get().moved, timezone.now())
        outage_ended.send(Outage, outage=gap)
        presence.wait_for_everyone()
        tasks.sweep()
        return gap

    return last


def kinds_played(game):
    return list(game.table.log.values_list("kind", flat=True))


def test_a_turn_of_dutch_keeps_its_time_and_then_runs_out(classroom, outage, clock):
    game = GameInPlay(classroom, "dutch", turn_seconds=60)
    first, _second = game.started_with("normal", "normal")
    game.teacher.do("skip")
    due = game.table.due
    gap = outage(90)
    assert game.table.due == due + gap.length
    assert first.move("0:draw").status_code == 200
    clock(60)
    first.frame()
    assert game.state.phase is Phase.PAUSE


def test_a_banish_that_waited_counts_though_the_window_was_nearly_over(classroom, outage):
    game = GameInPlay(classroom, "dutch", chosen={"pause": 30})
    first, _second = game.started_with("normal", "normal")
    for _step in range(2):
        game.teacher.do("skip")
    step = game.step
    began = game.table.due - timedelta(seconds=1)
    gap = outage(120, began)
    assert game.table.due == gap.ended + TIME_TO_RECONNECT
    assert first.move("0:banish:0:0", step).status_code == 200
    assert kinds_played(game) == ["time_up", "time_up", "banish"]


def test_a_bot_does_not_move_before_those_who_waited(classroom, outage, clock):
    game = GameInPlay(classroom, "dutch", bots=["steady"])
    game.started_with("normal")
    outage(90)
    assert kinds_played(game) == []
    clock(6)
    tasks.sweep()
    assert kinds_played(game) == ["peek"]


def test_an_answer_in_discover_that_waited_counts_and_the_alarm_rings_later(new_game, outage):
    game = new_game(turn_seconds=60, alarm_minutes=5)
    first, _second = game.started_with("normal", "normal")
    first.move("0:begin")
    step, option, alarm_at = game.step, game.option(), game.table.alarm_at
    gap = outage(600)
    assert game.table.alarm_at == alarm_at + gap.length
    assert first.move(f"0:choose:{option}", step).status_code == 200
    assert (game.state.phase, game.state.asked.taker) == (DiscoverPhase.SETTLED, 0)
