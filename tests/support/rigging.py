"""A table on a real server: the whole truth about it, and ways to spare a test luck and waiting."""

import json
import time
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from functools import partial
from random import Random

from games.discover.state import in_play
from games.engine.game import CLOCK, TIME_UP, Move
from games.engine.replay import replay
from games.tables.catalogue import PAGES
from games.tables.discover import deck
from quizzes.kinds.question import Posed
from quizzes.questions.levels import Level

PATIENCE = 40
ASIDE = 99  # The number of a table that is no part of the room.


def until(what, check):
    give_up = time.monotonic() + PATIENCE
    while not check():
        assert time.monotonic() < give_up, f"Waited in vain for {what}."
        time.sleep(0.05)


def _moment(**from_now):
    return (datetime.now(UTC) + timedelta(**from_now)).isoformat(" ")


def _decoded(value):
    return json.loads(value) if isinstance(value, str) else value


def _in_a_fixed_order(material):
    def fixed(entry):
        posed = Posed.from_json(entry["copy"])
        return entry | {"copy": replace(posed, options=tuple(sorted(posed.options))).as_json()}

    if "cards" not in material:
        return material
    colours = [sorted(pile, key=lambda entry: entry["id"]) for pile in zip(*material["cards"], strict=True)]
    return material | {"cards": [list(map(fixed, card)) for card in zip(*colours, strict=True)]}


