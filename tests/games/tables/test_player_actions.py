from html import unescape

import pytest
from django.urls import reverse

from games.discover.state import Phase
from games.tables import states
from games.tables.models import Table
from quizzes.progress import figures
from quizzes.progress.models import Answer
from quizzes.rooms import presence, tasks
from quizzes.rooms.models import Room

GONE = presence.GRACE.seconds + 1


def recorded():
    return list(Answer.objects.order_by("pk").values_list("learner__name", "level", "choices", "right"))


def test_answers_count_toward_progress_with_the_chance_that_was_left(game):
    first, second, third = game.started_with("normal", "hard", "easy")
    first.move("0:begin")
    first.move(f"0:choose:{game.option(right=False)}")
    second.move("1:dont_know")
    third.move(f"2:choose:{game.option()}")
    assert recorded() == [
        ("Learner 1", "normal", 4, False),
        ("Learner 2", "hard", 0, False),
        ("Learner 3", "normal", 3, True),
    ]
    assert set(Answer.objects.values_list("source", "category__slug")) == {("table", "must-sees")}
    assert figures.bars(third.learner)[0][1].right == 1


def test_a_card_won_with_no_answer_does_not_count(game):
    easy, questioner = game.started_with("easy", "normal")
    easy.move("0:begin")
    questioner.move(f"1:offer:{game.option()}")
    easy.move("0:judge:0")
    easy.move("0:go_on")
    assert any(game.state.hands[1])
    assert recorded() == [("Learner 1", "easy", 2, False)]


def test_on_a_shared_device_only_the_owners_seat_counts(new_game, learner):
    game = new_game(host=learner, way="one_device")
    device = game.join(learner.name)
    device.wish("add_name", name="Friend")
    device.wish("start")
    device.move("-1:first:1")
    device.move("1:begin")
    device.move("1:dont_know")
    device.move(f"0:choose:{game.option()}")
    assert recorded() == [("Learner 1", "normal", 4, True)]


def test_the_server_marks_a_typed_answer_whatever_the_browser_claims(game):
    hard, _other = game.started_with("hard", "normal")
    hard.move("0:begin")
    assert hard.move(f"0:choose:{game.option()}").status_code == 409
    assert "Type an answer" in hard.move("0:typed:1:-1").json()["error"]
    assert "at most 200" in hard.move("0:typed", typed="a" * 201).json()["error"]
    hard.move("0:typed:1:-1", typed=game.posed.question.wrong[0])
    hard.move("0:go_on")
    assert (game.state.actor, len(game.state.asked.struck)) == (1, 1)


@pytest.mark.parametrize("by_teacher", [True, False])
def test_the_host_overrules_the_game_and_only_a_teacher_the_progress(new_game, learner, by_teacher):
    game = new_game(host=learner, level="hard")
    host, other = game.join(learner.name), game.join("B")
    host.wish("start")
    host.move("-1:first:1")
    other.move("1:begin")
    other.move("1:typed", typed="my own words")
    assert "-1:overrule:1" in host.html
    (game.teacher if by_teacher else host).move("-1:overrule:1")
    game.teacher.move("-1:go_on")
    assert game.state.asked.taker == 1
    assert Answer.objects.get().right == by_teacher


@pytest.mark.parametrize("answerer", [0, 1])
def test_in_a_class_game_only_the_teacher_changes_a_mark(new_game, answerer):
    game = new_game(level="hard")
    players = [game.join("Amina"), game.join("Bashir")]
    game.teacher.wish("start")
    players[0].move(f"-1:first:{answerer}")
    players[answerer].move(f"{answerer}:begin")
    players[answerer].move(f"{answerer}:typed", typed="banaan")
    assert ["overrule" in screen.html for screen in (*players, game.private)] == [False, False, True]
    assert "not yours" in players[0].move("-1:overrule:1").json()["error"]
    assert not game.state.asked.typed.right


