"""Names in a room, and the ways back to it."""

import pytest
from asgiref.sync import async_to_sync
from django.urls import reverse

from accounts import classrooms
from quizzes.rooms import departures
from quizzes.rooms.hub import hub
from quizzes.rooms.models import Room
from tests.support.school import make_learner, signed_in, visitor


@pytest.fixture
def quiz(new_quiz):
    return new_quiz(allows_guests=True)


def names(quiz):
    return [str(seat) for seat in quiz.room.participants.order_by("pk")]


def leave_the_page(quiz, name):
    async_to_sync(departures.note_departure)(quiz.room.participants.get(own_name=name).pk)


def test_07_a_guest_who_has_just_left_the_page_is_offered_their_seat(quiz):
    phone = quiz.guest("Tesfay")
    quiz.do()
    phone.answer()
    leave_the_page(quiz, "Tesfay")
    assert "Is that you?" in visitor().post(quiz.room.get_absolute_url(), {"name": "Tesfay"}).text
    assert '"score">120<' in quiz.guest("Tesfay", back="yes").html
    assert names(quiz) == ["Tesfay"]


def test_07_a_guest_who_only_reloaded_keeps_their_seat_from_a_namesake(quiz):
    phone = quiz.guest("Ali")
    leave_the_page(quiz, "Ali")
    phone.frame()
    quiz.guest("Ali", back="yes")
    assert names(quiz) == ["Ali", "Ali (2)"]


def test_07_the_second_ali_gets_their_own_seat_back_once_their_phone_is_silent(quiz, clock):
    first, _second = quiz.guest("Ali"), quiz.guest("Ali")
    clock(departures.SILENCE.seconds)
    first.frame()
    assert "Ali (2)" in quiz.guest("Ali", back="yes").html
    assert names(quiz) == ["Ali", "Ali (2)"]


@pytest.mark.parametrize("way_in", ["joins", "is ticked", "is dealt"])
def test_a_learner_whose_name_a_guest_took_is_told_apart(new_quiz, classroom, way_in):
    quiz = new_quiz(allows_guests=True, teams=2, devices="team")
    learner = make_learner(classroom, "Gül Şahin")
    quiz.guest("Gül Şahin")
    match way_in:
        case "joins":
            quiz.join("Gül Şahin")
        case "is ticked":
            quiz.arrange(change="team", learner=learner.pk, team=1)
        case "is dealt":
            quiz.arrange(change="class")
    assert names(quiz) == ["Gül Şahin", "Gül Şahin (2)"]


CHANGES = {
    "level": lambda learner: classrooms.set_level(learner=learner, own_level="easy"),
    "help": lambda learner: classrooms.set_help(learner=learner, fewer_options=True),
    "name": lambda learner: classrooms.edit_learner(
        learner=learner, name="New", classroom=learner.classroom, own_level=""
    ),
    "level of the class": lambda learner: classrooms.edit_classroom(learner.classroom, level="easy"),
    "card": classrooms.reset_card,
}


@pytest.mark.parametrize("change", CHANGES.values(), ids=CHANGES)
def test_a_change_to_a_learner_redraws_their_room_at_once(
    quiz, change, monkeypatch, django_capture_on_commit_callbacks
):
    phone, told = quiz.join("Learner 1"), []
    monkeypatch.setattr(hub, "announce", lambda room_id, within: told.append((room_id, within)))
    with django_capture_on_commit_callbacks(execute=True):
        change(phone.learner)
    assert told == [(quiz.room.pk, 0)]


def test_28_a_guest_finds_the_quiz_and_then_their_result_from_the_front_page_or_by_the_code(quiz, clock):
    phone = quiz.guest("Tesfay")
    quiz.do()
    phone.answer()
    assert f'href="{phone.url}"' in phone.client.get("/").text
    quiz.do("end")
    assert f'href="{phone.url}"' in phone.client.get("/").text
    assert phone.client.post("/join/", {"code": quiz.room.code}).url == phone.url
    assert phone.url not in visitor().get("/").text
    assert "does not work" in visitor().post("/join/", {"code": quiz.room.code}).text
    clock(13 * 3600)
    assert phone.url not in phone.client.get("/").text


def test_28_a_learner_who_was_away_when_the_next_quiz_began_finds_their_result(quiz, new_quiz):
    phone = quiz.join("Learner 1")
    quiz.do()
    phone.answer()
    new_quiz()
    assert f'href="{phone.url}"' in phone.client.get("/").text
    assert '"score">120<' in phone.client.get(phone.url).text


def test_28_the_teachers_home_leads_to_all_that_runs_or_has_just_ended(quiz, new_quiz, teacher):
    own = new_quiz()
    Room.objects.filter(pk=own.room.pk).update(for_class=False)
    later = new_quiz()
    home = signed_in(teacher).get(reverse("classrooms")).text
    for url in (later.projector.url, later.private.url, quiz.projector.url, own.private.url):
        assert f'href="{url}"' in home
    assert "Just ended: Live quiz" in home


def test_29_a_rename_on_an_old_page_keeps_the_level_that_a_colleague_set(quiz):
    quiz.join("Learner 1")
    seats = quiz.room.participants
    url = reverse("participant", args=[quiz.room.key, seats.get().pk])
    assert 'name="initial-own_level"' in quiz.host.get(url).text
    seats.update(own_level="easy")
    quiz.host.post(
        url, {"name": "Amina", "initial-name": "Learner 1", "own_level": "", "initial-own_level": ""}
    )
    assert (str(seats.get()), seats.get().own_level) == ("Amina", "easy")
