import re
from datetime import timedelta
from random import Random

import pytest

from games.dutch.cards import DECK
from games.dutch.words import card_name
from games.engine.game import CLOCK, TIME_UP
from games.tables import move_log
from games.tables.glimpses import SHARED_FOR
from games.tables.models import Move
from games.tables.pages import Offer
from games.tables.player_actions import RETRIED_WITHIN
from games.tables.screens.sights import _html
from games.tables.screens.tables import Tables
from quizzes.rooms.frames import Screen, Viewer
from quizzes.rooms.people import people_in
from tests.games.dutch import examiner
from tests.support.game_room import GameInPlay


@pytest.fixture
def dutch(classroom):
    return GameInPlay(classroom, "dutch")


def test_a_look_is_in_the_reply_to_its_move_and_to_a_prompt_retry_and_nowhere_else(dutch, clock):
    first, second = dutch.started_with("normal", "normal")
    name = card_name(dutch.state.hands[0][2].card)
    replies = [first.move("0:peek:2").json() for _try in range(2)]
    assert replies[0] == replies[1]
    assert name in replies[0]["glimpse"]
    assert not any(name in screen.html for screen in (first, second, dutch.projector, dutch.private))
    assert "glimpse" not in second.move("0:peek:2").json()
    clock(RETRIED_WITHIN.seconds)
    assert first.move("0:peek:2").json() == {"saved": True}
    assert Move.objects.count() == 1


def test_the_next_player_waits_three_seconds(dutch, clock):
    first, second = dutch.started_with("normal", "normal")
    dutch.teacher.do("skip")
    dutch.teacher.do("skip")  # A skipped turn opens a window, and brings no queen's or jack's action.
    assert second.move("1:draw").status_code == 409
    assert 'value="0:banish:0:0"' in first.html
    clock(3)
    assert second.move("1:draw").status_code == 200


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(3))
def test_no_screen_changes_when_the_cards_that_it_may_not_see_change(dutch, seed):
    """Not its words, and not its ids, classes, addresses or order either."""
    players, luck = dutch.started_with("normal", "easy", "hard"), Random(seed)
    rules, seats = dutch.pages.game, dutch.room.participants.order_by("pk")
    viewers = {number: Viewer(Screen.PHONE, "en", held.pk) for number, held in enumerate(seats)}
    viewers[None] = Viewer(Screen.PROJECTOR, "en", teacher_id=1)
    for _move in range(40):
        state = dutch.state
        if rules.outcome(state):
            break
        at = Tables(dutch.table.game_room, people_in(dutch.room)).tables[0]
        for seat, viewer in viewers.items():
            at._state = state
            shown = at.html(viewer, "board")
            _html.cache_clear()
            at._state = examiner.disguise(state, seat, luck)
            assert at.html(viewer, "board") == shown
            known = state.seen[seat] if seat is not None else frozenset.intersection(*state.seen)
            assert {card for card in DECK if card_name(card) in shown} <= known
        seat = luck.randrange(3)
        if (
            moves := [move for move in rules.legal_moves(state, seat) if move.kind != "call"]
        ) and luck.random() < 0.6:
            assert players[seat].move(str(Offer(seat, luck.choice(moves)))).status_code == 200
        else:
            move_log.LockedTable(dutch.table.pk).play(CLOCK, TIME_UP)


def test_a_class_is_split_into_tables_of_dutch(dutch):
    players = [dutch.join(f"L{number}") for number in range(8)]
    dutch.teacher.wish("start")
    assert len(dutch.tables) == 2
    assert dutch.projector.html.count("Everyone looks at two") == 2
    assert all("Tap a card to look at it" in player.html for player in players)


def test_on_one_device_the_turn_timer_starts_once_everyone_has_looked(classroom, learner, clock):
    game = GameInPlay(classroom, "dutch", learner, "one_device", turn_seconds=20)
    device = game.join(learner.name)
    for name in ("Bea", "Cem", "Dina"):
        device.wish("add_name", name=name)
    device.wish("start")
    for seat in range(4):
        for place in range(2):
            clock(10)
            assert "glimpse" in device.move(f"{seat}:peek:{place}").json()
    assert game.table.due == game.table.since + timedelta(seconds=20)


def test_whoever_lost_a_look_to_the_clock_is_told(dutch):
    quick, slow = dutch.started_with("normal", "normal")
    for place in range(2):
        quick.move(f"0:peek:{place}")
    dutch.teacher.do("skip")
    assert ["The time to look at your cards is over" in player.html for player in (quick, slow)] == [
        False,
        True,
    ]


@pytest.mark.parametrize("level", ["normal", "hard"])
@pytest.mark.parametrize("has_drawn", [False, True])
def test_a_skipped_turn_is_told_as_skipped(dutch, level, has_drawn):
    first, second = dutch.started_with(level, level)
    dutch.teacher.do("skip")
    if has_drawn:
        first.move("0:draw")
    dutch.teacher.do("skip")
    for screen in (first, second, dutch.projector):
        assert re.search(r'id="news"[^>]*><bdi>Learner 1</bdi> was skipped.</p>', screen.html)
        assert "throws away" not in screen.html


def test_a_look_reaches_everyone_in_its_seat_for_a_moment_and_nobody_else(dutch, clock):
    first, other = dutch.started_with("normal", "normal")
    late = dutch.join("Late")
    late.do("sit:0")
    name = card_name(dutch.state.hands[0][2].card)
    late.move("0:peek:2")
    assert [name in screen.html for screen in (first, other, dutch.projector)] == [True, False, False]
    clock(SHARED_FOR.seconds + 1)
    assert name not in first.html