@pytest.mark.parametrize(("way", "may"), [("phones", False), ("alone", True)])
def test_a_host_marks_their_own_answer_only_with_no_classmates_at_the_table(new_game, learner, way, may):
    game = new_game(host=learner, way=way, level="hard", bots=["average"])
    host = game.join(learner.name)
    if way == "phones":
        game.join("B")
        host.wish("start")
        host.move("-1:first:0")
    host.move("0:begin")
    host.move("0:typed", typed="banaan")
    assert ("overrule" in host.html) == may
    host.move("-1:overrule:1")
    assert game.state.asked.typed.right == may


def test_no_time_is_added_once_the_alarm_has_rung(game):
    first, _second = game.started_with("normal", "normal")
    game.teacher.wish("alarm:0")
    assert 'value="alarm:5"' not in game.projector.html
    for late in ("alarm:5", "alarm:off"):
        assert "already rung" in game.teacher.wish(late).json()["error"]
    assert game.teacher.wish("alarm:0").status_code == 200
    assert first.frame()["clocks"] == game.projector.frame()["clocks"] == {}


def test_nobody_moves_for_another_seat_the_leader_or_the_clock(new_game):
    game = new_game({"leader": True})
    first, second = game.started_with("normal", "normal")
    for player, move in (
        (second, "0:begin"),
        (first, "-2:time_up"),
        (first, "-1:go_on"),
        (game.teacher, "0:begin"),
    ):
        assert "not yours" in player.move(move).json()["error"]
    assert [first.move(move).status_code for move in ("", "0", "0:begin:x", "0:a\0")] == [400] * 4


def test_a_bot_moves_after_a_pause_one_move_at_a_time(new_game, clock):
    game = new_game(bots=["expert"])
    player = game.join("A")
    game.teacher.wish("start")
    player.do("skip")
    tasks.sweep()
    assert game.state.phase is Phase.START
    clock(14)
    tasks.catch_up(game.room.pk)
    tasks.catch_up(game.room.pk)
    assert (game.state.phase, game.state.actor) == (Phase.ANSWER, 1)


def test_the_turn_timer_moves_play_on_and_records_no_answer(new_game, clock):
    game = new_game(turn_seconds=10)
    first, _second = game.started_with("normal", "normal")
    first.move("0:begin")
    step, option = game.step, game.option()
    clock(10)
    assert "Too late" in first.move(f"0:choose:{option}", step).json()["error"]
    assert game.state.actor == 1
    assert recorded() == []


def test_a_table_with_nobody_at_it_waits_for_them(new_game, clock):
    game = new_game(turn_seconds=20)
    first, _second = game.started_with("normal", "normal")
    for _sweep in range(3):
        clock(600)
        tasks.sweep()
    assert game.state.turn == 1
    assert first.frame()["clocks"]["step"]["ms_left"] > 15_000


def test_the_alarm_lets_the_turn_finish_and_a_rematch_gets_a_new_one(new_game, clock):
    game = new_game(alarm_minutes=5)
    first, second = game.started_with("normal", "normal")
    first.move("0:begin")
    clock(300)
    tasks.catch_up(game.room.pk)
    first.move(f"0:choose:{game.option()}")
    second.move("1:go_on")
    assert game.state.outcome == ((0,), "alarm")
    assert not Room.objects.open().exists()

    old = game.table
    for player in (first, second):
        player.client.post(f"/tables/{game.room.key}/{old.pk}/control/", {"do": "rematch"})
    assert Table.objects.count() == 2
    assert game.table.seed != old.seed
    assert first.frame()["clocks"]["alarm"]["ms_left"] > 290_000
    assert Room.objects.open().exists()


def test_someone_who_leaves_is_skipped_or_replaced_and_can_come_back(game, clock):
    leaves, stays = game.started_with("normal", "normal")
    assert "still here" in stays.do("skip").json()["error"]
    clock(GONE)
    assert "is away" in stays.html
    stays.do("skip")
    assert game.state.seat == 1
    stays.do("skip")
    stays.do("stand_in:0")
    clock(5)
    tasks.sweep()
    assert game.state.phase is Phase.ANSWER

    assert "A bot is playing for you" in leaves.html
    leaves.do("sit:0")
    assert leaves.move(f"0:choose:{game.option()}").status_code == 200


