import gc
import json
from argparse import ArgumentParser
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError

from games.catalogue import GAMES
from games.engine.game import BadOptions, check_seats
from games.engine.simulation import Log, Totals, simulate

MAX_GAMES = 1_000_000
ALARM_AFTER = 15 * 60


class Command(BaseCommand):
    help = "Lets bots play many games, and counts who wins. The players rotate through the seats."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        bots = "; ".join(f"{name}: {', '.join(game.bots)}" for name, game in GAMES.items())
        options = "; ".join(f"{name}: {', '.join(game.option_names)}" for name, game in GAMES.items())
        parser.add_argument("game", choices=GAMES)
        parser.add_argument("--players", required=True, metavar="BOT,BOT...", help=bots)
        parser.add_argument("--games", type=int, default=1000, metavar="N", help="1000 unless given")
        parser.add_argument(
            "--seed", type=int, default=0, metavar="S", help="the same seed gives the same games"
        )
        parser.add_argument("--option", action="append", default=[], metavar="NAME", help=options)
        parser.add_argument("--json", action="store_true", help="print the result as JSON")
        parser.add_argument("--log", type=Path, metavar="FILE", help="write a JSON line for each move")

    def handle(self, *args: Any, games: int, seed: int, option: list[str], **given: Any) -> None:
        game, players = GAMES[given["game"]], [name.strip() for name in given["players"].split(",")]
        if not 1 <= games <= MAX_GAMES:
            raise CommandError(f"Play 1 to {MAX_GAMES} games, not {games}.")
        for name in players:
            if name not in game.bots:
                raise CommandError(f"There is no bot {name!r}. Choose from: {', '.join(game.bots)}.")
        try:
            check_seats(len(players))
            options = game.read_options(option, len(players))
        except BadOptions as error:
            raise CommandError(str(error)) from None
        alarm_after = ALARM_AFTER if "alarm" in option else None
        with _writing(given["log"]) as log, _without_long_pauses():
            totals = simulate(
                game, options, players, games=games, seed=seed, alarm_after=alarm_after, log=log
            )
        self.stdout.write(json.dumps(totals.as_json()) if given["json"] else _table(players, totals))


@contextmanager
def _without_long_pauses() -> Iterator[None]:
    """Keeps the garbage collector from pausing a simulation.

    A full garbage collection would go through all of Django, in the middle of some bot's move.
    """
    gc.freeze()
    try:
        yield
    finally:
        gc.unfreeze()


@contextmanager
def _writing(path: Path | None) -> Iterator[Log | None]:
    if path is None:
        yield None
        return
    try:
        with path.open("w", encoding="utf-8") as file:
            yield lambda line: print(json.dumps(line), file=file)
    except OSError as error:
        raise CommandError(f"Cannot write the log to {path}: {error.strerror}.") from None


def _table(players: list[str], totals: Totals) -> str:
    rows = [
        *zip(players, totals.wins, strict=True),
        ("shared", totals.shared),
        ("unfinished", totals.unfinished),
    ]
    lines = [f"{name:<12}{count:>8}{count / totals.games:>8.1%}" for name, count in rows]
    return "\n".join([*lines, f"{totals.games} games, {totals.turns / totals.games:.1f} turns on average"])
