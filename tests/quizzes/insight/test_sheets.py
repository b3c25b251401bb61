"""A class's sheets are drawn together, and say what each learner's own page says."""

from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

from quizzes.insight.difficulties import hardest, hardest_for_each
from tests.support.practice import practise
from tests.support.school import make_learner, signed_in


def with_mistakes(classroom, numbers):
    learners = [make_learner(classroom, f"Learner {number}") for number in numbers]
    for wrong, learner in enumerate(learners, start=2):
        practise(signed_in(learner)).finish(wrong=wrong)
    return learners


def test_the_number_of_queries_does_not_grow_with_the_class(teacher, classroom, bank):
    client, page, counts = signed_in(teacher), reverse("progress_sheets", args=[classroom.pk]), []
    for numbers in (range(2), range(2, 5)):
        with_mistakes(classroom, numbers)
        client.get(page)  # The answers are digested now.
        with CaptureQueriesContext(connection) as queries:
            assert client.get(page).text.count("<article") == numbers.stop
        counts.append(len(queries))
    assert counts[0] == counts[1]


def test_the_hard_questions_of_each_are_those_of_that_learner_alone(classroom, bank):
    learners = with_mistakes(classroom, range(3))
    each = hardest_for_each(classroom, learners, 3)
    assert each == {learner.pk: hardest(classroom, [learner], 3) for learner in learners}
    assert list(map(len, each.values())) == [2, 3, 3]
