import re
from unittest.mock import Mock

import pytest
from django.core.management import CommandError, call_command
from django.urls import reverse

from accounts import invitations
from accounts.models import Teacher
from tests.support.school import PASSWORD, signed_in, visitor

pytestmark = pytest.mark.django_db
NEW = {"name": "New", "email": "New@Example.org", "password1": PASSWORD}


def link_in(response):
    return re.search(r'id="link" value="http://testserver([^"]+)"', response.text)[1]


def signs_in(email, password=PASSWORD):
    return visitor().post(reverse("account_login"), {"login": email, "password": password}).status_code == 302


def test_the_set_up_link_makes_one_admin():
    replaced, link = (reverse("invitation", args=[invitations.invite_first_admin()]) for _start in range(2))
    assert visitor().post(replaced, NEW).status_code == 410
    assert visitor().post(link, NEW | {"password1": "1234"}).status_code == 200
    assert visitor().post(link, NEW).status_code == 302
    assert visitor().post(link, NEW | {"email": "second@example.org"}).status_code == 410
    assert [(member.name, member.email, member.is_superuser) for member in Teacher.objects.all()] == [
        ("New", "new@example.org", True)
    ]
    assert invitations.invite_first_admin() is None
    assert signs_in("NEW@example.org")


def test_of_the_links_that_several_processes_printed_one_makes_an_admin():
    first, second = (
        reverse("invitation", args=[invitations.invite_first_admin(replace=False)]) for _start in range(2)
    )
    assert visitor().post(first, NEW).status_code == 302
    assert visitor().post(second, NEW | {"email": "second@example.org"}).status_code == 410


def test_an_invited_teacher_is_no_admin(admin):
    link = link_in(signed_in(admin).post(reverse("teachers")))
    assert "already registered" in visitor().post(link, NEW | {"email": admin.email}).text
    visitor().post(link, NEW)
    assert not Teacher.objects.get(name="New").is_superuser


@pytest.mark.parametrize("lapse", ["too old", "withdrawn", "admin left"])
def test_an_invitation_lapses(admin, clock, lapse):
    client = signed_in(admin)
    link = link_in(client.post(reverse("teachers"), {"makes_admin": "on"}))
    if lapse == "too old":
        clock(invitations.LIFETIME.total_seconds())
    elif lapse == "withdrawn":
        client.post(reverse("withdraw_invitation", args=[invitations.still_open().get().pk]))
    else:
        Teacher.objects.update(is_active=False)
    assert visitor().post(link, NEW).status_code == 410


def test_open_sign_up_is_a_setting(settings):
    assert "by invitation" in visitor().post(reverse("account_signup"), NEW).text
    settings.OPEN_SIGNUP = True
    visitor().post(reverse("account_signup"), NEW)
    assert not Teacher.objects.get().is_superuser


def test_an_admin_hands_out_a_reset_link_that_works_once(admin, teacher):
    assert "Ask an admin" in visitor().get(reverse("account_reset_password")).text
    link, client = link_in(signed_in(admin).post(reverse("reset_link", args=[teacher.pk]))), visitor()
    client.post(client.get(link).url, {"password1": "een andere zin", "password2": "een andere zin"})
    assert signs_in(teacher.email, "een andere zin")
    assert "no longer works" in visitor().get(link, follow=True).text


def test_with_a_mail_server_a_teacher_gets_the_link_by_mail(teacher, settings, mailoutbox):
    settings.HAS_MAIL = True
    page = visitor().post(reverse("account_reset_password"), {"email": teacher.email}, follow=True)
    assert "Check your e-mail" in page.text
    assert "/password/reset/key/" in mailoutbox[0].body


def test_guessing_a_password_is_throttled_for_that_account_only(admin, teacher):
    for _guess in range(5):
        signs_in(admin.email, "a guess")
    assert not signs_in(admin.email)
    assert signs_in(teacher.email)


def test_the_django_admin_signs_in_through_allauth():
    assert visitor().get("/admin/login/").url.startswith(reverse("account_login"))


def test_an_address_that_differs_only_in_case_is_taken(admin, teacher):
    page = reverse("admin:accounts_teacher_change", args=[teacher.pk])
    assert "already exists" in signed_in(admin).post(page, {"name": "A", "email": "Admin@example.org"}).text


def test_changepassword_takes_an_address_in_any_case_and_survives_no_input(teacher, monkeypatch):
    monkeypatch.setattr("getpass.getpass", lambda prompt: "een andere zin")
    call_command("changepassword", "Teacher@Example.org")
    assert signs_in(teacher.email, "een andere zin")
    monkeypatch.setattr("getpass.getpass", Mock(side_effect=EOFError))
    with pytest.raises(CommandError, match="nothing changed"):
        call_command("changepassword", teacher.email)
