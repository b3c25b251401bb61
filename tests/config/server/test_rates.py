import re
from pathlib import Path

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse

from accounts import counters, limits
from accounts.models import Classroom
from tests.support.school import PASSWORD, make_learner, make_teacher, signed_in, visitor


def signs_in(client, teacher, password=PASSWORD, **headers):
    form = {"login": teacher.email, "password": password}
    return client.post(reverse("account_login"), form, headers=headers).status_code == 302


def test_a_guesser_shuts_out_neither_a_teachers_own_browser_nor_their_colleagues(teacher):
    own = visitor()
    assert signs_in(own, teacher)
    own.post(reverse("account_logout"))
    for guess in range(70):
        assert not signs_in(visitor(), teacher, f"guess {guess}")
    assert not signs_in(visitor(), teacher)
    assert signs_in(own, teacher)
    assert signs_in(visitor(), make_teacher("colleague"))


def test_neither_a_made_up_port_nor_a_colleagues_cookie_gives_new_guesses(teacher):
    colleague = visitor()
    signs_in(colleague, make_teacher("colleague"))
    colleague.post(reverse("account_logout"))
    for port in range(5):
        signs_in(visitor(), teacher, "guess", host=f"testserver:{port + 1}")
    assert not signs_in(visitor(), teacher, host="testserver:99")
    assert not signs_in(colleague, teacher)


def test_one_browser_cannot_try_pictures_on_the_whole_class(classroom):
    learners = [
        make_learner(classroom, f"Learner {n}") for n in range(limits.WRONG_PICTURES_PER_BROWSER.times + 1)
    ]

    def at_the_door():
        client = visitor()
        client.get(reverse("join"))
        client.post(reverse("join"), {"code": classroom.code})
        return client

    def tap(client, learner, pictures):
        return client.post(reverse("choose_pictures", args=[learner.pk]), {"pictures": pictures}).status_code

    guesser = at_the_door()
    assert [tap(guesser, learner, "cat") for learner in learners] == [200] * (len(learners) - 1) + [429]
    tablet = visitor()
    for learner in learners:
        tablet.post(reverse("account_logout"))
        tablet.post(reverse("join"), {"code": classroom.code})
        assert tap(tablet, learner, learner.picture_password) == 302


def test_a_guesser_cannot_shut_a_learner_out_of_the_tablet_that_they_used_before(classroom, learner):
    def tap(client, pictures):
        client.post(reverse("account_logout"))
        client.post(reverse("join"), {"code": classroom.code})
        return client.post(reverse("choose_pictures", args=[learner.pk]), {"pictures": pictures}).status_code

    def block():
        assert [tap(visitor(), "cat") for _guess in range(5)][-1] == 429

    tablet, classmates_phone = signed_in(learner), signed_in(make_learner(classroom, "Classmate"))
    block()
    assert tap(classmates_phone, learner.picture_password) == 429
    assert tap(tablet, learner.picture_password) == 302
    block()
    for _guess in range(limits.SPARE_PICTURE_TRIES.times - 1):
        tap(tablet, "cat")
    assert tap(tablet, learner.picture_password) == 429


@pytest.mark.parametrize("what", ["NEW_ROOMS", "UPLOADS", "DOWNLOADS"])
def test_a_rate_holds_for_one_person_and_not_for_the_next(teacher, classroom, learner, monkeypatch, what):
    counted = counters.count
    # Each request counts for half of the limit.
    monkeypatch.setattr(
        counters, "count", lambda key, rate: counted(key, rate) * getattr(limits, what).times // 2
    )
    classroom.teachers.add(colleague := make_teacher("colleague"))

    def ask(client):
        if what == "DOWNLOADS":
            return client.get(reverse("download_learner_data", args=[learner.pk, "json"])).status_code
        if what == "UPLOADS":
            return client.post(reverse("classrooms"), {"file": SimpleUploadedFile("a.csv", b"a")}).status_code
        return client.post(reverse("new_class_game", args=[classroom.pk, "dutch"])).status_code

    assert [ask(signed_in(who)) == 429 for who in (teacher, teacher, teacher, colleague)] == [
        False,
        False,
        True,
        False,
    ]


def test_a_teacher_has_only_so_many_classes(teacher):
    many = Classroom.objects.bulk_create(
        Classroom(name="Class") for _class in range(limits.CLASSES_PER_TEACHER)
    )
    teacher.classrooms.add(*many)
    assert "at most 200 classes" in signed_in(teacher).post(reverse("classrooms"), {"name": "More"}).text
    assert Classroom.objects.count() == len(many)


def test_the_docs_state_every_limit_with_its_value():
    rows = (Path(__file__).parents[3] / "docs/admins/security.md").read_text().splitlines()
    for name, value in vars(limits).items():
        if name.isupper() and name not in ("KB", "MB", "MINUTE", "HOUR"):
            [row] = [row for row in rows if f"`{name}`" in row]
            amount = value.times if isinstance(value, limits.Rate) else value
            stated = re.findall(r"(\d[\d,]*)( kB| MB)?", row)
            units = {"": 1, " kB": limits.KB, " MB": limits.MB}
            assert amount in [int(number.replace(",", "")) * units[unit] for number, unit in stated], row
