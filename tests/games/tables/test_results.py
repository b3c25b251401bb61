"""A result stays, and there is a way back to every game."""

import re
from html import unescape

import pytest
from django.urls import reverse

from games.discover.state import COLOURS
from games.engine.game import CLOCK, TIME_UP
from games.tables.models import Table
from games.tables.move_log import LockedTable
from quizzes.bank.models import Category
from quizzes.rooms import presence
from quizzes.rooms.models import Room
from tests.support.game_room import GameInPlay
from tests.support.school import make_learner, make_teacher, signed_in, visitor

GONE = presence.GRACE.seconds + 1
DAY = 24 * 3600


def play_out(table):
    """Nobody moves, until the game ends by itself."""
    running = LockedTable(table.pk)
    while not running.table.finished:
        running.play(CLOCK, TIME_UP)


def words(html):
    return " ".join(unescape(re.sub(r"<[^>]+>", "", html)).split())


def link(html, text):
    links = re.findall(r'<a [^>]*href="([^"]+)"[^>]*>(.*?)</a>', html, re.DOTALL)
    return next((unescape(address) for address, label in links if text in label), None)


def again(player, table, action="rematch"):
    return player.client.post(reverse("table_control", args=[player.room.key, table.pk]), {"do": action})


@pytest.fixture
def game(new_game):
    return new_game({"rounds": 1})


@pytest.fixture
def two_tables(game):
    """A and C sit at the first table, and B and D at the second."""
    players = [game.join(name) for name in "ABCD"]
    game.teacher.wish("tables:2")
    game.teacher.wish("start")
    return players


def test_a_table_plays_again_when_all_who_are_there_have_asked(game, two_tables):
    a, _b, c, _d = two_tables
    play_out(first := game.table)
    a.do("rematch")
    assert game.table == first
    assert "Waiting for: C" in words(a.html)
    assert all("A & C share the win!" in words(screen.html) for screen in (a, c, game.projector))
    assert "Ready to play again: A" in words(c.html)
    assert a.do("rematch:now").status_code == 403

    c.do("rematch")
    assert game.table != first
    assert all("Last game: A & C share" in words(screen.html) for screen in (game.private, game.projector))
    assert "A & C share the win!" in words(c.client.get(link(c.html, "Results")).text)


def test_a_table_does_not_wait_for_someone_who_has_left(game, two_tables, clock):
    play_out(first := game.table)
    clock(GONE)
    two_tables[0].do("rematch")
    assert game.table != first


def test_one_table_does_not_call_back_a_class_whose_game_is_over(game, two_tables, clock):
    a, b, c, _d = two_tables
    for table in (tables := game.tables):
        play_out(table)
    clock(GONE)
    a.do("rematch")
    c.do("rematch")
    assert game.tables == tables
    assert "Wait for your teacher" in a.html
    assert "Your class is playing" not in b.client.get("/").text

    game.teacher.do("rematch")
    assert [table.finished for table in game.tables] == [False, True]


def test_the_teacher_starts_all_tables_again_and_the_wall_keeps_the_last_result_of_each(game, two_tables):
    for _game in range(3):
        for table in game.tables:
            play_out(table)
        assert 'id="all-again"' in game.projector.html
        assert two_tables[0].wish("rematch").status_code == 403
        game.teacher.wish("rematch")
        assert [table.finished for table in game.tables] == [False, False]
    game.teacher.wish("end")
    assert re.findall(r"Table \d · Game \d", words(game.projector.html)) == [
        "Table 1 · Game 3",
        "Table 2 · Game 3",
    ]
    assert words(game.private.html).count("share the win!") == 6
    assert re.findall(r"Table \d", two_tables[1].html) == ["Table 2"] * 4


def test_a_table_does_not_play_on_past_the_class_alarm(game, two_tables):
    a, _b, c, _d = two_tables
    game.teacher.wish("alarm:0")
    assert "Alarm!" in a.html
    play_out(first := game.table)
    a.do("rematch")
    c.do("rematch")
    assert game.table == first


def test_the_teacher_closes_a_finished_game_and_still_sees_who_won(game, two_tables):
    for table in game.tables:
        play_out(table)
    assert all('id="end"' in screen.html for screen in (game.projector, game.private))
    game.teacher.wish("end")
    for screen in (game.projector, game.private):
        assert "A & C share the win!" in words(screen.html)
        assert "B & D share the win!" in words(screen.html)
    assert "A & C share the win!" in words(two_tables[0].html)
    assert not any("Play again" in screen.html for screen in (game.projector, *two_tables))


def test_ending_a_rematch_keeps_the_count_of_the_game_before(classroom):
    game = GameInPlay(classroom, "dutch")
    first, _second = game.started_with("normal", "normal")
    play_out(game.table)
    totals = game.pages.game.seen_by(game.state, None).totals
    game.teacher.do("rematch")
    game.teacher.wish("end")
    for screen in (first, game.projector, game.private):
        assert f"Learner 1 ({totals[0]}) Learner 2 ({totals[1]})" in words(screen.html)
        assert "stopped before the end" in screen.html
        assert not any(part in screen.html for part in ("Cards in the pile", "look at it", "looks at two"))
    board = first.client.get(link(first.html, "Show")).text
    assert board.count('class="count') == 2


