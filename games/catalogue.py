"""Lists every game, by the name that commands and stored tables use."""

from .discover.game import Discover
from .dutch.game import Dutch
from .engine.simulation import AnyGame

GAMES: dict[str, AnyGame] = {"discover": Discover(), "dutch": Dutch()}
