from datetime import UTC, datetime

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from quizzes.questions.history import Past
from quizzes.questions.levels import Level
from quizzes.questions.mastery import LATEST, by_level, total
from quizzes.questions.scores import points

seeded = settings(derandomize=True, deadline=None, database=None)
choices, time_left = st.sampled_from([0, 2, 3, 4, 5, 6]), st.floats(0, 1)


def mastery(newest_first):
    at = datetime(2030, 1, 1, tzinfo=UTC)
    pasts = [Past(question, Level.NORMAL, *answer, at) for question, answer in enumerate(newest_first)]
    return total(by_level(pasts[::-1]).values()).mastery


@seeded
@given(choices, time_left)
def test_a_blind_guess_earns_the_same_at_every_level_and_speed(choices, time_left):
    chance = 1 / choices if choices else 0
    when_right, when_wrong = (
        points(right=right, choices=choices, time_left=time_left) for right in (True, False)
    )
    assert chance * when_right + (1 - chance) * when_wrong == pytest.approx(60 + 15 * time_left, abs=0.5)


@seeded
@given(choices, choices, time_left, time_left)
def test_any_right_answer_beats_any_wrong_one(these, those, slow, fast):
    assert points(right=True, choices=these, time_left=slow) > points(
        right=False, choices=those, time_left=fast
    )


@pytest.mark.parametrize(("choices", "lucky"), [(2, 10), (4, 5), (0, 0)])
def test_guessing_is_no_mastery_at_any_level(choices, lucky):
    assert mastery([(True, choices)] * lucky + [(False, choices)] * (20 - lucky)).percent == 0


def test_a_lucky_run_at_the_easy_level_does_not_look_like_mastery():
    figure = mastery([(True, 2)] * 3)
    assert (figure.percent, figure.answers, figure.thin) == (38, 3, True)


@pytest.mark.parametrize(("choices", "needed"), [(2, 8), (4, 6), (0, 4)])
def test_every_level_can_reach_full_mastery(choices, needed):
    assert (
        mastery([(True, choices)] * (needed - 1)).percent < mastery([(True, choices)] * needed).percent == 100
    )


@seeded
@given(st.lists(st.tuples(st.booleans(), choices), min_size=1, max_size=30))
def test_mastery_stays_in_bounds_and_a_corrected_mistake_never_lowers_it(answers):
    corrected = [(True, answers[0][1]), *answers[1:]]
    assert 0 <= mastery(answers).percent <= mastery(corrected).percent <= 100
    assert mastery(answers) == mastery(answers[:LATEST])
