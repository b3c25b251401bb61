"""The dictionary in the test database, and word lists as a teacher pastes them."""

import pytest
from django.urls import reverse

from quizzes.vocabulary.models import WordList
from quizzes.vocabulary.starter import load_vocabulary
from quizzes.words.models import Word

from .school import signed_in

TEN = "koorts\nfiets\nappel\nhuis\nsleutel\nbrood\nstoel\ntrein\nhond\nraam"


@pytest.fixture
def dictionary(db, request):
    if "bank" in request.fixturenames:
        request.getfixturevalue("bank")  # First, because it empties the table of pictures.
    load_vocabulary()


def word(headword):
    term, _bracket, sense = headword.removesuffix(")").partition(" (")
    return Word.objects.of_school().get(term=term, sense=sense)


def paste(teacher, text):
    response = signed_in(teacher).post(reverse("word_lists"), {"text": text})
    assert response.status_code == 302, response.text
    return WordList.objects.get(pk=response.url.split("/")[2])
