from sideout.core.deck_rules import SHARED_CHECKS
from sideout.core.game import Check
from sideout.games.custom.definition import DeckSpec


def deck_checks(deck: DeckSpec) -> tuple[Check, ...]:
    return SHARED_CHECKS
