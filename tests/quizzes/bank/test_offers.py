import pytest

from quizzes.bank import accepted, saved_quizzes
from quizzes.bank.content import stamp_of
from quizzes.bank.models import Category, Question, SavedQuiz
from quizzes.bank.selection import in_order, published
from tests.support.bank import Editor, get, make_question, post
from tests.support.school import make_teacher, signed_in


def adapt(teacher, question, **changes):
    Editor(signed_in(teacher), "copy_question", question).save(en_text=f"By {teacher}?", **changes)
    return teacher.questions.last()


def asked(audience, *questions):
    texts = in_order(audience=audience, language="en", question_ids=[question.pk for question in questions])
    return [text.question for text in texts]


def decide(admin, question, **form):
    client = signed_in(admin)
    stamp = get(client, "question", question).context["stamp"]
    return post(client, "decide_offer", question, **{"stamp": stamp} | form)


def test_a_teachers_classes_get_the_copy_and_everyone_else_the_original(teacher, classroom, question):
    accepted.accept(question_id=question.pk, language="en", text="cygnet", teacher=teacher)
    copy = adapt(teacher, question)
    assert (
        list(published(classroom)) == list(published(teacher)) == asked(classroom, question, copy) == [copy]
    )
    assert list(published(make_teacher("other"))) == list(published(None)) == [question]
    assert accepted.accepted_in(classroom, "en")[copy.pk] == ["cygnet"]
    post(signed_in(teacher), "change_question", copy, action="retired")
    assert list(published(classroom)) == asked(classroom, copy) == [question]


def test_a_draft_or_an_extra_copy_leaves_the_original_in_play(teacher, classroom, question):
    adapt(teacher, question, status="draft")
    extra = adapt(teacher, question, stands_in="", en_answer="the goose")
    assert set(published(classroom)) == {question, extra}


def test_a_class_with_two_teachers_gets_one_of_their_copies(teacher, classroom, question):
    classroom.teachers.add(colleague := make_teacher("colleague"))
    older, newer = adapt(teacher, question), adapt(colleague, question)
    assert list(published(classroom)) == asked(classroom, older) == [newer]


def test_an_approved_question_joins_a_category_of_the_school(teacher, admin, category):
    own = make_question(Category.objects.create(name="Own", slug="own", owner=teacher), owner=teacher)
    post(signed_in(teacher), "change_question", own, action="offer")
    assert list(get(signed_in(admin), "bank_queue").context["offers"]) == [own]
    assert "one of the school" in decide(admin, own, category=own.category_id).text
    decide(admin, own, category=category.pk)
    assert published(None).get(category=category, offer="") == own


def test_an_approved_copy_corrects_the_original_in_place(teacher, admin, question):
    copy = adapt(teacher, question)
    post(signed_in(teacher), "change_question", copy, action="offer")
    decide(admin, copy, action="correct")
    assert question.texts.get().text == "By teacher?"
    assert list(published(teacher)) == asked(teacher, copy) == [question]


@pytest.mark.parametrize("action", ["approve", "correct"])
def test_an_admin_approves_only_what_they_saw(teacher, admin, question, action):
    copy = adapt(teacher, question)
    post(signed_in(teacher), "change_question", copy, action="offer")
    seen = stamp_of(copy)
    Editor(signed_in(teacher), "edit_question", copy).save(en_text="Something else?")
    assert "changed while" in decide(admin, copy, action=action, category=copy.category_id, stamp=seen).text
    assert [str(question) for question in published(None)] == ["Which bird is white?"]


def test_an_edit_that_arrives_after_the_approval_becomes_the_teachers_copy(teacher, admin, category):
    own, client = make_question(category, owner=teacher), signed_in(teacher)
    post(client, "change_question", own, action="offer")
    editor = Editor(client, "edit_question", own)
    decide(admin, own, category=category.pk)
    editor.save(en_text="Late?")
    assert [str(published(who).get()) for who in (None, teacher)] == ["Which bird is white?", "Late?"]


def test_a_declined_offer_stays_the_teachers_with_the_reason(teacher, admin, category):
    own = make_question(category, owner=teacher, offer="waiting")
    decide(admin, own, action="decline", note="We have this one")
    assert "We have this one" in get(signed_in(teacher), "question", own).text
    assert get(signed_in(admin), "question", own).status_code == 404


@pytest.mark.parametrize("to_school", [True, False])
def test_an_admin_hands_over_the_bank_of_a_teacher_who_left(teacher, admin, to_school):
    own = make_question(Category.objects.create(name="Own", slug="own", owner=teacher), owner=teacher)
    saved_quizzes.create(owner=teacher, name="Monday", question_ids=[own.pk])
    client, heir = signed_in(admin), None if to_school else make_teacher("heir")
    assert post(client, "hand_over_bank", teacher, heir="school").status_code == 404
    teacher.is_active = False
    teacher.save()
    assert list(get(client, "bank", bank="left").context["page"]) == [own]
    assert list(get(client, "bank_queue").context["leavers"]) == [teacher]
    assert "Choose who" in post(client, "hand_over_bank", teacher, heir="999").text
    assert not post(client, "hand_over_bank", teacher, heir=heir.pk if heir else "school").context["leavers"]
    now = Question.objects.get()
    assert (now.owner, now.category.owner, now.status) == (heir, heir, "draft" if to_school else "published")
    assert SavedQuiz.objects.get().owner == (heir or admin)
