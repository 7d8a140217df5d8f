"""A sensible player. It counts the cards, and saves its best for the rounds that pay most."""

from collections.abc import Sequence
from random import Random

from sideout.core.hand_signs import beats
from sideout.games.chifoumi.engine.match import Action, Flip, Lay, View
from sideout.games.chifoumi.engine.table import Playable


def prospects(view: View, card: Playable) -> tuple[int, int]:
    """How many of the unseen cards this one beats, and how many beat it."""
    if card.blank:
        return 0, sum(count for _sign, count in view.unseen)
    wins = sum(count for sign, count in view.unseen if beats(card.sign, sign))
    losses = sum(count for sign, count in view.unseen if beats(sign, card.sign))
    return wins, losses


def sensible_action(view: View, actions: Sequence[Action], chance: Random) -> Action:
    if Flip() in actions:
        return Flip()
    # Every card gets played in the end, so the weak ones should go when only two are at stake.
    weight = 1 if view.pot or view.extra_round else -1
    worths = {}
    for card in view.hand:
        wins, losses = prospects(view, card)
        worths[card.id] = weight * (wins - losses)
    best = max(worths.values())
    return Lay(chance.choice([id for id, worth in worths.items() if worth == best]))
