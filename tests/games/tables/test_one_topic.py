"""Discover on one category or one saved quiz."""

from django.urls import reverse

from games.tables import lifecycle
from games.tables.discover import deck
from games.tables.models import GameRoom
from quizzes.bank.models import Category, Question
from tests.support.school import RoomInPlay, save_quiz, signed_in


def set_up(client, url, topic):
    page = client.get(url)
    form = {field.name: field.value() or "" for name in ("table", "own") for field in page.context[name]}
    return client.post(url, form | {"topic": topic})


def test_gaps_go_on_the_cards_and_other_exercises_do_not(bank, teacher, classroom):
    tenses = Category.objects.get(slug="tenses")
    set_up(
        signed_in(teacher),
        reverse("new_class_game", args=[classroom.pk, "discover"]),
        f"category-{tenses.pk}",
    )
    game = GameRoom.objects.get()
    phone = RoomInPlay(game.room).join("Learner 1")
    lifecycle.start(game.room)
    dealt = game.tables.get().material
    places = [(card, colour) for card in range(16) for colour in range(4)]
    gaps = set(tenses.questions.filter(kind="gap").values_list("pk", flat=True))
    assert {deck.question_id(dealt, *place) for place in places} == gaps
    assert {deck.category_id(dealt, *place) for place in places} == {tenses.pk}
    assert {deck.posed(dealt, *place).question.text.count("_____") for place in places} == {1}
    assert all(key.options > 1 for card in deck.keys(dealt) for key in card)
    assert 'class="seats' in phone.html


def test_a_saved_quiz_needs_enough_questions_and_is_offered_to_its_owner_alone(
    bank, teacher, classroom, learner
):
    url, client = reverse("new_class_game", args=[classroom.pk, "discover"]), signed_in(teacher)
    short, long = (save_quiz(teacher, Question.objects.order_by("pk")[:count]) for count in (3, 8))
    assert (
        "3 of these questions fit on a card. A game needs 8." in set_up(client, url, f"quiz-{short.pk}").text
    )
    assert set_up(client, url, f"quiz-{long.pk}").status_code == 302
    assert GameRoom.objects.get().chosen["question_ids"] == long.question_ids()
    assert long.name not in signed_in(learner).get(reverse("new_game", args=["discover"])).text
