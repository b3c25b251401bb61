"""A stream keeps the screens of the tables at which nothing happened."""

import re
from random import Random

import pytest

from games.tables.screens import sights, tables
from quizzes.rooms import screens
from quizzes.rooms.frames import RenderCache, Screen, Viewer

OFFER = re.compile(r'name="move" value="([^"]+)"')


def in_two_tables(game):
    players = [game.join(f"Learner {number}", level) for number, level in enumerate(["easy", "normal"] * 2)]
    for action in ("tables:2", "start"):
        game.teacher.wish(action)
    people = game.room.participants.order_by("pk")
    phones = [Viewer(Screen.PHONE, "nl", person.pk, person.learner.card_number) for person in people]
    teacher = game.classroom.teachers.get().pk
    staff = [Viewer(screen, "en", teacher_id=teacher) for screen in (Screen.PROJECTOR, Screen.TEACHER)]
    return players, [*phones, *staff]


def make_a_move(player, luck):
    html = player.html
    if offers := OFFER.findall(html):
        path, step = (
            re.search(r'action="([^"]+/move/)', html)[1],
            re.search(r'name="step" value="(\d+)', html)[1],
        )
        player.client.post(path, {"step": step, "move": luck.choice(offers)})


@pytest.mark.parametrize("name", ["discover", "dutch"])
def test_a_kept_screen_never_shows_other_than_a_new_one_would(new_game, clock, name):
    game, luck, cache = new_game(name=name, turn_seconds=20), Random(1), RenderCache()
    players, viewers = in_two_tables(game)
    deeds = [
        *[lambda player: make_a_move(player, luck)] * 6,
        lambda player: clock(9),
        lambda player: game.teacher.wish(luck.choice(["alarm:5", "alarm:off"])),
        lambda player: game.room.participants.filter(learner=player.learner).update(own_name=luck.random()),
        lambda player: game.teacher.do("stand_in:0"),
        lambda player: player.do("sit:0"),
    ]
    for step in range(45):
        game.teacher.wish("end") if step == 43 else luck.choice(deeds)(luck.choice(players))
        kept = screens.draw(game.room.pk, viewers, cache)
        sights._html.cache_clear()
        assert kept == screens.draw(game.room.pk, viewers, RenderCache())


def test_a_move_draws_the_phones_of_its_own_table_only(new_game, monkeypatch):
    game, cache, drawn, render = new_game(), RenderCache(), [], tables.render
    players, viewers = in_two_tables(game)
    screens.draw(game.room.pk, viewers, cache)
    make_a_move(players[0], Random(1))
    monkeypatch.setattr(tables, "render", lambda name, context: drawn.append(name) or render(name, context))
    screens.draw(game.room.pk, viewers, cache)
    assert drawn.count("tables/play.html") == 2
