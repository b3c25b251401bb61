from itertools import groupby

import pytest
from django.urls import reverse

from quizzes.bank.models import Category, Question
from quizzes.live import results
from quizzes.live.models import QuizAnswer
from quizzes.progress.models import Answer
from quizzes.rooms import tasks


@pytest.fixture
def pub_quiz(new_quiz):
    usual = {"categories": Category.objects.all()[:2], "teams": 3, "devices": "team", "round_length": 2}
    return lambda **options: new_quiz(**usual | options)


def rounds(quiz):
    now = quiz.now
    by_round = groupby(now.questions.all(), lambda question: now.round_of(question.number))
    return [[question.category for question in questions] for _round, questions in by_round]


def test_rule_18_teams_write_their_answers_which_are_gone_through_afterwards_for_a_point_each(pub_quiz):
    quiz = pub_quiz()
    first, second = quiz.in_teams(1, 2)
    quiz.do()
    assert first.html.count('name="typed"') == 2
    for number in (2, 1):
        first.answer(number=number)
        second.answer(right=number == 2, number=number)
    tasks.sweep()
    assert (quiz.now.step, results.scores(quiz.now)) == ("1-asking", {})
    quiz.do()
    quiz.do()
    assert (quiz.now.step, results.scores(quiz.now)) == ("1-revealed", {1: 1, 2: 0})
    quiz.do()
    assert (quiz.now.step, results.scores(quiz.now)) == ("2-revealed", {1: 2, 2: 1})


def test_rule_19_a_set_number_of_rounds_for_each_category(pub_quiz):
    quiz, steps = pub_quiz(rounds_per_category=2), []
    first, other = Category.objects.all()[:2]
    assert rounds(quiz) == [[first] * 2, [other] * 2] * 2
    for _step in range(17):
        quiz.do()
        steps.append(quiz.now.step)
    assert steps[:5] == ["1-asking", "2-asking", "1-revealed", "2-revealed", "3-asking"]
    assert steps[-3:] == ["7-revealed", "8-revealed", "8-ended"]


def test_a_saved_quiz_falls_into_rounds_by_category(pub_quiz):
    first, other = Category.objects.all()[:2]
    ones, others = (Question.objects.filter(category=each, status="published") for each in (first, other))
    quiz = pub_quiz(question_ids=[ones[0].pk, others[0].pk, ones[1].pk, ones[2].pk])
    assert rounds(quiz) == [[first, first], [other], [first]]


def test_an_answer_may_be_changed_until_the_round_closes_and_is_stored_once(pub_quiz):
    quiz = pub_quiz()
    first, mate, rival = quiz.in_teams(1, 1, 2)
    quiz.do()
    first.send(1, typed="first thought")
    assert "not open yet" in first.send(3, typed="early").json()["error"]
    quiz.do()
    mate.send(1, typed="second thought")
    assert first.send(1, typed="?").status_code == 400
    assert "second thought" in first.html
    assert "thought" not in rival.html + quiz.projector.html
    quiz.do()
    assert mate.send(1, typed="second thought").status_code == 200
    for number in (1, 2):
        assert "Too late" in first.send(number, typed="third thought").json()["error"]
    assert [answer.given for answer in Answer.objects.all()] == ["second thought"]


def test_the_projector_goes_back_and_forth_in_a_round_while_the_sheets_stay(pub_quiz):
    quiz = pub_quiz()
    [phone] = quiz.in_teams(1)
    quiz.do()
    sheet, steps = phone.frame(), []
    for action in ("back", "skip", "next", "back"):
        quiz.do(action)
        steps.append(quiz.now.step)
        assert (phone.frame()["step"], phone.html) == (sheet["step"], sheet["html"])
    assert steps == ["1-asking", "1-asking", "2-asking", "1-asking"]


def test_like_answers_are_grouped_and_marked_on_the_projector_with_no_names(pub_quiz):
    quiz = pub_quiz(round_length=1, teams=4)
    phones = quiz.in_teams(1, 2, 3, 4)
    quiz.do()
    quiz.reword(right=["Utrecht"], wrong=["Ede"])
    for phone, typed in zip(phones, ["utrecht", "De Dom", "de dom!", "Utrecht"], strict=True):
        phone.send(typed=typed)
    quiz.do()
    quiz.do("show_typed")
    groups = quiz.projector.html.split('id="groups"')[1].split("</ul>")[0]
    assert (groups.count('class="right"'), groups.count('class="wrong"'), groups.count("2×")) == (1, 1, 2)
    assert "Bicycle" not in groups
    example = QuizAnswer.objects.get(team=2)
    quiz.host.post(reverse("quiz_overrule", args=[quiz.room.key, example.pk]), {"mark": "right"})
    assert results.scores(quiz.now) == dict.fromkeys([1, 2, 3, 4], 1)


def test_a_rounds_clock_has_the_time_of_all_its_questions(pub_quiz, clock):
    quiz = pub_quiz(seconds=30)
    quiz.do()
    clock(50)
    quiz.do()
    assert quiz.now.step == "2-asking"
    clock(10)
    tasks.sweep()
    assert quiz.now.step == "1-revealed"


@pytest.mark.parametrize("teams", [0, 2])
def test_own_sheets_are_at_each_learners_level_and_count_once_revealed(pub_quiz, teams):
    quiz = pub_quiz(teams=teams, devices="each")
    [phone] = quiz.in_teams(1, level="easy")
    quiz.do()
    for number, right in [(1, False), (1, True), (2, True)]:
        phone.answer(right, number)
    quiz.do()
    quiz.do()

    def counted():
        return list(phone.learner.answers.filter(counted=True).values_list("level", "right"))

    assert counted() == [("easy", True)]
    quiz.do("end")
    assert counted() == [("easy", True)] * 2


def test_an_erased_answer_is_gone_unless_the_round_has_closed(pub_quiz):
    quiz = pub_quiz()
    [phone] = quiz.in_teams(1)
    quiz.do()
    for number in (1, 2):
        phone.send(number, typed="first thought")
    for _repeat in range(2):
        assert phone.send(1, typed="").status_code == 200
    quiz.do()
    quiz.do()
    assert "Too late" in phone.send(2, typed="").json()["error"]
    assert [given.question.number for given in QuizAnswer.objects.all()] == [2]


def test_29_a_sheet_replaces_no_text_of_a_team_mate_that_it_has_not_shown(pub_quiz):
    quiz = pub_quiz()
    first, mate = quiz.in_teams(1, 1)
    quiz.do()
    first.send(typed="Den Haag", known="\tDen Haag")
    for typed in ("d", ""):
        assert "changed on another phone" in mate.send(typed=typed, known="\td").json()["error"]
    assert 'type="text" value="Den Haag"' in mate.html
    assert mate.send(typed="Delft", known="Den Haag\tDelft").status_code == 200
    assert Answer.objects.get().given == "Delft"


def test_30_a_late_answer_names_its_question_once_a_later_one_is_open(pub_quiz):
    quiz = pub_quiz(round_length=1)
    [phone] = quiz.in_teams(1)
    for _step in range(3):
        quiz.do()
    assert phone.send(1, typed="late").json()["error"] == "Too late: question 1 has closed."
