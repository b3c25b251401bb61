from allauth.account.models import EmailAddress
from django.urls import reverse

from tests.support.school import signed_in


def test_an_admin_makes_another_without_leaving_the_site(admin, teacher):
    client, page = signed_in(admin), reverse("edit_teacher", args=[teacher.pk])
    assert page in client.get(reverse("teachers")).text
    EmailAddress.objects.get_or_create(user=teacher, email=teacher.email)
    client.post(page, {"name": "Noor", "email": "Noor@example.org", "is_superuser": "on", "is_active": "on"})
    teacher.refresh_from_db()
    assert (teacher.name, teacher.email, teacher.is_superuser) == ("Noor", "noor@example.org", True)
    assert not EmailAddress.objects.filter(user=teacher).exists()


def test_an_admin_cannot_lock_themselves_out(admin):
    for route in ("edit_teacher", "admin:accounts_teacher_change"):
        signed_in(admin).post(reverse(route, args=[admin.pk]), {"name": route, "email": admin.email})
        admin.refresh_from_db()
        assert (admin.name, admin.is_superuser, admin.is_active) == (route, True, True)


def test_no_page_calls_an_admin_a_superuser(admin, teacher):
    pages = [reverse(route, args=[teacher.pk]) for route in ("edit_teacher", "admin:accounts_teacher_change")]
    for page in [*pages, reverse("admin:accounts_teacher_changelist")]:
        assert "superuser status" not in signed_in(admin).get(page).text.lower()
