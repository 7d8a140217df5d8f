"""Deux Points d'Écart: a volleyball match for two, with a 60-card deck each."""

from sideout.core.deck_rules import SHARED_CHECKS, SHARED_RULES
from sideout.core.game import Game
from sideout.games.deux_points.cards import Action, Coach, Effect, Player
from sideout.games.deux_points.settings import DeuxPointsSettings

GAME = Game(
    id="deux-points",
    name="Deux Points d'Écart",
    kinds={"player": Player, "coach": Coach, "effect": Effect, "action": Action},
    settings=DeuxPointsSettings,
    rules=SHARED_RULES,
    checks=SHARED_CHECKS,
)