class Rigged:
    """The table of this number in a teacher's room, through its rematches."""

    def __init__(self, teacher, key, number=1):
        self.teacher, self.sql, self.key, self.number = teacher, teacher.server.sql, key, number
        self._read = None

    @property
    def pk(self):
        [(pk,)] = self.sql(
            "SELECT t.id FROM tables_table t JOIN rooms_room r ON r.id = game_room_id"
            " WHERE r.key = ? AND number = ? AND NOT replaced",
            *(self.key, self.number),
        )
        return pk

    def _load(self):
        if (pk := self.pk) != self._read:
            [(self.seed, name, chosen, material, levels, self.first)] = self.sql(
                "SELECT seed, game, chosen, material, levels, first FROM tables_table"
                " JOIN tables_gameroom ON room_id = game_room_id WHERE id = ?",
                pk,
            )
            self.pages, self.chosen, self.material = PAGES[name], _decoded(chosen), _decoded(material)
            self.game, self.levels, self._read = self.pages.game, tuple(map(Level, _decoded(levels))), pk
            self.start = self._starting_with(self.material)
        return pk

    def _starting_with(self, material):
        options = self.pages.options(self.chosen, material, self.levels, self.first)
        return partial(self.game.start, options, len(self.levels))

    @property
    def log(self):
        rows = self.sql(
            "SELECT seat, kind, args FROM tables_move WHERE table_id = ? ORDER BY number", self._load()
        )
        return [(seat, Move(kind, tuple(_decoded(args)))) for seat, kind, args in rows]

    @property
    def state(self):
        return self.after(self.log)

    def after(self, log):
        return replay(self.game, self.start(self.seed), log)

    @property
    def step(self):
        """As a screen's `data-step` has it."""
        state = self.state
        return f"{self.pk}-{self.game.waiting(state).step}"

    @property
    def posed(self):
        asked = in_play(self.state)
        return deck.posed(self.material, asked.card, asked.colour)

    @property
    def bots(self):
        return dict(self.sql("SELECT number, bot FROM tables_seat WHERE table_id = ? AND bot <> ''", self.pk))

    def url(self, action):
        return f"/tables/{self.key}/{self.pk}/{action}/"

    def hurry(self, moves=None):
        """Lets the wait after so many moves run out, and returns when a bot or the clock has moved."""
        moves, long_ago = len(self.log) if moves is None else moves, _moment(hours=-1)

        def has_moved():
            self.sql(
                "UPDATE tables_table SET since = ?, moved = ?, due = ? WHERE id = ? AND moves = ?",
                *(long_ago, long_ago, long_ago, self.pk, moves),
            )
            self.teacher.read(f"/rooms/{self.key}/teacher/now/")
            return len(self.log) > moves

        until("a bot or the clock", has_moved)

    def fast_forward(self, to, longest=400, seeds=range(3000), cards=None):
        """Lays the first game of bots that leads to a state for which `to` is true, played that far."""
        self._load()
        material = _in_a_fixed_order(self.material) | ({"cards": cards} if cards else {})
        start, game = self._starting_with(material), self.game
        for seed in seeds:
            state, log, luck = start(seed), [], Random(seed)
            while not to(state) and not game.outcome(state) and len(log) < longest:
                wait, bot = game.waiting(state), self.pages.usual_bot
                moves = ((seat, game.bot_move(state, seat, bot, luck)) for seat in wait.seats if seat >= 0)
                seat, move = next(((seat, move) for seat, move in moves if move), (CLOCK, TIME_UP))
                log.append((len(log), wait.step, seat, move.kind, json.dumps(move.args)))
                state = game.play(state, seat, move)
            if to(state):
                self._lay(seed, material, log, finished=bool(game.outcome(state)))
                return state
        raise AssertionError("No seed leads there.")

    def deal_a_short_game(self, choose, suits):
        """`choose(state)` gives the people's move, if there is one. `suits` gets all the states of a game."""
        self._load()
        material = _in_a_fixed_order(self.material)
        start, game, bots = self._starting_with(material), self.game, self.bots

        def played(seed):
            states = [start(seed)]
            while not game.outcome(state := states[-1]):
                if not (made := choose(state)):
                    seat = next((seat for seat in game.waiting(state).seats if seat in bots), CLOCK)
                    luck = Random(f"{seed}/{len(states) - 1}")
                    made = seat, game.bot_move(state, seat, bots[seat], luck) if seat in bots else TIME_UP
                states.append(game.play(state, *made))
            return states

        _length, seed = min((len(moves), seed) for seed in range(400) if suits(moves := played(seed)))
        self._lay(seed, material, [], finished=False)

    def _lay(self, seed, material, log, *, finished):
        """A new table takes the place of the old in one statement, since the server reads all the while.

        Until then it counts no moves: the server would replay its empty log, and keep that state.
        """
        old, now = self.pk, _moment()
        kept = "game_room_id, rules_version, levels, first, alarm_at, asleep"
        [(new,)] = self.sql(
            "INSERT INTO tables_table"
            f" ({kept}, number, replaced, finished, seed, material, moves, since, moved, due)"
            f" SELECT {kept}, {ASIDE}, TRUE, FALSE, ?, ?, 0, ?, ?, ? FROM tables_table WHERE id = ?"
            " RETURNING id",
            *(seed, json.dumps(material), now, now, now, old),
        )
        kept = "number, name, team, level, bot"
        self.sql(
            f"INSERT INTO tables_seat (table_id, {kept})"
            f" SELECT ?, {kept} FROM tables_seat WHERE table_id = ?",
            *(new, old),
        )
        self.sql(
            "INSERT INTO tables_seat_members (seat_id, participant_id) SELECT new.id, participant_id"
            " FROM tables_seat_members m JOIN tables_seat old ON old.id = seat_id"
            " JOIN tables_seat new ON new.number = old.number"
            " WHERE old.table_id = ? AND new.table_id = ? ORDER BY m.id",
            *(old, new),
        )
        if log:
            rows = ", ".join([f"({new}, ?, ?, ?, ?, ?, '', '', '{now}')"] * len(log))
            self.sql(
                "INSERT INTO tables_move (table_id, number, step, seat, kind, args, text, glimpse, at)"
                f" VALUES {rows}",
                *(value for move in log for value in move),
            )
        self.sql(
            f"UPDATE tables_table SET replaced = (id = {old}),"
            f" moves = CASE id WHEN {old} THEN moves ELSE {len(log)} END,"
            f" finished = CASE id WHEN {old} THEN finished ELSE {finished} END,"
            f" number = CASE id WHEN {old} THEN {ASIDE} ELSE {self.number} END WHERE id IN ({old}, {new})"
        )
        self.teacher.read(f"/rooms/{self.key}/door/", {})  # It changes nothing, and tells the screens.
