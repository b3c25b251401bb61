import pytest
from django.urls import reverse

from accounts import limits
from accounts.learner_session import FREE_TRIES
from accounts.models import Learner, School
from quizzes.practice import tasks
from quizzes.progress import figures
from quizzes.progress.models import Answer
from tests.support.forms import agree, question_in, send
from tests.support.practice import Working, practise, sit_exam
from tests.support.school import make_learner, signed_in, visitor

DAY = 24 * 3600

pytestmark = pytest.mark.usefixtures("small_bank")


def tap(client=None):
    client = client or visitor()
    return Working(client, client.post(reverse("practise_as_guest")))


def who(client):
    return client.get("/").context["me"]


def with_own_card(name="Tulip"):
    work = tap()
    work.answer(right=False)
    work.client.post(reverse("own_card"), {"name": name})
    return work.client, who(work.client)


def scan(client, learner):
    return client.get(reverse("card", args=[learner.card_token]), follow=True)


def by_code(learner, pictures):
    client = visitor()
    pad = client.post("/join/", {"code": learner.own_code}, follow=True).request["PATH_INFO"]
    client.post(pad, {"pictures": pictures})
    return client


def test_a_visitor_is_at_a_question_in_one_tap_and_a_second_tap_makes_no_second_guest():
    client = visitor()
    assert reverse("practise_as_guest") in client.get("/").text
    assert not Learner.objects.exists()
    work = tap(client)
    assert "Question 1 of 10" in work.page().text
    assert (tap(client).pk, Learner.objects.count()) == (work.pk, 1)


def test_an_admin_switches_it_off(admin):
    earlier, usual = tap(), {field.name: field.default for field in School._meta.fields}
    signed_in(admin).post(reverse("school_settings"), usual | {"guest_practice": ""})
    assert reverse("practise_as_guest") not in visitor().get("/").text
    assert visitor().post(reverse("practise_as_guest")).url == "/"
    assert (Learner.objects.count(), earlier.answer().status_code) == (1, 200)


def test_new_guests_are_limited_by_address_and_in_all_but_a_class_is_never_shut_out(monkeypatch, learner):
    def gets_in(address):
        return (
            "Question 1" in visitor(REMOTE_ADDR=address).post(reverse("practise_as_guest"), follow=True).text
        )

    monkeypatch.setattr(limits, "NEW_GUESTS_PER_ADDRESS", limits.Rate(2, 3600))
    monkeypatch.setattr(limits, "PEOPLE_WITH_NO_CLASS", 4)
    assert [gets_in("127.0.0.1") for _tap in range(3)] == [True, True, False]
    assert [gets_in(f"127.0.0.{n}") for n in (2, 3, 4)] == [True, True, False]
    assert practise(signed_in(learner)).answer().status_code == 200


def test_an_own_card_signs_in_by_its_link_or_by_its_code_and_pictures():
    client, learner = with_own_card()
    assert learner.card_token in client.get(reverse("own_card")).text
    assert who(signed_in(learner)) == who(by_code(learner, learner.picture_password)) == learner
    assert (learner.name, learner.answers.count()) == ("Tulip", 1)


def test_the_pictures_of_an_own_card_are_throttled_and_need_its_code(learner):
    _client, alone = with_own_card()
    stranger = by_code(with_own_card("Rose")[1], "cat")
    for other in (alone, learner):
        stranger.post(reverse("choose_pictures", args=[other.pk]), {"pictures": other.picture_password})
        assert who(stranger) is None
    for _guess in range(FREE_TRIES):
        by_code(alone, "cat cat cat")
    assert who(by_code(alone, alone.picture_password)) is None


def test_a_card_needs_a_name():
    client = tap().client
    assert "Type a name" in client.post(reverse("own_card"), {"name": " "}).text
    assert who(client).is_guest


def test_the_owner_renews_their_card_and_whoever_found_the_old_one_is_out():
    client, learner = with_own_card()
    finder = signed_in(learner)
    client.post(reverse("renew_own_card"))
    assert [who(browser) for browser in (client, finder, signed_in(learner))] == [learner, None, None]


def test_a_learner_in_a_class_cannot_use_those_pages(phone):
    for name in ("own_card", "renew_own_card"):
        assert phone.post(reverse(name), {"name": "x"}).status_code == 403


