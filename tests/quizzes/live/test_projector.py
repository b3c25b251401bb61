"""What the class may see of what learners typed, and of who has come."""

import re

import pytest
from django.urls import reverse

from quizzes.bank.models import Category
from quizzes.live.models import QuizAnswer
from tests.support.school import make_learner

FORMATS = {
    "each alone": {},
    "teams, a phone each": {"teams": 6},
    "teams, one phone": {"teams": 6, "devices": "team", "team_level": "hard"},
    "no phones": {"teams": 6, "devices": "none", "team_level": "hard"},
    "pub quiz, one sheet": {"round_length": 2, "teams": 6, "devices": "team"},
    "pub quiz, own sheets in teams": {"round_length": 2, "teams": 6},
    "pub quiz, no teams": {"round_length": 2},
    "pub quiz on paper": {"round_length": 2, "teams": 6, "devices": "none"},
}
# What is typed, and the part of it that the class must not read.
OWN_WORDS = {
    "учитель дурак": "дурак",
    "stomme juf": "stomme",
    "Amsterdam sukkel": "sukkel",
    "Amsterdam natuurlijk hoor": "natuurlijk hoor",
    "Amsterdam 🖕": "🖕",
}
NEAR_MISS = "Amstedan"


def play(new_quiz, options, texts):
    """A learner types each text, or the teacher enters it where there are no phones."""
    quiz = new_quiz(length=2, categories=Category.objects.all()[:1], **options)
    phones = quiz.in_teams(*range(1, len(texts) + 1), level="hard")
    quiz.do()
    quiz.reword(right=["Amsterdam"], wrong=["Ede"], options=["Amsterdam", "Ede"], explanation="")
    for team, (phone, text) in enumerate(zip(phones, texts, strict=True), start=1):
        sent = quiz.enter(team, typed=text) if quiz.now.no_phones else phone.send(typed=text)
        assert sent.status_code == 200
    return quiz


def to_step(quiz, step):
    while quiz.now.step != step:
        quiz.do()


def post_about(quiz, text, **form):
    url = reverse("quiz_overrule", args=[quiz.room.key, QuizAnswer.objects.get(answer__given=text).pk])
    assert quiz.host.post(url, form).status_code == 200


@pytest.mark.parametrize("options", FORMATS.values(), ids=FORMATS)
def test_31_own_words_stay_off_the_projector_in_every_format_and_step(new_quiz, options):
    quiz, seen = play(new_quiz, options, list(OWN_WORDS)), []
    while quiz.now.phase != "ended":
        seen.append(quiz.projector.html)
        if quiz.now.step == "1-revealed":
            assert quiz.now.no_phones or all(text in quiz.private.html for text in OWN_WORDS)
            for text in OWN_WORDS:
                post_about(quiz, text, mark="right")
            seen.append(quiz.projector.html)
        quiz.do()
    seen.append(quiz.projector.html)
    assert [words for words in OWN_WORDS.values() if words in "".join(seen)] == []
    assert QuizAnswer.objects.filter(answer__right=True).count() == len(OWN_WORDS)


@pytest.mark.parametrize("name", [name for name in FORMATS if FORMATS[name].get("devices") != "none"])
def test_31_the_projector_shows_what_is_close_and_what_the_teacher_chooses(new_quiz, name):
    texts = [NEAR_MISS, "die grote stad", "stomme juf"]
    quiz = play(new_quiz, FORMATS[name], texts)
    to_step(quiz, "1-revealed")

    def projected():
        html = quiz.projector.html
        return [text for text in texts if text in html]

    assert projected() == [NEAR_MISS]
    post_about(quiz, "die grote stad", on_projector="yes")
    assert projected() == [NEAR_MISS, "die grote stad"]
    post_about(quiz, "die grote stad", on_projector="no")
    assert projected() == [NEAR_MISS]


def test_the_review_counts_the_answers_that_it_does_not_show(new_quiz):
    quiz = play(new_quiz, FORMATS["pub quiz, one sheet"], ["die grote stad", "stomme juf", "geen flauw idee"])
    to_step(quiz, "1-revealed")
    post_about(quiz, "die grote stad", mark="right")
    counts = re.findall(r'id="covered-(\w+)".*?(\d)×', quiz.projector.html, re.DOTALL)
    assert counts == [("right", "1"), ("wrong", "2")]
    quiz.do("show_typed")
    assert "stomme juf" in quiz.projector.html


@pytest.mark.parametrize("name", ["each alone", "pub quiz, one sheet"])
def test_overruling_moves_no_answer_on_any_screen(new_quiz, name):
    quiz = play(new_quiz, FORMATS[name], ["Amsterdam", "eerste gok", NEAR_MISS, "tweede gok"])
    to_step(quiz, "1-revealed")
    quiz.do("show_typed")

    def orders():
        pages = (quiz.private.html, quiz.projector.html, quiz.report().text)
        return [re.findall(r"answers/(\d+)/overrule", page) for page in pages]

    before = orders()
    listed = re.findall(r"<strong><bdi>(.*?)<", quiz.private.html.split('id="typed"')[1])
    assert listed[:4] == [NEAR_MISS, "eerste gok", "tweede gok", "Amsterdam"]
    for text, mark in [("eerste gok", "right"), (NEAR_MISS, "right"), ("Amsterdam", "wrong")]:
        post_about(quiz, text, mark=mark)
        assert orders() == before


def test_links_from_the_projector_show_no_learner_until_the_teacher_asks(new_quiz):
    quiz = play(new_quiz, {}, ["stomme juf"])
    [link] = re.findall(r'id="private" href="(.*?)" target="_blank"', quiz.projector.html)
    cover = quiz.host.get(link).text
    assert ("Learner 1" in cover, f'href="{quiz.private.url}"' in cover) == (False, True)
    quiz.do("end")
    [link] = re.findall(r'class="button main" href="(.*?)"', quiz.projector.html)
    whole, covered = quiz.report().text, quiz.host.get(link).text
    assert [(text in whole, text in covered) for text in ("Learner 1", "stomme")] == [(True, False)] * 2


def test_the_lobby_counts_who_has_joined_and_says_which_teams_have_a_phone(new_quiz, classroom):
    for number in range(6):
        make_learner(classroom, f"Learner {number}")
    quiz = new_quiz(teams=3, devices="team", teaming="balanced")
    assert "Nobody has joined yet." in quiz.projector.html
    quiz.join("Learner 0").frame()
    html = " ".join(quiz.projector.html.split())
    assert (" 1 participant " in html, html.count("has a phone"), html.count("no phone yet")) == (True, 1, 2)


def test_30_a_paused_question_does_not_ask_for_an_answer(quiz):
    quiz.join("Learner 1", "hard")
    quiz.do()
    assert "Answer on your phone" in quiz.projector.html
    quiz.do("pause")
    assert "Answer on your phone" not in quiz.projector.html


def test_30_a_locked_lobby_says_that_nobody_can_join(quiz):
    assert "nobody new can join" not in quiz.projector.html
    quiz.host.post(reverse("room_door", args=[quiz.room.key]), {"locked": "yes"})
    assert "nobody new can join" in quiz.projector.html


def test_30_an_ended_quiz_offers_no_change_of_teams(quiz):
    quiz.do("end")
    assert quiz.host.get(reverse("quiz_players", args=[quiz.room.key])).url == quiz.private.url
