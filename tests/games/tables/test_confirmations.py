"""The server asks before anything at a table is ended, removed or replaced."""

import pytest
from django.urls import reverse

from games.engine.game import CLOCK, TIME_UP
from games.tables.models import GameRoom
from games.tables.move_log import LockedTable
from quizzes.rooms.models import Room
from tests.support.forms import agree, question_in, send
from tests.support.school import signed_in


def wish(player, action):
    return send(player.client, reverse("game_control", args=[player.room.key]), {"do": action})


def at_table(game, player, action):
    return send(player.client, reverse("table_control", args=[game.room.key, game.table.pk]), {"do": action})


def test_end_names_the_game_and_the_tables_that_still_play(game):
    game.started_with("normal", "normal")
    asked = wish(game.teacher, "end")
    assert question_in(asked) == "End “Discover the Netherlands” for everyone? 1 table is still playing."
    assert not game.table.finished
    agree(game.host, asked)
    assert game.table.finished


def test_the_alarm_rings_only_after_a_yes_and_is_set_with_no_question(game):
    game.started_with("normal", "normal")
    asked = wish(game.teacher, "alarm:0")
    assert game.table.alarm_at is None
    assert question_in(wish(game.teacher, "alarm:5")) is None
    agree(game.host, asked)
    assert "Alarm! This is the last turn." in game.projector.html


def test_removing_someone_names_them(game):
    game.join("Dawit")
    asked = wish(game.teacher, f"remove:{game.room.participants.get().pk}")
    assert question_in(asked) == "Remove Dawit from the game?"
    assert game.room.participants.admitted().exists()
    agree(game.host, asked)
    assert not game.room.participants.admitted().exists()


def test_a_yes_to_removing_a_name_does_not_remove_the_name_that_took_its_place(new_game, learner):
    device = new_game(host=learner, way="one_device").join(learner.name)
    for name in ("Dawit", "Oleksandra"):
        device.wish("add_name", name=name)
    first, second = wish(device, "drop_name:0"), wish(device, "drop_name:0")
    agree(device.client, first)
    assert question_in(agree(device.client, second)) == "Remove Oleksandra from the game?"
    assert GameRoom.objects.get().names == [["Oleksandra", "normal"]]


def test_a_bot_takes_the_seat_of_someone_who_is_there_only_after_a_yes(game, clock):
    game.started_with("normal", "normal")
    assert "Learner 1" in question_in(at_table(game, game.teacher, "stand_in:0"))
    clock(60)
    at_table(game, game.teacher, "stand_in:1")
    assert [seat.bot for seat in game.table.seats.all()] == ["", "average"]


def test_starting_again_without_the_others_names_them(new_game, learner):
    game = new_game({"rounds": 1}, host=learner)
    host, _other = game.join(learner.name), game.join("Bashir")
    host.wish("start")
    while not game.table.finished:
        LockedTable(game.table.pk).play(CLOCK, TIME_UP)
    host.do("rematch")
    asked = at_table(game, host, "rematch:now")
    assert question_in(asked) == "Start a new game now? Not ready yet: Bashir."
    agree(host.client, asked)
    assert not game.table.finished


@pytest.mark.parametrize("by_teacher", [False, True])
def test_a_new_game_asks_before_it_ends_the_one_on_this_device(teacher, classroom, learner, by_teacher):
    client = signed_in(teacher if by_teacher else learner)
    url = reverse("new_class_game", args=[classroom.pk, "dutch"]) if by_teacher else "/games/dutch/new/"
    assert send(client, url, {"way": "alone"}).status_code == 302
    running = Room.objects.get()
    asked = send(client, url, {"way": "alone"})
    assert "You are still playing “Dutch, the card game”" in question_in(asked)
    assert Room.objects.open().get() == running
    agree(client, asked)
    assert Room.objects.open().get() != running


def test_a_game_for_the_class_asks_before_it_ends_the_quiz(quiz):
    url = reverse("new_class_game", args=[quiz.classroom.pk, "dutch"])
    asked = send(quiz.host, url, {"way": "phones"})
    assert Room.objects.open().get() == quiz.room
    agree(quiz.host, asked)
    assert Room.objects.open().get().kind == "game"
