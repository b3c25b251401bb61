"""Questions of other shapes than four options, and a learner's own help, at a table of Discover."""

import re

import pytest

from accounts.models import Learner
from games.discover.state import Phase
from games.tables import bot_turns_and_timers
from quizzes.bank.models import Question, QuestionText
from quizzes.progress.models import Answer


def asked(new_game, *levels, **settings):
    game = new_game(**settings)
    players = game.started_with(*levels)
    players[0].move("0:begin")
    return game, players


def options_on(screen):
    return re.findall(r'value="\d:choose:(\d)"', screen.html)


@pytest.mark.parametrize("level", ["easy", "normal", "hard"])
def test_everyone_types_a_short_answer_and_no_screen_shows_it_early(new_game, level):
    QuestionText.objects.update(right=["Zuiderzee"], wrong=[], text="Which?", picture_alt="")
    game, (first, second) = asked(new_game, level, "normal")
    assert not any("Zuiderzee" in screen.html for screen in (first, second, game.projector, game.private))
    first.move("0:dont_know")
    assert "Zuiderzee" not in first.html + second.html + game.projector.html
    second.move("1:typed", typed="zuiderzee")
    assert list(Answer.objects.order_by("pk").values_list("level", "right")) == [
        ("hard", False),
        ("hard", True),
    ]


@pytest.mark.parametrize("level", ["easy", "hard"])
def test_options_that_keep_their_order_are_all_given_at_every_level(new_game, level):
    Question.objects.update(keeps_order=True)
    QuestionText.objects.update(right=["All of the above"], right_place=3)
    game, (first, _second) = asked(new_game, level, "normal")
    assert options_on(first) == ["0", "1", "2", "3"]
    first.move("0:choose:3")
    assert (game.state.asked.taker, Answer.objects.get().level) == (0, "normal")


def test_one_option_fewer_shows_on_that_learners_screen_alone_and_counts_as_easier(new_game):
    game, (first, second) = asked(new_game, "normal", "normal")
    others = second.html + game.projector.html
    Learner.objects.filter(pk=first.learner.pk).update(fewer_options=True)
    assert len(options_on(first)) == 3
    assert second.html + game.projector.html == others
    first.move(f"0:choose:{game.option()}")
    assert Answer.objects.get().choices == 3


def test_the_turn_timer_gives_extra_time_and_only_its_owner_sees_that(new_game, clock):
    game = new_game(turn_seconds=10)
    first, second = game.started_with("normal", "normal")
    Learner.objects.filter(pk=first.learner.pk).update(extra_time=True)
    first.move("0:begin")
    left = [screen.frame()["clocks"]["step"]["ms_left"] for screen in (first, second, game.projector)]
    assert left[0] > 10_000 >= max(left[1:])
    clock(11)
    bot_turns_and_timers.catch_up(game.room)
    assert (game.state.phase, game.state.actor) == (Phase.ANSWER, 0)
    clock(5)
    first.frame()
    assert game.state.actor == 1


def test_the_seats_the_options_and_the_last_answer_keep_their_direction_on_an_arabic_page(new_game, settings):
    game, (first, _second) = asked(new_game, "normal", "normal")
    first.client.cookies[settings.LANGUAGE_COOKIE_NAME] = "ar"

    def direction_of(part):
        page = first.client.get(first.url).text
        assert 'lang="ar" dir="rtl"' in page
        return re.search(rf'class="{part}\b[^>]*dir="(\w+)"', page)[1]

    assert direction_of("seats") == direction_of("choices") == "ltr"
    first.move(f"0:choose:{game.option()}")
    first.move("0:go_on")
    assert direction_of("recap") == "ltr"
