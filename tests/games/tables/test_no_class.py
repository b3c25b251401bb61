"""Games of someone who started from the front page."""

import pytest
from django.urls import reverse

from accounts.models import Learner
from config.privacy import retention
from games.discover.state import COLOURS
from games.tables import states
from games.tables.catalogue import PAGES
from games.tables.models import Seat, Table
from quizzes.bank.accepted import accept
from quizzes.bank.models import Category, Question
from quizzes.practice import guests
from quizzes.progress.models import Answer
from quizzes.rooms.models import Room
from tests.support.school import signed_in, visitor

DAY = 24 * 3600


@pytest.fixture
def guest(bank):
    client = visitor()
    client.post(reverse("practise_as_guest"))
    return client


def ask_for(client, game="discover", way="alone"):
    colours = {
        colour.name.lower(): category.pk
        for colour, category in zip(COLOURS, Category.objects.all(), strict=False)
    }
    form = {"way": way, "language": "nl", "rounds": 1, "no_specials": "on"} | colours
    return client.post(reverse("new_game", args=[game]), form, follow=True)


def opened(client, *how):
    return ask_for(client, *how).context["room"]


def do(client, room, action, **form):
    return client.post(reverse("game_control", args=[room.key]), {"do": action, **form})


def give_an_answer(client, room):
    for move in ("0:begin", "0:dont_know"):
        table = Table.objects.get(game_room=room.pk)
        form = {"move": move, "step": states.replayed(table).state.step}
        assert client.post(reverse("table_move", args=[room.key, table.pk]), form).status_code == 200


@pytest.mark.parametrize("name", PAGES)
def test_a_game_is_offered_and_starts_against_bots(guest, name):
    for path in ("/", reverse("game_rules", args=[name])):
        assert f'href="{reverse("new_game", args=[name])}"' in guest.get(path).text
    assert f'class="board {name}' in ask_for(guest, name).text
    assert "Go on with your game" in guest.get("/").text


def test_phones_are_not_on_offer(guest):
    assert 'value="phones"' not in ask_for(guest, "dutch", "phones").text
    assert not Room.objects.exists()


def test_nobody_else_gets_in_by_code_or_by_link(guest, learner, teacher):
    room = opened(guest)
    for other in (visitor(), signed_in(learner)):
        assert "This code does not work" in other.post(reverse("join"), {"code": room.code}).text
        for route in ("room", "room_sign_in"):
            reply = other.post(reverse(route, args=[room.key]), {"name": "Ali"}, follow=True)
            assert reply.redirect_chain[-1][0] == reverse("join")
    assert signed_in(teacher).get(reverse("screen", args=[room.key, "teacher"])).status_code == 404
    assert room.participants.count() == 1


def test_what_a_teacher_with_no_class_accepted_does_not_count(guest, admin):
    for question in Question.objects.all():
        accept(question_id=question.pk, language="nl", text="Only for the admin", teacher=admin)
    opened(guest)
    assert "Only for the admin" not in str(Table.objects.get().material)


def test_ended_games_make_way_and_their_answers_stay(guest):
    give_an_answer(guest, opened(guest))
    later = [opened(guest) for _game in range(2)]
    assert list(Room.objects.order_by("pk")) == later
    assert Answer.objects.get().learner == Learner.objects.get()


def test_a_game_is_in_their_download_and_is_deleted_with_them(guest):
    opened(guest)
    assert "Quizzes and games" in guest.get(reverse("download_my_data", args=["html"])).text
    guest.post(reverse("delete_my_data"))
    assert not Room.objects.exists()


def test_names_on_their_device_go_after_the_guest_period_and_the_game_with_the_guest(guest, clock):
    room = opened(guest, "dutch", "one_device")
    do(guest, room, "add_name", name="Samir")
    do(guest, room, "start")
    do(guest, room, "end")
    assert list(Seat.objects.values_list("name", "level")) == [("", "normal"), ("Samir", "normal")]
    clock(400 * DAY)
    retention.apply_some()
    assert not Seat.objects.filter(name="Samir").exists()
    guests.clear_some(10)
    assert not Room.objects.exists()


def test_their_game_follows_them_into_a_class(guest, learner):
    room = opened(guest)
    guests.bring_progress(earlier=Learner.objects.with_no_class().get(), learner=learner)
    phone = signed_in(learner)
    give_an_answer(phone, room)
    assert phone.get(reverse("download_my_data", args=["html"])).status_code == 200
    learner.delete()
    assert not Room.objects.exists()
