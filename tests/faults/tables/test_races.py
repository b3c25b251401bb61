"""Moves that race each other on real servers: one process on SQLite, and several on PostgreSQL."""

import pytest

from games.discover.state import Phase as Discover
from games.dutch.state import Phase
from games.engine.game import ALARM, CLOCK, TIME_UP
from tests.support.game_class import GameClass, at_the_same_moment, first_teacher, keep_one_plain_deck, named
from tests.support.rigging import until
from tests.support.sites import many_processes, one_process

ROUNDS = 6


class Racing(GameClass):
    def __init__(self, site, teacher, learners):
        super().__init__(teacher, named(["normal"] * learners))
        self.webs, self.seats = site.webs, list(self.learners.values())

    def race(self, state, *moves):
        url = self.table().url("move")
        posts = [(self.seats[int(move[0])], url, {"step": state.step, "move": move}) for move in moves]
        return at_the_same_moment(self.webs, posts)


@pytest.fixture(scope="module", params=[one_process, many_processes])
def racing(request, tmp_path_factory):
    with request.param(tmp_path_factory.mktemp("site")) as site:
        keep_one_plain_deck(site)
        teacher = first_teacher(site.webs[0], site.set_up_link)
        yield lambda learners: Racing(site, teacher, learners)


def seeds(number):
    return range(number * 1000, (number + 1) * 1000)


def matching(state, seat):
    """The move that banishes a card which matches, and brings no queen's or jack's action."""
    for number, (card, counter) in enumerate(state.hands[seat]):
        if card and card.points == state.pile[0].points < 10:
            return f"{seat}:banish:{number}:{counter}"
    return None


def cards_lost(before, after):
    counts = (
        [sum(place.card is not None for place in hand) for hand in moment.hands] for moment in (before, after)
    )
    return [was - now for was, now in zip(*counts, strict=True)]


def is_open(state):
    return state.phase is Phase.OPEN and not state.powers and state.caller is None


def test_simultaneous_banishes_all_count_and_a_doubled_one_counts_once(racing):
    lesson = racing(3)
    table = lesson.on_phones("dutch")
    for number in range(ROUNDS):
        before = table.fast_forward(
            lambda state: is_open(state) and matching(state, 0) and matching(state, 1), seeds=seeds(number)
        )
        moves = [matching(before, 0), matching(before, 1), matching(before, 1)]
        assert lesson.race(before, *moves) == [200, 200, 200]
        assert cards_lost(before, table.state) == [1, 1, 0]


def test_a_banish_that_races_the_next_draw_counts_or_is_refused_with_no_penalty(racing):
    lesson = racing(3)
    table = lesson.on_phones("dutch")
    for number in range(ROUNDS):
        before = table.fast_forward(
            lambda state: is_open(state) and state.seat == 1 and matching(state, 0), seeds=seeds(number)
        )
        banish = matching(before, 0)
        if number == 0:  # Luck must not decide whether the losing side is tested at all.
            [drew], [banished] = lesson.race(before, "1:draw"), lesson.race(before, banish)
            assert banished == 409
        else:
            banished, drew = lesson.race(before, banish, "1:draw")
        after = table.state
        assert (drew, after.phase, len(before.deck) - len(after.deck)) == (200, Phase.DRAWN, 1)
        assert (banished, cards_lost(before, after)[0]) in ((200, 1), (409, 0))


def test_of_buzzes_at_the_same_moment_exactly_one_wins_and_every_process_shows_it(racing):
    lesson = racing(4)
    table = lesson.on_phones("discover", "first_hand_up")
    for _round in range(3):
        state = table.fast_forward(lambda state: state.phase is Discover.BUZZ)
        replies = lesson.race(state, *(f"{seat}:buzz" for seat in range(4)))
        assert sorted(replies) == [200, 409, 409, 409]
        for web in lesson.webs:
            winner = lesson.seats[replies.index(200)].at(web)
            assert "Give your answer" in winner.read(lesson.screen("play"))


def test_a_room_is_open_exactly_while_a_table_plays_when_tables_end_or_begin_again_at_once(racing):
    lesson = racing(4)
    lesson.on_phones("discover", wishes=["tables:2"])
    tables = [lesson.table(1), lesson.table(2)]

    def last_step(table):
        """After the alarm one turn is played. This skips all of it but the step that ends the game."""
        while (state := table.state) and not table.game.outcome(table.game.play(state, CLOCK, TIME_UP)):
            skip = (lesson.teacher, table.url("control"), {"do": "skip", "step": state.step})
            assert at_the_same_moment(lesson.webs, [skip]) == [200]
        return state.step

    def has_rung():
        lesson.teacher.read(lesson.screen("teacher") + "now/")
        return all((CLOCK, ALARM) in table.log or table.game.outcome(table.state) for table in tables)

    def at_once(*actions):
        lesson.do("alarm:0")
        until("the alarm", has_rung)
        forms = [
            {"do": action, "step": last_step(table) if action == "skip" else 0}
            for table, action in zip(tables, actions, strict=False)
        ]
        posts = [
            (lesson.teacher, table.url("control"), form) for table, form in zip(tables, forms, strict=False)
        ]
        assert set(at_the_same_moment(lesson.webs, posts)) == {200}
        return lesson.server.sql("SELECT closed FROM rooms_room WHERE key = ?", lesson.key) == [(None,)]

    for _round in range(3):
        assert not at_once("skip", "skip")
        assert at_once("rematch", "rematch")
        assert at_once("skip")
        assert at_once("rematch", "skip")
        tables.reverse()
        assert at_once("rematch")
