"""A stored table is a seed and a log. If this fails, the change needs a new `rules_version`."""

from pathlib import Path

from games.discover.options import Key, Options, Rules
from games.engine.game import Move
from games.engine.replay import replay
from quizzes.questions.levels import Level
from tests.games.discover.table import GAME, Table

OPTIONS = Options(
    Rules(prediction=True, roll_twice=True),
    levels=(Level.NORMAL, Level.EASY, Level.HARD, Level.NORMAL),
    cards=24,
    keys=tuple(tuple(Key(4, (card + colour) % 4) for colour in range(4)) for card in range(24)),
)
SEED = 15


def stored_log():
    """A line is a seat, the kind of its move, and the move's arguments."""
    for line in Path(__file__).with_name("stored_game.txt").read_text().splitlines():
        seat, kind, *args = line.split()
        yield int(seat), Move(kind, tuple(map(int, args)))


def test_a_stored_game_replays_to_the_same_end():
    table = Table()
    table.state = replay(GAME, GAME.start(OPTIONS, 4, SEED), stored_log())
    assert GAME.rules_version == 1
    assert (table.outcome, table.view().turn) == (((1,), "complete"), 19)
    assert (table.hands, table.pile) == (["abbcB", "abbcccd", "cdd", "aaB"], "LbMadcdbaLMd")
