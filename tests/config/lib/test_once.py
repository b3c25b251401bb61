"""The mechanism itself. `tests/config/test_every_form.py` holds every route to it."""

from datetime import timedelta

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse
from django.utils import timezone

from accounts import invitations
from accounts.models import Classroom, Invitation, Teacher
from config.lib import once, tasks
from config.lib.models import Submission
from quizzes.exchange.models import Upload
from tests.support.forms import new_token, send
from tests.support.school import PASSWORD, signed_in, visitor

CLASSES = "/classrooms/"


@pytest.fixture
def client(teacher):
    return signed_in(teacher)


def test_a_repeat_gets_the_first_reply_also_when_that_is_a_page(admin):
    client = signed_in(admin)
    token = new_token(client)
    first, second = (send(client, "/teachers/", token=token) for _try in range(2))
    assert Invitation.objects.count() == 1
    assert "/invitation/" in first.text
    assert second.content == first.content


def test_the_same_form_on_a_new_page_acts_again(client):
    for _page in range(2):
        send(client, CLASSES, {"name": "Class B"})
    assert Classroom.objects.count() == 2


def test_a_script_names_its_request_with_a_key(client):
    for key in ("a", "a", "b"):
        client.post(CLASSES, {"name": "Class B"}, headers={"Idempotency-Key": key})
    assert Classroom.objects.count() == 2


def test_a_program_that_sends_the_cookies_token_acts_each_time(client):
    new_token(client)
    for _time in range(2):
        send(client, CLASSES, {"name": "Class B"}, token=client.cookies["ontdek_csrf"].value)
    assert Classroom.objects.count() == 2


def test_a_program_may_use_one_pages_token_to_change_something_back_and_forth(client, classroom):
    token = new_token(client)
    for level in ("easy", "hard", "easy"):
        send(client, reverse("class_level", args=[classroom.pk]), {"level": level}, token=token)
    assert Classroom.objects.get().level == "easy"


def test_another_file_under_the_same_name_is_no_repeat(client):
    token = new_token(client)
    for answer in (b"Maas", b"Maas", b"Rijn"):
        file = SimpleUploadedFile("quiz.csv", b"question,answer\nWhich river?," + answer)
        last = send(client, reverse("import_questions"), {"file": file}, token=token)
    assert bytes(Upload.objects.latest("pk").data).endswith(b"Rijn")
    assert last.url == Upload.objects.latest("pk").get_absolute_url()


@pytest.mark.parametrize("first_reply_arrived", [False, True])
def test_a_repeated_sign_up_signs_in(db, first_reply_arrived):
    url, client = reverse("invitation", args=[invitations.invite_first_admin(replace=True)]), visitor()
    client.handler.enforce_csrf_checks = True
    token, form = new_token(client), {"name": "Admin", "email": "a@example.org", "password1": PASSWORD}
    before = client.cookies["ontdek_csrf"].value
    send(client, url, form, token=token)
    if not first_reply_arrived:
        client.cookies.clear()
        client.cookies["ontdek_csrf"] = before
    again = send(client, url, form, token=token)
    assert "Hello, <bdi>Admin" in client.get(again["Location"], follow=True).text
    assert Teacher.objects.count() == 1


def test_the_next_person_on_the_device_does_not_get_the_reply(admin):
    client = signed_in(admin)
    client.handler.enforce_csrf_checks = True
    token = new_token(client)
    send(client, "/teachers/", token=token)
    send(client, reverse("account_logout"))
    again = send(client, "/teachers/", token=token)
    assert (again.status_code, "/invitation/" in again.text) == (403, False)


def test_a_stored_reply_shows_no_name(client, classroom):
    reply = send(client, reverse("learners", args=[classroom.pk]), {"names": "Zqxvjkwq\nZqxvjkwq"})
    assert "Zqxvjkwq" in reply.text
    stored = bytes(Submission.objects.get().reply)
    assert (b"Zqxvjkwq" in stored, stored.startswith(b"gAAAA")) == (False, True)  # A Fernet token.


def test_a_form_that_was_refused_may_be_sent_again(client, classroom):
    assert send(client, reverse("class_level", args=[classroom.pk]), {"level": "none"}).status_code == 400
    assert not Submission.objects.exists()


def test_a_form_whose_process_died_is_not_done_again_unasked(client):
    token = new_token(client)
    send(client, CLASSES, {"name": "Class B"}, token=token)
    Submission.objects.update(reply=None, received=timezone.now() - once.LONGEST_WAIT)
    again = send(client, CLASSES, {"name": "Class B"}, token=token, page=CLASSES)
    assert (again.status_code, Classroom.objects.count()) == (409, 1)
    assert "First look if it worked" in again.text


def test_replies_are_kept_for_a_day(client):
    send(client, CLASSES, {"name": "Old"})
    Submission.objects.update(received=timezone.now() - timedelta(hours=25))
    send(client, CLASSES, {"name": "New"})
    tasks.forget_old_submissions()
    assert Submission.objects.count() == 1
