from django.urls import reverse

from accounts import classrooms
from quizzes.bank.models import Question
from quizzes.live.models import QuizAnswer
from quizzes.progress import figures
from tests.support.school import QuizInPlay, make_teacher


def overrule(quiz, mark):
    return quiz.host.post(
        reverse("quiz_overrule", args=[quiz.room.key, QuizAnswer.objects.first().pk]), {"mark": mark}
    )


def points():
    return list(QuizAnswer.objects.order_by("pk").values_list("points", flat=True))


def test_like_answers_are_overruled_together_and_scores_and_progress_follow(quiz):
    phones = [quiz.join(f"Learner {number}", "hard") for number in range(3)]
    quiz.do()
    for phone, typed in zip(phones, ["own words", "Own  Words!", "other words"], strict=True):
        phone.send(typed=typed)
    quiz.do("end")
    overrule(quiz, "right")
    assert points() == [120, 120, 60]
    assert [sum(figure.right for _c, figure in figures.bars(phone.learner)) for phone in phones] == [1, 1, 0]
    overrule(quiz, "wrong")
    assert points() == [60, 60, 60]


def test_an_answer_cannot_be_overruled_before_the_reveal_or_when_it_was_chosen(quiz):
    chooses, types = quiz.join("Learner 1"), quiz.join("Learner 2", "hard")
    quiz.do()
    types.send(typed="own words")
    assert overrule(quiz, "right").status_code == 404
    QuizAnswer.objects.all().delete()
    chooses.answer(right=False)
    quiz.do()
    assert overrule(quiz, "right").status_code == 404


def test_an_answer_accepted_for_good_counts_in_that_teachers_classes_only(quiz, new_quiz):
    def plays(game):
        phone = game.join("Learner 1", "hard")
        game.do()
        phone.send(typed="own words")
        return QuizAnswer.objects.last().answer.right

    assert not plays(quiz)
    Question.objects.exclude(pk=quiz.question.original_id).update(status="retired")
    overrule(quiz, "right_for_good")
    assert plays(new_quiz())
    assert not plays(QuizInPlay(classrooms.create_classroom(name="B", teacher=make_teacher("other"))))
    overrule(quiz, "wrong")
    assert not plays(new_quiz())
