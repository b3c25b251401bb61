import pytest
from django.urls import reverse

from accounts.alphabet import SortKey, sort_key
from accounts.models import Classroom, Learner, Teacher
from tests.support.school import make_learner, signed_in

LATIN = ["Ali", "anna", "Çağla", "Đức", "Émile", "İbrahim", "Irmak", "Işık", "Łukasz", "Özlem", "Zeynep"]
OTHERS = ["Анна", "богдан", "Євген", "Ірина", "Олена", "أحمد", "پروین", "كريم", "گلناز", "محمد"]
IN_ORDER = [*LATIN, "ሰላም", *OTHERS]


def test_accents_and_capitals_do_not_count_and_each_script_keeps_its_own_order():
    backwards = IN_ORDER[::-1]
    assert sorted(backwards, key=sort_key) == IN_ORDER


@pytest.mark.django_db
@pytest.mark.parametrize("model", [Learner, Teacher, Classroom])
def test_the_database_gives_the_same_order(model):
    for number, name in enumerate(reversed(IN_ORDER)):
        model.objects.create(name=name, **{"email": f"{number}@example.org"} if model is Teacher else {})
    assert [row.name for row in model.objects.all()] == IN_ORDER
    assert [row.name for row in model.objects.distinct().reverse()] == IN_ORDER[::-1]
    assert list(model.objects.values_list(SortKey("name"), flat=True)) == list(map(sort_key, IN_ORDER))


def test_the_heat_map_and_the_cards_are_in_that_order(classroom, teacher):
    for name in reversed(LATIN):
        make_learner(classroom, name)
    for route in ("class_progress", "cards"):
        page = signed_in(teacher).get(reverse(route, args=[classroom.pk])).text
        assert sorted(LATIN, key=lambda name: page.index(f">{name}<")) == LATIN
