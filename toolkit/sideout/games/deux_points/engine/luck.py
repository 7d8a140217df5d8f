"""The coin and the dice, as abilities change them."""

from random import Random

from sideout.games.deux_points.abilities.words import Coin, Die
from sideout.games.deux_points.engine.modifiers import Standing, rules_of_kind


def toss(team: Standing, luck: Random) -> bool:
    """Whether the serve is good. A good and a bad serve that are both imposed cancel out."""
    good, second = luck.random() < 0.5, luck.random() < 0.5
    rules = rules_of_kind(team, Coin)
    if (Coin.GOOD in rules) != (Coin.BAD in rules):
        return Coin.GOOD in rules
    return good or (second and Coin.SECOND_TOSS in rules)


def roll(team: Standing, luck: Random) -> int:
    """Opposite rules cancel out, and a die that is set to a face is not rolled."""
    sides = team.rules.die_sides
    # Two dice every time, so that a card does not shift the luck of the rest of the point.
    first, second = luck.random(), luck.random()
    if team.modifiers and (rules := rules_of_kind(team, Die)):
        if (Die.HIGHEST in rules) != (Die.LOWEST in rules):
            return sides if Die.HIGHEST in rules else 1
        if (Die.BEST_OF_TWO in rules) != (Die.WORST_OF_TWO in rules):
            first = max(first, second) if Die.BEST_OF_TWO in rules else min(first, second)
    return int(first * sides) + 1
