"""Chifoumi: rock, paper, scissors as a card game for two, with one shared deck."""

from sideout.core.deck_rules import SHARED_CHECKS, SHARED_RULES
from sideout.core.game import Game
from sideout.games.chifoumi.cards import Symbol
from sideout.games.chifoumi.settings import ChifoumiSettings

GAME = Game(
    id="chifoumi",
    name="Chifoumi",
    kinds={"symbol": Symbol},
    settings=ChifoumiSettings,
    rules=SHARED_RULES,
    checks=SHARED_CHECKS,
)
