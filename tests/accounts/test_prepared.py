from datetime import timedelta

import pytest
from django.db import IntegrityError
from django.forms import model_to_dict
from django.utils import timezone

from accounts.models import Learner
from accounts.prepared import first_of, insert, rows_of
from tests.support.school import make_learner


@first_of
def named(name, pk, since):
    return Learner.objects.active().filter(name=name, pk__gte=pk, created__gte=since)


def test_each_call_has_its_own_arguments_and_objects(classroom, django_assert_num_queries):
    first, second = make_learner(classroom, "Learner 1"), make_learner(classroom, "100% ' --")
    with django_assert_num_queries(2):
        found = [named(side.name, 0, side.created) for side in (first, second)]
        assert [(item, item.created, item.membership.classroom) for item in found] == [
            (side, side.created, classroom) for side in (first, second)
        ]
    assert named(first.name, 0, first.created) is not found[0]
    assert named(first.name, second.pk, first.created) is None
    assert named(first.name, 0, first.created + timedelta(microseconds=1)) is None
    assert named(first.name, 10**30, first.created) is None


def test_a_query_that_reads_the_clock_itself_is_refused(db):
    with pytest.raises(TypeError, match="one moment for ever"):
        first_of(lambda: Learner.objects.filter(created__lt=timezone.now()))()


def test_all_rows_come_in_their_order(classroom):
    learners = [make_learner(classroom, name) for name in ("Learner 1", "Learner 2")]
    since = rows_of(lambda pk: Learner.objects.filter(pk__gte=pk))
    assert [since(learner.pk) for learner in learners] == [learners, learners[1:]]


def test_an_inserted_row_reads_back_as_it_was_and_keeps_the_constraints(db):
    made = insert(Learner(name="100% ' --", extra_time=True))
    assert model_to_dict(Learner.objects.get(created=made.created)) == model_to_dict(made)
    with pytest.raises(IntegrityError):
        insert(Learner(name="Twin", card_token=made.card_token))
