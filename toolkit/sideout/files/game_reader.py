"""The game that a file or a command names."""

from collections.abc import Callable
from pathlib import Path

from sideout.core.game import Game
from sideout.core.i18n import _, one_of
from sideout.core.problems import NOWHERE, Place, ProblemError, error
from sideout.core.words import did_you_mean, quote
from sideout.games import DEFAULT_GAME, GAME_IDS, find_game


def game_named(word: str, place: Place = NOWHERE, follow: Callable[[str], Path] = Path) -> Game:
    """A built-in game by its id, or a game of one's own by the path of its definition."""
    if game := find_game(word):
        return game
    message = _(
        "{value} is not a game. Use {allowed}, or the path of a game's YAML file.",
        value=quote(word),
        allowed=one_of(map(quote, GAME_IDS)),
    )
    raise ProblemError(error("card.value", message + did_you_mean(word, GAME_IDS), place))


def default_game() -> Game:
    return game_named(DEFAULT_GAME)
