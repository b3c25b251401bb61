"""Figures are honest, and results stay."""

import pytest
from django.urls import reverse

from quizzes.bank.models import Category
from quizzes.live import reports, results


def remove(quiz, name):
    [seat] = (seat for seat in quiz.room.participants.all() if str(seat) == name)
    quiz.host.post(reverse("remove_participant", args=[quiz.room.key, seat.pk]))


def figures(quiz):
    """Of the list, of each row of the report, and of each question, as (right, out of)."""
    [listed], report = reports.quizzes_of(quiz.classroom), reports.report(quiz.room)
    return (
        (listed.right, listed.answers),
        {row.name: (row.right, row.out_of) for row in report.rows},
        [(tally.right, tally.answers) for _question, tally, _typed in report.questions],
    )


@pytest.mark.parametrize("devices", ["none", "team"])
def test_a_team_with_no_tick_or_no_answer_counts_as_not_right(new_quiz, devices):
    quiz = new_quiz(teams=3, devices=devices, round_length=2, categories=Category.objects.all()[:1])
    phones, knew = quiz.in_teams(1, 2, 3), {1: [1, 2], 2: [1]}
    quiz.do()
    if devices == "team":
        for number, teams in knew.items():
            for team in teams:
                phones[team - 1].answer(number=number)
    quiz.do()
    for teams in knew.values():
        quiz.do()
        for team in teams if devices == "none" else ():
            quiz.enter(team, choice="right")
    quiz.do()
    assert "Together: 3 of 6 answers right" in quiz.projector.html
    assert figures(quiz) == ((3, 6), {"Tulip": (2, 2), "Bicycle": (1, 2), "Cheese": (0, 2)}, [(2, 3), (1, 3)])


def test_a_quiz_on_paper_that_no_team_knew_has_a_report(new_quiz):
    quiz = new_quiz(teams=2, devices="none", length=1)
    for _step in range(3):
        quiz.do()
    assert figures(quiz) == ((0, 2), {"Tulip": (0, 1), "Bicycle": (0, 1)}, [(0, 2)])


def test_a_phone_says_how_many_questions_had_no_answer(new_quiz):
    quiz = new_quiz(length=3)
    phone = quiz.join("Learner 1")
    quiz.do()
    phone.answer()
    for _step in range(5):
        quiz.do()
    assert ("1 of 1 right" in phone.html, "No answer: 2" in phone.html) == (True, True)


def test_28_a_removed_learner_keeps_their_row_and_their_answers_count(quiz):
    amina, _idle, _other = (quiz.join(name) for name in ("Amina", "Idle", "Other"))
    for _question in range(2):
        quiz.do()
        amina.answer()
        quiz.do()
    remove(quiz, "Amina")
    remove(quiz, "Idle")
    quiz.do("end")
    assert figures(quiz) == ((2, 2), {"Amina": (2, 2), "Other": (0, 0)}, [(1, 1), (1, 1)])
    assert quiz.report().text.count(">removed<") == 1
    assert ("Together: 2 of 2" in quiz.projector.html, "Amina" in quiz.projector.html) == (True, False)


@pytest.mark.parametrize(("devices", "points"), [("each", 120), ("team", 1)])
def test_28_a_team_keeps_its_result_when_its_last_member_is_removed(new_quiz, devices, points):
    quiz = new_quiz(teams=2, devices=devices)
    phones = quiz.in_teams(1, 2)
    quiz.do()
    for phone in phones:
        phone.answer()
    remove(quiz, "Learner 1")
    assert results.team_scores(quiz.now) == {1: points, 2: points}
    scores = {team.name: score for team, score in reports.report(quiz.room).teams}
    assert scores == {"Tulip": points, "Bicycle": points}
    assert figures(quiz)[0] == (2, 2)


def test_someone_who_gave_no_answer_does_not_lift_the_last_onto_the_podium(quiz):
    first, last, _idle = (quiz.join(name) for name in ("Samira", "Tesfay", "Olena"))
    quiz.do()
    first.answer()
    last.answer(right=False)
    quiz.do("end")
    assert [name for name in ("Samira", "Tesfay", "Olena") if name in quiz.projector.html] == ["Samira"]
