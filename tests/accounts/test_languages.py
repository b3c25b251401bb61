import re
from datetime import date

import pytest
from django.conf import settings
from django.test import Client
from django.urls import reverse
from django.utils import formats, translation

from tests.support.school import make_learner

pytestmark = pytest.mark.django_db
ALL = ["nl", "en", "ar", "tr", "uk", "fa", "ti"]


def device(asks_for="en"):
    return Client(headers={"Accept-Language": asks_for})


def language_on(client, url="/"):
    return re.search(r'<html[^>]* lang="(\w+)" dir="(\w+)"', client.get(url, follow=True).text).groups()


def offered(client, url="/"):
    return re.findall(r'name="language" value="(\w+)"', client.get(url, follow=True).text)


def choose(client, language):
    return client.post(reverse("set_language"), {"language": language})


def scan(client, learner):
    client.get(reverse("card", args=[learner.card_token]))
    return client


@pytest.mark.parametrize("language", ALL)
def test_a_visitor_gets_the_language_that_they_choose_or_their_browser_asks_for(language):
    expected = (language, "rtl" if language in ("ar", "fa") else "ltr")
    chooser = device()
    choose(chooser, language)
    assert language_on(chooser) == language_on(device(f"{language}-XX,de;q=0.5")) == expected
    assert offered(chooser) == ALL


def test_a_language_that_we_lack_is_refused():
    assert choose(device(), "de").status_code == 400


@pytest.mark.parametrize(("asks_for", "gets"), [("ar", "nl"), ("ar,en-GB;q=0.8,nl;q=0.5", "en")])
def test_staff_pages_are_in_dutch_or_english(admin, asks_for, gets):
    client = device(asks_for)
    choose(client, "ti")
    assert language_on(client, reverse("account_login")) == (gets, "ltr")
    client.force_login(admin)
    assert language_on(client) == (gets, "ltr")
    assert f'lang="{gets}"' in client.get(reverse("admin:index"), follow=True).text
    assert offered(client) == ["nl", "en"]


def test_a_choice_follows_a_learner_to_their_next_device(learner):
    choose(scan(device(), learner), "uk")
    assert language_on(scan(device(), learner))[0] == "uk"


def test_so_does_a_choice_made_just_before_signing_in(learner):
    first = device()
    choose(first, "fa")
    scan(first, learner)
    assert language_on(scan(device(), learner))[0] == "fa"


def test_a_shared_tablet_gives_each_learner_their_own_language(classroom, learner):
    other, tablet = make_learner(classroom, "Learner 2"), device()
    choose(scan(device(), other), "tr")
    choose(tablet, "ti")
    for who, language in [(learner, "ti"), (other, "tr"), (learner, "ti")]:
        assert language_on(scan(tablet, who))[0] == language
        tablet.post(reverse("account_logout"))


def test_tigrinya_dates_have_the_day_first():
    with translation.override("ti"):
        assert formats.date_format(date(2027, 3, 4), "SHORT_DATE_FORMAT") == "04/03/2027"


def test_the_picker_has_a_small_font_for_every_script_in_it():
    faces = re.findall(
        r'"Picker";.*?U\+(\w+)-(\w+)', (settings.PACKAGE / "static/css/fonts.css").read_text(), re.S
    )
    letters = {ord(letter) for _code, name in settings.LANGUAGES for letter in name if ord(letter) > 0xFF}
    assert all(any(int(first, 16) <= letter <= int(last, 16) for first, last in faces) for letter in letters)
