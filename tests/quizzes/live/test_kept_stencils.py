"""A stream keeps stencils from one drawing to the next, and cuts those of the next step beforehand."""

from random import Random

import pytest

from quizzes.bank.models import Category
from quizzes.live.models import Phase
from quizzes.rooms import frames, screens
from quizzes.rooms.frames import RenderCache, Screen, Viewer

FORMATS = [
    {},
    {"seconds": 30, "total_seconds": 600, "moves_by_itself": True, "speed_bonus": True},
    {"seconds": 30, "teams": 2},
    {"teams": 2, "devices": "team"},
    {"seconds": 30, "teams": 2, "devices": "team", "round_length": 2},
]


def phones_in(quiz):
    phones = [quiz.join(f"Learner {level}", level) for level in ("easy", "normal", "hard")]
    seats = quiz.room.participants.order_by("pk")
    viewers = [
        Viewer(Screen.PHONE, language, seat.pk, seat.learner.card_number)
        for seat, language in zip(seats, ("nl", "ar", "nl"), strict=True)
    ]
    return phones, viewers


@pytest.mark.parametrize("seed", range(len(FORMATS)))
def test_a_kept_stencil_never_shows_other_than_a_new_one_would(new_quiz, clock, seed):
    quiz = new_quiz(length=3, categories=Category.objects.all()[:2], **FORMATS[seed])
    luck, drawer = Random(seed), RenderCache()
    phones, viewers = phones_in(quiz)
    phones[0].learner.extra_time = True
    phones[0].learner.save()
    while quiz.now.phase != Phase.ENDED:
        phone, deed = (
            luck.choice(phones),
            luck.choice(["answer"] * 3 + ["next"] * 2 + ["pause", "wait", "team"]),
        )
        if deed == "answer" and quiz.now.number:
            phone.answer(right=luck.random() < 0.5)
        elif deed == "team":
            phone.choose(luck.choice([1, 2]))
        elif deed == "wait":
            clock(31)
            phone.frame()
        else:
            quiz.do("resume" if quiz.now.paused_at else "pause" if deed == "pause" else "next")
        assert screens.draw(quiz.room.pk, viewers, drawer) == screens.draw(
            quiz.room.pk, viewers, RenderCache()
        )
        screens.rehearse(quiz.room.pk, viewers, drawer)


@pytest.mark.parametrize("options", FORMATS[:2])
def test_after_a_rehearsal_a_push_renders_no_question(new_quiz, monkeypatch, options):
    quiz, drawer, rendered, render = new_quiz(**options), RenderCache(), [], frames.render
    phones, viewers = phones_in(quiz)
    monkeypatch.setattr(
        frames, "render", lambda name, context: rendered.append(name) or render(name, context)
    )
    for step in ("1-asking", "1-revealed", "2-asking"):
        screens.rehearse(quiz.room.pk, viewers, drawer)
        assert f"live/phone/{step[2:]}.html" in rendered
        if step == "1-revealed":
            phones[0].answer()
        quiz.do()
        rendered.clear()
        assert {frame.step for frame in screens.draw(quiz.room.pk, viewers, drawer).values()} == {step}
        assert set(rendered) <= {"live/phone/verdict.html", "live/phone/reply.html"}
