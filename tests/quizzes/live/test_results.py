import pytest

from quizzes.live import reports, results
from quizzes.rooms.people import Person


@pytest.mark.parametrize(
    ("scores", "places"),
    [
        ([500, 400, 300, 200, 100], [(1, 1), (2, 1), (3, 1)]),
        ([500, 500, 300, 200], [(1, 2), (3, 1)]),
        ([500, 400, 300], [(1, 1), (2, 1)]),
        ([500, 100, 100, 100], [(1, 1)]),
        ([300, 300], [(1, 2)]),
        ([120], [(1, 1)]),
        ([0, 0], []),
        ([], []),
    ],
)
def test_the_podium_shares_ties_and_never_shows_who_is_last(scores, places):
    people = [Person(number, "", "normal", True, None) for number in range(len(scores))]
    assert [
        (placed.place, len(placed.people)) for placed in results.podium(people, dict(enumerate(scores)))
    ] == places


def test_the_tally_pools_the_levels(quiz, classroom):
    phones = [
        quiz.join(f"{level} {right}", level) for level in ("easy", "normal", "hard") for right in (1, 0)
    ]
    unsure = quiz.join("Unsure")
    quiz.do()
    quiz.reword(offered=quiz.question.posed.question.wrong[0])
    for phone in phones:
        phone.answer(right=phone.learner.name.endswith("1"))
    unsure.send(choice="unknown")
    posed = quiz.question.posed
    tally = results.tally(posed, results.answers_given(quiz.now))
    assert {option: count for option, count, _right in tally.options if count} == {
        posed.answer: 3,
        posed.offered: 3,
    }
    assert (tally.other, tally.answers) == (1, 7)
    [listed] = reports.quizzes_of(classroom)
    assert (listed.asked, listed.players, listed.right, listed.answers) == (1, 7, 3, 7)
