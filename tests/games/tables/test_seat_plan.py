import re

import pytest

from games.tables.models import Seat


def seats_of(game):
    return [
        [[str(member) for member in seat.members.order_by("pk")] or seat.bot for seat in table.seats.all()]
        for table in game.tables
    ]


def joined(game, count):
    return [game.join(f"L{number}") for number in range(count)]


@pytest.mark.parametrize(("people", "sizes"), [(1, [2]), (6, [6]), (7, [4, 3]), (13, [4, 3, 3, 3])])
def test_one_action_splits_the_class_into_tables(game, people, sizes):
    players = joined(game, people)
    game.teacher.wish("start")
    assert [len(table) for table in seats_of(game)] == sizes
    assert len({table.seed for table in game.tables}) == len(sizes)
    assert all(player.frame()["step"].split("-")[0].isdigit() for player in players)


def test_the_teacher_watches_all_tables_and_sets_one_alarm(game, clock):
    players = joined(game, 4)
    game.teacher.wish("tables:2")
    game.teacher.wish("start")
    assert all(f"L{number}" in game.projector.html for number in range(4))
    assert ">L1<" in game.projector.html
    assert ">L1<" not in players[0].html
    game.teacher.wish("alarm:5")
    assert len({table.alarm_at for table in game.tables}) == 1
    assert 'id="alarm-rang"' not in game.projector.html
    clock(301)
    assert all('id="alarm-rang"' in screen.html for screen in (game.projector, game.private))
    assert all("Alarm! This is the last turn." in player.html for player in players)


def test_teams_are_balanced_and_a_member_may_move(game):
    players = joined(game, 5)
    game.teacher.wish("teams:2")
    players[0].wish(f"team:{game.room.participants.first().pk}:2")
    assert players[1].wish(f"team:{game.room.participants.first().pk}:1").status_code == 403
    game.teacher.wish("start")
    assert seats_of(game) == [[["L2", "L4"], ["L0", "L1", "L3"]]]


def test_a_leader_with_more_than_eight_people_gets_teams(new_game):
    game = new_game({"leader": True})
    joined(game, 9)
    game.teacher.wish("start")
    assert [len(members) for members in seats_of(game)[0]] == [3, 3, 3]


def test_a_seat_has_the_learners_level_unless_the_game_or_the_host_says_otherwise(new_game):
    for level, expected in (("", ["easy", "normal"]), ("hard", ["hard", "normal"])):
        game = new_game(level=level)
        game.join("A", "easy")
        game.join("B", "hard")
        game.teacher.wish("level:0:1:normal")
        game.teacher.wish("start")
        assert game.table.levels == expected


@pytest.mark.parametrize(("level", "of_bots"), [("easy", "easy"), ("hard", "normal")])
def test_bots_answer_yes_or_no_in_an_easy_game(new_game, learner, level, of_bots):
    game = new_game(host=learner, way="alone", level=level, bots=["beginner"] * 2)
    assert game.state.levels == (level, of_bots, of_bots)


def test_bots_fill_no_more_than_eight_seats(game):
    game.join("A")
    replies = [game.teacher.wish("add_bot:expert") for _bot in range(8)]
    assert "at most 8 seats" in replies[-1].json()["error"]
    game.teacher.wish("drop_bot:0")
    game.teacher.wish("start")
    assert Seat.objects.filter(bot="expert").count() == 6


def test_an_empty_room_does_not_start_and_a_double_tap_starts_once(game):
    assert "Nobody has joined" in game.teacher.wish("start").json()["error"]
    game.join("A")
    game.teacher.wish("start")
    game.teacher.wish("start")
    assert len(game.tables) == 1


@pytest.mark.parametrize(("typed", "names"), [("Bea", ["", "Ali", "Bea"]), ("ali", ["", "Ali"])])
def test_start_seats_the_name_that_is_still_in_the_box(new_game, learner, typed, names):
    game = new_game(host=learner, way="one_device")
    device = game.join(learner.name)
    device.wish("add_name", name="Ali")
    device.wish("start", name=typed)
    assert [seat.name for seat in game.table.seats.all()] == names


def test_a_learner_hosts_a_table_and_a_classmate_does_not(new_game, learner):
    game = new_game(host=learner)
    host, other = game.join(learner.name), game.join("B")
    assert game.room.code[:3] in host.html
    assert [other.wish(action).status_code for action in ("start", "end", "add_bot:expert")] == [403] * 3
    host.wish("start")
    assert seats_of(game) == [[["Learner 1"], ["B"]]]


@pytest.mark.parametrize(
    "action", ["", "fly", "teams:99", "alarm:-1", "add_bot:god", "level:0:0:max", "tables:" + "9" * 30]
)
def test_a_wish_that_no_screen_sends_is_refused(game, action):
    assert game.teacher.wish(action).status_code == 400


def test_only_those_present_are_seated_but_a_locked_phone_counts(game, clock):
    game.join("Left")
    clock(600)
    game.join("Locked")
    clock(60)
    game.join("Here")
    game.teacher.wish("start")
    assert seats_of(game) == [[["Locked"], ["Here"]]]


def test_a_learner_who_hosts_does_not_see_a_classmates_level(new_game, learner):
    game = new_game(host=learner)
    game.join("B", "easy")
    assert re.search(r'"level:0:1:easy:\d+"\s+aria-pressed="false"', game.join(learner.name).html)
    assert re.search(r'"level:0:1:easy:\d+"\s+aria-pressed="true"', game.private.html)


def test_a_level_button_reaches_its_learner_when_the_seats_have_shifted(new_game):
    game = new_game()
    for number in (1, 2, 3):
        game.join(f"Learner {number}")
    [second] = re.findall(r'"(level:0:1:easy:\d+)"', game.private.html)
    participants = game.room.participants.order_by("pk")
    participants.filter(learner__name="Learner 1").update(removed=True)
    game.teacher.wish(second)
    assert list(participants.values_list("own_level", flat=True)) == ["", "easy", ""]
