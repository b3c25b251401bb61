import pytest

from quizzes.kinds.replies import Judged
from quizzes.live import reports, results
from quizzes.live.models import QuizAnswer
from quizzes.progress import figures, records
from quizzes.progress.models import Answer
from quizzes.questions.levels import Level
from tests.support.school import make_learner


def teams(quiz):
    return {str(seat): seat.team for seat in quiz.room.participants.filter(removed=False)}


def answers_of(phone):
    return sum(figure.answers for _category, figure in figures.bars(phone.learner))


def test_learners_choose_and_change_their_team_until_the_start(new_quiz):
    quiz = new_quiz(teams=2)
    first, _second = quiz.in_teams(2, 2)
    undecided = quiz.join("Learner 3")
    assert "Choose your team" in undecided.html
    assert [first.choose(team).status_code for team in (0, 3, "x", "9" * 5000, 1, 2)] == [409] * 4 + [200] * 2
    quiz.do()
    assert (first.choose(1).status_code, first.choose(2).status_code) == (409, 200)
    assert teams(quiz) == {"Learner 1": 2, "Learner 2": 2, "Learner 3": 1}


def test_a_late_arrival_chooses_a_team_before_they_answer(new_quiz):
    quiz = new_quiz(teams=2)
    quiz.in_teams(1)
    quiz.do()
    late = quiz.join("Late")
    assert "Choose your team" in late.html
    assert late.answer().status_code == 409
    late.choose(1)
    assert late.answer().status_code == 200


def test_the_teacher_makes_the_teams_and_the_rest_go_to_the_smallest(new_quiz, classroom):
    quiz = new_quiz(teams=2, teaming="assigned")
    [phone], coming = quiz.in_teams(2), make_learner(classroom, "Coming")
    assert teams(quiz) == {"Learner 1": None}
    for learner in (phone.learner, coming):
        quiz.arrange(change="team", learner=learner.pk, team=1)
    assert quiz.arrange(change="team", learner=coming.pk, team=3).status_code == 400
    quiz.join("Coming")
    quiz.join("Forgotten")
    quiz.do()
    quiz.join("Late")
    assert teams(quiz) == {"Learner 1": 1, "Coming": 1, "Forgotten": 2, "Late": 2}


def test_someone_the_teacher_put_in_a_team_by_mistake_is_gone_again(new_quiz, learner):
    quiz = new_quiz(teams=2, teaming="assigned", devices="team")
    quiz.arrange(change="team", learner=learner.pk, team=1)
    quiz.arrange(change="team", learner=learner.pk, team="")
    assert teams(quiz) == {}


@pytest.mark.parametrize("devices", ["each", "team", "none"])
def test_balanced_teams_each_get_a_strong_and_a_weak_learner(new_quiz, classroom, devices):
    questions = list(new_quiz(length=6).now.questions.all())
    for knows in range(1, 7):
        learner = make_learner(classroom, f"Learner {knows}")
        for place, question in enumerate(questions):
            records.record(
                learner_id=learner.pk,
                question_id=question.original_id,
                category_id=question.category_id,
                judged=Judged(Level.HARD, "x", right=place < knows),
                source=Answer.Source.PRACTICE,
            )
    records.count(Answer.objects.all())
    quiz = new_quiz(teams=3, teaming="balanced", devices=devices)
    if devices == "each":
        for knows in range(1, 7):
            quiz.join(f"Learner {knows}")
        assert "Make the teams" in quiz.projector.html
        quiz.do("deal")
    assert [teams(quiz)[f"Learner {knows}"] for knows in range(1, 7)] == [1, 2, 3, 3, 2, 1]


def test_with_a_phone_each_a_team_gets_the_average_and_each_learner_their_own_progress(new_quiz):
    quiz = new_quiz(teams=2)
    phones = quiz.in_teams(1, 1, 1, 2)
    quiz.do()
    for phone, right in zip(phones, [True, True, False, True], strict=True):
        phone.answer(right)
    assert results.team_scores(quiz.now) == {1: 93, 2: 120}
    assert [answers_of(phone) for phone in phones] == [1] * 4
    quiz.do("end")
    assert "Bicycle" in quiz.projector.html
    assert "Tulip" not in quiz.projector.html
    assert [row.team for row in reports.report(quiz.room).rows] == ["Tulip"] * 3 + ["Bicycle"]


def test_with_one_device_the_first_answer_is_the_teams_and_nobodys_progress(new_quiz, classroom):
    quiz = new_quiz(teams=3, devices="team")
    first, mate, rival = quiz.in_teams(1, 1, 2)
    quiz.do()
    assert first.answer().content == first.answer().content == mate.answer().content == b'{"saved": true}'
    assert "Your team has already answered" in mate.answer(right=False).json()["error"]
    assert ("is saved" in mate.html, "is saved" in rival.html) == (True, False)
    rival.answer(right=False)
    assert ('"score">1<' in mate.html, '"score">0<' in rival.html) == (True, True)
    assert [answers_of(phone) for phone in (first, mate, rival)] == [0] * 3
    first.learner.delete()
    assert [(row.name, row.points) for row in reports.report(quiz.room).rows] == [
        ("Bicycle", 0),
        ("Tulip", 1),
    ]
    [listed] = reports.quizzes_of(classroom)
    assert (listed.teams_playing, listed.right, listed.answers) == (2, 1, 2)


def test_a_quiz_in_which_no_team_answered_is_not_in_the_list(new_quiz, classroom):
    quiz = new_quiz(teams=2, devices="team")
    quiz.do()
    quiz.do()
    assert not reports.quizzes_of(classroom)


def test_a_team_answers_at_the_teams_level_whoever_holds_the_phone(new_quiz):
    quiz = new_quiz(teams=2, devices="team", team_level="easy")
    [phone] = quiz.in_teams(1, level="hard")
    quiz.do()
    assert 'value="yes"' in phone.html
    phone.answer()
    assert QuizAnswer.objects.get().answer.level == "easy"