def test_a_result_keeps_the_name_of_someone_who_is_removed_afterwards(game):
    first, second = game.started_with("normal", "normal")
    play_out(game.table)
    game.teacher.wish(f"remove:{game.room.participants.get(learner=second.learner).pk}")
    assert "Learner 1 & Learner 2 share the win!" in words(first.html)


def test_a_player_who_is_back_gets_their_seat_in_the_rematch(game, clock):
    players = game.started_with("normal", "normal", "normal")
    for seat in (0, 2):
        game.teacher.do(f"stand_in:{seat}")
    play_out(first := game.table)
    clock(GONE)
    assert all("Play again" in player.html for player in players[:2])
    for player in players[:2]:
        again(player, first)
    assert [seat.bot for seat in game.table.seats.all()] == ["", "", "average"]


def test_a_learner_who_hosts_waits_for_the_others_or_starts_without_them(new_game, learner):
    game = new_game({"rounds": 1}, host=learner)
    host, _other = game.join(learner.name), game.join("B")
    host.wish("start")
    play_out(first := game.table)
    host.do("rematch")
    assert game.table == first
    assert 'value="rematch:now"' in host.html
    host.do("rematch:now")
    assert game.table != first


def test_play_again_is_not_offered_once_the_class_has_gone_on(game, new_quiz):
    first, _second = game.started_with("normal", "normal")
    play_out(game.table)
    assert "Play again" in first.html
    new_quiz()
    assert "Play again" not in first.html


def test_results_are_only_for_those_in_the_room_and_show_no_game_in_play(game, classroom):
    first, _second = game.started_with("normal", "normal")
    url = reverse("game_results", args=[game.room.key], query={"table": game.table.pk})
    assert "No game has ended here yet" in first.client.get(url).text
    outsiders = (visitor(), signed_in(make_learner(classroom, "Z")), signed_in(make_teacher("other")))
    assert [client.get(url).status_code for client in outsiders] == [302, 302, 404]


def test_home_and_the_class_page_lead_to_the_result(game, clock):
    first, _second = game.started_with("normal", "normal")
    assert link(first.client.get("/").text, "My last game") is None
    play_out(game.table)
    assert link(first.client.get("/").text, "My last game") == first.url
    class_page = game.classroom.get_absolute_url()
    assert link(game.host.get(class_page).text, "Last game") == game.private.url
    clock(2 * DAY)
    page = game.host.get(class_page).text
    assert link(page, "Last game") is None
    assert link(page.partition("Earlier games")[2], "Results") == game.private.url


def test_home_leads_to_every_game_that_runs(new_game, learner):
    with_a_classmate = new_game(host=learner)
    with_a_classmate.join("B")
    alone = new_game(host=learner, way="alone", bots=["average"])
    home = signed_in(learner).get("/").text
    for game in (with_a_classmate, alone):
        assert f'href="{reverse("screen", args=[game.room.key, "play"])}"' in home


def test_a_teacher_gets_back_to_the_game_on_their_device_and_can_move_it_to_another(teacher, classroom):
    laptop, tablet, page = signed_in(teacher), signed_in(teacher), classroom.get_absolute_url()
    play = laptop.post(reverse("new_class_game", args=[classroom.pk, "dutch"]), {"way": "one_device"}).url
    for form in ({"do": "add_name", "name": "Amina"}, {"do": "start"}):
        laptop.post(reverse("game_control", args=[Room.objects.get().key]), form)
    assert link(laptop.get(page).text, "Go on with your game") == play
    teachers_screen = laptop.get(play.replace("/play/", "/teacher/")).text
    assert laptop.get(link(teachers_screen, "Go on with your game")).url == play

    resume = link(tablet.get(page).text, "Go on with your game")
    assert "Play on this device" in tablet.get(resume).text
    assert 'name="move"' in tablet.post(resume, follow=True).text
    assert laptop.get(play + "now/").status_code == 403


def test_a_teacher_cannot_take_over_a_learners_device(new_game, learner):
    game = new_game(host=learner, way="one_device")
    assert game.host.post(reverse("resume_game", args=[game.room.key])).status_code == 404


@pytest.mark.parametrize("has_class", [True, False])
def test_the_first_game_is_offered_until_one_was_played_to_its_end(learner, bank, has_class):
    phone, set_up = signed_in(learner) if has_class else visitor(), reverse("new_game", args=["dutch"])
    if not has_class:
        phone.post(reverse("practise_as_guest"))
    phone.post(set_up, {"way": "alone"})
    LockedTable(Table.objects.get().pk).play(CLOCK, TIME_UP)
    phone.post(set_up, {"way": "alone"})
    assert phone.get(set_up).context["preset"] == "guided"
    play_out(Table.objects.playing().get())
    phone.post(set_up, {"way": "alone"})
    assert phone.get(set_up).context["preset"] == "classic"


def test_the_set_up_page_leads_back_to_the_running_game(learner, bank):
    colours = {
        colour.name.lower(): category.pk
        for colour, category in zip(COLOURS, Category.objects.all(), strict=False)
    }
    phone, set_up = signed_in(learner), reverse("new_game", args=["discover"])
    play = phone.post(set_up, {"way": "alone", "language": "nl"} | colours).url
    assert link(phone.get(set_up).text, "Go on with your game") == play
