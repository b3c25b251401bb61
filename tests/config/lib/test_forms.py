from django.urls import reverse

from accounts import classrooms
from accounts.models import Learner
from tests.support.forms import send
from tests.support.school import signed_in


def as_drawn(form):
    """Gives the fields that a browser sends for a form that nobody touched."""
    fields = {field.html_name: field.value() for field in form if field.value() not in (None, False)}
    return fields | {
        field.html_initial_name: "" if field.value() is None else field.value() for field in form
    }


def test_renaming_a_learner_on_an_old_page_keeps_the_level_that_a_colleague_set(teacher, learner):
    client, url = signed_in(teacher), reverse("edit_learner", args=[learner.pk])
    page = client.get(url)
    assert 'name="initial-own_level"' in page.text
    classrooms.set_level(learner=learner, own_level="hard")
    send(client, url, as_drawn(page.context["form"]) | {"name": "Amina"})
    learner = Learner.objects.get()
    assert (learner.name, learner.level) == ("Amina", "hard")


def test_one_tick_on_an_old_page_keeps_a_colleagues_and_can_be_taken_away(teacher, learner):
    client, url = signed_in(teacher), reverse("learner_help", args=[learner.pk])
    Learner.objects.update(reads_aloud=True)
    form = as_drawn(client.get(reverse("edit_learner", args=[learner.pk])).context["help"])
    del form["reads_aloud"]
    Learner.objects.update(extra_time=True)
    send(client, url, form | {"large_text": "on"})
    assert Learner.objects.values_list("extra_time", "large_text", "reads_aloud").get() == (True, True, False)
