import pytest
from django.urls import reverse

from accounts.models import Learner
from quizzes.bank import accepted, findings, mistake_reports
from quizzes.bank.models import Question, Report
from quizzes.progress.models import Answer
from quizzes.questions.marking import Verdict, mark_typed
from tests.support.bank import Editor, get, make_question, post
from tests.support.school import signed_in, visitor


def report(client, question):
    return client.post(reverse("report_question", args=[question.pk])).status_code


def answer(question, times, **fields):
    usual = {"level": "normal", "source": "practice", "choices": 4, "right": False, "counted": True}
    usual["is_typed"] = fields.get("level") == "hard" and bool(fields.get("given"))
    Answer.objects.bulk_create(
        Answer(question=question, category=question.category, **usual | fields) for _time in range(times)
    )


def found(who, name):
    return get(signed_in(who), "bank_queue").context[name]


def test_learners_guests_and_teachers_each_report_once_and_learners_stay_nameless(admin, teacher, new_quiz):
    quiz = new_quiz(allows_guests=True)
    phones, question = [quiz.join("Learner 1"), quiz.guest("Robin")], quiz.now.questions.first().original
    for client in [phone.client for phone in phones] * 2 + [quiz.host]:
        assert report(client, question) == 204
    post(quiz.host, "report_with_note", question, note="The year is wrong")
    page = get(signed_in(admin), "bank_queue").text
    assert Report.objects.count() == 3
    assert "2 learners" in page
    assert "The year is wrong" in page
    assert "Learner 1" not in page
    Learner.objects.all().delete()
    assert Report.objects.count() == 2


def test_only_those_who_can_have_been_asked_a_question_report_it(admin, teacher, learner, question):
    assert report(visitor(), question) == 404
    assert report(signed_in(learner), make_question(question.category, owner=admin)) == 404
    assert report(signed_in(learner), make_question(question.category, owner=teacher)) == 204
    assert (len(found(teacher, "reported")), len(found(admin, "reported"))) == (1, 0)


def test_reports_are_limited_by_the_hour(learner, category, clock):
    client, questions = (
        signed_in(learner),
        [make_question(category) for _report in range(mistake_reports.PER_HOUR + 1)],
    )
    assert [report(client, question) for question in questions] == [204] * mistake_reports.PER_HOUR + [429]
    clock(3601)
    assert report(client, questions[-1]) == 204


def test_guests_are_limited_together(question):
    for number in range(mistake_reports.GUESTS_PER_HOUR):
        Report.objects.create(question=question, guest=str(number))
    with pytest.raises(mistake_reports.TooMany):
        mistake_reports.report(question=question, who="another")


def test_closing_reports_keeps_one_that_came_since(admin, teacher, learner, question):
    report(signed_in(learner), question)
    [seen] = found(admin, "reported")
    report(signed_in(teacher), question)
    post(signed_in(admin), "close_reports", question, last=seen.last)
    assert Report.objects.get().teacher == teacher


def test_a_question_is_listed_when_many_people_nearly_all_miss_it(admin, learner, category):
    missed, fair, rare, by_one, unrevealed = (make_question(category) for _learner in range(5))
    answer(missed, 9), answer(missed, 3, right=True)
    answer(fair, 8), answer(fair, 3, right=True)
    answer(rare, 9)
    answer(by_one, 20, learner=learner)
    answer(unrevealed, 20, counted=False)
    assert found(admin, "missed") == [findings.Missed(missed, answers=12, right=3)]


def test_a_missed_question_leaves_when_called_hard_and_starts_afresh_when_reworded(admin, question):
    answer(question, 10)
    post(signed_in(admin), "keep_hard_question", question)
    assert found(admin, "missed") == []
    Editor(signed_in(admin), "edit_question", question).save(en_text="Clearer?")
    assert found(admin, "missed") == []
    answer(question, 11)
    assert found(admin, "missed")[0].answers == 11


def test_only_the_latest_answers_are_read(admin, question, monkeypatch):
    monkeypatch.setattr(findings, "LATEST", 12)
    answer(question, 50, right=True), answer(question, 12)
    assert found(admin, "missed") == [findings.Missed(question, answers=12, right=0)]


def test_frequent_typed_answers_are_accepted_or_dismissed_with_one_tap(admin, teacher, question):
    typed = {"Cygnus": 2, "cygnus": 2, "cygnus!": 3, "stork": 3, "gull": 2, "the crow": 9, "swan": 9, "": 9}
    for given, times in typed.items():
        answer(question, times, level="hard", given=given)
    accepted.accept(question_id=question.pk, language="en", text="mute bird", teacher=teacher)
    listed = [(typed.text.lower(), typed.people) for typed in found(admin, "typed")]
    assert listed == [("mute bird", 0), ("cygnus", 4), ("stork", 3)]
    client = signed_in(admin)
    post(client, "judge_typed_answer", question, typed="stork")
    for _tap in range(2):
        post(client, "judge_typed_answer", question, typed="cygnus", counts="")
    text = question.texts.get()
    assert text.right == ["the swan", "cygnus"]
    assert mark_typed("Cygnus", right=text.right, wrong=text.wrong).verdict is Verdict.RIGHT
    assert [typed.text for typed in found(admin, "typed")] == ["mute bird"]


def test_djangos_admin_has_the_same_lists(admin, category):
    reported, missed, typed, _fine = (make_question(category) for _learner in range(4))
    client = signed_in(admin)
    report(client, reported), answer(missed, 10), answer(typed, 3, level="hard", given="<b>stork")
    for name, question in {"reported": reported, "missed": missed, "typed": typed}.items():
        page = client.get(reverse("admin:bank_question_changelist"), {"to_check": name, "_facets": True})
        assert list(page.context["cl"].result_list) == [question]
    assert "&lt;b&gt;stork" in client.get(reverse("admin:bank_question_change", args=[typed.pk])).text


def test_a_wrong_option_cannot_be_made_to_count(admin, question):
    page = post(signed_in(admin), "judge_typed_answer", question, typed="The Crow", counts="")
    assert "plainly wrong" in page.text
    assert not Question.objects.get().revisions.exists()
