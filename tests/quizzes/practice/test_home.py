"""From the learner's home page there is a way back to all that runs or has just ended."""

import pytest
from django.urls import reverse

from quizzes.practice.homework import set_homework
from quizzes.practice.models import Round
from tests.support.practice import do, practise, sit_exam
from tests.support.school import signed_in


def home(client):
    return client.get("/").text


def test_every_clock_that_runs_has_a_way_on_and_one_is_the_main_button(phone, classroom):
    running = [
        sit_exam(phone),
        do(phone, set_homework(classroom=classroom, is_exam=True)),
        do(phone, set_homework(classroom=classroom, minutes=5)),
    ]
    page = home(phone)
    assert [f'href="{work.url}"' in page for work in running] == [True] * 3
    assert page.count('class="button main') == 1
    assert f'class="button main big" href="{running[2].url}"' in page


def test_the_mock_exam_leads_to_the_homework_exam_that_runs_and_starts_no_second(phone, classroom):
    exam = do(phone, set_homework(classroom=classroom, is_exam=True))
    assert f'href="{exam.url}"' in phone.get(reverse("mock_exam")).text
    assert (sit_exam(phone).pk, Round.objects.count()) == (exam.pk, 1)


def test_the_page_before_a_round_does_not_send_back_into_it(phone, classroom):
    homework = set_homework(classroom=classroom, minutes=5, length=1)
    exam, work = sit_exam(phone), do(phone, homework)
    before = reverse("do_homework", args=[homework.pk])
    assert f'href="{exam.url}"' in phone.get(reverse("mock_exam")).text
    assert "Go on" in phone.get(before).text
    work.finish()
    assert f'href="{work.url}"' in phone.get(before).text


def test_homework_that_was_begun_says_how_far_it_is(phone, classroom):
    work = do(phone, set_homework(classroom=classroom, length=4))
    assert "Started: 0 of 4" in home(phone)
    work.answer()
    assert "Started: 1 of 4" in home(phone)


def test_what_has_ended_stays_within_reach_for_a_month(phone, classroom, clock):
    ended = [practise(phone), do(phone, set_homework(classroom=classroom, length=1))]
    for work in ended:
        work.finish()
    ended.append(sit_exam(phone))
    clock(3600)
    assert [result.round.pk for result in phone.get("/").context["results"]] == [w.pk for w in ended[::-1]]
    assert [f'href="{work.url}"' in home(phone) for work in ended] == [True] * 3
    clock(31 * 24 * 3600)
    assert phone.get("/").context["results"] == []


def test_each_recent_quiz_has_its_result_there(new_quiz):
    links = []
    for _quiz in range(3):
        quiz = new_quiz()
        phone = quiz.join("Learner 1")
        quiz.do()
        phone.answer()
        quiz.do("end")
        links.append(reverse("screen", args=[quiz.room.key, "play"]))
    page = home(signed_in(phone.learner))
    assert sorted(links, key=page.index) == links[::-1]


@pytest.mark.parametrize(
    ("wrong", "heading"), [(4, "Well done!"), (5, "Keep practising"), (10, "Keep practising")]
)
def test_a_result_praises_only_what_went_well(phone, wrong, heading):
    work = practise(phone)
    work.finish(wrong)
    page = work.page().text
    assert (heading in page, page.count("Well done!")) == (True, heading == "Well done!")


def test_there_is_no_praise_for_a_failed_exam_or_for_time_that_ran_out(phone, classroom, clock):
    ended = [sit_exam(phone), do(phone, set_homework(classroom=classroom, minutes=5))]
    clock(3600)
    assert ["Well done!" in work.page().text for work in ended] == [False, False]
