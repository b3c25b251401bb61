"""What the screens of a table of Discover show, and which of its answers count toward progress."""

import re
from html import unescape

import pytest
from django.urls import reverse

from games.discover.state import Phase
from games.tables import states
from games.tables.models import GameRoom, Table
from quizzes.bank.models import QuestionText
from quizzes.progress import figures
from quizzes.progress.models import Answer
from quizzes.rooms import tasks

LAST_TURN = "Alarm! This is the last turn."


def ring_the_alarm(game):
    game.teacher.wish("alarm:0")
    tasks.sweep()


def in_plain_sight(screen):
    return unescape(re.sub(r"<details.*?</details>", "", screen.html, flags=re.DOTALL))


def typing(game):
    """Two learners who type, of whom the first has a question."""
    first, second = game.started_with("hard", "hard")
    first.move("0:begin")
    return first, second


def test_with_several_tables_the_teacher_sees_that_the_alarm_rang_and_why_a_game_ended(game):
    def overviews():
        return [screen.html.partition('id="overview"')[2] for screen in (game.projector, game.private)]

    first, *_others = [game.join(f"Learner {number}") for number in range(4)]
    for action in ("tables:2", "start"):
        game.teacher.wish(action)
    game.teacher.move("-1:first:0")
    assert LAST_TURN not in game.projector.html
    ring_the_alarm(game)
    assert [html.count(LAST_TURN) for html in overviews()] == [2, 2]
    first.move("0:begin")
    first.move(f"0:choose:{game.option()}")
    first.move("0:go_on")
    for html in overviews():
        assert (html.count(LAST_TURN), html.count("The alarm rang. The most cards win.")) == (1, 1)


def rung_before_anyone_begins(game):
    players = game.join("A"), game.join("B")
    game.teacher.wish("start")
    ring_the_alarm(game)
    game.teacher.move("-1:first:0")
    return players


def test_an_alarm_before_anyone_begins_leaves_the_last_turn_that_it_promises(game):
    first, _second = rung_before_anyone_begins(game)
    assert LAST_TURN in first.html
    first.move("0:begin")
    first.move(f"0:choose:{game.option()}")
    first.move("0:go_on")
    assert game.state.outcome == ((0,), "alarm")


def test_a_stored_game_that_the_alarm_ended_before_its_first_turn_replays_to_that_end(game):
    rung_before_anyone_begins(game)
    Table.objects.update(
        material={key: game.table.material[key] for key in ("language", "categories", "cards")}
    )
    states._replays.clear()
    assert (game.state.turn, game.state.outcome) == (0, ((0, 1), "alarm"))


def test_a_miss_is_no_longer_news_when_the_next_answer_is_right(new_game):
    game = new_game({"rounds": 0, "extra_easy": True})
    first, _second = typing(game)
    first.move("0:typed", typed="my own words")
    first.move("0:go_on")
    assert "was not right" in first.html
    first.move("0:go_on")
    first.move("0:typed", typed=game.posed.answer)
    for html in (first.html, game.projector.html):
        assert "That is right!" in html
        assert re.search(r'id="news"[^>]*>(.*?)</p>', html, re.DOTALL)[1] == ""


@pytest.mark.parametrize("by_the_clock", [False, True])
def test_going_on_just_after_someone_else_is_no_error_and_skips_nothing(game, clock, by_the_clock):
    first, second = typing(game)
    first.move("0:typed", typed=game.posed.answer)
    if not by_the_clock:
        first.move("0:go_on")
    step = game.step
    if by_the_clock:
        clock(5)
        tasks.sweep()
    else:
        second.move("1:go_on")
    assert first.move("0:go_on", step).status_code == 200
    assert game.step == step + 1


def test_go_on_takes_the_place_of_send_and_changing_the_mark_stands_apart(game):
    def onward(screen):
        return re.findall(
            r'value="-?\d:(\w+)', re.search(r'class="onward.*?</div>', screen.html, re.DOTALL)[0]
        )

    first, _second = typing(game)
    assert onward(first) == ["typed"]
    first.move("0:typed", typed=game.posed.answer)
    assert onward(first) == onward(game.private) == ["go_on"]
    assert "Count as wrong" in game.private.html


def test_a_bot_at_a_hard_seat_shows_its_answer_and_nobody_is_asked_to_mark_it(game):
    _first, second = typing(game)
    game.table.log.create(number=game.table.moves, step=game.step, seat=0, kind="typed", args=[1, -1])
    Table.objects.update(moves=game.table.moves + 1)
    for screen in (second, game.projector, game.private):
        assert f'The typed answer:</span><strong dir="auto">{game.posed.answer}<' in in_plain_sight(screen)
        assert "overrule" not in screen.html


@pytest.mark.parametrize(
    ("typed", "counted", "on_the_wall"),
    [("zuiderzee", False, True), ("my own words", False, False), ("my own words", True, False)],
)
def test_the_projector_shows_typed_words_unasked_only_if_they_are_close_to_the_answer(
    new_game, typed, counted, on_the_wall
):
    QuestionText.objects.update(right=["Zuiderzee"], wrong=["Noordzee", "Waddenzee"])
    game = new_game()
    first, _second = typing(game)
    first.move("0:typed", typed=typed)
    if counted:
        game.teacher.move("-1:overrule:1")
    assert (typed in in_plain_sight(game.projector)) == on_the_wall
    assert typed in in_plain_sight(game.private)


def test_the_previous_question_is_folded_away_on_a_phone_and_gone_from_the_projector(game):
    first, _second = game.started_with("normal", "normal")
    first.move("0:begin")
    asked = game.posed.question.text
    first.move(f"0:choose:{game.option()}")
    first.move("0:go_on")
    assert asked in unescape(first.html)
    assert asked not in in_plain_sight(first) + unescape(game.projector.html)


def test_one_device_covers_the_options_while_a_team_that_types_may_still_buzz(new_game, learner):
    game = new_game({"first_hand_up": True}, host=learner, way="one_device")
    device = game.join(learner.name)
    GameRoom.objects.update(names=[["Reads", "normal"], ["Types", "hard"]])
    device.wish("start")
    device.move("-1:begin")
    assert game.state.phase is Phase.BUZZ
    assert 'class="option' not in device.html
    assert device.html.count(":buzz") == 2


def test_the_last_option_left_does_not_count_toward_progress(game):
    players = game.started_with("normal", "normal", "normal", "normal")
    players[0].move("0:begin")
    for seat, player in enumerate(players):
        player.move(f"{seat}:choose:{game.option(right=seat == 3)}")
    assert game.state.asked.taker == 3
    assert list(Answer.objects.order_by("pk").values_list("choices", flat=True)) == [4, 3, 2]


@pytest.mark.parametrize(("was_shown", "known"), [(True, 0), (False, 1)])
def test_an_answer_that_was_marked_right_and_then_passed_on_gives_no_mastery(game, was_shown, known):
    first, second = typing(game)
    first.move("0:typed", typed=game.posed.answer if was_shown else "my own words")
    if was_shown:
        game.teacher.move("-1:overrule:0")
    game.teacher.move("-1:go_on")
    second.move("1:typed", typed=game.posed.answer)
    assert Answer.objects.get(learner=second.learner).right
    assert figures.bars(second.learner)[0][1].right == known


def test_a_table_that_was_stopped_waits_for_nobody(game):
    game.started_with("normal", "normal")
    ring_the_alarm(game)
    game.teacher.wish("end")
    results = game.host.get(reverse("game_results", args=[game.room.key])).text
    assert "Learner 1" in results
    assert LAST_TURN not in results
    assert "It is the turn of" not in results
