from django.urls import reverse

from accounts import classrooms
from accounts.models import Learner
from tests.support.forms import forms_in, send
from tests.support.school import signed_in


def test_renaming_a_learner_on_an_old_page_keeps_the_level_that_a_colleague_set(teacher, learner):
    client, url = signed_in(teacher), reverse("edit_learner", args=[learner.pk])
    _action, form = forms_in(client.get(url))[0]
    classrooms.set_level(learner=learner, own_level="hard")
    send(client, url, form | {"name": "Amina"})
    learner = Learner.objects.get()
    assert (learner.name, learner.level) == ("Amina", "hard")


def test_one_tick_on_an_old_page_keeps_a_colleagues_and_can_be_taken_away(teacher, learner):
    client, url = signed_in(teacher), reverse("edit_learner", args=[learner.pk])
    Learner.objects.update(reads_aloud=True)
    _action, form = forms_in(client.get(url))[0]
    del form["reads_aloud"]
    Learner.objects.update(extra_time=True)
    send(client, url, form | {"large_text": "on"})
    assert Learner.objects.values_list("extra_time", "large_text", "reads_aloud").get() == (True, True, False)
