import re
from unittest.mock import Mock

import pytest
from allauth.mfa.models import Authenticator
from django.core.management import call_command
from django.urls import reverse

from tests.support.school import PASSWORD, make_teacher, signed_in, visitor
from tests.support.staff import code_from_app, confirmed

NEW_PASSWORD = "een andere lange zin"


@pytest.fixture
def app(admin):
    """Turns the second step on for the admin. Gives the app's key and the recovery codes."""
    client, url = confirmed(admin), reverse("mfa_activate_totp")
    key = re.search(r">(\w+)</textarea>", client.get(url).text)[1]
    assert "Incorrect code" in client.post(url, {"code": code_from_app(key, 5)}).text
    page = client.post(url, {"code": code_from_app(key)}, follow=True)
    return key, re.findall(r"<code>(\d+)</code>", page.text)


def past_the_password(teacher, password=PASSWORD):
    client = visitor()
    client.post(reverse("account_login"), {"login": teacher.email, "password": password})
    return client


def is_in(client):
    pages = {client.get(reverse(name)).status_code for name in ("classrooms", "admin:index")}
    assert pages in ({200}, {302})
    return pages == {200}


def gets_in_with(client, code):
    client.post(reverse("mfa_authenticate"), {"code": code})
    return is_in(client)


def test_the_password_alone_opens_nothing_and_a_code_works_once(admin, app):
    client, code = past_the_password(admin), code_from_app(app[0], 1)
    assert not is_in(client)
    assert not gets_in_with(client, code_from_app(app[0], 5))
    assert gets_in_with(client, f"{code[:3]} {code[3:]}".translate(str.maketrans("0123456789", "٠١٢٣٤٥٦٧٨٩")))
    assert not gets_in_with(past_the_password(admin), code)


def test_a_recovery_code_works_once(admin, app):
    assert len(app[1]) == 10
    assert [gets_in_with(past_the_password(admin), app[1][0]) for _try in range(2)] == [True, False]


def test_codes_cannot_be_guessed_by_starting_again(admin, app):
    for _try in range(5):
        assert not gets_in_with(past_the_password(admin), "1")
    assert not gets_in_with(past_the_password(admin), app[1][0])


@pytest.mark.parametrize("form", [{}, {"credential": "{}"}, {"code": ""}, {"code": "é\0"}])
def test_a_form_with_no_code_is_asked_again(admin, app, form):
    client = past_the_password(admin)
    reply = client.post(reverse("mfa_authenticate"), form)
    assert reply.status_code == 200
    assert not is_in(client)


def test_the_admins_own_door_is_no_way_round(admin, app):
    for client in (visitor(), signed_in(make_teacher("other", is_superuser=True))):
        client.post(reverse("admin:login"), {"username": admin.email, "password": PASSWORD})
        assert client.session.get("_auth_user_id") != str(admin.pk)


def test_a_reset_link_is_no_way_round(admin, app):
    page = signed_in(make_teacher("other", is_superuser=True)).post(reverse("reset_link", args=[admin.pk]))
    client = visitor()
    form = client.get(re.search(r'id="link" value="([^"]+)"', page.text)[1]).url
    response = client.post(form, {"password1": NEW_PASSWORD, "password2": NEW_PASSWORD})
    assert (response.url, is_in(client)) == (reverse("mfa_authenticate"), False)
    assert gets_in_with(client, app[1][0])


def test_turning_it_off_or_reading_the_recovery_codes_takes_the_password(admin, app):
    left_open = signed_in(admin)
    for response in (
        left_open.post(reverse("mfa_deactivate_totp")),
        left_open.post(reverse("remove_second_step", args=[admin.pk])),
        left_open.get(reverse("mfa_view_recovery_codes")),
        left_open.get(reverse("mfa_download_recovery_codes")),
    ):
        assert response.url.startswith(reverse("account_reauthenticate"))
    confirmed(admin).post(reverse("mfa_deactivate_totp"))
    assert is_in(past_the_password(admin))


def test_another_admin_rescues_whoever_lost_their_phone(admin, app):
    client, url = (
        confirmed(make_teacher("other", is_superuser=True)),
        reverse("remove_second_step", args=[admin.pk]),
    )
    assert url in client.get(reverse("teachers")).text
    client.post(url)
    assert is_in(past_the_password(admin))
    assert not Authenticator.objects.exists()


@pytest.mark.parametrize("removes", [True, False])
def test_the_command_line_rescues_the_only_admin_when_asked(admin, app, monkeypatch, removes):
    monkeypatch.setattr("getpass.getpass", Mock(return_value=NEW_PASSWORD))
    said = call_command("changepassword", admin.email, remove_second_step=removes)
    assert is_in(past_the_password(admin, NEW_PASSWORD)) == removes
    assert ("--remove-second-step" in said) != removes
