"""The games: each has its card schemas, rules and engine, and reads no file."""

from importlib import import_module

from sideout.core.game import Game
from sideout.core.words import slug

DEFAULT_GAME = "deux-points"

# Id → the package whose `GAME` describes it. This is a game's one registration.
_PACKAGES = {"deux-points": "deux_points", "ziiip": "ziiip", "chifoumi": "chifoumi"}
_SPELLINGS = {"deux-points-d-ecart": "deux-points", "shifumi": "chifoumi"}

GAME_IDS = tuple(_PACKAGES)


def find_game(word: str) -> Game | None:
    """The built-in game that `word` names."""
    package = _PACKAGES.get(_SPELLINGS.get(slug(word), slug(word)))
    return import_module(f"{__name__}.{package}").GAME if package else None