def test_a_guest_who_scans_the_card_of_a_class_merges_their_progress(phone, learner):
    practise(phone).answer()
    work = tap()
    work.answer(right=False)
    missed = work.ids[0]
    assert "Was that you?" in scan(work.client, learner).text
    assert work.client.post(reverse("bring_progress"), {"yes": ""}).url == "/"
    assert (list(Learner.objects.all()), learner.answers.count()) == ([learner], 2)
    assert figures.reviews_of([learner]).get(missed=True).question_id == missed


def test_the_next_user_of_a_tablet_can_say_that_it_was_not_them(learner):
    work = tap()
    work.answer()
    scan(work.client, learner)
    work.client.post(reverse("bring_progress"), {"no": ""})
    work.client.post(reverse("bring_progress"), {"yes": ""})
    assert (who(work.client), learner.answers.count(), work.page().status_code) == (learner, 0, 404)


def test_nobody_is_asked_about_a_guest_with_no_answers_or_about_a_classmate(phone, classroom):
    other = make_learner(classroom, "Learner 2")
    practise(phone).answer()
    for client in (tap().client, phone):
        assert scan(client, other).request["PATH_INFO"] == "/"


def test_an_account_is_merged_only_with_its_pictures(learner):
    client, alone = with_own_card()
    scan(client, learner)
    pad = client.post(reverse("bring_progress"), {"yes": ""}).url
    client.post(pad, {"pictures": "cat cat cat"})
    assert learner.answers.count() == 0
    client.post(pad, {"pictures": alone.picture_password})
    assert (learner.answers.count(), list(Learner.objects.all())) == (1, [learner])


def test_the_class_code_alone_puts_nobody_in_a_class(classroom, learner):
    client = tap().client
    client.post("/join/", {"code": classroom.code})
    assert who(client).classroom is None


def test_guests_who_never_return_are_cleared_away(learner, clock):
    def left():
        tasks.clear_guests()
        return set(Learner.objects.all()) - {learner, account}

    _client, account = with_own_card()
    idle, gone, faithful = tap(), tap(), tap()
    gone.answer()
    faithful.answer()
    everyone = [who(work.client) for work in (idle, gone, faithful)]
    assert left() == set(everyone)
    clock(2 * DAY)
    assert left() == set(everyone[1:])
    for _visit in range(4):
        clock(55 * DAY)
        assert who(faithful.client) == everyone[2]
    assert left() == {everyone[2]}
    assert (Learner.objects.count(), Answer.objects.count()) == (3, 2)


def test_a_card_with_no_answer_is_cleared_only_after_a_long_time(clock):
    tap().client.post(reverse("own_card"), {"name": "Tulip"})
    for days, left in ((30, 1), (32, 0)):
        clock(days * DAY)
        tasks.clear_guests()
        assert Learner.objects.count() == left


@pytest.mark.parametrize("practised", [True, False])
def test_a_guests_exam_goes_on_after_joining_a_class(learner, practised):
    work = tap()
    if practised:
        work.answer()
    exam = sit_exam(work.client)
    for number in range(1, 6):
        exam.choose(number)
    assert "Was that you?" in scan(work.client, learner).text
    send(work.client, reverse("bring_progress"), {"yes": ""})
    assert (exam.round.learner, exam.round.answered, exam.round.finished) == (learner, 5, None)
    assert f'href="{exam.url}"' in work.client.get("/").text
    assert (practise(work.client).pk == work.pk) == practised


def test_of_two_open_exams_the_other_is_handed_in_after_asking(phone, learner):
    other, guest = sit_exam(phone), tap().client
    other.choose(1)
    exam = sit_exam(guest)
    scan(guest, learner)
    asked = send(guest, reverse("bring_progress"), {"yes": ""})
    assert "two mock exams" in question_in(asked)
    agree(guest, asked)
    assert (other.round.right, list(learner.rounds.filter(finished=None))) == (1, [exam.round])


def test_the_offer_to_keep_progress_stays_on_the_home_page_until_it_is_declined_twice(learner, clock):
    work, url = tap(), reverse("bring_progress")
    work.answer()
    scan(work.client, learner)
    clock(2 * DAY)
    asked = send(work.client, url, {"no": ""})
    assert "is lost" in question_in(asked)
    assert f'href="{url}"' in work.client.get("/").text
    agree(work.client, asked)
    assert f'href="{url}"' not in work.client.get("/").text


def test_a_guests_language_comes_along_to_the_next_device(learner, settings):
    work = tap()
    work.answer()
    work.client.post(reverse("set_language"), {"language": "ar"})
    scan(work.client, learner)
    work.client.post(reverse("bring_progress"), {"yes": ""})
    assert signed_in(learner).cookies[settings.LANGUAGE_COOKIE_NAME].value == "ar"
