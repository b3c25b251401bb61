import pytest
from django.contrib.sessions.models import Session
from django.urls import reverse

from accounts.learner_session import LEARNER
from accounts.models import Learner
from games.tables import states
from games.tables.models import Move
from quizzes.live.models import QuizAnswer
from quizzes.progress.models import Answer
from quizzes.rooms.models import Room
from tests.support.footprints import NAME, TYPED, marked
from tests.support.plain_http import Visitor
from tests.support.school import signed_in
from tests.support.server import Server


@pytest.fixture
def committing(django_capture_on_commit_callbacks):
    return lambda: django_capture_on_commit_callbacks(execute=True)


def signed_in_as(learner_id):
    return [
        session
        for session in Session.objects.all()
        if session.get_decoded().get(LEARNER, [0])[0] == learner_id
    ]


def replayed_afresh(game):
    states._replays.clear()
    return game.state


@pytest.mark.parametrize("who", ["the learner", "their teacher", "with the class"])
def test_nothing_that_a_learner_typed_or_was_called_is_left(footprints, teacher, classroom, committing, who):
    learner = footprints.learner
    assert [mark for mark in [NAME.lower(), *TYPED] if not marked(mark)] == []
    assert len(signed_in_as(learner.pk)) > 1
    with committing():
        if who == "the learner":
            footprints.client.post(reverse("delete_my_data"), {"pictures": learner.picture_password})
        elif who == "their teacher":
            signed_in(teacher).post(reverse("delete_learner", args=[learner.pk]))
        else:
            signed_in(teacher).post(reverse("delete_classroom", args=[classroom.pk]))
    assert marked() == []
    assert signed_in_as(learner.pk) == []
    assert Answer.objects.exists() == (who != "with the class")


def test_the_others_keep_their_answers_their_reports_and_their_games(footprints):
    others = QuizAnswer.objects.exclude(participant__learner=footprints.learner).order_by("pk")
    scores = others.values_list("pk", "points", "answer__right")
    own = footprints.classmate.answers.order_by("pk").values()
    before = [list(scores), list(own), Move.objects.count()], [game.state for game in footprints.games]
    assert before[0][0]
    moves_alone = Move.objects.filter(table__game_room__way="alone").count()

    footprints.learner.delete()

    assert [list(scores.all()), list(own.all()), Move.objects.count() + moves_alone] == before[0]
    assert marked("the other team's")
    assert Move.objects.filter(text="the classmate's").exists()
    for game, was in zip(footprints.games, before[1], strict=True):
        now = replayed_afresh(game)
        assert now._replace(asked=None) == was._replace(asked=None)
        assert "Rose" in game.private.html
    for quiz in (footprints.quiz, footprints.in_teams):
        assert "Rose" in quiz.report().text
    assert not Room.objects.filter(game__way="alone").exists()


def test_a_bot_takes_the_seat_so_that_the_game_goes_on(footprints):
    footprints.learner.delete()
    assert [bool(seat.bot) for seat in footprints.games[1].table.seats.all()] == [True, False]


def test_someone_who_finds_a_learner_signed_in_cannot_delete_them(learner):
    client = signed_in(learner)
    assert "cannot get it back" in client.get(reverse("delete_my_data")).text
    assert "not your pictures" in client.post(reverse("delete_my_data"), {"pictures": "cat cat cat"}).text
    assert Learner.objects.exists()


def test_a_guest_of_a_room_deletes_their_own_data_and_no_other_guests(quiz):
    Room.objects.update(allows_guests=True)
    leaving, staying = quiz.guest(NAME), quiz.guest("Rose")
    quiz.room.participants.update(own_level="hard")
    quiz.do()
    leaving.send(typed=TYPED[0])
    staying.send(typed="another guest's")
    assert TYPED[0] in leaving.client.get(reverse("download_my_data", args=["html"])).text
    leaving.client.post(reverse("delete_my_data"))
    assert marked() == []
    assert Answer.objects.get().given == "another guest's"


@pytest.mark.slow
def test_a_deleted_name_is_in_none_of_the_database_files(tmp_path):
    def files():
        return b"".join(file.read_bytes() for file in server.data.glob("ontdek.sqlite3*"))

    with Server(tmp_path) as server:
        admin = Visitor(server)
        link = server.set_up_link.removeprefix(server.url)
        admin.read(link)
        admin.read(link, {"name": "Admin", "email": "admin@example.org", "password1": "een lange zin"})
        admin.read("/classrooms/", {"name": "Class A"})
        admin.read("/classrooms/1/learners/", {"names": f"{NAME}\nRose"})
        server.sql("PRAGMA wal_checkpoint(FULL)")
        admin.read("/learners/1/new-card/", {})
        assert files().count(NAME.encode()) > 1
        admin.read("/learners/1/delete/", {})
        assert NAME.encode() not in files()
        assert b"Rose" in files()
