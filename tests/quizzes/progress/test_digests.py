from django.db.models import Q

from quizzes.bank.models import Question
from quizzes.progress import digests, figures, records, tasks
from quizzes.progress.models import Answer, Review
from tests.support.answers import answered
from tests.support.school import make_learner


def review_of(learner):
    return figures.reviews_of([learner]).get()


def test_a_mistake_in_a_live_quiz_is_due_once_it_is_revealed(quiz):
    phone, _other = quiz.join("Learner 1"), quiz.join("Learner 2")
    quiz.do()
    phone.answer(right=False)
    assert not figures.reviews_of([phone.learner]).exists()
    quiz.do()
    review = review_of(phone.learner)
    assert (review.question, review.missed, review.due) == (
        quiz.question.original,
        True,
        Answer.objects.get().at,
    )
    assert review.mistake == quiz.question.posed.question.wrong[0]


def test_a_mistake_in_a_game_feeds_the_same_schedule(game):
    first, _second = game.started_with("normal", "normal")
    first.move("0:begin")
    first.move(f"0:choose:{game.option(right=False)}")
    assert review_of(first.learner).missed


def test_an_overruled_mark_changes_the_schedule_and_the_figure(bank, learner):
    question = Question.objects.first()
    [answer] = answered(learner, [question], False, given="bijna")
    assert review_of(learner).mistake == "bijna"
    records.correct(answer, right=True)
    assert (review_of(learner).missed, review_of(learner).mistake) == (False, "")
    assert figures.profiles([learner])[0].of(question.category).right == 1


def test_a_question_that_moved_to_another_category_keeps_its_whole_history(bank, learner):
    question = Question.objects.first()
    answered(learner, [question], True, days_ago=9)
    review_of(learner)
    question.category = Question.objects.last().category
    answered(learner, [question], True, level="easy")
    assert review_of(learner).stage == 2


def test_answers_handed_over_join_the_receivers_figures(bank, classroom, learner):
    guest, questions = make_learner(classroom, "Guest"), list(Question.objects.all()[:3])
    answered(guest, questions[:2], True)
    answered(learner, questions[1:], True)
    figures.profiles([guest, learner])
    records.hand_over(giver=guest, receiver=learner)
    assert figures.profiles([learner])[0].overall.answers == figures.reviews_of([learner]).count() == 3


def test_digesting_in_small_bites_or_twice_gives_the_same(bank, learner):
    questions = list(Question.objects.all()[:5])
    for days_ago in (20, 9, 3):
        answered(learner, questions, days_ago != 9, days_ago=days_ago)
    tasks.digest()
    at_once = list(Review.objects.order_by("question").values())
    Answer.objects.update(digested=False)
    while digests.digest_some(Q(), most=2):
        pass
    assert list(Review.objects.order_by("question").values()) == at_once
    assert len(at_once) == 5
