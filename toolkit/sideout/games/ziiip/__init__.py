"""Ziiip: volleyball rallies with cards and dice, for two to six players and one shared deck."""

from sideout.core.deck_rules import SHARED_CHECKS, SHARED_RULES
from sideout.core.game import Game
from sideout.games.ziiip.cards import Attack, Defence, Serve, Star
from sideout.games.ziiip.settings import ZiiipSettings

GAME = Game(
    id="ziiip",
    name="Ziiip",
    kinds={"serve": Serve, "defence": Defence, "attack": Attack, "star": Star},
    settings=ZiiipSettings,
    rules=SHARED_RULES,
    checks=SHARED_CHECKS,
)
