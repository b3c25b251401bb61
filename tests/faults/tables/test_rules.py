"""The cases of `docs/contributors/classroom-faults.md` that the server alone decides, at a table."""

from html import unescape

import pytest
from django.urls import reverse

from games.discover.state import Phase
from games.tables import states
from games.tables.models import Move, Table
from games.tables.screens.sights import _html
from quizzes.bank.models import Category, Question, QuestionText
from quizzes.progress.models import Answer
from quizzes.rooms import host_actions, presence, tasks
from tests.support.school import visitor


def test_06_and_19_sixty_phones_on_one_address_join_with_the_code_in_their_own_digits(game):
    host_actions.set_door(game.room, allows_guests=True)
    code = " ".join(game.room.code).translate(str.maketrans("0123456789", "۰۱۲۳۴۵۶۷۸۹"))
    for number in range(60):
        phone = visitor()
        phone.post(phone.post("/join/", {"code": code}).url, {"name": f"Guest {number}"})
    game.teacher.wish("start")
    assert len(game.tables) == 15


def test_07_a_learner_or_a_guest_who_comes_back_has_their_seat(game, clock):
    host_actions.set_door(game.room, allows_guests=True)
    game.guest("Ali")
    game.started_with("normal")
    clock(presence.GRACE.seconds + 1)
    assert game.guest("Ali", back="yes").move("0:begin").status_code == 200
    assert "Read the question aloud" in game.join("Learner 1").html
    assert game.room.participants.count() == 2


def test_08_a_latecomer_takes_a_bots_seat_at_their_own_level_and_the_next_joins_someone(new_game):
    game = new_game(bots=["average"])
    game.started_with("normal", "normal")
    late, later = game.join("Late", "hard"), game.join("Later")
    assert "Take over from" in late.html
    assert "taken" in late.do("sit:0").json()["error"]
    late.do("sit:2")
    assert game.state.levels[2] == "hard"
    assert "Play together with" in later.html
    later.do("sit:0")
    assert later.move("0:begin").status_code == 200
    assert not Answer.objects.exists()


def test_09_a_removed_player_holds_nobody_up_and_can_join_afresh(game):
    removed, stays = game.started_with("normal", "normal")
    seat = [game.room.key, game.room.participants.first().pk]
    game.host.post(reverse("participant", args=seat), {"name": "Renamed"})
    assert "Renamed" in stays.html
    game.host.post(reverse("remove_participant", args=seat))
    assert removed.move("0:begin").status_code == 403
    assert stays.do("skip").status_code == 200
    host_actions.set_door(game.room, locked=True)
    assert "locked" in removed.client.post(game.room.get_absolute_url()).text
    host_actions.set_door(game.room, locked=False)
    assert "Renamed" in game.join("Learner 1").html


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_10_a_retried_move_is_played_and_recorded_once_with_the_same_reply(game, level):
    first, _second = game.started_with(level, "normal")
    first.move("0:begin")
    step, moves = game.step, Move.objects.count()
    move = "0:typed" if level == "hard" else f"0:choose:{game.option()}"
    replies = [first.move(move, step, typed=" some  words") for _try in range(2)]
    assert [reply.content for reply in replies] == [b'{"saved": true}'] * 2
    assert (Move.objects.count(), Answer.objects.count()) == (moves + 1, 1)


def test_11_a_move_a_skip_or_a_timer_for_an_earlier_step_changes_nothing(new_game, clock):
    game = new_game(turn_seconds=10)
    first, second = game.started_with("normal", "normal")
    first.move("0:begin")
    step = game.step
    clock(7)
    first.move("0:dont_know")
    clock(4)  # Now the first answer's timer is due.
    before = game.state
    assert second.move(f"1:choose:{game.option()}", step).status_code == 409
    assert game.teacher.do("skip", step).status_code == 409
    tasks.catch_up(game.room.pk)
    assert game.state == before


def test_12_a_second_answer_no_option_or_an_early_answer_is_refused(game):
    first, second = game.started_with("normal", "normal")
    assert first.move("0:choose:0").status_code == 409
    first.move("0:begin")
    step, wrong = game.step, game.option(right=False)
    assert [first.move(f"0:choose:{option}").status_code for option in (4, -1)] == [409, 409]
    first.move(f"0:choose:{wrong}")
    assert first.move(f"0:choose:{game.option()}", step).status_code == 409
    assert second.move(f"1:choose:{wrong}").status_code == 409
    assert Answer.objects.count() == 1


@pytest.mark.parametrize("level", ["easy", "normal", "hard"])
def test_13_no_screen_depends_on_the_right_answer_until_the_question_is_settled(game, level):
    players = game.started_with(level, "hard", "normal")
    players[0].move("0:begin")

    def everything():
        states._replays.clear()
        _html.cache_clear()
        return [screen.html for screen in (*players, game.projector, game.private)]

    before, material = everything(), game.table.material
    for copy in (key["copy"] for card in material["cards"] for key in card):
        copy.update(right=copy["wrong"][:1], wrong=copy["right"][:1] + copy["wrong"][1:], explanation="Other")
    Table.objects.update(material=material)
    assert everything() == before
    for html in (before[1], before[3]):  # A seat that types, and the projector that it can see.
        assert not any(f">{option}<" in unescape(html) for option in game.posed.options)


def test_15_and_16_with_no_timer_a_question_waits_and_its_explanation_stays(game, clock):
    first, second = game.started_with("normal", "normal")
    first.move("0:begin")
    explanation = game.posed.question.explanation
    first.move("0:dont_know")
    clock(3600)
    assert explanation not in unescape(second.html)
    second.move(f"1:choose:{game.option()}")
    clock(3600)
    assert all(explanation in unescape(screen.html) for screen in (first, second, game.projector))
    assert game.state.phase is Phase.SETTLED


def test_22_editing_or_deleting_questions_and_categories_changes_no_game(game):
    first, _second = game.started_with("normal", "normal")
    first.move("0:begin")
    text = game.posed.question.text
    QuestionText.objects.update(text="Edited?")
    Question.objects.all().delete()
    Category.objects.all().delete()
    states._replays.clear()
    assert first.move(f"0:choose:{game.option()}").status_code == 200
    assert text in unescape(first.html)