def test_ending_the_room_stops_every_table(game):
    first, _second = game.started_with("normal", "normal")
    game.teacher.wish("end")
    assert all("This has ended" in screen.html for screen in (first, game.projector, game.private))
    assert first.move("0:begin").status_code == 409
    first.do("rematch")
    assert Table.objects.count() == 1


def test_the_state_is_a_replay_of_the_log(game):
    first, _second = game.started_with("hard", "normal")
    first.move("0:begin")
    first.move("0:typed", typed="محمد")
    kept = game.state
    states._replays.clear()
    assert game.state == kept


def test_the_questioner_reads_aloud_and_the_listener_asks_for_the_text(new_game):
    game = new_game({"listening": True})
    listener, _other, questioner = game.started_with("normal", "normal", "normal")
    listener.move("0:begin")

    def has_text(screen):
        return game.posed.question.text in unescape(screen.html)

    assert "Read the question aloud" in questioner.html
    assert [has_text(screen) for screen in (questioner, listener, game.projector)] == [True, False, False]
    listener.move("0:show_text")
    assert has_text(listener)


def test_a_learners_room_passes_to_someone_else_when_its_host_leaves(new_game, learner, clock):
    game = new_game({"leader": True}, host=learner)
    first, second = game.join("A"), game.join("B")
    clock(GONE)
    assert 'value="start"' in first.html
    assert second.wish("start").status_code == 403
    for act in (lambda: first.wish("start"), lambda: first.move("-1:first:0"), lambda: first.move("0:begin")):
        assert act().status_code == 200
    first.move(f"0:choose:{game.option()}")
    assert first.move("-1:go_on").status_code == 200


def test_a_host_who_starts_another_game_leaves_the_others_playing(new_game, learner):
    game = new_game(host=learner)
    game.join("A")
    new_game(host=learner, way="alone", bots=["average"])
    assert game.room in Room.objects.open()


def test_one_who_is_away_cannot_be_skipped_at_the_cost_of_others(new_game, clock):
    game = new_game({"first_hand_up": True})
    _away, here, _also_here = players = game.started_with("normal", "normal", "normal")
    game.teacher.move("-1:begin")
    clock(GONE)
    assert not any('value="skip"' in player.html for player in players[1:])
    assert here.do("skip").status_code == 409
    assert here.do("stand_in:0").status_code == 200


def finished(game):
    players = game.started_with("normal", "normal")
    game.teacher.wish("alarm:0")
    tasks.sweep()
    game.teacher.do("skip")
    return players


def test_a_rematch_cannot_call_back_a_class_that_has_gone_on(game, new_quiz):
    first, _second = finished(game)
    quiz = new_quiz()
    assert first.do("rematch").status_code == 409
    assert list(Room.objects.open()) == [quiz.room]


def test_a_rematch_gives_a_deleted_learners_seat_to_a_bot(game):
    first, second = finished(game)
    second.learner.delete()
    first.do("rematch")
    assert [seat.bot for seat in game.table.seats.all()] == ["", "average"]


def test_a_seats_level_follows_the_teachers_change_and_who_joins_it(new_game):
    game = new_game(level="hard", bots=["average"])
    game.started_with("normal", "normal")
    seat = reverse("participant", args=[game.room.key, game.room.participants.first().pk])
    game.host.post(seat, {"name": "Learner 1", "own_level": "easy"})
    game.join("Late", "easy").do("sit:2")
    assert game.state.levels == ("easy", "hard", "hard")


def test_the_teacher_overrules_at_one_of_many_tables_and_the_wall_does_not_show_it(game):
    hard, *_others = (game.join(f"L{number}", "hard") for number in range(4))
    for action in ("tables:2", "start"):
        game.teacher.wish(action)
    for move in ("-1:first:0", "0:begin"):
        hard.move(move)
    hard.move("0:typed", typed="my own words")
    assert "my own words" not in game.projector.html
    asked = game.posed.question.text
    assert all(part in unescape(game.private.html) for part in (asked, "my own words", "-1:overrule:1"))
