import pytest
from django.urls import reverse

from accounts.models import Learner
from quizzes.practice.guests import bring_progress
from quizzes.progress.models import Bookmark
from quizzes.vocabulary.my_words import hard_words, keep, my_words
from quizzes.words.search import look_up
from tests.support.practice import Working, practise
from tests.support.school import make_learner, signed_in
from tests.support.vocabulary import paste, word

pytestmark = pytest.mark.usefixtures("dictionary")


def round_of(learner, word_list, **more):
    word_list.classrooms.add(learner.classroom)
    client = signed_in(learner)
    return Working(client, client.post(reverse("practise_words"), {"list": word_list.pk, **more}))


def test_a_tapped_word_returns_in_ordinary_practice_until_it_is_answered(bank, learner):
    client = signed_in(learner)
    client.post(reverse("keep_word", args=[word("koorts").pk]))
    assert my_words(learner) == ([word("koorts")], [], [])
    working = practise(client)
    assert working.ids[0] == word("koorts").asked.question_id
    working.finish()
    assert my_words(learner) == ([], [word("koorts")], [])  # They had just seen it.
    assert word("koorts").asked.question_id not in practise(client).ids


def test_a_wrong_word_joins_my_words_and_a_right_one_is_known(teacher, learner):
    working = round_of(learner, paste(teacher, "fiets\nraam"))
    missed = working.question.original.of_word.word
    for right in (False, True):
        working.answer(right)
    mine = my_words(learner)
    assert (mine.hard, len(mine.known)) == ([missed], 1)
    working.answer()  # It comes back at the end of the round, right after its answer was shown.
    assert my_words(learner).practised == [missed]


def test_the_teacher_sees_how_many_find_a_word_hard_and_makes_a_list_of_those(teacher, classroom, learner):
    other = make_learner(classroom, "Other")
    round_of(learner, paste(teacher, "fiets")).answer(right=False)
    for who, name in ((learner, "fiets"), (other, "fiets"), (other, "raam")):
        keep(learner=who, word=word(name))
    assert hard_words(classroom) == [(word("fiets"), 2), (word("raam"), 1)]
    signed_in(teacher).post(
        reverse("new_word_list"), {"word": [word("fiets").pk, word("raam").pk], "name": "Hard"}
    )
    assert teacher.word_lists.get(name="Hard").words() == [word("fiets"), word("raam")]


def test_my_words_are_in_the_download_come_along_from_a_guest_and_go_with_the_learner(learner):
    guest = Learner.objects.create(name="")
    for who, name in ((guest, "fiets"), (guest, "raam"), (learner, "raam")):
        keep(learner=who, word=word(name))
    bring_progress(earlier=guest, learner=learner)
    kept = signed_in(learner).get(reverse("download_my_data", args=["json"])).json()
    assert sorted(row["word"] for row in kept["my_words"]) == ["de fiets", "het raam"]
    learner.delete()
    assert not Bookmark.objects.exists()


@pytest.mark.parametrize(
    "search", ["fiets", "De FIETS", "bicycle", "دراجة", "الدراجه", "bisiklet", "велосипед", "دوچرخه"]
)
def test_a_word_is_looked_up_in_dutch_or_any_of_our_languages(search):
    assert word("fiets") in look_up(search, most=3)


def test_a_form_finds_its_word_and_signs_find_nothing():
    assert (look_up("betaalde", most=1), look_up("|", most=1)) == ([word("betalen")], [])
