"""A room of tables in the test database, played through Django's test client."""

import pytest
from django.urls import reverse

from games.discover.state import key_of
from games.tables import lobby, states
from games.tables.catalogue import PAGES
from games.tables.discover import deck
from games.tables.models import Table
from quizzes.bank.models import Category, Question
from quizzes.rooms.models import Participant

from .school import RoomInPlay, Watching

pytest_plugins = ["tests.support.game_class"]


class Player(Watching):
    def __init__(self, game, client, level, learner=None):
        super().__init__(client, game.room, "play")
        self.game, self.learner = game, learner

    def move(self, move, step=None, **more):
        return self.game.send(self.client, "table_move", step, move=move, **more)

    def do(self, action, step=None):
        return self.game.send(self.client, "table_control", step, do=action)

    def wish(self, action, **more):
        return self.client.post(reverse("game_control", args=[self.room.key]), {"do": action, **more})


class GameInPlay(RoomInPlay):
    phone = Player

    def __init__(self, classroom, name="discover", host=None, way="phones", chosen=(), **settings):
        self.pages = PAGES[name]
        cards = {
            "categories": [category.pk for category in Category.objects.all()[:4]],
            "language": "en",
            "cards": 16,
        }
        chosen = (cards if name == "discover" else {}) | dict(chosen)
        host = host and Participant(learner=host)
        super().__init__(
            lobby.open_game(
                classroom=classroom, host=host, way=way, game=name, chosen=chosen, **settings
            ).room
        )
        self.teacher = Player(self, self.host, None)

    @property
    def tables(self):
        return list(Table.objects.current().filter(game_room=self.room.pk))

    @property
    def table(self):
        return self.tables[0]

    @property
    def state(self):
        return states.replayed(self.table).state

    @property
    def step(self):
        return self.pages.game.waiting(self.state).step

    @property
    def posed(self):
        return deck.posed(self.table.material, self.state.asked.card, self.state.asked.colour)

    def option(self, right=True):
        key = key_of(self.state)
        left = [n for n in range(key.options) if n not in self.state.asked.struck]
        return next(n for n in left if (n == key.right) == right)

    def send(self, client, route, step, **form):
        form["step"] = self.step if step is None else step
        return client.post(reverse(route, args=[self.room.key, self.table.pk]), form)

    def started_with(self, *levels):
        """Seats a learner at each level, and lets the first begin."""
        players = [self.join(f"Learner {number}", level) for number, level in enumerate(levels, start=1)]
        self.teacher.wish("start")
        self.teacher.move("-1:first:0")
        return players


@pytest.fixture
def new_game(classroom, bank):
    """Discover with no specials and one category a round, unless said, so that no luck decides a test."""
    Question.objects.filter(needs_options=True).update(status=Question.Status.RETIRED)

    def open_room(chosen=(), **settings):
        plain = {"no_specials": True, "rounds": 12}
        return GameInPlay(classroom, chosen=plain | dict(chosen), **settings)

    return open_room


@pytest.fixture
def game(new_game):
    return new_game()
