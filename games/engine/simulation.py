"""Lets bots play whole games, with no table and no waiting."""

import dataclasses
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import Enum
from random import Random
from typing import Any

from .game import ALARM, CLOCK, TIME_UP, Game, Move, Outcome, Wait
from .luck import below

MAX_MOVES = 20_000

AnyGame = Game[Any, Any, Any]
Log = Callable[[dict[str, Any]], None]


@dataclass
class Totals:
    wins: list[int]  # For each player, the games that they won alone.
    games: int = 0
    unfinished: int = 0
    shared: int = 0
    turns: int = 0
    seconds: float = 0  # What people would have taken, by the game's own guess for each step.

    def as_json(self) -> dict[str, Any]:
        counts = {"games": self.games, "unfinished": self.unfinished, "shared": self.shared}
        return counts | {"wins": self.wins, "mean_turns": round(self.turns / self.games, 2)}


def simulate(
    game: AnyGame,
    options: Any,
    players: Sequence[str],
    *,
    games: int,
    seed: int,
    alarm_after: float | None = None,
    log: Log | None = None,
) -> Totals:
    totals, seats = Totals(wins=[0] * len(players)), len(players)
    for number in range(games):
        # Players rotate through the seats, so that no one keeps the best one.
        order = [(seat + number) % seats for seat in range(seats)]
        own_seed = below(2**63, seed, "game", number)
        play = _Play(
            game,
            game.start(options, seats, own_seed),
            [players[each_seat] for each_seat in order],
            Random(own_seed),
        )
        outcome = play.to_the_end(alarm_after, log, number)
        totals.games += 1
        totals.turns += game.waiting(play.state).turn
        totals.seconds += play.seconds
        if outcome is None:
            totals.unfinished += 1
        elif len(outcome.winners) > 1:
            totals.shared += 1
        else:
            totals.wins[order[outcome.winners[0]]] += 1
    return totals


@dataclass
class _Play:
    game: AnyGame
    state: Any
    bots: list[str]
    luck: Random
    seconds: float = 0

    def to_the_end(self, alarm_after: float | None, log: Log | None, number: int) -> Outcome | None:
        game, step = self.game, None
        for _move in range(MAX_MOVES):
            if outcome := game.outcome(self.state):
                return outcome
            wait = game.waiting(self.state)
            if wait.step != step:
                step = wait.step
                self.seconds += wait.seconds
            if alarm_after is not None and self.seconds >= alarm_after:
                seat, move, alarm_after = CLOCK, ALARM, None
            else:
                seat, move = self._next_move(wait)
            self.state = game.play(self.state, seat, move)
            if log:
                player = self.bots[seat] if seat >= 0 else None
                log(
                    {
                        "game": number,
                        "seat": seat,
                        "player": player,
                        "move": plain(move),
                        "state": plain(self.state),
                    }
                )
        return game.outcome(self.state)

    def _next_move(self, wait: Wait) -> tuple[int, Move]:
        seats = wait.seats if len(wait.seats) < 2 else self.luck.sample(wait.seats, len(wait.seats))
        for seat in seats:
            if seat >= 0 and (move := self.game.bot_move(self.state, seat, self.bots[seat], self.luck)):
                return seat, move
        return CLOCK, TIME_UP


def plain(value: Any) -> Any:
    """Returns a state as JSON would have it, with its fields named."""
    if isinstance(value, Enum):
        return value.name.lower()
    if dataclasses.is_dataclass(value):
        return {field.name: plain(getattr(value, field.name)) for field in dataclasses.fields(value)}
    if hasattr(value, "_asdict"):
        return {name: plain(item) for name, item in value._asdict().items()}
    if isinstance(value, tuple | list):
        return [plain(item) for item in value]
    if isinstance(value, frozenset):
        return [plain(item) for item in sorted(value)]
    return value
